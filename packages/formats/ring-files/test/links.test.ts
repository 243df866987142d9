import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, refusal } from './support.js';

const settings = { seed: 1, numRuns: 150 };
const csv = (header, rows) => [header, ...rows].join('\n');
const graph = (nodes, pairs, rest = {}, name = 'links') =>
  JSON.stringify({ ...rest, nodes, [name]: pairs.map(([source, target]) => ({ source, target })) });
const withIds = (...ids) => ids.map((id) => ({ id }));

/** A ring with homonyms, and its processes in another order that keeps the first. */
const shuffled = fc
  .uniqueArray(fc.record({ id: fc.nat(12), label: fc.nat(3), key: fc.nat() }), {
    selector: ({ id }) => id,
    minLength: 1,
  })
  .map((processes) => {
    const ring = processes.map((process, i) => ({ ...process, next: processes[(i + 1) % processes.length].id }));
    const rows = [ring[0], ...ring.slice(1).sort((a, b) => a.key - b.key)];
    return { ring, rows: rows.map(({ id, label, next }) => ({ id, label, next })) };
  });
const nodesOf = (rows) => rows.map(({ id, label }) => ({ id, label }));
const pairsOf = (rows) => rows.map(({ id, next }) => [id, next]);
const placesOf = (rows) => rows.map(({ next }, i) => [i, rows.findIndex(({ id }) => id === next)]);
const columnOf = (rows, name) => rows.map((row) => row[name]);

