import * as v from 'valibot';

export const draftSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  code: v.string(),
  /** When the reader last changed it, or 0 if they never have. */
  changed: v.number(),
  /** It came in a link, and the reader has not yet said that it may run. Editing it does not say so. */
  fromLink: v.boolean(),
});

export type Draft = v.InferOutput<typeof draftSchema>;

const storedSchema = v.pipe(v.string(), v.parseJson(), draftSchema);

export const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function newDraft(code: string, fromLink = false): Draft {
  return { version: 1, id: newDraftId(), code, changed: 0, fromLink };
}

/**
 * Drafts in the browser's storage. Each has a key of its own, so that no tab writes over another's. Workers cannot reach
 * localStorage, so no code that runs here can read a draft or vouch for one.
 */
class Store {
  /** Those that storage has refused, because it is full or forbidden. They last until the site is left. */
  private readonly refused = new Map<string, Draft>();

  constructor(private readonly prefix: string) {}

  get hasRefused(): boolean {
    return this.refused.size > 0;
  }

  keyOf(id: string): string {
    return this.prefix + id;
  }

  /** The latest first. */
  all(): Draft[] {
    const stored = this.stored().filter(({ id }) => !this.refused.has(id));
    return [...this.refused.values(), ...stored].sort((a, b) => b.changed - a.changed);
  }

  put(draft: Draft): void {
    try {
      localStorage.setItem(this.keyOf(draft.id), JSON.stringify(draft));
      this.refused.delete(draft.id);
    } catch {
      this.refused.set(draft.id, draft);
    }
  }

  remove(id: string): void {
    this.refused.delete(id);
    if (this.stored().some((draft) => draft.id === id)) localStorage.removeItem(this.keyOf(id));
  }

  private stored(): Draft[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => v.safeParse(storedSchema, localStorage.getItem(key)))
        .flatMap((parsed) => (parsed.success ? parsed.output : []));
    } catch {
      return [];
    }
  }
}

export const shelf = new Store('ringleader-draft:');
/** The discarded drafts. Its prefix is no longer than the shelf's, so that a full storage still has room for a move. */
export const bin = new Store('ringleader-bin:');

/** Such as `hopeful, 3 Nov, 14:05:09`. */
export function titleOfDraft({ code, changed }: Draft): string {
  const name = /\bname:\s*['"`]([^'"`\n]{1,24})/.exec(code)?.[1] ?? 'unnamed';
  const when = new Date(changed).toLocaleTimeString('en-GB', { day: 'numeric', month: 'short' });
  return `${name}, ${changed > 0 ? when : 'from a link'}`;
}
