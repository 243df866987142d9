import { changRoberts } from '@ringleader/chang-roberts';
import { check } from '@ringleader/checker';
import { fact, formatBlocks, heading, line, runReport, spansOf, table } from '@ringleader/reports';
import { checkReport } from '@ringleader/reports/check';
import { makeRing } from '@ringleader/ring';
import { instantiate, reportRun, simulate } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripVTControlCharacters } from 'node:util';
import { paragraph } from '../src/report.js';
import { bad } from '../src/text.js';

const ring = makeRing([1, 3, 2]);

function reportOf(options, wording) {
  const setup = { algorithm: changRoberts, ring, ...options };
  return runReport(ring, reportRun(instantiate(setup), simulate(setup)), wording);
}

test('a setting is marked as a default only where it is known what the user gave', () => {
  expect(formatBlocks(reportOf().blocks)).not.toContain('(default)');
  expect(formatBlocks(reportOf({ seed: 7 }, { given: { seed: 7 } }).blocks)).toContain(
    'synchronous (default), seed 7\n',
  );
});

test('each layout names an option in its own way', () => {
  const { verdict, blocks } = reportOf({ maxMessages: 2 });
  const { text } = blocks.find(({ name }) => name === 'verdict');
  expect(verdict).toBe('undecided');
  expect(formatBlocks(blocks)).toContain('(--max-messages sets the budget)');
  expect(spansOf(text, () => ' (see the form)').at(-1).text).toBe(' (see the form)');
});

test("a user's text can neither steer a terminal, nor start a line, nor pass for an option", () => {
  const name = `\x1b[2J\nverdict ${mention('force')}`;
  const { blocks } = reportOf({ algorithm: { ...changRoberts, name } });
  expect(formatBlocks(blocks)).toContain(`algorithm  \\u001b[2J\\u000averdict ${mention('force')}\n`);
  const everywhere = [heading(name), line(bad(name)), paragraph(name), table({ headings: [name], rows: [[name]] })];
  expect(formatBlocks(everywhere).split('\n')).toEqual(Array(5).fill(expect.stringContaining('\\u001b[2J\\u000a')));
});

test('a report survives being sent from a worker, and a brief one only leaves out the execution', () => {
  const job = { algorithm: 'chang-roberts', upTo: 3, assume: { rings: 'unique' } };
  const result = check(changRoberts, job);
  const whole = structuredClone(checkReport(job, result));
  const brief = formatBlocks(checkReport(job, result, { brief: true }).blocks);
  expect(whole.verdict).toBe('violated');
  expect(brief).toContain('violated on ');
  expect(formatBlocks(whole.blocks).startsWith(`${brief}\n\n`)).toBe(true);
  expect(whole.blocks.at(-1)).toEqual({ kind: 'command', text: whole.data.counterexample.command });
});

test('colour moves no column', () => {
  const blocks = [
    fact('verdict', bad('no')),
    table({ headings: ['a', 'n'], rows: [[bad('𝛼bc'), '10']], numeric: [1] }),
  ];
  const coloured = formatBlocks(blocks, { colour: true });
  expect(formatBlocks(blocks)).toBe('verdict    no\na     n\n𝛼bc  10');
  expect(coloured).toContain('\x1b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(formatBlocks(blocks));
});

test('a paragraph keeps every word, and breaks a line only where the next word would not fit', () => {
  const word = fc.integer({ min: 1, max: 100 }).map((length) => 'x'.repeat(length));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const lines = formatBlocks(paragraph(words.join(' ')))
        .split('\n')
        .map((each) => each.trim());
      expect(lines.join(' ')).toBe(words.join(' '));
      lines.forEach((each, i) => {
        if (each.includes(' ')) expect(each.length).toBeLessThanOrEqual(92);
        if (i > 0) expect(`${lines[i - 1]} ${each.split(' ')[0]}`.length).toBeGreaterThan(92);
      });
    }),
  );
});
