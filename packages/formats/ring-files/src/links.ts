import { labelText, makeLabel, MAX_LABEL_LENGTH, type LabelType } from '@ringleader/core';
import { formatCount } from '@ringleader/text';
import type { Cell } from './cell.js';
import { Refusal, show } from './refusal.js';

/** Link i goes from `sources[i]` to `targets[i]`. */
export interface Links {
  readonly sources: readonly Cell[];
  readonly targets: readonly Cell[];
  readonly isDirected: boolean;
}

/** Ids are compared as labels are, since a column of successors often says 4.0 for the id 4. */
export const keyOf = ({ text }: Cell, type?: LabelType): string =>
  /^(?:[1-9]\d*)?$/.test(text) || text.length > MAX_LABEL_LENGTH ? text : labelText(makeLabel(text, type));

function refuse({ line }: Cell, cause: string): never {
  throw new Refusal(line, `${cause}, so the links are not one ring`);
}

/** The places of the ids in the order that the links visit them, from the first. Refuses all but one whole cycle. */
export function followLinks(ids: readonly Cell[], links: Links, type?: LabelType): number[] {
  const n = ids.length;
  const name = (place: number): string => show(ids[place].text);
  const places = new Map<string, number>();
  ids.forEach((id, place) => {
    if (id.text === '') refuse(id, 'has a process with no id');
    if (places.set(keyOf(id, type), place).size === place) refuse(id, `repeats the id ${name(place)}`);
  });
  const placeOf = (end: Cell): number =>
    places.get(keyOf(end, type)) ??
    refuse(end, end.text ? `links to the unknown id ${show(end.text)}` : 'has an empty link, where a path ends');
  const [sources, targets] = [links.sources.map(placeOf), links.targets.map(placeOf)];

  // A directed two-way ring lists each link twice. Undirected links that all lead on are taken as they point.
  const isOneWay = links.isDirected ? sources.length !== 2 * n : sources.length === n && new Set(sources).size === n;
  const excess = isOneWay ? 'two successors' : 'three neighbours';
  const ahead = ids.map((): number[] => []);
  const join = (from: number, to: number, link: number): void => {
    if (from === to && n > 1) refuse(links.targets[link], `links ${name(from)} to itself`);
    if (!ahead[from].includes(to)) ahead[from] = ahead[from].concat(to);
    if (ahead[from].length > (isOneWay ? 1 : 2)) refuse(links.targets[link], `gives ${name(from)} ${excess}`);
  };
  sources.forEach((source, link) => join(source, targets[link], link));
  if (!isOneWay) targets.forEach((target, link) => join(target, sources[link], link));

  const order = new Set<number>();
  let [previous, place] = [-1, 0];
  while (n > 0 && !order.has(place)) {
    order.add(place);
    const next = ahead[place].find((other) => isOneWay || other !== previous || n === 2);
    [previous, place] = [place, next ?? refuse(ids[place], `has a path that ends at ${name(place)}`)];
  }
  if (place !== 0) refuse(ids[previous], `makes ${name(place)} follow both ${name(previous)} and another`);
  const left = ids.findIndex((_, other) => !order.has(other));
  if (left < 0) return [...order];
  const cycle = `the cycle through ${name(0)}, which has ${formatCount(order.size)} of the ${formatCount(n)} processes`;
  return refuse(ids[left], `has ${name(left)} outside ${cycle}`);
}

/** The ring of a list of links alone, whose ends are the labels. */
export function ringOfLinks(links: Links, type?: LabelType): Cell[] {
  const seen = new Set<string>();
  const ids = links.sources.concat(links.targets).filter((end) => seen.size < seen.add(keyOf(end, type)).size);
  return followLinks(ids, links, type).map((place) => ids[place]);
}
