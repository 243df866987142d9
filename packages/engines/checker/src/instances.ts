import { InputError, type Algorithm, type Channel } from '@ringleader/core';
import {
  instantiate,
  labelElected,
  outcomeDependsOnLabels,
  whyNotAccepted,
  pickSettings,
  runSettings,
  showValue,
  ringFor,
  simulatedLabels,
  type Instance,
} from '@ringleader/model';
import { classify, type Classification, type Ring } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import type { Approach } from './approach.js';
import type { CheckOptions } from './options.js';
import { askClaims, rotate, type RingClaims } from './rotations.js';
import { Settings } from './settings.js';

/** The settings of rings that are alike, each as an instance on the first such ring, with no claim about that ring. */
interface AlikeRings {
  readonly settings: Settings;
  readonly templates: (Instance | undefined)[];
}

/** An unoriented ring has 2ⁿ settings, and to keep them all for each kind of ring would fill the memory. */
const MOST_TEMPLATES_KEPT = 4096;

/** For an instance that stands for other rings or settings than its own, of which these two have yet to be asked. */
export const withoutClaimsOfRings = (algorithm: Algorithm): Algorithm => ({
  ...algorithm,
  accepts: undefined,
  expectedLeader: undefined,
});

/** Gives the instances that stand for a ring: each of its settings, in each rotation that has claims of its own. */
export class Instances {
  private readonly alike = new Map<number, AlikeRings>();
  /** The settings that are the same in every run. */
  private readonly passedOn: ReturnType<typeof runSettings>;

  constructor(
    private readonly algorithm: Algorithm,
    private readonly channel: Channel | undefined,
    private readonly approach: Approach,
    private readonly options: CheckOptions,
  ) {
    this.passedOn = runSettings(
      pickSettings({ crashes: approach.crashes, ...pickSettings(options, 'check') }, 'check', ({ tried }) => !tried),
    );
  }

  /** The rotations whose claims are in scope. Those of a built-in algorithm are known not to differ. */
  rotationsOf(n: number): number {
    return this.approach.purityTested && !this.options.ring ? n : 1;
  }

  /**
   * Visits them in order while `visit` returns true. It is also told the number of the setting, and of how many. A ring
   * that was asked for by name is refused if the algorithm accepts it in no setting.
   */
  forEach(given: Ring, visit: (instance: Instance, setting: number, settings: number) => boolean): void {
    const { algorithm, approach } = this;
    const ring = ringFor(algorithm, given);
    const classes = classify(ring);
    const labels = simulatedLabels(ring);
    const { settings, templates } = this.ringsLike(classes);
    const rotations = (algorithm.accepts ?? algorithm.expectedLeader) ? this.rotationsOf(classes.n) : 1;
    const showLabel = (label: unknown): string => showValue(label, ring);
    const expectedLabel = labelElected(algorithm.elects, labels, ring.ranks);
    let answers: RingClaims | undefined;
    let asked: Instance | undefined;
    let isAccepted = false;
    for (let index = 0; index < settings.count; index++) {
      const template = templates[index] ?? this.makeTemplate(ring, settings, index);
      if (index < MOST_TEMPLATES_KEPT) templates[index] = template;
      const { setup, problem, claimsApply } = template;
      if (!answers || answers.dependOnSetting || asked?.problem.mustElect !== problem.mustElect) {
        answers = askClaims((asked = template), labels, rotations);
      }
      for (const { by, accepted, mustElect, expectedLeader } of answers.distinct) {
        if (!accepted && approach.narrowed) continue;
        isAccepted = true;
        const instance: Instance = {
          ...template,
          setup: { ...setup, ring },
          classes,
          labels,
          claimsApply: claimsApply && accepted,
          problem: { ...problem, labels, mustElect, showLabel },
          expectedLeader,
          expectedLabel,
        };
        if (!visit(by === 0 ? instance : rotate(instance, by), index, settings.count)) return;
      }
    }
    if (this.options.ring && !isAccepted)
      throw new InputError(`${whyNotAccepted(algorithm, ring)}.\n${mention({ rings: 'any' })} checks it anyway.`);
  }

  /** A check takes millions of rings, and all but their labels and claims follows from these few facts. */
  private ringsLike(classes: Classification): AlikeRings {
    const { n, multiplicity, distinctLabels, hasUniqueLabel, asymmetric } = classes;
    const { algorithm, approach, options } = this;
    // Its digits in base n + 1 are the two counts, and the powers keep the sizes apart.
    const key = 4 * ((n + 1) ** 3 + multiplicity * (n + 1) + distinctLabels) + 2 * +hasUniqueLabel + +asymmetric;
    const group = this.alike.get(key) ?? { settings: new Settings(classes, approach, options), templates: [] };
    if (!algorithm.numeric && !outcomeDependsOnLabels(algorithm, approach.assumptions, classes))
      this.alike.set(key, group);
    return group;
  }

  private makeTemplate(ring: Ring, settings: Settings, index: number): Instance {
    const { algorithm, channel } = this;
    const { assume, overlook } = this.options;
    const setup = { algorithm, channel, ring, ...settings.at(index), ...this.passedOn, assume, overlook };
    return { ...instantiate({ ...setup, algorithm: withoutClaimsOfRings(algorithm) }), algorithm, setup };
  }
}
