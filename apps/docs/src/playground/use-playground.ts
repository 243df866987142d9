import { algorithms, findByName } from '@ringleader/catalog';
import { pickSettings } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { formatRing, parseRing } from '@ringleader/ring-files';
import type { Move } from '@ringleader/simulator';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Frame } from '../engine/frame.js';
import {
  EDITED,
  isRecording,
  MAX_STEPS,
  scriptOf,
  type Course,
  type Recording,
  type Source,
} from '../engine/script.js';
import { MAX_LINKED_MOVES, type Linked, type Settings, type Origin } from './link.js';
import type { Editor } from './use-editor.js';
import { usePlayer, type Player } from './use-player.js';
import { useTurns } from './use-turns.js';
import { explainRingError } from './wording.js';

/** A run as the player has it. */
export interface Shown extends Linked {
  /** A trace whose algorithm is not at hand. It is played in place of the settings. */
  readonly recording?: Recording;
}

/** A counterexample or a trace. The player has it in place of the form's run, so that looking at it changes no setting. */
interface Exhibit extends Pick<Shown, 'settings' | 'recording'> {
  readonly origin: Origin;
}

export const fitsInLink = ({ recording, course }: Shown): boolean =>
  !recording && (course?.choices.length ?? 0) <= MAX_LINKED_MOVES;

function ringOf({ ring }: Settings): Ring | string {
  try {
    return parseRing(ring);
  } catch (error) {
    return explainRingError(error);
  }
}

const fieldsOf = ({ ring, algorithm, ...rest }: Settings): Settings => ({
  ring,
  algorithm,
  ...pickSettings(rest, 'field'),
});

export interface Playground {
  readonly editor: Editor;
  /** Those of the form. Only the reader changes them, there or by following a link to a run that somebody set up. */
  readonly settings: ShallowRef<Settings>;
  readonly exhibit: ShallowRef<Exhibit | undefined>;
  /** Those of the player: the exhibit's, or else the form's. */
  readonly played: ComputedRef<Settings>;
  /** The ring as typed, or why it is not one. */
  readonly ring: ComputedRef<Ring | string>;
  readonly course: ShallowRef<Course | undefined>;
  /** Why the link that led here could not be opened. Nothing is played in its place. */
  readonly complaint: Ref<string | undefined>;
  /** What the player is given. */
  readonly source: ComputedRef<Source | undefined>;
  /** The scenario asks for code that the reader has not yet agreed to run. */
  readonly awaitsConsent: ComputedRef<boolean>;
  /** The run and its course are of an earlier version of the code. */
  readonly outdated: ComputedRef<boolean>;
  readonly player: Player;
  /** Changes the form, and plays its run. */
  readonly change: (changes: Partial<Settings>) => void;
  readonly copyExhibitToForm: () => void;
  /** Once the player has caught up, makes the moves that are picked from its frame in place of the scheduler's next. */
  readonly choose: (pick: (frame: Frame) => readonly Move[]) => void;
  readonly forgetChoices: () => void;
  /** The reader's word that the editor's code may run, as a check of it needs. From now on it goes in links too. */
  readonly approveCode: () => void;
  /** Gives that word, and runs the code as it is now with the player's settings. */
  readonly runCode: () => void;
  /** The same with the form's settings. */
  readonly playCode: () => void;
  /** A course counts only if `code` is the editor's. */
  readonly show: (shown: Shown) => void;
  readonly open: (source: Source, origin: Origin, step?: number) => void;
  /** What `show` would take to come back to this. */
  readonly present: () => Shown;
}

