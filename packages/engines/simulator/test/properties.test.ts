import { schedulers } from '@ringleader/catalog';
import { PROPERTIES } from '@ringleader/judge';
import { makeRing } from '@ringleader/ring';
import { simulate, verdictOf } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';

const ring = makeRing([1, 3, 2]);
const properties = (setup) => simulate({ ring, ...setup }).violations.map(({ property }) => property);

describe.each(schedulers)('under the $name scheduler', (scheduler) => {
  it('passes the algorithm that the others were broken from', () => {
    expect(simulate({ algorithm: correct, ring, scheduler })).toMatchObject({
      ok: true,
      leaders: [1],
      leaderLabel: '3',
    });
  });

  it.each(PROPERTIES)('catches %s', (property) => {
    expect(properties({ algorithm: broken[property], scheduler })[0]).toBe(property);
  });
});

it('reads an early halt from causality, in a run where the leader happens to go first', () => {
  const order = [];
  const setup = { algorithm: broken['early-halt'], ring: makeRing([3, 1, 2]) };
  simulate(setup, ({ declared }) => order.push(...declared.map(({ kind }) => kind)));
  expect(order[0]).toBe('elect');
  expect(properties(setup)).toEqual(['early-halt']);
});

it('does not mind the order of calls within a step', () => {
  const claim = (state, message, io) => {
    if (message.label !== state.label) return false;
    io.halt();
    io.send({ kind: 'done', label: state.label });
    io.elect();
    return true;
  };
  expect(simulate({ algorithm: variant('backwards', { claim }), ring })).toMatchObject({
    ok: true,
    unread: 1,
    messages: 9,
  });
});

it('undoes a step that throws, stops that process alone, and shows labels as written', () => {
  const win = (state) => {
    throw new Error(`not ${state.label}`);
  };
  const result = simulate({ algorithm: variant('shy', { win }), ring });
  expect(result).toMatchObject({ leaders: [], messages: 6, ending: 'complete' });
  expect(result.violations[0].detail).toBe('process 1 threw: not 3');
});

it('tells handing over from leading together', () => {
  const hear = (state, message, io) => {
    if (message.hops === undefined) {
      io.elect();
      io.send({ ...message, hops: 1 });
    }
  };
  const found = properties({ algorithm: variant('relay', { win: (state, io) => io.resign(), hear }) });
  expect(found).toContain('resigned');
  expect(found).not.toContain('several-leaders');
});

it('gives no verdict, rather than endless or a pass, when a run that never repeats meets its budget', () => {
  const counting = variant('counting', {
    hear: (state, message, io) => io.send({ ...message, hops: (message.hops ?? 0) + 1 }),
  });
  const flooding = variant('flooding', { hear: (state, message, io) => [1, 2].forEach(() => io.send(message)) });
  for (const algorithm of [counting, flooding]) {
    for (const scheduler of schedulers)
      expect(verdictOf(simulate({ algorithm, ring, scheduler, maxMessages: 5000 }))).toBe('undecided');
  }
});

it('completes a run whose budget is exactly what it needs, and not one with less', () => {
  for (const scheduler of schedulers) {
    const verdicts = [8, 9].map((maxMessages) =>
      verdictOf(simulate({ algorithm: correct, ring, scheduler, maxMessages })),
    );
    expect(verdicts).toEqual(['undecided', 'holds']);
  }
});
