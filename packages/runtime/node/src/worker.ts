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
const context: TaskContext = {
  parts: await partsFor(bundles, monitor && { enter: monitor.enter, leave: monitor.leave }),
  at: (place) => monitor?.at(place()),
  descriptor,
  progress: (progress) => void (heartbeat.progress = progress),
};

async function perform({ task, input }: Request): Promise<unknown> {
  // The bundler makes a chunk of each file that this can name.
  await import(`./jobs/${task.split('/')[0]}.ts`);
  const defined = definedTasks.get(task);
  if (!defined) throw new Error(`there is no task ${task}`);
  try {
    return await defined.perform(input as never, context);
  } finally {
    if (monitor) refuseChangedPrototype(bundles.keys());
  }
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
