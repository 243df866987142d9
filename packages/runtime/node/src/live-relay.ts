// A live node blocks while a step is taken, and so cannot hear from another process. This thread does that for it.
import { workerData } from 'node:worker_threads';
import { BlockingPort } from './pool/blocking-port.js';
import { Heartbeat } from './pool/heartbeat.js';
import { replyFor, type ThreadData } from './pool/protocol.js';
import { SupervisedProcess } from './pool/supervised-process.js';

const { bundles, limits, heartbeat, port, messageCount } = workerData as ThreadData;
const node = new BlockingPort<unknown>(port, messageCount);
const supervised = new SupervisedProcess('live-worker.js', { files: bundles, limits });
new Heartbeat(heartbeat).started = true;
port.on('message', (call) => supervised.send(call));
try {
  for (;;) node.send(await supervised.receive());
} catch (error) {
  await supervised.stop();
  node.send(replyFor(error) ?? { noVerdict: String(error) });
}
