// A thread of a pool.
import { workerData } from 'node:worker_threads';
import { BlockingPort } from './pool/blocking-port.js';
import { containUserCode } from './pool/containment.js';
import { partsFor, type TaskContext } from './pool/context.js';
import { Heartbeat } from './pool/heartbeat.js';
import { Monitor } from './pool/monitor.js';
import { refuseChangedPrototype } from './pool/prototype.js';
import { replyFor, type Reply, type Request, type ThreadData } from './pool/protocol.js';
import { definedTasks } from './pool/tasks.js';

const { bundles, limits, descriptor, heartbeat: memory, port, messageCount } = workerData as ThreadData;
const pool = new BlockingPort<Reply>(port, messageCount);
const heartbeat = new Heartbeat(memory);
const monitor = bundles.size > 0 ? new Monitor(heartbeat, limits.maxMemoryMb) : undefined;

/** Users' files are taken for plain until one turns out to need the adapter. Then this thread loads them all again. */
let attempt = monitor && new (await import('@ringleader/guard')).PlainAttempt();

async function createContext(): Promise<TaskContext> {
  const watch = monitor && { enter: monitor.enter, leave: monitor.leave, onNotPlain: attempt?.giveUp };
  return {
    parts: await partsFor(bundles, watch),
    at: (place) => monitor?.at(place()),
    descriptor,
    progress: (progress) => void (heartbeat.progress = progress),
  };
}

let context = await createContext();

async function perform({ task, input }: Request): Promise<unknown> {
  // The bundler makes a chunk of each file that this can name.
  await import(`./jobs/${task.split('/')[0]}.ts`);
  const defined = definedTasks.get(task);
  if (!defined) throw new Error(`there is no task ${task}`);
  try {
    const output = await defined.perform(input as never, context);
    if (!attempt?.failed) return output;
  } catch (error) {
    if (!attempt?.failed) throw error;
  } finally {
    if (monitor) refuseChangedPrototype(bundles.keys());
  }
  attempt = undefined;
  context = await createContext();
  return perform({ task, input });
}

async function serve(request: Request): Promise<Reply> {
  monitor?.at('');
  try {
    return { output: await perform(request) };
  } catch (error) {
    const reply = replyFor(error);
    if (reply) return reply;
    throw error;
  } finally {
    monitor?.endUnit();
  }
}

if (monitor) containUserCode();
heartbeat.started = true;
// Waiting outside the event loop gives a user's timers no turn between units, where nothing would supervise them.
for (;;) pool.send(await serve(pool.take() as Request));
