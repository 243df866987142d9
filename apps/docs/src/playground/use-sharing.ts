import { drawScene, drawSnapshot, type Scene } from '@ringleader/diagrams';
import { describeThrown } from '@ringleader/model';
import { onScopeDispose, ref, watch, type Ref } from 'vue';
import type { Frame } from '../engine/frame.js';
import type { Source } from '../engine/script.js';
import { download } from './download.js';
import { titleOfExample } from './examples.js';
import { formatLink } from './link.js';
import { fitsInLink, type Playground } from './use-playground.js';
import { sessionWorker } from './use-run.js';
import { explain } from './wording.js';

export interface Sharing {
  /** How the last action went. */
  readonly news: Ref<{ readonly text: string; readonly failed?: boolean } | undefined>;
  readonly copyLink: () => void;
  readonly saveTrace: () => void;
  /** As it is on the screen. */
  readonly saveDiagram: () => void;
  readonly saveWholeDiagram: () => void;
  readonly saveRing: () => void;
  readonly openTrace: (file: File) => void;
}

/** The page reads a trace whole, and keeps every step of it. */
const MAX_TRACE_BYTES = 64 * 2 ** 20;
const SVG = 'image/svg+xml';

/** Links, traces and pictures, in and out. */
export function useSharing(playground: Playground): Sharing {
  const { worker, frame, summary } = playground.player;
  const news: Sharing['news'] = ref();
  const reader = sessionWorker();
  let copiedCode: string | undefined;

  async function attempt(action: () => Promise<string | undefined>): Promise<void> {
    copiedCode = undefined;
    try {
      const text = await action();
      news.value = text === undefined ? undefined : { text };
    } catch (error) {
      news.value = { text: explain(error), failed: true };
    }
  }

  onScopeDispose(() => reader.stop());
  watch(playground.editor.code, (code) => {
    if (copiedCode === undefined) return;
    news.value =
      code === copiedCode ? undefined : { text: 'The link that you copied has an earlier version of the code.' };
  });

  function describeCode(code: string | undefined): string {
    if (code !== undefined) return ', with the code in the editor.';
    if (titleOfExample(playground.editor.code.value)) return '.';
    return '. The code in the editor goes in a link only once you have played or checked it.';
  }

  async function copyLink(): Promise<string> {
    if (playground.complaint.value !== undefined)
      throw new Error('there is no run to link to, since the link that led here did not open');
    const linked = playground.present();
    if (!fitsInLink(linked)) throw new Error('this run does not fit in a link; save its trace instead');
    copiedCode = linked.code;
    try {
      await navigator.clipboard.writeText(new URL(`#${formatLink(linked)}`, location.href).href);
      return `Link copied${describeCode(linked.code)}`;
    } catch {
      return `The link is in the address bar${describeCode(linked.code)}`;
    }
  }

  async function openTrace(file: File): Promise<string> {
    if (file.size > MAX_TRACE_BYTES)
      throw new Error('the playground opens traces of up to 64 MiB; ringleader draw takes any');
    const text = await file.text();
    playground.open(await reader.call<Source>((session) => session.readTrace(text)), 'trace');
    return `Opened ${file.name}.`;
  }

  /** Every file of the run goes through this, so that none is taken for the work of newer code. */
  function saving(
    name: string,
    type: string,
    make: (shown: Frame) => Promise<string> | string | undefined,
  ): () => void {
    async function save(): Promise<string | undefined> {
      const age = playground.outdated.value ? ' It is of the run that is shown, from before you changed the code.' : '';
      const content = frame.value && (await make(frame.value));
      return content && download(name, type, content) + age;
    }
    return () => void attempt(save);
  }

  async function wholeScene({ scene }: Frame): Promise<Scene> {
    try {
      return await worker.call((session) => session.wholeScene(scene?.fields));
    } catch (error) {
      throw new Error(`${describeThrown(error)}; “Save diagram” saves the part that is shown`, { cause: error });
    }
  }

  const look = (): { title?: string } => ({ title: summary.value?.title });
  return {
    news,
    copyLink: () => void attempt(copyLink),
    openTrace: (file) => void attempt(() => openTrace(file)),
    saveTrace: saving('election.jsonl', 'application/jsonl', () => worker.call((session) => session.traceText())),
    saveDiagram: saving('election.svg', SVG, ({ scene }) => scene && drawScene(scene, look())),
    saveWholeDiagram: saving('whole-run.svg', SVG, async (shown) => drawScene(await wholeScene(shown), look())),
    saveRing: saving('ring.svg', SVG, ({ snapshot }) => drawSnapshot(snapshot, look())),
  };
}