test.each(
  Object.entries({
    CSV: (rows) => csv('id,label,next', rows.map(Object.values)),
    records: (rows) => JSON.stringify(rows),
    'JSON Lines': (rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
    'records in an object': (rows) => JSON.stringify({ processes: rows }),
    'lists side by side': (rows) =>
      JSON.stringify({ ids: columnOf(rows, 'id'), labels: columnOf(rows, 'label'), next: columnOf(rows, 'next') }),
    'directed edges': (rows) => graph(nodesOf(rows), pairsOf(rows).reverse(), { directed: true }, 'edges'),
    'links by id': (rows) => graph(nodesOf(rows), pairsOf(rows).reverse()),
    'links by place': (rows) =>
      graph(
        rows.map(({ label }) => ({ label })),
        placesOf(rows),
      ),
    'links by place, with ids': (rows) =>
      graph(
        rows.map(({ id, label }) => ({ id: `n${id}`, label })),
        placesOf(rows),
      ),
    'undirected links': (rows) =>
      graph(
        nodesOf(rows),
        pairsOf(rows).map((pair, i) => (i % 2 ? pair.reverse() : pair)),
        { directed: false },
      ),
    'links both ways': (rows) =>
      graph(
        nodesOf(rows),
        pairsOf(rows).flatMap((pair) => [pair, pair.toReversed()]),
        { directed: true },
      ),
  }),
)('%s: the labels come in the order of the links', (_, write) => {
  const property = fc.property(shuffled, ({ ring, rows }) => {
    expect(read(write(rows))).toEqual(ring.map(({ label }) => String(label)));
  });
  fc.assert(property, settings);
});

test.each(['next', 'Successor', 'succ', 'next_id', 'Next ID', 'nextNode', 'next-hop', 'sends to', 'right neighbour'])(
  'successors may be under %s',
  (name) => {
    expect(read(`ID;${name}\n1;3\n2;1\n3;2`)).toEqual(['1', '3', '2']);
    expect(read(JSON.stringify([3, 1, 2].map((next, i) => ({ [name]: next, uid: i + 1 }))))).toEqual(['1', '3', '2']);
  },
);

test.each([
  'node next\n1 3\n2 1\n3 2',
  'Lab ring\n\nserver,next\n1,3\n2,1\n3,2',
  'label,next\n1,3.0\n2,1.0\n3,2.0',
  'host,label,next\na,1,c\nb,2,a\nc,3,b',
  'host,label,next\na,1,3\nb,2,1\nc,3,2',
  'id,host,port,next_host,next_port\n1,h,81,h,83\n2,h,82,h,81\n3,h,83,h,82',
  'id,prev\n1,2\n2,3\n3,1',
  'id,left,right\n1,2,3\n2,3,1\n3,1,2',
  'source,target\n1,3\n2,1\n3,2',
  'From,To\n1,3\n1,2\n2,3',
  '{"edges": [[1, 3], [2, 1], [3, 2]]}',
  '{"id": {"0": 1, "1": 2, "2": 3}, "next": {"0": 3, "1": 1, "2": 2}}',
  "{'directed': True, 'graph': {}, 'nodes': [1, 2, 3], 'edges': [(2, 1), (1, 3), (3, 2)]}",
  graph(
    [{ name: 1 }, { name: 2 }, { name: 3 }],
    [
      [0, 2],
      [2, 1],
      [1, 0],
    ],
  ),
  graph(withIds(1, 2, 3), [withIds(1, 3), withIds(3, 2), withIds(2, 1)]),
])('%j is 1,3,2', (text) => expect(read(text)).toEqual(['1', '3', '2']));

test('a plain list of nodes holds ids, even if they could be places', () => {
  expect(read('{"nodes": [1, 0, 2], "edges": [[1, 2], [2, 0], [0, 1]]}')).toEqual(['1', '2', '0']);
});

test('another column of labels keeps the order of the links', () => {
  for (const column of ['rack', '2']) expect(read('id,rack,next\n1,a,3\n2,b,1\n3,c,2', { column })).toEqual([...'acb']);
});

test('ids are exact at any size', () => {
  const [a, b, c] = ['9007199254740992', '9007199254740993', '9007199254740994'];
  expect(read(`[{"id":${a},"next":${c}},{"id":${b},"next":${a}},{"id":${c},"next":${b}}]`)).toEqual([a, c, b]);
});

test('a range beside the labels is no link', () => {
  expect(read('id,from,to\n3,0,9\n1,10,19')).toEqual(['3', '1']);
});

const linked = (pairs, directed) =>
  graph(
    withIds(1, 2, 3, 4),
    pairs.split(' ').map((pair) => [...pair]),
    { directed },
  );

test.each([
  ['id,next\n1,2\n2,1\n3,4\n4,3', /^line 4 has 3 outside the cycle through 1, which has 2 of the 4 processes/],
  ['id,next\n1,2\n2,', /^line 3 has an empty link, where a path ends/],
  ['[{"id": 1, "next": 2},\n{"id": 2, "next": null}]', /^line 2 has an empty link/],
  ['id,next\n1,2\n2,9', /^line 3 links to the unknown id 9/],
  ['id,next\n1,2\n2,1\n02,1', /^line 4 repeats the id 02/],
  ['id,label,next\n1,a,2\n,b,1', /^line 3 has a process with no id/],
  ['id,next\n1,2\n2,2', /^line 3 links 2 to itself/],
  ['id,next\n1,2\n2,3\n3,2', /^line 4 makes 2 follow both 3 and another/],
  [linked('12 23 34', true), /a path that ends at 4/],
  [linked('12 32 34', false), /a path that ends at 4/],
  [linked('12 21 34 43', undefined), /3 outside the cycle/],
  [linked('12 23 31', false), /4 outside the cycle/],
  [linked('12 23 34 14', true), /gives 1 two successors/],
  [linked('12 23 34 41 13', false), /gives 1 three neighbours/],
  [linked('12 23 34 41 22', false), /links 2 to itself/],
  [linked('12 23 34 49', true), /unknown id 9/],
  [graph(withIds(1, 2), []), /a path that ends at 1/],
  [graph(withIds('a', 'b', 'a'), [[...'ab'], [...'ba']]), /repeats the id a/],
])('%j is refused with its cause', (text, cause) => {
  expect(refusal(text)).toMatch(cause);
  expect(refusal(text)).toMatch(/so the links are not one ring$/);
});
