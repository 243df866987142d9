import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createRandom } from '@ringleader/ring';
import { sleep } from './rings.js';

const portOf = (address) => Number(address.split(':').at(-1));

export async function serve(onSocket) {
  const sockets = new Set();
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => undefined));
    onSocket(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export function call(address) {
  return connect({ host: '127.0.0.1', port: portOf(address), noDelay: true }).on('error', () => undefined);
}

/**
 * Stands in front of `target`, and splits, delays and cuts what passes either way. Each of the first `cuts`
 * connections ends after a seeded number of bytes, at most `reach`, and whatever it still held is lost.
 */
export async function unreliableProxy(target, { seed, cuts, reach, tally }) {
  const random = createRandom(seed);
  let connections = 0;
  return serve((near) => {
    const far = call(target);
    let left = connections++ < cuts ? 1 + random(random(2) ? reach : 600) : Infinity;
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    async function pump(from, to) {
      for await (const chunk of from.iterator({ destroyOnReturn: false })) {
        const split = random(8) === 0 ? random(chunk.length) : 0;
        for (const piece of split > 0 ? [chunk.subarray(0, split), chunk.subarray(split)] : [chunk]) {
          if (left <= 0) return;
          await new Promise((resolve) => to.write(piece.subarray(0, left), resolve));
          if ((left -= piece.length) <= 0) {
            tally.cuts++;
            return cut();
          }
          if (piece.length === split) await sleep(random(3), tally.splits++);
        }
      }
      to.end();
    }
    pump(near, far).catch(cut);
    pump(far, near).catch(cut);
  });
}
