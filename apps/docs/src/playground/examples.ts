import initiators from '../../../../examples/algorithms/initiators.ts?raw';
import uniqueTicket from '../../../../examples/algorithms/unique-ticket.ts?raw';
import textbook from '../../../../examples/crashes/textbook.ts?raw';
import counting from '../examples/counting.ts?raw';
import hopeful from '../examples/hopeful.ts?raw';

/** Where a reader of the editor can start from. */
export const EXAMPLES: readonly { readonly title: string; readonly code: string }[] = [
  { title: 'A first attempt, with a bug', code: hopeful },
  { title: 'U_k', code: counting },
  { title: 'Initiators', code: initiators },
  { title: 'Coins, and a parameter', code: uniqueTicket },
  { title: 'The coordinator crashes', code: textbook },
];

export const titleOfExample = (code: string): string | undefined => EXAMPLES.find((each) => each.code === code)?.title;
