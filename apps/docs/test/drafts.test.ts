import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { shelf, titleOfDraft } from '../src/playground/drafts.js';

test('a draft of version 1 opens, whatever else is in storage', () => {
  const text = readFileSync(new URL('../../../fixtures/drafts/v1.json', import.meta.url), 'utf8');
  const stored = { 'ringleader-draft:2841-977': text, 'ringleader-draft:damaged': '{"version":1,', other: text };
  vi.stubGlobal('localStorage', { ...stored, getItem: (key) => stored[key] });
  expect(shelf.all()).toEqual([JSON.parse(text)]);
  expect(titleOfDraft(shelf.all()[0])).toMatch(/^mine, \d+ \w+, /);
});
