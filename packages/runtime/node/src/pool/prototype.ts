import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';

const valueOf = (key: PropertyKey): unknown => Reflect.getOwnPropertyDescriptor(Object.prototype, key)?.value;
const original = new Map(Reflect.ownKeys(Object.prototype).map((key) => [key, valueOf(key)]));

/** The engines share `Object.prototype` with the user's files. Once it has changed, no result or error can be trusted. */
export function refuseChangedPrototype(files: Iterable<string>): void {
  const keys = [...Reflect.ownKeys(Object.prototype), ...original.keys()];
  const changed = keys.find((key) => !original.has(key) || original.get(key) !== valueOf(key));
  if (changed === undefined && Object.isExtensible(Object.prototype)) return;
  const deed = changed === undefined ? 'freezes Object.prototype' : `changes Object.prototype.${String(changed)}`;
  const reason = `${[...files].join(' or ')} ${deed}, which every object of ringleader's inherits too`;
  throw new InputError(escapeControls(`${reason}; leave it as it is, and write a plain function or constant`));
}
