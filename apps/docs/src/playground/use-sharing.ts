import { drawScene, drawSnapshot } from '@ringleader/diagrams';
import { onScopeDispose, ref, watch, type Ref } from 'vue';
import type { Source } from '../engine/script.js';
import { download } from './download.js';
import { titleOfExample } from './examples.js';
import { formatLink } from './link.js';
import type { Playground } from './use-playground.js';
import { sessionWorker } from './use-run.js';
import { explain } from './wording.js';

export interface Sharing {
  /** How the last action went. */
  readonly news: Ref<{ readonly text: string; readonly failed?: boolean } | undefined>;
  readonly copyLink: () => void;
  readonly saveTrace: () => void;
  readonly saveDiagram: () => void;
  readonly saveRing: () => void;
  readonly openTrace: (file: File) => void;
}

/** The page reads a trace whole, and keeps every step of it. */
const MAX_TRACE_BYTES = 64 * 2 ** 20;

/** Links, traces and pictures, in and out. */
export function useSharing(playground: Playground): Sharing {
  const { worker, frame, summary } = playground.player;
  const news: Sharing['news'] = ref();
  const reader = sessionWorker();
  let copiedCode: string | undefined;

  async function attempt(action: () => Promise<string> | string | undefined): Promise<void> {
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
    const linked = playground.link();
    if (!linked) throw new Error('this run does not fit in a link; save its trace instead');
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
    playground.open(await reader.call<Source>((session) => session.readTrace(text)));
    return `Opened ${file.name}.`;
  }

  const saveSvg = (name: string, svg: string): string => download(name, 'image/svg+xml', svg);
  const look = (): { title?: string } => ({ title: summary.value?.title });
  return {
    news,
    copyLink: () => void attempt(copyLink),
    openTrace: (file) => void attempt(() => openTrace(file)),
    saveTrace: () =>
      void attempt(async () =>
        download('election.jsonl', 'application/jsonl', await worker.call((session) => session.traceText())),
      ),
    saveDiagram: () =>
      void attempt(async () =>
        saveSvg('election.svg', drawScene(await worker.call((session) => session.scene()), look())),
      ),
    saveRing: () => void attempt(() => frame.value && saveSvg('ring.svg', drawSnapshot(frame.value.snapshot, look()))),
  };
}
