import { builtIn } from '@ringleader/catalog';
import { runForDrawing } from '@ringleader/diagrams';
import { makeRing } from '@ringleader/ring';
import { resolveScenario } from '@ringleader/simulator';
import { SaxesParser } from 'saxes';

export const runOf = (algorithm, ring, options = {}) =>
  runForDrawing(resolveScenario({ algorithm, ring: Array.isArray(ring) ? makeRing(ring) : ring, ...options }, builtIn));

/** Every element of a document, each with its children and all the text inside it. Throws unless it is well formed. */
export function elementsOf(svg) {
  const [all, open] = [[], []];
  const parser = new SaxesParser({ xmlns: false });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, classes: attributes.class?.split(' ') ?? [], children: [], text: '' };
    open.at(-1)?.children.push(element);
    all.push(element);
    open.push(element);
  });
  parser.on('text', (text) => open.forEach((element) => (element.text += text)));
  parser.on('closetag', () => open.pop());
  parser.write(svg).close();
  return all;
}

export const withClass = (svg, name) => elementsOf(svg).filter(({ classes }) => classes.includes(name));

/** The visible text, with a space between one piece and the next. */
export const wordsOf = (svg) =>
  elementsOf(svg)
    .flatMap(({ name, text }) => (name === 'text' ? text : []))
    .join(' ');
