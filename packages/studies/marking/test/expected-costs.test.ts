import { builtIn } from '@ringleader/catalog';
import { check } from '@ringleader/checker';
import { asExercise, gradeRow, mark } from '@ringleader/marking';
import { describe, expect, it } from 'vitest';
import uniqueTicket from '../../../../examples/algorithms/unique-ticket.ts';

const itaiRodeh = builtIn.algorithm('itai-rodeh');
const TERMS = { rings: 'any', knows: ['n'], termination: 'explicit', randomised: true, labels: 1, upTo: 3 };
const exercise = (messages, more) => asExercise({ ...TERMS, expectedCosts: { messages }, ...more });

describe("Itai–Rodeh's expected messages are 2, 9 and 13.1875", () => {
  it('so it meets a bound of just that, though its runs have none', () => {
    expect(mark(itaiRodeh, exercise('min(9*n - 7, 9 + 4.1875*(n - 2))'))).toMatchObject({
      verdict: 'holds',
      aspects: { cost: 'holds' },
      greatest: { expectedMessages: { cost: expect.closeTo(13.1875, 9), n: 3 } },
      result: { claims: { expectedMessages: 'holds' } },
    });
  });

  it('and breaks one a little lower, which leaves the other aspects their credit', () => {
    const marks = mark(itaiRodeh, exercise('13.187'));
    expect(marks.aspects).toEqual({ safety: 'holds', termination: 'holds', cost: 'violated' });
    expect(marks.result.claims).toMatchObject({ election: 'holds', expectedMessages: 'violated' });
    expect(gradeRow({ file: '', ...marks })).toMatchObject({
      property: 'bound',
      counterexample: '1 1 1',
      detail: expect.stringContaining('is 13.1875, over the bound of 13.187'),
    });
  });
});

it('is of the worst schedule, not of the best', () => {
  // A process that first hears from port 0 sends one message more.
  const fickle = {
    ...TERMS,
    name: 'fickle',
    rings: 'distinct',
    termination: 'implicit',
    links: 'two-way',
    start({ label }, io) {
      for (const port of [0, 1]) io.send({ label }, port);
      return { label, heard: false };
    },
    receive(state, { label }, io, port) {
      if (label === undefined) return;
      if (!state.heard && port === 0) io.send({}, 0);
      state.heard = true;
      if (label <= state.label) io.elect();
      else io.learn(label);
    },
  };
  const { rings, termination, links } = fickle;
  const terms = { rings, termination, links, labels: undefined, upTo: 2 };
  expect(mark(fickle, exercise('3*n', terms)).verdict).toBe('holds');
  expect(mark(fickle, exercise('3*n - 0.5', terms)).aspects.cost).toBe('violated');
});

it('bounds the expected time of a synchronous election', () => {
  // With two tickets, a phase of two processes fails half the time: 2 × (2 + 1) rounds.
  const timed = (time) =>
    mark(uniqueTicket, asExercise({ ...TERMS, upTo: 2, synchronous: true, expectedCosts: { time } }));
  expect([timed('6').verdict, timed('5.99').verdict]).toEqual(['holds', 'violated']);
});

it('gives no pass without the exact odds', () => {
  for (const options of [{ maxStates: 20 }, { samples: 5 }])
    expect(mark(itaiRodeh, exercise('1000'), options).aspects.cost).toBe('undecided');
});

it("ignores a submission's own bound, which binds it outside an exercise", () => {
  const boastful = { ...itaiRodeh, expectedCosts: { messages: { atMost: () => 5 } } };
  expect(mark(boastful, exercise('1000')).verdict).toBe('holds');
  expect(check(boastful, { upTo: 2, labels: 1 }).claims.expectedMessages).toBe('violated');
});

it.each([
  [{ samples: 10 }, 'does not go with "samples"'],
  [{ randomised: false }, 'needs "randomised"'],
  [{ expectedCosts: { time: 'n' } }, 'needs "synchronous"'],
  [{ expectedCosts: { messages: 'n +' } }, 'n +'],
])('refuses the exercise with %j', (fields, message) => {
  expect(() => mark(itaiRodeh, exercise('n', fields))).toThrow(message);
});
