import type { Socket } from 'node:net';
import { describeThrown } from '@ringleader/model';
import { MAX_FRAME_BYTES, MAX_GREETING_BYTES } from '../frames.js';
import type { LinkEvents, Receiver } from '../link.js';
import { LineReader } from './lines.js';
import { describeSystemError, SECRET_HINT } from './system-error.js';

/** In milliseconds: time for a goodbye to cross any working network. */
const LONGEST_FLUSH = 1000;
const TLS_HANDSHAKE = 0x16;

/** Lets what was written go out, but keeps no program alive for a peer that does not read it. */
export function release(socket: Socket): void {
  if (socket.destroyed || socket.writableEnded) return;
  socket.end().unref();
  setTimeout(() => socket.destroy(), LONGEST_FLUSH).unref();
}

/** Hands a socket to the node as a connection that carries one frame a line. */
export function carryFrames(socket: Socket, events: LinkEvents): Receiver {
  socket.setNoDelay();
  const receiver = events.connected({
    send(frame) {
      if (!socket.writable) return;
      // The frames of one turn of the event loop share a packet.
      if (socket.writableCorked === 0) {
        socket.cork();
        process.nextTick(() => socket.uncork());
      }
      socket.write(`${frame}\n`);
    },
    close: () => release(socket),
  });
  const cut = (reason: string): void => {
    socket.destroy();
    receiver.cut(reason);
  };
  const silence = setTimeout(() => cut('the connection fell silent'), events.longestSilence).unref();
  const lines = new LineReader(() => (receiver.admitted ? MAX_FRAME_BYTES : MAX_GREETING_BYTES));
  // TLS would otherwise wait for an answer, while this end waited for the end of its line.
  socket.once('data', (chunk: Buffer) => chunk[0] === TLS_HANDSHAKE && cut(`only the caller uses TLS: ${SECRET_HINT}`));
  socket.on('data', (chunk: Buffer) => {
    try {
      for (const line of lines.read(chunk)) receiver.receive(line);
    } catch (error) {
      cut(describeThrown(error));
    }
    // A stranger cannot keep its place by sending a byte now and then.
    if (receiver.admitted) silence.refresh();
  });
  socket.on('error', (error) => cut(describeSystemError(error)));
  socket.on('close', () => {
    clearTimeout(silence);
    receiver.cut(receiver.admitted ? 'the connection was closed' : `it closed before any greeting: ${SECRET_HINT}`);
  });
  return receiver;
}
