import { check } from '@ringleader/checker';
import { labelsOf } from '@ringleader/ring';
import { rollCall } from '@ringleader/roll-call';
import { expect, it } from 'vitest';

const bare = { ...rollCall, stateBits: undefined, messageBits: undefined, costs: undefined };

/** Calls only if the dead process was the leader. */
const thrifty = (base) => ({
  ...base,
  start: (self, io) => ({ ...base.start(self, io), leader: null }),
  receive(state, message, io) {
    const learn = (label) => io.learn((state.leader = label));
    base.receive(state, message, { ...io, learn, elect: () => ((state.leader = state.label), io.elect()) });
  },
  neighbourCrashed: (state, dead, io, port) =>
    void (dead === state.leader && base.neighbourCrashed(state, dead, io, port)),
});

/** Ends a message only at the process that sent it first. */
const homing = (base) => ({
  ...base,
  receive(state, message, io) {
    if (message.seen.indexOf(state.label) > 0) io.send(message);
    else base.receive(state, message, io);
  },
});

/** Chang–Roberts with epochs, restarted by the dead process's successor. */
const epochs = {
  ...{ name: 'epochs', rings: 'distinct', knows: [], termination: 'implicit', elects: 'greatest' },
  start: ({ label }, io) => (io.send({ epoch: 0, claim: label }), { label, epoch: 0 }),
  neighbourCrashed: (me, _dead, io, port) => void (port === 1 && io.send({ epoch: ++me.epoch, claim: me.label })),
  receive(me, message, io) {
    const { epoch, claim, elected } = message;
    if (epoch < me.epoch) return;
    if (epoch > me.epoch) io.send({ epoch: (me.epoch = epoch), claim: me.label });
    if (claim === me.label) {
      io.elect();
      io.send({ epoch, elected: claim });
    } else if (claim > me.label) io.send(message);
    else if (elected !== undefined && elected !== me.label) {
      io.resign();
      io.learn(elected);
      io.send(message);
    }
  },
};

function outcomeOf(algorithm, options) {
  const { verdict, counterexample } = check({ algorithm, trusted: true }, { upTo: 3, ...options });
  return counterexample ? `${counterexample.property} on ${labelsOf(counterexample.settings.ring).join()}` : verdict;
}

it.each([
  ['as it is', rollCall, {}, 'holds'],
  ['with two crashes', rollCall, { crashes: 2 }, 'holds'],
  ['calling only for a dead leader', thrifty(bare), {}, 'no-leader on 1,2'],
  ['ending a message only where it began', homing(bare), {}, 'endless on 1,2'],
  [
    'claiming explicit termination',
    { ...bare, termination: 'explicit', waives: ['not-halted'] },
    {},
    'resigned on 1,3,2',
  ],
  [
    'as in the textbooks, if crashes wait for silence',
    thrifty(homing(bare)),
    { crashesWhen: 'silent', crashes: 2 },
    'holds',
  ],
  ['with no step for a notice', { ...bare, neighbourCrashed: undefined }, { crashes: 1 }, 'no-leader on 1,2'],
])('roll call %s', (_, algorithm, options, outcome) => {
  expect(outcomeOf(algorithm, options)).toBe(outcome);
});

it('Chang–Roberts with epochs survives one crash, and not two', { tags: 'slow' }, () => {
  expect(outcomeOf(epochs, { upTo: 4 })).toBe('holds');
  expect(outcomeOf(epochs, { upTo: 4, crashes: 2 })).toBe('no-leader on 1,2,3,4');
});
