// A thread of a pool.
import { workerData } from 'node:worker_threads';
import { BlockingPort } from './pool/blocking-port.js';
import { containUserCode } from './pool/containment.js';
import { partsFor, type TaskContext } from './pool/context.js';
import { Heartbeat } from './pool/heartbeat.js';
import { Monitor } from './pool/monitor.js';
import { replyFor, type Reply, type Request, type ThreadData } from './pool/protocol.js';
import { definedTasks } from './pool/tasks.js';

const { bundles, maxMemoryMb, heartbeat: memory, port, messageCount } = workerData as ThreadData;
const pool = new BlockingPort<Reply>(port, messageCount);
const heartbeat = new Heartbeat(memory);
const monitor = bundles.size > 0 ? new Monitor(heartbeat, maxMemoryMb) : undefined;
const context: TaskContext = {
  parts: await partsFor(bundles, monitor && { enter: monitor.enter, leave: monitor.leave }),
  at: (place) => monitor?.at(place()),
  progress: (progress) => void (heartbeat.progress = progress),
};

async function serve({ task, input }: Request): Promise<Reply> {
  monitor?.at('');
  try {
    // The bundler makes a chunk of each file that this can name.
    await import(`./jobs/${task.split('/')[0]}.ts`);
    const defined = definedTasks.get(task);
    if (!defined) throw new Error(`there is no task ${task}`);
    return { output: await defined.perform(input as never, context) };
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
