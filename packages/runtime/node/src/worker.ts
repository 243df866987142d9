// A thread of a pool.
import { workerData } from 'node:worker_threads';
import { BlockingPort } from './pool/blocking-port.js';
import { containUserCode } from './pool/containment.js';
import { partsFor, type TaskContext } from './pool/context.js';
import { Heartbeat } from './pool/heartbeat.js';
import { Monitor } from './pool/monitor.js';
import { replyFor, type Reply, type Request, type ThreadData } from './pool/protocol.js';
import { performTask } from './pool/tasks.js';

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
    return { output: await performTask(task, input, context) };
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