export function usePlayground(editor: Editor): Playground {
  const settings = shallowRef<Settings>({ ring: '3,1,3,2', algorithm: 'uk' });
  const course = shallowRef<Course>();
  const exhibit = shallowRef<Exhibit>();
  const complaint = ref<string>();
  const position = ref(0);
  /** The version of the code that the run and its course belong to. */
  const version = shallowRef(editor.draft.value);
  /** A draft that the reader has not played or checked stays out of their links. */
  const sharesCode = ref(false);

  const ring = computed(() => ringOf(settings.value));
  const played = computed(() => exhibit.value?.settings ?? settings.value);
  const recording = computed(() => exhibit.value?.recording);
  const usesCode = computed(() => played.value.algorithm === EDITED && !recording.value);
  const awaitsConsent = computed(() => usesCode.value && version.value.fromLink);
  const outdated = computed(() => usesCode.value && version.value.code !== editor.code.value);
  const source = computed((): Source | undefined => {
    if (complaint.value !== undefined) return undefined;
    if (recording.value) return recording.value;
    const playedRing = ringOf(played.value);
    if (typeof playedRing === 'string' || awaitsConsent.value) return undefined;
    const code = usesCode.value ? version.value.code : undefined;
    return { scenario: { ...played.value, ring: playedRing }, ...course.value, code };
  });
  const player = usePlayer(() => source.value, position);
  const { playing, advancing } = player.playback;
  const turns = useTurns(() => player.busy.value);

  function setCourse(moves?: Course): void {
    const inRounds = !moves && !recording.value && (played.value.scheduler ?? 'synchronous') === 'synchronous';
    [course.value, player.pace.value] = [moves, inRounds ? 'round' : 'step'];
  }

  /** Gives the player the code as it is now. Moves that were made on one version mean nothing to another. */
  function catchUp(): void {
    if (outdated.value) setCourse();
    version.value = editor.draft.value;
    sharesCode.value ||= usesCode.value;
  }

  function show({ origin, recording, step = 0, code, ...shown }: Shown): void {
    const algorithm = findByName(algorithms, shown.settings.algorithm)?.name ?? shown.settings.algorithm;
    exhibit.value = origin && { origin, recording, settings: { ...shown.settings, algorithm } };
    if (!origin) settings.value = { ...shown.settings, algorithm };
    [position.value, playing.value, complaint.value, player.victim.value] = [step, false, undefined, undefined];
    turns.cancel();
    catchUp();
    setCourse(usesCode.value && code !== editor.code.value ? undefined : shown.course);
    sharesCode.value ||= code !== undefined;
  }

  function change(changes: Partial<Settings>): void {
    // What has no field belongs to the run of a link alone, and parameters belong to their algorithm.
    const { algorithm, params } = settings.value;
    const keepsAlgorithm = (changes.algorithm ?? algorithm) === algorithm;
    show({ settings: { ...fieldsOf(settings.value), params: keepsAlgorithm ? params : undefined, ...changes } });
  }

  function make(pick: (frame: Frame) => readonly Move[]): void {
    const frame = player.frame.value;
    const moves = frame && !outdated.value ? pick(frame) : [];
    if (!frame || moves.length === 0) return;
    const { at } = frame;
    const earlier = course.value?.choices.filter((choice) => choice.at < at) ?? [];
    setCourse({ choices: [...earlier, ...moves.map((move, index) => ({ at: at + index, move }))] });
    [position.value, playing.value, advancing.value] = [at + moves.length, false, true];
  }

  function approveCode(): void {
    editor.trust();
    sharesCode.value = true;
  }

  function runCode(): void {
    approveCode();
    if (outdated.value) position.value = 0;
    catchUp();
  }

  function playCode(): void {
    const isLinked = awaitsConsent.value && !exhibit.value;
    approveCode();
    // The run of a link keeps its moves.
    if (isLinked) catchUp();
    else change({ algorithm: EDITED });
  }

  function open(opened: Source, origin: Origin, step = 0): void {
    const common = { settings: { ...opened.scenario, ring: formatRing(opened.scenario.ring) }, origin, step };
    const { code, choices, end } = scriptOf(opened) ?? {};
    show({ ...common, code, course: choices && { choices, end }, recording: isRecording(opened) ? opened : undefined });
  }

  function present(): Shown {
    const code = usesCode.value || sharesCode.value ? editor.code.value : undefined;
    const run = { ...exhibit.value, settings: played.value, code };
    if (outdated.value) return run;
    const steps = player.loading.value ? undefined : player.summary.value?.steps;
    return { ...run, course: course.value, step: Math.min(position.value, steps ?? MAX_STEPS) };
  }

  watch(editor.openings, () => (sharesCode.value = false), { flush: 'sync' });
  watch(editor.draft, () => {
    if (usesCode.value) playing.value = false;
    if (awaitsConsent.value) catchUp();
  });
  // An older run stays on show, marked as such, only until the player is next used.
  watch([position, playing], ([at, isPlaying], [before]) => {
    if (outdated.value && (isPlaying || at !== before)) catchUp();
  });

  const state = { editor, settings, exhibit, played, ring, course, complaint, source, awaitsConsent, outdated, player };
  const forgetChoices = (): void => show({ ...present(), course: undefined, step: 0 });
  const copyExhibitToForm = (): void => show({ settings: fieldsOf(played.value) });
  const choose: Playground['choose'] = (pick) => turns.take(() => make(pick));
  const actions = { change, copyExhibitToForm, choose, forgetChoices, approveCode, runCode, playCode, show, open };
  return { ...state, ...actions, present };
}
