// What one tab keeps for itself, across reloads and other pages, until it is closed. No worker can reach it.
const PREFIX = 'ringleader-tab:';

/** What storage has refused, because it is full or forbidden. It lasts until the site is left. */
const refused = new Map<string, unknown>();

export function remember(key: string, value: unknown): void {
  refused.set(key, value);
  try {
    // Or a refusal would leave the older value to be recalled.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    refused.delete(key);
  } catch {
    // It is among the refused.
  }
}

export function recall(key: string): unknown {
  try {
    return refused.get(key) ?? JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}
