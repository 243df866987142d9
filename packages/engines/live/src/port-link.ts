import type { Link } from './link.js';

/** What a browser's `MessagePort` and Node's have in common. */
export interface MessagePortLike {
  postMessage(message: string): void;
  addEventListener(type: 'message' | 'close', listener: (event: object) => void): void;
  start(): void;
  close(): void;
}

/** A link over one end of a `MessageChannel`, whose other end is the neighbour's. It closes the port when it is done. */
export function portLink(port: MessagePortLike): Link {
  const close = (): void => port.close();
  return {
    open(events) {
      const receiver = events.connected({ send: (frame) => port.postMessage(frame), close });
      port.addEventListener('message', (event) => {
        if ('data' in event && typeof event.data === 'string') receiver.receive(event.data);
      });
      port.addEventListener('close', () => receiver.cut('the port was closed'));
      port.start();
    },
    close,
  };
}
