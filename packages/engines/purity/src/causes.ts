// Finds why an answer differs from the one that was recorded, by changing one circumstance at a time.
//
// Say a step calls `io.learn(winner)`, where `winner` is a variable of the module. It used no clock or chance, so no
// other world is tried. In a fresh copy it throws, since `winner` is undefined there, so something is shared. Each
// variable in turn is then given the value that the runs left in it, and the one that changes the answer is named.
import type { Effects } from '@ringleader/core';
import { explainThrown } from '@ringleader/guard';
import type { Code } from './code.js';
import { LABELLINGS } from './labellings.js';
import { THREW, type StepRecord } from './recorder.js';
import { NOT_JSON, READS_LABELS, SHARES, type Cause } from './refusal.js';
import { isSame, type Circumstances, type Trial, type Trials } from './trials.js';
import type { SourceUse } from './world.js';

/** Asks one question again. It gives nothing where the circumstances do not apply to it. */
export type Repeat = (circumstances: Circumstances) => Trial | undefined;

/** With the circumstances in which the line that differs can be looked for. */
type Found = Cause & { readonly circumstances?: Circumstances };

const WORDING = {
  chance: {
    flaw: 'is not deterministic',
    gives: 'gives other values',
    advice: '; use io.random, with randomised: true',
  },
  clock: {
    flaw: 'reads a clock',
    gives: 'gives another time',
    advice: '; a synchronous algorithm can use io.setTimer',
  },
  timer: { flaw: 'acts after its step has ended', gives: 'calls back', advice: '; a step is atomic' },
};

const differs = (trial: Trial | undefined): boolean => trial !== undefined && !isSame(trial.result, trial.expected);

function sourceAsCause({ source, kind, error }: SourceUse, { watch }: Code): Cause {
  const { flaw, gives, advice } = WORDING[kind];
  const place = watch?.locate?.(error);
  return {
    flaw,
    when: `when ${source.replace('node:', '')} ${gives}${place === undefined ? '' : ` (at ${place})`}${advice}`,
  };
}

/** Puts the built-in objects, then the variables, as the runs have left them, one at a time, into a fresh copy. */
function findSharedState(repeat: Repeat, usual: Trial, trials: Trials, code: Code): string | undefined {
  const matters = (prepare: Circumstances['prepare']): boolean =>
    !isSame(repeat({ prepare })?.result ?? usual.result, usual.result);
  const change = trials.changes.find((each) => matters(() => each.redo()));
  if (change) return change.name;
  const variable = code
    .variablesOf?.(code.algorithm)
    .find((asLeft, index) => matters((copy) => code.variablesOf?.(copy)[index].set(asLeft.get())));
  return variable && `the variable ${variable.name} (${variable.place})`;
}

/** `worlds` are the courses of time and chance to try, should the answer use any. */
export function findCause(
  repeat: Repeat,
  worlds: (usual: Trial) => number[],
  trials: Trials,
  code: Code,
): Found | undefined {
  const usual = repeat({}) as Trial;
  for (const world of usual.used.length > 0 ? worlds(usual) : []) {
    const departs = (only?: string): boolean => !isSame((repeat({ world, only }) as Trial).result, usual.result);
    // A time that is only logged is not to blame.
    if (departs()) return sourceAsCause(usual.used.find(({ source }) => departs(source)) ?? usual.used[0], code);
  }
  if (usual.failedToLoad) {
    const flaw = 'cannot be loaded a second time, as the tests of its purity need';
    return { flaw, when: `in a fresh copy, which throws: ${explainThrown(usual.thrown, code.watch ?? {})}` };
  }
  if (differs(usual)) {
    const shared = findSharedState(repeat, usual, trials, code);
    if (shared === undefined && usual.used.length > 0) return sourceAsCause(usual.used[0], code);
    const when = code.fresh ? 'in a fresh copy of its module' : 'when it is repeated';
    return {
      flaw:
        shared === undefined
          ? `${SHARES}, tells objects apart by identity, or reads something outside them`
          : `${SHARES}, through ${shared}`,
      when,
      circumstances: {},
    };
  }
  // The guard may have refused a step that the algorithm itself saw nothing wrong with.
  if (usual.result === THREW) return undefined;
  if (differs(repeat({ unfrozen: true, plain: true }))) {
    if (differs(repeat({ plain: true }))) return { flaw: NOT_JSON, when: 'without the fields that hold undefined' };
    return {
      flaw: 'changes a message after it is sent',
      when: 'when the message is not frozen; a write that fails in silence, as outside strict mode, hides that',
    };
  }
  const labelling = LABELLINGS.find((each) => differs(repeat({ labelling: each })));
  return labelling && { flaw: READS_LABELS, when: `when ${labelling.when}`, circumstances: { labelling } };
}

/** What the step throws in these circumstances, or the line at which it first has another effect. */
export function findDetail(record: StepRecord, where: Circumstances, trials: Trials, code: Code): string | undefined {
  const calls: Record<keyof Effects, Error[]> = { sent: [], declared: [] };
  const { expected, result, thrown } = trials.repeat(record, {
    ...where,
    onEffect: (list) => calls[list].push(new Error()),
  });
  if (expected === THREW) return undefined;
  if (result === THREW) return thrown instanceof Error ? `: ${thrown.message}` : undefined;
  const [now, then] = [result, expected].map((json) => JSON.parse(json) as Effects);
  const firstToDiffer = (list: keyof Effects): Error | undefined =>
    calls[list].find((_, i) => JSON.stringify(now[list][i]) !== JSON.stringify(then[list][i]));
  const call = firstToDiffer('declared') ?? firstToDiffer('sent');
  const line = call && code.watch?.locate?.(call);
  return line && ` (at ${line})`;
}
