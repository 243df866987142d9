import { onScopeDispose, watch } from 'vue';
import * as v from 'valibot';
import { draftSchema, newDraftId, type Draft } from './drafts.js';
import { formatLink, isLink, parseLink } from './link.js';
import { recall, remember } from './tab-storage.js';
import { fitsInLink, type Playground, type Shown } from './use-playground.js';
import { useWindowEvent } from './use-window-event.js';
import { explain } from './wording.js';

/** What an entry of the tab's history holds beside its address. No link can set it, so it tells a return from a link. */
const visitSchema = v.object({
  fragment: v.optional(v.string()),
  /** A link to the form's run, while the player has another. */
  form: v.optional(v.string()),
  /** In place of the fragment, for a run that does not fit in one. The tab keeps the latest such run. */
  kept: v.optional(v.object({ id: v.string(), step: v.optional(v.number()) })),
  draft: draftSchema,
});
type Visit = v.InferOutput<typeof visitSchema>;

/** Browsers allow about ten changes of address in a second. */
const WRITE_INTERVAL = 125;

/** The site's router clears an entry's state when it goes to another page. */
let lastVisit: Visit | undefined;

/** The visit that the reader is coming back to, unless the address holds another link. */
function visitAt(fragment: string, fallback?: Visit): Visit | undefined {
  const stored = (history.state as { playground?: unknown } | null)?.playground;
  const visit = v.is(visitSchema, stored) ? stored : fallback;
  return !isLink(fragment) || visit?.fragment === fragment ? visit : undefined;
}

let lastKept: { readonly id: string; readonly shown: Shown } | undefined;

/** It may be megabytes, so it is written again only for another course or recording. */
function keep(shown: Shown): Visit['kept'] {
  if (!lastKept || lastKept.shown.course !== shown.course || lastKept.shown.recording !== shown.recording)
    remember('run', (lastKept = { id: newDraftId(), shown }));
  return { id: lastKept.id, step: shown.step };
}

function keptRun({ id, step }: NonNullable<Visit['kept']>): Shown {
  const kept = recall('run') as typeof lastKept | null;
  if (kept?.id === id) return { ...(lastKept = kept).shown, step };
  throw new Error('the run that was here did not fit in a link, and the browser has not kept it; open its trace again');
}

export const earlierDraft = (): Draft | undefined => visitAt(location.hash.slice(1), lastVisit)?.draft;

/** The address follows the page and the page the address, so that a reload, an anchor, Back and Forward lose nothing. */
export function useAddress(playground: Playground): void {
  const { editor, complaint } = playground;
  const page = location.pathname;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due = 0;

  function present(): Visit {
    const shown = playground.present();
    const form = shown.origin && formatLink({ settings: playground.settings.value, code: editor.code.value });
    const run = fitsInLink(shown) ? { fragment: formatLink(shown) } : { kept: keep(shown) };
    return { ...run, form, draft: editor.draft.value };
  }

  function write(keepsAnchor = false): void {
    clearTimeout(timer);
    due = performance.now() + WRITE_INTERVAL;
    if (location.pathname !== page || complaint.value !== undefined) return;
    lastVisit = present();
    const address = lastVisit.fragment === undefined ? page : `#${lastVisit.fragment}`;
    history.replaceState({ ...history.state, playground: lastVisit }, '', keepsAnchor ? undefined : address);
  }

  function read(hash: string, fallback?: Visit): void {
    const fragment = hash.slice(1);
    const visit = visitAt(fragment, fallback);
    try {
      const form = parseLink(visit?.form ?? '');
      if (form) playground.settings.value = form.settings;
      const linked = visit?.kept ? keptRun(visit.kept) : parseLink(visit?.fragment ?? fragment);
      if (visit) editor.resume(visit.draft);
      else if (linked?.code !== undefined) editor.openLinked(linked.code);
      if (linked) playground.show(linked);
    } catch (error) {
      complaint.value = explain(error);
    }
    write(fragment !== '' && !isLink(fragment));
  }

  read(location.hash, lastVisit);
  useWindowEvent('hashchange', ({ newURL }) => {
    if (location.pathname === page) read(new URL(newURL).hash);
  });
  watch([playground.present, editor.draft, complaint], () => {
    clearTimeout(timer);
    if (performance.now() >= due) write();
    else timer = setTimeout(write, due - performance.now());
  });
  // Before a click on a link leaves this entry.
  useWindowEvent('pointerdown', () => performance.now() < due && write());
  onScopeDispose(() => clearTimeout(timer));
}
