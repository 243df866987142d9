import * as v from 'valibot';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { bin, draftSchema, newDraft, newDraftId, shelf, type Draft } from './drafts.js';
import { EXAMPLES, titleOfExample } from './examples.js';
import { recall, remember } from './tab-storage.js';
import { useWindowEvent } from './use-window-event.js';

/** The page's one version of the code, and the drafts that are kept of it. */
export interface Editor {
  readonly draft: ShallowRef<Draft>;
  readonly code: ComputedRef<string>;
  /** Counts the times that other code has been put in the editor. */
  readonly openings: Ref<number>;
  readonly drafts: ShallowRef<readonly Draft[]>;
  /** Opening one of these brings it back. */
  readonly discarded: ShallowRef<readonly Draft[]>;
  /** What the editor held before the last opening, if it was anyone's work. */
  readonly displaced: ShallowRef<Draft | undefined>;
  /** The browser has refused to keep a draft. */
  readonly atRisk: Ref<boolean>;
  readonly edit: (code: string) => void;
  /** The reader has said that this code may run. */
  readonly trust: () => void;
  readonly open: (draft: Draft) => void;
  /** Code that is one of the reader's drafts, letter for letter, is theirs. */
  readonly openLinked: (code: string) => void;
  /** Goes on with a draft that this tab had earlier, as this tab left it. */
  readonly resume: (earlier: Draft) => void;
  readonly discard: () => void;
  /** Deletes the discarded drafts for good. */
  readonly emptyBin: () => void;
}

/** The drafts that this tab may write over. It makes a copy of any other, which another tab may be showing. */
const ours = new Set<string>();

/** A duplicated tab takes the same draft for its own, and the first to edit it keeps its id. */
const isTaken = ({ id, changed }: Draft): boolean =>
  shelf.all().some((each) => each.id === id && each.changed > changed);

function adopt(draft: Draft): Draft {
  const id = ours.has(draft.id) && !isTaken(draft) ? draft.id : newDraftId();
  ours.add(id);
  return { ...draft, id };
}

function recallDraft(key: string): Draft | undefined {
  const recalled = recall(key);
  return v.is(draftSchema, recalled) ? recalled : undefined;
}

function asLeft(known: Draft): Draft {
  ours.add(known.id);
  const recalled = recallDraft(`draft:${known.id}`);
  return recalled && recalled.changed >= known.changed ? recalled : known;
}

const firstExample = (): Draft => newDraft(EXAMPLES[0].code);

/** It begins with the draft of this entry of the history, or else this tab's last. A new tab copies the latest of all. */
export function useEditor(earlier = recallDraft('draft')): Editor {
  const [drafts, discarded] = [shallowRef(shelf.all()), shallowRef(bin.all())];
  const draft = shallowRef(adopt(earlier ? asLeft(earlier) : (drafts.value.at(0) ?? firstExample())));
  const code = computed(() => draft.value.code);
  const openings = ref(0);
  const displaced = shallowRef<Draft>();
  const atRisk = ref(false);

  function refresh(): void {
    [drafts.value, discarded.value, atRisk.value] = [shelf.all(), bin.all(), shelf.hasRefused];
  }

  /** An example or a link can be opened again, and needs no keeping. */
  function keep(): void {
    const { fromLink, changed } = draft.value;
    const isSame = (other: Draft): boolean => other.code === code.value && other.fromLink === fromLink;
    if (!titleOfExample(code.value) && (changed > 0 || !fromLink)) {
      if (!shelf.all().some(isSame)) shelf.put(draft.value);
      if (!shelf.hasRefused) for (const { id } of bin.all().filter(isSame)) bin.remove(id);
    }
    refresh();
  }

  function edit(text: string): void {
    shelf.put((draft.value = { ...adopt(draft.value), code: text, changed: Date.now() }));
    refresh();
  }

  function trust(): void {
    if (!draft.value.fromLink) return;
    draft.value = { ...draft.value, fromLink: false };
    keep();
  }

  function replaceWith(other: Draft): void {
    displaced.value = titleOfExample(code.value) ? undefined : draft.value;
    draft.value = adopt(other);
    openings.value++;
    keep();
  }

  function open(other: Draft): void {
    if (other.code === code.value) keep();
    else replaceWith(other);
  }

  function openLinked(text: string): void {
    const known = drafts.value.find((each) => each.code === text && !each.fromLink) ?? newDraft(text, true);
    if (text !== code.value) open(known);
    else if (titleOfExample(text)) draft.value = adopt(known);
  }

  /** An example takes its place, so that a second press finds nothing to discard. */
  function discard(): void {
    for (const each of shelf.all().filter((other) => other.code === code.value)) {
      shelf.remove(each.id);
      bin.put(each);
    }
    replaceWith(firstExample());
  }

  function emptyBin(): void {
    for (const { id } of bin.all()) bin.remove(id);
    displaced.value = undefined;
    refresh();
  }

  /** If another tab discards or writes over the draft that is being written here, it is kept again as a new one. */
  function hearOfOtherTab({ key }: StorageEvent): void {
    if (key === shelf.keyOf(draft.value.id)) {
      ours.delete(draft.value.id);
      draft.value = adopt(draft.value);
      keep();
    } else refresh();
  }

  keep();
  watch(draft, (now) => ['draft', `draft:${now.id}`].forEach((key) => remember(key, now)), {
    immediate: true,
    flush: 'sync',
  });
  useWindowEvent('storage', hearOfOtherTab);
  useWindowEvent('beforeunload', (event) => atRisk.value && event.preventDefault());
  const resume = (known: Draft): void => open(asLeft(known));
  const state = { draft, code, openings, drafts, discarded, displaced, atRisk };
  return { ...state, edit, trust, open, openLinked, resume, discard, emptyBin };
}
