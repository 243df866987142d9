// Finds why an answer differs from the one that was recorded, by changing one circumstance at a time.
//
// Say a step calls `io.learn(winner)`, where `winner` is a variable of the module. It used no clock or chance, so no
// other world is tried. In a fresh copy it throws, since `winner` is undefined there, so something is shared. Each
// variable in turn is then given the value that the runs left in it, and the one that changes the answer is named.
import type { Effects } from '@ringleader/core';
import { explainThrown } from '@ringleader/guard';
import { fieldsOf } from '@ringleader/model';
import { dequal } from 'dequal';
import type { Code } from './code.js';
import type { Labelling } from './labellings.js';
import { THREW, type StepRecord } from './recorder.js';
import { SHARES, type Cause } from './refusal.js';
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

const KEEPS_BETWEEN_CALLS: Found = {
  flaw: `${SHARES}, as in a global variable or a class attribute, or reads something outside them`,
  when: 'in a fresh copy of the program',
  circumstances: {},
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

const inNumericOrder = new Intl.Collator('en', { numeric: true });

/** Says whether something goes differently while `sort()` puts numbers in their order, and where that was last called. */
function withNumericSort(isDifferent: () => boolean): { isDifferent: boolean; call?: Error } {
  const { sort, toSorted } = Array.prototype;
  let call: Error | undefined;
  const mended = (real: typeof toSorted): typeof toSorted =>
    function (this: unknown[], compare) {
      if (!compare && this.length > 1) call = new Error();
      return real.call(this, compare ?? ((a, b) => inNumericOrder.compare(String(a), String(b)))) as unknown[];
    };
  Object.assign(Array.prototype, { sort: mended(sort), toSorted: mended(toSorted) });
  try {
    return { isDifferent: isDifferent(), call };
  } finally {
    Object.assign(Array.prototype, { sort, toSorted });
  }
}

/** The cause of something that goes differently with other labels. `isDifferent` tries it again. */
export function blameLabels(labelling: Labelling, isDifferent: () => boolean, { watch }: Code): Found {
  const when = `when ${labelling.when}`;
  const mended = withNumericSort(isDifferent);
  if (mended.isDifferent || !mended.call) {
    const mend = 'If it is meant to use their values, add numeric: true. Otherwise use only their order.';
    return { flaw: 'does more with labels than compare them', when, mend, circumstances: { labelling } };
  }
  const place = watch?.locate?.(mended.call);
  const flaw = `orders labels as text, by sort() with no comparator${place === undefined ? '' : ` (at ${place})`}`;
  return { flaw, when, mend: 'Write sort((a, b) => a - b).' };
}

/** For an answer that is the same whenever it is asked in the same way. */
export function findLabelCause(repeat: Repeat, labellings: readonly Labelling[], code: Code): Found | undefined {
  // Such as a write to a frozen message, whose error is caught.
  if (differs(repeat({ unfrozen: true }))) code.watch?.onNotPlain?.();
  const labelling = labellings.find((each) => differs(repeat({ labelling: each })));
  return labelling && blameLabels(labelling, () => differs(repeat({ labelling })), code);
}

/** `worlds` are the courses of time and chance to try, should the answer use any. */
export function findCause(
  repeat: Repeat,
  worlds: (usual: Trial) => number[],
  labellings: readonly Labelling[],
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
    if (code.remote) return KEEPS_BETWEEN_CALLS;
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
  return usual.result === THREW ? undefined : findLabelCause(repeat, labellings, code);
}

/** What the step throws in these circumstances, or the line at which it first has another effect or sets another field. */
export function findDetail(record: StepRecord, where: Circumstances, trials: Trials, code: Code): string | undefined {
  const [there, usual] = [where, {}].map((circumstances) => {
    const calls: Record<keyof Effects, Error[]> = { sent: [], declared: [] };
    return { calls, ...trials.repeat(record, { ...circumstances, onEffect: (list) => calls[list].push(new Error()) }) };
  });
  const { expected, result, thrown } = there;
  if (expected === THREW) return undefined;
  if (result === THREW) return thrown instanceof Error ? `: ${thrown.message}` : undefined;
  const [now, then] = [result, expected].map((json) => JSON.parse(json) as Effects & { state: unknown });
  const firstToDiffer = (list: keyof Effects): Error | undefined =>
    [there, usual].map(({ calls }) => calls[list].find((_, i) => !dequal(now[list][i], then[list][i]))).find(Boolean);
  const call = firstToDiffer('declared') ?? firstToDiffer('sent');
  const line = call && code.watch?.locate?.(call);
  if (line) return ` (at ${line})`;
  const before = new Map(fieldsOf(then.state));
  const [field] = fieldsOf(now.state)?.find(([name, value]) => !dequal(value, before.get(name))) ?? [];
  if (field === undefined || !/^[a-z_]\w*$/i.test(field)) return undefined;
  const place = code.watch?.search?.([new RegExp(`\\.${field}\\s*\\S{0,2}=[^=]`), new RegExp(`\\b${field}\\b`)]);
  return `, in the field "${field}"${place === undefined ? '' : ` (at ${place})`}`;
}
