// The main thread of a `SupervisedProcess`. It runs none of the user's code, so it is always free to end it.
import { LOOK_INTERVAL } from '@ringleader/supervisor';
import { killGroup } from './pool/process-group.js';
import { failureOf, type News, type Start } from './pool/protocol.js';
import { WatchedThread } from './pool/watched-thread.js';

const tell = (news: News): void => void process.send?.(news, () => undefined);
// Not `exit`, which would wait for a thread that is stuck.
const die = (): void => killGroup(process.pid);

let thread: WatchedThread | undefined;
/** What came for the thread while its files were being bundled. */
const early: unknown[] = [];

async function supervise({ entry, files, where, ...equipment }: Start): Promise<never> {
  const bundles = Array.isArray(files) ? await (await import('./users/prepare.js')).prepareFiles(files) : files;
  const watched = (thread = new WatchedThread(entry, { ...equipment, bundles }, where));
  for (const message of early) watched.send(message);
  setInterval(() => {
    const size = process.memoryUsage.rss();
    watched.look(size);
    tell({ progress: watched.progress, size: watched.keeper.sizes.reduce((sum, each) => sum + each, size) });
  }, LOOK_INTERVAL);
  for (;;) {
    const message = await watched.receive();
    await watched.keeper.passOnLogs();
    tell({ message });
  }
}

process.on('disconnect', die);
if (!process.connected) die();
process.once('message', ({ message: start }: { message: Start }) => {
  process.on('message', ({ message }: { message: unknown }) => (thread ? thread.send(message) : early.push(message)));
  supervise(start).catch((error: unknown) => process.send?.({ failure: failureOf(error) } satisfies News, die));
});
