import type { Connection } from './link.js';

/**
 * The same connection, sending only once the current work is done. A link that delivers at once could otherwise bring
 * the neighbour's answer into the middle of a step.
 */
export function deferred(connection: Connection): Connection {
  const waiting: string[] = [];
  const flush = (): void => {
    for (const frame of waiting.splice(0)) connection.send(frame);
  };
  let closed = false;
  return {
    send(frame) {
      if (!closed && waiting.push(frame) === 1) queueMicrotask(flush);
    },
    close() {
      if (closed) return;
      closed = true;
      flush();
      connection.close();
    },
  };
}
