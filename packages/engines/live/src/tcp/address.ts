import { BlockList, isIP } from 'node:net';
import { hostname } from 'node:os';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';

export interface Address {
  readonly host: string;
  readonly port: number;
}

const LOOPBACK = '127.0.0.1';
const FORM = /^(?:(?:\[(?<six>[^\]]+)\]|(?<name>[\w.-]*)):)?(?<port>\d{1,5})$/;

/** Reads `HOST:PORT`, `[IPV6]:PORT`, or a port alone, which is on loopback. */
export function parseAddress(written: string | number): Address {
  const text = String(written).trim();
  const { six, name, port } = (FORM.exec(text)?.groups ?? {}) as Partial<Record<string, string>>;
  if (port === undefined || Number(port) > 65_535 || (six !== undefined && isIP(six) !== 6)) {
    throw new InputError(`"${escapeControls(text)}" is not an address: write HOST:PORT, such as 127.0.0.1:7001`);
  }
  const host = six ?? name ?? '';
  // localhost is never looked up: a resolver could send it anywhere.
  return { host: /^(localhost)?$/i.test(host) ? LOOPBACK : host, port: Number(port) };
}

export function showAddress({ host, port }: Address): string {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

/** What to call a node that listens there. An address that means every interface would be the same on each machine. */
export function nameAfter(listening: string): string {
  return listening.replace(/^(0\.0\.0\.0|\[::\])(?=:)/, hostname);
}

/** Decided from the text alone, so a host name never counts. */
export function isLoopback({ host }: Address): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return isIP(host) !== 0 && loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
}
