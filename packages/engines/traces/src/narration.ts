import type { Declaration, Fault, Port } from '@ringleader/core';
import { showMessage, showValue } from '@ringleader/model';
import { quoteLabel, type Ring } from '@ringleader/ring';
import type { NumberedMessage, Step } from '@ringleader/simulator';
import { counted, escapeControls } from '@ringleader/text';
import { showChanges } from './changes.js';

const FATES: Readonly<Record<Fault['kind'], string>> = {
  lose: 'is lost',
  duplicate: 'is duplicated',
  overtake: 'overtakes the messages before it',
};
/** A step is told in one line. */
const MOST_SENDS = 4;

function tellDeclaration(declaration: Declaration, ring: Ring): string {
  switch (declaration.kind) {
    case 'elect':
      return 'becomes leader';
    case 'resign':
      return 'does not lead';
    case 'learn':
      return `learns ${showValue(declaration.label, ring)}`;
    case 'impossible':
      return 'says "impossible"';
    case 'timer':
      return `sets a timer for ${counted(declaration.rounds, 'round')}`;
    case 'halt':
      return 'halts';
  }
}

const onPort = (port: Port | undefined): string => (port === undefined ? '' : ` on port ${port}`);

function tellSends({ sent, received }: Step, ring: Ring): string[] {
  const heard = received && !received.notice && showMessage(received.message, ring);
  const told = sent.slice(0, MOST_SENDS).map(({ message, to, fromPort }) => {
    const said = showMessage(message, ring);
    // A message that is shown cut short may differ where it is not shown.
    return `${said === heard && !said.includes('…') ? 'forwards it' : `sends ${said}`}${onPort(fromPort)} to p${to}`;
  });
  return sent.length > MOST_SENDS ? [...told, `sends ${sent.length - MOST_SENDS} more`] : told;
}

const nameOf = (process: number, ring: Ring): string =>
  `p${process} (label ${quoteLabel(ring.names[ring.ranks[process]])})`;

function tellMessage({ id, message, notice }: NumberedMessage, ring: Ring): string {
  return notice ? `the notice that p${id} (label ${showValue(message, ring)}) has crashed` : showMessage(message, ring);
}

function tellSome(messages: readonly NumberedMessage[], ring: Ring): string {
  const told = messages.slice(0, MOST_SENDS).map((each) => tellMessage(each, ring));
  return told.join(' ') + (messages.length > MOST_SENDS ? ` and ${messages.length - MOST_SENDS} more` : '');
}

/** Such as `p2 (label 3) crashes, and ⟨seen=[1]⟩ is lost with it; p0 and p1 will be told`. */
function tellCrash({ move, lost = [], passedOn }: Step, ring: Ring): string {
  const sides = (passedOn ?? []).filter((side) => side.length > 0);
  const told = [...new Set(sides.map(([notice]) => notice.to))].sort((a, b) => a - b).map((to) => `p${to}`);
  const loss = lost.length === 0 ? 'nothing is' : `${tellSome(lost, ring)} ${lost.length === 1 ? 'is' : 'are'}`;
  const onward = sides.flatMap(([{ to }, ...rest]) =>
    rest.length === 0 ? [] : `${tellSome(rest, ring)} ${rest.length === 1 ? 'moves' : 'move'} on to p${to}`,
  );
  return [
    `${nameOf(move.process, ring)} crashes, and ${loss} lost with it`,
    `${told.join(' and ')} will be told`,
    ...onward,
  ].join('; ');
}

/**
 * One step in words, such as `p1 (label 3) receives ⟨label=1 count=0⟩, drops out, forwards it to p2`. On a two-way ring it
 * names senders, and the process's own ports. If the step has its changes, they follow: `; status active→passive`.
 */
export function narrateStep(step: Step, ring: Ring): string {
  const { move, received, declared, crash, changes = [] } = step;
  if (move.kind === 'crash') return tellCrash(step, ring);
  const process = nameOf(move.process, ring);
  const sender = received?.from === undefined || received.notice ? '' : ` from p${received.from}`;
  const source = (sender || received?.notice) && 'port' in move ? onPort(move.port) + sender : '';
  const message = received ? tellMessage(received, ring) + source : '';
  if (move.kind === 'fault') return `on its way to ${process}, ${message} ${FATES[move.fault.kind]}`;
  if (step.unread) return `${process} has stopped, and leaves ${message} unread`;
  const halts = declared.some(({ kind }) => kind === 'halt');
  const deeds = [
    move.kind === 'deliver' ? `receives ${message}` : move.kind === 'start' ? 'starts' : 'is woken by its timer',
    ...(move.coins?.length ? [`draws ${showValue(move.coins, ring).slice(1, -1)}`] : []),
    ...(step.droppedOut ? ['drops out'] : []),
    ...declared.filter(({ kind }) => kind !== 'halt').map((declaration) => tellDeclaration(declaration, ring)),
    ...tellSends(step, ring),
    ...(halts ? ['halts'] : []),
    ...(crash === undefined ? [] : [`throws: ${escapeControls(crash)}`]),
  ];
  const told = `${process} ${deeds.join(', ')}${deeds.length === 1 ? ', and sends nothing' : ''}`;
  return changes.length > 0 ? `${told}; ${showChanges(changes, ring)}` : told;
}

/** Tells a run in numbered lines. Of a long one it keeps the beginning and the end, and says what it left out. */
export class Narrator {
  private readonly opening: string[] = [];
  private readonly closing: Step[] = [];
  private readonly half: number;
  private steps = 0;

  constructor(
    private readonly ring: Ring,
    mostLines = 2000,
  ) {
    this.half = Math.ceil(mostLines / 2);
  }

  /** Whether it will tell that step, numbered from 0, of a run that has so many. */
  tells(index: number, steps: number): boolean {
    return index < this.half || index >= steps - this.half;
  }

  add(step: Step): void {
    const { half } = this;
    if (this.steps < half) this.opening.push(this.line(this.steps, step));
    else this.closing[this.steps % half] = step;
    this.steps++;
  }

  lines(): string[] {
    const { half } = this;
    const resumeAt = Math.max(this.opening.length, this.steps - half);
    const omitted = resumeAt - this.opening.length;
    return [
      ...this.opening,
      ...(omitted > 0 ? [`   … ${counted(omitted, 'step')} left out; a trace keeps them all`] : []),
      ...Array.from({ length: this.steps - resumeAt }, (_, i) =>
        this.line(resumeAt + i, this.closing[(resumeAt + i) % half]),
      ),
    ];
  }

  private line(index: number, step: Step): string {
    return `${String(index + 1).padStart(4)}. t=${step.time}  ${narrateStep(step, this.ring)}`;
  }
}
