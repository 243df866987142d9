// The ring in Promela: channels, and a process that reads a message, looks its step up, and carries it out.
import type { Table } from './table.js';

const STATUS_FIELDS = ['leader', 'stepped_down', 'refuses', 'halted', 'threw', 'learned'];

/** The parts that differ between one-way and two-way rings. */
interface Links {
  readonly channels: string;
  readonly send: string;
  readonly parameters: string;
  readonly locals: string;
  readonly receive: string;
  /** Closes the atomic part of a step. */
  readonly finish: string;
  readonly post: string;
  readonly run: string;
}

const ONE_WAY: Links = {
  channels: `/* forward[i] carries messages to process i from the one before it. */
chan forward[N] = [CAPACITY] of { short };`,
  send: 'inline send(m) { outbox[sent] = m; sent++ }',
  parameters: 'chan from, to',
  locals: 'xr from; xs to;',
  receive: 'from?message',
  // With what others can see kept apart, SPIN's partial-order reduction can take the rest in one order.
  finish: '\n  }\n  end_step();',
  post: 'post(to)',
  run: 'run process(i, label[i], initial[i], forward[i], forward[(i + 1) % N])',
};

const TWO_WAY: Links = {
  channels: `/* forward[i] carries messages to process i from the one before it, and backward[i] from the one after it. */
chan forward[N] = [CAPACITY] of { short };
chan backward[N] = [CAPACITY] of { short };`,
  send: 'inline send(m, by) { outbox[sent] = m; out_port[sent] = by; sent++ }',
  parameters: 'chan from0, to0, from1, to1',
  locals: 'byte port, out_port[MOST_SENT];',
  receive: `if
    :: from0?message -> port = 0
    :: from1?message -> port = 1
    fi`,
  finish: ';\n    end_step()\n  }',
  post: `if
       :: out_port[posted] == 0 -> post(to0)
       :: else -> out_port[posted] = 0; post(to1)
       fi`,
  run: `if
      :: !flipped[i] -> run process(i, label[i], initial[i], backward[i], forward[(i + 1) % N], forward[i], backward[(i + N - 1) % N])
      :: flipped[i] -> run process(i, label[i], initial[i], forward[i], backward[(i + N - 1) % N], backward[i], forward[(i + 1) % N])
      fi`,
};

const indented = (lines: readonly string[], by: number): string => lines.join(`\n${' '.repeat(by)}`);

export function writeProcesses(twoWay: boolean, table: Table, settings: readonly string[]): string {
  const links = twoWay ? TWO_WAY : ONE_WAY;
  const publish = STATUS_FIELDS.map((field) => `status[me].${field} = mine.${field};`);
  return `${links.channels}

/* What a step can do. It all takes effect when the step ends. */
${links.send}
inline elect() { mine.leader = true; mine.learned = own_label; spoke = true }
inline resign() { mine.stepped_down = mine.stepped_down || mine.leader; mine.leader = false; spoke = true }
inline learn(l) { mine.learned = l; spoke = true }
inline impossible() { mine.refuses = true; spoke = true }
inline halt() { mine.halted = true; state = HALTED; spoke = true }
inline throw() { mine.threw = true; spoke = true }
inline toss(ways) { do :: coin < ways - 1 -> coin++ :: break od }

inline post(link) { assert(nfull(link)); link!outbox[posted] }

/* What a process says comes before what it sends, so no other can hear of a step before it is judged. */
inline end_step() {
  if
  :: spoke -> d_step {
       spoke = false;
       ${indented(publish, 7)}
       check_step(me)
     }
  :: else
  fi;
  d_step {
    do
    :: posted < sent ->
       ${links.post};
       outbox[posted] = 0; posted++
    :: else -> break
    od;
    sent = 0; posted = 0; coin = 0; message = 0${twoWay ? '; port = 0' : ''}
  }
}

proctype process(byte me, own_label; short state; ${links.parameters}) {
  ${links.locals}
  short message, outbox[MOST_SENT], sent, posted, coin;
  bool spoke, step_is_in_table = false;
  Status mine;

  atomic {
    printf("process %d starts, in state %d\\n", me, state);
    if
    ${indented(table.starts, 4)}
    :: else -> assert(step_is_in_table)
    fi${links.finish}
end:
  do
  :: atomic {
    ${links.receive};
    printf("process %d, in state %d, gets message %d\\n", me, state, message);
    if
    ${indented(table.deliveries, 4)}
    /* A process that has halted leaves its messages unread. */
    :: state == HALTED
    :: else -> assert(step_is_in_table)
    fi${links.finish}
  od
}

init {
  short initial[N];
  byte i${twoWay ? ', flipped[N]' : ''};
  atomic {
    /* The settings. SPIN tries each. */
    if
    ${indented(settings, 4)}
    fi;
    for (i : 0 .. N - 1) {
      ${links.run}
    }
  }
  timeout -> d_step { check_end() }
}`;
}
