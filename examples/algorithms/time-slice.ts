// TimeSlice, from Lynch's "Distributed Algorithms". Time is cut into phases of n rounds, and phase v belongs to the label v.
// A process that has heard nothing when its phase begins is the least, so it leads and tells the others. That takes only
// n messages, which no algorithm that merely compares labels can match. The price is time, which grows with the least label.
import type { Algorithm, Label } from '@ringleader/core';

export default {
  name: 'time-slice',
  rings: 'distinct',
  knows: ['n'],
  termination: 'explicit',
  synchronous: true,
  numeric: true,
  elects: 'least',
  costs: {
    messages: { formula: 'n', atMost: ({ n }) => n },
    time: { formula: 'least·n + 1', atMost: ({ n, least = 0 }) => least * n + 1 },
  },
  // Its phases are counted from 1.
  accepts: (labels) => !labels.includes(0),
  start({ label, n }, io) {
    io.setTimer((Number(label) - 1) * n + 1);
    return { label };
  },
  timeout({ label }, io) {
    io.elect();
    io.send(label);
    io.halt();
  },
  receive(_state, leader, io) {
    io.learn(leader);
    io.send(leader);
    io.halt();
  },
} satisfies Algorithm<{ label: Label }, Label, 'n'>;
