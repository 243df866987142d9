// @module-tag slow
import { builtIn } from '@ringleader/catalog';
import { admitExercise, asExercise, gradeRow, mark } from '@ringleader/marking';
import { simulate } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import textbook from '../../../../examples/crashes/textbook.js';

const TERMS = { rings: 'distinct', knows: ['initiator'], termination: 'implicit', elects: 'greatest' };
const exercise = (fields) => asExercise({ ...TERMS, upTo: 2, costs: { messages: '2*n^2' }, ...fields });
const columns = ({ aspects }) => Object.values(aspects).join(' ');
const rollCall = builtIn.algorithm('roll-call');

it('nothing crashes unless the exercise says so, whatever the submission has', () => {
  const { verdict, result } = mark(textbook, exercise({ large: [6] }));
  expect([verdict, result.approach.crashes]).toEqual(['holds', undefined]);
});

it("the textbook's version passes only the textbook's exercise, and keeps its credit for cost", () => {
  const silent = exercise({ crashes: 1, crashesWhen: 'silent', large: [6] });
  expect(columns(mark(textbook, silent))).toBe('holds holds holds');
  expect(columns(mark(textbook, silent, { crashes: 0 }))).toBe('holds holds holds');
  const marks = mark(textbook, exercise({ crashes: 1 }));
  expect(columns(marks)).toBe('holds violated holds');
  expect(gradeRow({ ...marks, file: 'a.ts' })).toMatchObject({
    detail: expect.stringContaining('crashed: p'),
    mostMessages: 8,
  });
});

it('doing nothing still earns no credit', () => {
  const idle = { name: 'idle', start: () => ({}), receive() {} };
  expect(columns(mark(idle, exercise({ crashes: 1 })))).toBe('undecided violated undecided');
});

it('the cost of a re-election counts against no bound, and is no greatest cost', () => {
  const marks = mark(rollCall, exercise({ crashes: 2, large: [6] }));
  expect([marks.verdict, marks.greatest.messages]).toEqual(['holds', { cost: 72, n: 6 }]);
});

/** Roll call, which misses a notice on rings of five or more, when `misses` says so. */
const deafWhen = (misses) => ({
  ...rollCall,
  start: (self, io) => ({ ...rollCall.start(self, io), n: self.n, leader: null }),
  receive(state, message, io) {
    if (message.kind === 'coordinator') state.leader = message.leader;
    rollCall.receive(state, message, io);
  },
  neighbourCrashed(state, dead, io, port) {
    if (state.n < 5 || !misses(state, dead)) rollCall.neighbourCrashed(state, dead, io, port);
  },
});

it.each([
  ["the leader's crash", ({ leader }, dead) => dead === leader, { crash: ['leader'] }],
  ['a crash in the middle of an election', ({ leader }) => leader === null, { crashes: 1 }],
])('large rings meet %s, in a run that its settings repeat', (_, misses, how) => {
  const terms = { knows: ['initiator', 'n'] };
  const marks = mark(deafWhen(misses), exercise({ ...terms, crashes: 1, large: [8] }));
  expect(marks.aspects).toMatchObject({ termination: 'violated', cost: 'holds' });
  const { settings, crashed, property } = marks.failures[0].counterexample;
  expect([settings, crashed.length]).toMatchObject([how, 1]);
  const scheduler = builtIn.scheduler(settings.scheduler);
  const again = simulate({ ...settings, scheduler, algorithm: { ...deafWhen(misses), ...terms } });
  expect(again.violations[0].property).toBe(property);
});

it("a leader's crash that is no move is left out, and does not refuse the submission", { tags: 'slow' }, () => {
  const lab = asExercise({
    rings: 'asymmetric',
    knows: ['k'],
    termination: 'implicit',
    crashes: 1,
    upTo: 2,
    large: [3],
  });
  expect(mark(builtIn.algorithm('hk'), lab).verdict).toBe('holds');
});

it('an exercise that nobody could pass is refused', () => {
  expect(() => admitExercise(exercise({ crashes: 1, termination: 'explicit' }))).toThrow('no submission could pass');
  expect(() => admitExercise(exercise({ crashes: 1, synchronous: true }))).toThrow('counts rounds');
  expect(() => admitExercise(exercise({ crashesWhen: 'silent' }))).toThrow('has no effect');
});
