import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';

/** One end of a channel between threads, at which a message can be awaited without returning to the event loop. */
export class BlockingPort<Out> {
  /** Both ends share `messageCount`, on which a thread can wait. */
  constructor(
    private readonly port: MessagePort,
    private readonly messageCount: Int32Array,
  ) {}

  send(message: Out): void {
    this.port.postMessage(message);
    Atomics.add(this.messageCount, 0, 1);
    Atomics.notify(this.messageCount, 0);
  }

  take(): unknown {
    for (;;) {
      const before = Atomics.load(this.messageCount, 0);
      const received = receiveMessageOnPort(this.port);
      if (received) return received.message;
      Atomics.wait(this.messageCount, 0, before);
    }
  }
}
