import { chooseApproach, check } from '@ringleader/checker';
import { builtIn } from '@ringleader/catalog';
import { reordering } from '@ringleader/channels';
import { hk } from '@ringleader/hk';
import { generateRing, makeRing } from '@ringleader/ring';
import { rollCall } from '@ringleader/roll-call';
import { random } from '@ringleader/schedulers';
import { Execution, simulate } from '@ringleader/simulator';
import { narrateStep } from '@ringleader/traces';
import { describe, expect, it } from 'vitest';

const ring = makeRing([1, 3, 2, 4]);
const start = (process) => ({ kind: 'start', process });
const deliver = (process, port = 1) => ({ kind: 'deliver', process, port });
const crash = (process, lost = [0, 0]) => ({ kind: 'crash', process, lost });

function after(setup, ...moves) {
  const execution = new Execution({ algorithm: rollCall, ring, ...setup });
  return { execution, told: moves.map((move) => narrateStep(execution.make(move), ring)) };
}

describe('a crash', () => {
  const twoWaitAt1 = [start(0), start(3), deliver(0)];

  it('loses the oldest messages, and the rest move on behind the notice', () => {
    const { execution, told } = after({}, ...twoWaitAt1, crash(1, [0, 1]), start(2), deliver(2), deliver(2));
    expect(told[3]).toBe(
      'p1 (label 3) crashes, and ⟨election seen=[1]⟩ is lost with it; p0 and p2 will be told; ⟨election seen=[4,1]⟩ moves on to p2',
    );
    expect(told[5]).toContain('receives the notice that p1 (label 3) has crashed on port 1');
    expect(told[6]).toContain('receives ⟨election seen=[4,1]⟩');
    expect(execution.configuration().processes.map(({ crashed }) => crashed)).toEqual([false, true, false, false]);
  });

  it('passes on a notice that was waiting, and shows none to an invariant', () => {
    const { execution, told } = after({}, crash(1), crash(2), start(3), deliver(3), deliver(3));
    expect(told.slice(3).map((line) => /notice that (p\d)/.exec(line)[1])).toEqual(['p2', 'p1']);
    expect(execution.process(0).inboxes[0]).toEqual([]);
  });

  it('cannot lose more than is there, strike twice, or leave nobody', () => {
    const { execution } = after({}, ...twoWaitAt1, crash(2), crash(3));
    expect([crash(1, [0, 2]), crash(1, [0, 3]), crash(2)].map((move) => execution.canMake(move))).toEqual([
      true,
      false,
      false,
    ]);
    execution.make(crash(1));
    expect([execution.canMake(crash(0)), execution.whyNoCrash(0)]).toEqual([false, 'somebody must survive']);
  });

  it('leaves a notice that no message overtakes', () => {
    const faultsAt2 = ({ execution }) =>
      execution.moves().filter(({ kind, process }) => kind === 'fault' && process === 2);
    const waiting = [...twoWaitAt1, start(1), deliver(1)];
    expect(faultsAt2(after({ channel: reordering }, ...waiting))).toHaveLength(1);
    const { execution } = after({ channel: reordering }, ...waiting, crash(1));
    expect(faultsAt2({ execution }).map(({ fault }) => fault.at)).toEqual([1]);
    expect(execution.canMake({ kind: 'fault', process: 2, port: 1, fault: { kind: 'lose', at: 2 } })).toBe(false);
  });

  it('does not undo a violation', () => {
    const vain = { ...rollCall, termination: 'explicit', start: (self, io) => (io.elect(), { label: self.label }) };
    const { execution } = after({ algorithm: vain }, start(0), start(1), crash(0));
    expect(execution.result().violations).toMatchObject([{ property: 'several-leaders', processes: [0, 1] }]);
    expect(after({ algorithm: vain }, start(0), crash(0), start(1)).execution.result().violations).toEqual([]);
  });
});

describe('a run', () => {
  it('gives each election its own costs', () => {
    const { ok, crashed, elections, messages } = simulate({
      algorithm: rollCall,
      ring,
      initiators: [0],
      crash: ['leader', 0],
    });
    expect([ok, crashed, messages]).toEqual([true, [3, 0], 18]);
    expect(elections).toEqual([
      { after: null, lost: 0, leaders: [3], messages: 8, time: 8 },
      { after: 3, lost: 0, leaders: [1], messages: 6, time: 6 },
      { after: 0, lost: 0, leaders: [1], messages: 4, time: 4 },
    ]);
  });

  it('refuses a crash that would leave a symmetric ring, unless it is forced', () => {
    const setup = { algorithm: hk, ring: makeRing([1, 1, 2]), crash: [2] };
    expect(() => simulate(setup)).toThrow('process 2 cannot crash: the survivors would be outside');
    expect(simulate({ ...setup, forceCrash: true }).violations[0].property).toBe('several-leaders');
  });

  it('has seeded crashes, early and late', () => {
    const runs = Array.from({ length: 40 }, (_, seed) =>
      simulate({
        algorithm: rollCall,
        ring: generateRing('distinct', { n: 8, seed }),
        crashes: 3,
        scheduler: random,
        seed,
      }),
    );
    expect(runs.filter(({ ok, crashed }) => ok && crashed.length === 3)).toHaveLength(40);
    const leadersAtFirstCrash = new Set(runs.map(({ elections }) => elections[0].leaders.length));
    expect([leadersAtFirstCrash, runs.some(({ elections }) => elections[1].lost > 0)]).toEqual([new Set([0, 1]), true]);
  });
});

describe('a check', () => {
  it.each([
    ['timed-segments', 'counts rounds'],
    ['views', 'claims any ring'],
  ])('refuses crashes of %s', (name, reason) => {
    expect(() => chooseApproach({ algorithm: builtIn.algorithm(name) }, { upTo: 3, crashes: 1 })).toThrow(reason);
  });

  it('refuses too few samples to try each number of crashes', () => {
    expect(() => check(rollCall, { upTo: 3, crashes: 2, samples: 2 })).toThrow('samples: 3');
  });

  it('has no verdict if no crash was possible', () => {
    expect(check(rollCall, { upTo: 1 })).toMatchObject({ verdict: 'undecided' });
    expect(check(rollCall, { upTo: 1, crashes: 0 })).toMatchObject({ verdict: 'holds' });
  });

  it('says when crashes were left out', () => {
    expect(
      [
        [1, 2],
        [1, 1, 2],
      ].map((labels) => check({ algorithm: hk, trusted: true }, { ring: makeRing(labels), k: 2 }).crashesLeftOut),
    ).toEqual([undefined, true]);
  });

  it('gives the claims the survivors', () => {
    const greatest = (labels) => labels.indexOf(Math.max(...labels));
    const variant = (claims) => check({ ...rollCall, elects: undefined, ...claims }, { upTo: 3 });
    expect(variant({ expectedLeader: greatest }).verdict).toBe('holds');
    const wrongWhenBereaved = (labels, { n }) => (labels.length < n ? 0 : greatest(labels));
    expect(variant({ expectedLeader: wrongWhenBereaved }).claims.expectedLeader).toBe('violated');
    const nobodyDies = { name: 'nobody dies', holds: ({ processes }) => processes.every(({ crashed }) => !crashed) };
    expect(variant({ invariants: [nobodyDies] }).counterexample.steps).toMatchObject([{ move: { kind: 'crash' } }]);
  });
});
