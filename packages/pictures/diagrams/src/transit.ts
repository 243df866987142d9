import { applyFault } from '@ringleader/core';
import { linkInto } from '@ringleader/model';
import type { SentMessage, Step } from '@ringleader/simulator';

/** Follows the messages of a run from step to step, each with a tag of the reader's own. */
export class Transit<Tag> {
  /** Oldest first. */
  private readonly links = new Map<number, Tag[]>();

  send({ to, port }: SentMessage, tag: Tag): void {
    const waiting = this.links.get(linkInto(to, port));
    if (waiting) waiting.push(tag);
    else this.links.set(linkInto(to, port), [tag]);
  }

  /** Carries out the step's delivery or fault, and returns the tag of the message concerned. */
  take({ move }: Step): Tag | undefined {
    if (!('port' in move)) return undefined;
    const link = linkInto(move.process, move.port);
    const waiting = this.links.get(link) ?? [];
    if (move.kind === 'deliver') return waiting.shift();
    if (move.fault.at < waiting.length) this.links.set(link, applyFault(waiting, move.fault));
    return waiting.at(move.fault.at);
  }

  /** What is on each link that is not empty. */
  waiting(): Tag[][] {
    return [...this.links.values()].filter((link) => link.length > 0);
  }
}
