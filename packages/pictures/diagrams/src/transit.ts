import { actOn, createInboxes, PORTS, remainsOf, type Inboxes } from '@ringleader/model';
import type { SentMessage, Step } from '@ringleader/simulator';

/** Follows the messages of a run from step to step, each with a tag of the reader's own. */
export class Transit<Tag extends { readonly sent: SentMessage }> {
  private readonly inboxes = new Map<number, Inboxes<Tag>>();
  /** In the order in which they were first used, which is the order of drawing. */
  private readonly used = new Set<Iterable<Tag>>();

  send(tag: Tag): void {
    const link = this.inboxesOf(tag.sent.to)[tag.sent.port];
    link.push(tag);
    this.used.add(link);
  }

  /** Has the model carry out the step's move, and returns the tag of the message concerned. */
  take({ move }: Step): Tag | undefined {
    return actOn(this.inboxesOf(move.process), move);
  }

  /**
   * Carries out a crash, and so comes before `take`. `tagOf` tags each notice, and each thing that moves on, whose old tag it is given.
   * Returns the tags of what was lost.
   */
  crash({ move, passedOn }: Step, tagOf: (sent: SentMessage, old: Tag | undefined) => Tag): readonly Tag[] {
    if (move.kind !== 'crash') return [];
    const inboxes = this.inboxesOf(move.process);
    const { lost, movingOn } = remainsOf(inboxes, move, ({ sent }) => sent.notice === true);
    actOn(inboxes, move);
    for (const port of PORTS) {
      const old = [undefined, ...movingOn[port]];
      passedOn?.[port].forEach((sent, place) => this.send(tagOf(sent, old[place])));
    }
    return lost;
  }

  /** What is on each link that is not empty. */
  waiting(): Tag[][] {
    return Array.from(this.used, (link) => [...link]).filter((link) => link.length > 0);
  }

  private inboxesOf(process: number): Inboxes<Tag> {
    const inboxes = this.inboxes.get(process) ?? createInboxes();
    this.inboxes.set(process, inboxes);
    return inboxes;
  }
}
