// The model of crashes, written a second time from its definition. It imports nothing, and copies everything.

const copy = (value) => JSON.parse(JSON.stringify(value));
const isRotationOfItself = (word) =>
  word.some((_, by) => by > 0 && word.every((x, i) => x === word[(i + by) % word.length]));

/** Every configuration, with its choices, each a list of equally likely outcomes. Undefined if there are over `most`. */
export function unfold({ algorithm, labels, flipped = [], initiators, crashes, silentOnly, fault, faults = 0 }, most) {
  const n = labels.length;
  const explicit = algorithm.termination === 'explicit';

  function put(ring, from, port, item) {
    const way = (port === 0) === !flipped.includes(from) ? 1 : -1;
    let to = (from + n + way) % n;
    while (ring.all[to].dead) to = (to + n + way) % n;
    ring.all[to].queues[(way === 1) === !flipped.includes(to) ? 1 : 0].push(item);
  }

  function step(before, p, port, coin) {
    const ring = copy(before);
    const me = ring.all[p];
    let [sent, flips] = [0, false];
    const io = {
      send: (message, from = 0) => (sent++, put(ring, p, from, { message })),
      elect: () => Object.assign(me, { leader: true, learnt: labels[p] }),
      resign: () => Object.assign(me, { resigned: me.resigned || me.leader, leader: false }),
      learn: (label) => (me.learnt = label),
      halt: () => (me.halted = true),
      random: () => ((flips = true), coin),
    };
    if (port === undefined) me.state = algorithm.start({ label: labels[p], initiator: initiators.includes(p) }, io);
    else {
      const item = me.queues[port].shift();
      if (!me.halted && 'notice' in item) algorithm.neighbourCrashed?.(me.state, item.notice, io, port);
      else if (!me.halted) algorithm.receive(me.state, item.message, io, port);
    }
    return { ring, sent, flips };
  }

  function* stepsOf(ring) {
    for (const [p, me] of ring.all.entries()) {
      const ports = me.dead
        ? []
        : me.state === null
          ? [undefined]
          : [0, 1].filter((port) => me.queues[port].length > 0);
      for (const port of ports) {
        const heads = step(ring, p, port, 0);
        yield heads.flips ? [heads, step(ring, p, port, 1)] : [heads];
      }
    }
  }

  function mayLeave(left) {
    const count = (label) => left.filter((each) => each === label).length;
    if (left.length === 0) return false;
    if (algorithm.rings === 'unique') return left.some((label) => count(label) === 1);
    return algorithm.rings === 'any' || !isRotationOfItself(left);
  }

  function* crashesOf(before) {
    for (const [p, me] of before.all.entries()) {
      if (me.dead || !mayLeave(labels.filter((_, q) => q !== p && !before.all[q].dead))) continue;
      const [most0, most1] = me.queues.map((queue) => queue.filter((item) => 'message' in item).length);
      for (let way = 0; way < (most0 + 1) * (most1 + 1); way++) {
        const ring = copy(before);
        Object.assign(ring.all[p], { dead: true, queues: [[], []] });
        for (const port of [0, 1]) {
          let toLose = port === 0 ? way % (most0 + 1) : Math.floor(way / (most0 + 1));
          put(ring, p, 1 - port, { notice: labels[p] });
          for (const item of me.queues[port]) if ('notice' in item || toLose-- <= 0) put(ring, p, 1 - port, item);
        }
        yield [{ ring, sent: 0 }];
      }
    }
  }

  function* faultsOf(before) {
    for (const [p, me] of before.all.entries()) {
      for (const port of me.halted ? [] : [0, 1]) {
        const at = me.queues[port].findIndex((item) => 'message' in item);
        if (at < 0) continue;
        const ring = { ...copy(before), faults: before.faults + 1 };
        ring.all[p].queues[port].splice(at, 1, ...(fault === 'lose' ? [] : [me.queues[port][at], me.queues[port][at]]));
        yield [{ ring, sent: 0 }];
      }
    }
  }

  function isBad({ all }, silent) {
    const live = all.map((each, p) => ({ ...each, label: labels[p] })).filter(({ dead }) => !dead);
    const leaders = live.filter(({ leader }) => leader);
    const gap = live.indexOf(leaders[1]) - live.indexOf(leaders[0]);
    const tooMany =
      leaders.length > 1 && !(algorithm.weak && leaders.length === 2 && [1, live.length - 1].includes(gap));
    const nobodyHasLed = !all.some(({ leader, resigned }) => leader || resigned);
    const hasty = live.some(({ halted, learnt }) => halted && (nobodyHasLed || learnt === null));
    if (explicit && (tooMany || hasty || live.some(({ resigned }) => resigned))) return true;
    if (!silent) return false;
    if (tooMany || leaders.length === 0) return true;
    if (algorithm.elects && !leaders.some(({ label }) => live.every((other) => other.label <= label))) return true;
    const waived = algorithm.waives ?? [];
    if (explicit && !waived.includes('not-halted') && live.some(({ halted }) => !halted)) return true;
    return (
      !waived.includes('disagreement') && live.some(({ learnt }) => !leaders.some(({ label }) => label === learnt))
    );
  }

  const blank = {
    state: null,
    dead: false,
    leader: false,
    resigned: false,
    halted: false,
    learnt: null,
    queues: [[], []],
  };
  const states = [{ ring: { all: labels.map(() => copy(blank)), faults: 0 } }];
  const ids = new Map();
  for (const state of states) {
    if (states.length > most) return undefined;
    const { ring } = state;
    const steps = [...stepsOf(ring)];
    const silent = steps.length === 0;
    const mayCrash = ring.all.filter(({ dead }) => dead).length < crashes && (silent || !silentOnly);
    const choices = [...steps, ...(mayCrash ? crashesOf(ring) : []), ...(ring.faults < faults ? faultsOf(ring) : [])];
    state.silent = silent;
    state.bad = isBad(ring, silent);
    state.owesNotice = ring.all.some((me) => !me.halted && me.queues.flat().some((item) => 'notice' in item));
    state.choices = choices.map((outcomes) =>
      outcomes.map(({ ring: next, sent }) => {
        const key = JSON.stringify(next);
        if (!ids.has(key)) ids.set(key, states.push({ ring: next }) - 1);
        return { to: ids.get(key), sent };
      }),
    );
  }
  return states;
}

/** The configurations from which a scheduler can go on for ever, whatever the coins, with no notice left waiting. */
export function endlessIn(states) {
  const endless = states.map(({ owesNotice }) => !owesNotice);
  for (let changed = true; changed;) {
    changed = false;
    states.forEach(({ choices }, id) => {
      if (!endless[id] || choices.some((outcomes) => outcomes.every(({ to }) => endless[to]))) return;
      [endless[id], changed] = [false, true];
    });
  }
  return endless;
}
