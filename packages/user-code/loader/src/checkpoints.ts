import { parse, type Function as FunctionNode, type Node } from 'acorn';
import { simple } from 'acorn-walk';
import { RECEIVER } from './bundle.js';
import type { Edit } from './edits.js';

const CALL = `${RECEIVER}.checkpoint?.()`;

/** Makes each turn of a loop and each call of a function in a bundle's code pass a checkpoint. */
export function checkpointsIn(code: string): Edit[] {
  const insertions: Edit[] = [];
  function enclose({ type, start, end }: Node, opening: string, closing: string): void {
    if (type === 'BlockStatement') insertions.push({ at: start + 1, text: `${CALL};` });
    else insertions.push({ at: start, text: opening }, { at: end, text: closing });
  }
  const inLoop = ({ body }: { body: Node }): void => enclose(body, `{${CALL};`, '}');
  simple(parse(code, { ecmaVersion: 'latest' }), {
    ...{ ForStatement: inLoop, ForInStatement: inLoop, ForOfStatement: inLoop },
    ...{ WhileStatement: inLoop, DoWhileStatement: inLoop },
    Function({ start, body }: FunctionNode) {
      // The bundle's own function has to begin with 'use strict'.
      if (start > 1) enclose(body, `(${CALL}, `, ')');
    },
  });
  return insertions;
}
