import { algorithms, findByName } from '@ringleader/catalog';
import { pickSettings } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { formatRing, parseRing } from '@ringleader/ring-files';
import type { Move } from '@ringleader/simulator';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { EDITED, isRecording, MAX_STEPS, type Course, type Recording, type Source } from '../engine/script.js';
import { MAX_LINKED_MOVES, type Linked, type Settings } from './link.js';
import type { Editor } from './use-editor.js';
import { usePlayer, type Player } from './use-player.js';
import { explainRingError } from './wording.js';

export interface Playground {
  readonly editor: Editor;
  readonly settings: ShallowRef<Settings>;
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
  readonly change: (changes: Partial<Settings>) => void;
  /** Makes these moves in place of the scheduler's next. */
  readonly choose: (...moves: Move[]) => void;
  /** The reader's word that the editor's code may run, as a check of it needs. From now on it goes in links too. */
  readonly approveCode: () => void;
  /** Gives that word, and plays the code. */
  readonly playCode: () => void;
  /** A course counts only if `code` is the editor's. */
  readonly show: (linked: Linked) => void;
  readonly open: (source: Source, step?: number) => void;
  /** Undefined for a run that does not fit in one. */
  readonly link: () => Linked | undefined;
}

export function usePlayground(editor: Editor): Playground {
  const settings = shallowRef<Settings>({ ring: '3,1,3,2', algorithm: 'uk' });
  const course = shallowRef<Course>();
  /** A trace whose algorithm is not at hand. It is played in place of the settings. */
  const recording = shallowRef<Recording>();
  const complaint = ref<string>();
  const position = ref(0);
  /** The version of the code that the run and its course belong to. */
  const version = shallowRef(editor.draft.value);
  /** A draft that the reader has not played or checked stays out of their links. */
  const sharesCode = ref(false);

  const ring = computed(() => {
    try {
      return parseRing(settings.value.ring);
    } catch (error) {
      return explainRingError(error);
    }
  });
  const usesCode = computed(() => settings.value.algorithm === EDITED && !recording.value);
  const awaitsConsent = computed(() => usesCode.value && version.value.fromLink);
  const outdated = computed(() => usesCode.value && version.value.code !== editor.code.value);
  const source = computed((): Source | undefined => {
    if (complaint.value !== undefined) return undefined;
    if (recording.value) return recording.value;
    if (typeof ring.value === 'string' || awaitsConsent.value) return undefined;
    const code = usesCode.value ? version.value.code : undefined;
    return { scenario: { ...settings.value, ring: ring.value }, ...course.value, code };
  });
  const player = usePlayer(() => source.value, position);
  const { playing, advancing } = player.playback;

  function setCourse(moves?: Course): void {
    const inRounds = !moves && !recording.value && (settings.value.scheduler ?? 'synchronous') === 'synchronous';
    [course.value, player.pace.value] = [moves, inRounds ? 'round' : 'step'];
  }

  /** Moves that were made on one version of the code mean nothing to another. */
  function catchUp(): void {
    if (outdated.value) setCourse();
    version.value = editor.draft.value;
  }

  function show(linked: Linked, trace?: Recording): void {
    const algorithm = findByName(algorithms, linked.settings.algorithm)?.name ?? linked.settings.algorithm;
    settings.value = { ...linked.settings, algorithm };
    recording.value = trace;
    version.value = editor.draft.value;
    position.value = linked.step ?? 0;
    playing.value = false;
    complaint.value = undefined;
    setCourse(usesCode.value && linked.code !== editor.code.value ? undefined : linked.course);
    if (!usesCode.value && linked.code !== undefined) sharesCode.value = true;
  }

  function change(changes: Partial<Settings>): void {
    // What only a trace or a counterexample sets belongs to that run alone, and parameters belong to their algorithm.
    const { ring, algorithm } = settings.value;
    const params = (changes.algorithm ?? algorithm) === algorithm ? settings.value.params : undefined;
    const kept = recording.value
      ? { ring, algorithm: 'uk' }
      : { ring, algorithm, ...pickSettings(settings.value, 'field'), params };
    show({ settings: { ...kept, ...changes } });
  }

  function choose(...moves: Move[]): void {
    const at = player.frame.value?.at ?? 0;
    const earlier = course.value?.choices.filter((choice) => choice.at < at) ?? [];
    setCourse({ choices: [...earlier, ...moves.map((move, index) => ({ at: at + index, move }))] });
    [position.value, playing.value, advancing.value] = [at + moves.length, false, true];
  }

  function approveCode(): void {
    editor.trust();
    sharesCode.value = true;
  }

  function playCode(): void {
    editor.trust();
    if (awaitsConsent.value) catchUp();
    else change({ algorithm: EDITED });
  }

  function open(opened: Source, step = 0): void {
    const settings = { ...opened.scenario, ring: formatRing(opened.scenario.ring) };
    if (isRecording(opened)) show({ settings, step }, opened);
    else {
      const { code, choices, end } = opened;
      show({ settings, step, code, course: choices && { choices, end } });
    }
  }

  function link(): Linked | undefined {
    const code = usesCode.value || sharesCode.value ? editor.code.value : undefined;
    if (outdated.value) return { settings: settings.value, code };
    if (recording.value || (course.value?.choices.length ?? 0) > MAX_LINKED_MOVES) return undefined;
    const steps = player.loading.value ? undefined : player.summary.value?.steps;
    return { settings: settings.value, course: course.value, step: Math.min(position.value, steps ?? MAX_STEPS), code };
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

  const state = { editor, settings, ring, course, complaint, source, awaitsConsent, outdated, player };
  return { ...state, change, choose, approveCode, playCode, show, open, link };
}
