import { actOn, createInboxes, type Inboxes } from '@ringleader/model';
import type { SentMessage, Step } from '@ringleader/simulator';

/** Follows the messages of a run from step to step, each with a tag of the reader's own. */
export class Transit<Tag> {
  private readonly inboxes = new Map<number, Inboxes<Tag>>();
  /** In the order in which they were first used, which is the order of drawing. */
  private readonly used = new Set<Iterable<Tag>>();

  send({ to, port }: SentMessage, tag: Tag): void {
    const link = this.inboxesOf(to)[port];
    link.push(tag);
    this.used.add(link);
  }

  /** Has the model carry out the step's move, and returns the tag of the message concerned. */
  take({ move }: Step): Tag | undefined {
    return actOn(this.inboxesOf(move.process), move);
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
