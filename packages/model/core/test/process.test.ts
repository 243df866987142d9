import { makeLabel, startProcess } from '@ringleader/core';
import { expect, it } from 'vitest';
import { correct, variant } from '../../../../test/support/broken.js';

it('drives a process over a transport of the caller, and ignores messages once it has halted', () => {
  const link = [];
  const label = makeLabel(5);
  const process = startProcess(correct, { label }, (message) => link.push(message));
  while (link.length > 0) process.receive(link.shift());
  expect(process.status).toMatchObject({ leader: true, leaderLabel: label, halted: true });
  process.receive({ kind: 'claim', label });
  expect(link).toEqual([]);
});

it('gives a step that throws no effect, and stops the process', () => {
  const sent = [];
  const receive = (state, message, io) => {
    io.send('lost');
    io.elect();
    throw new Error('boom');
  };
  const process = startProcess(variant('x', { receive }), { label: 1 }, (message) => sent.push(message));
  expect(() => process.receive('go')).toThrow('boom');
  process.receive('go');
  expect([sent.length, process.status.leader]).toEqual([1, false]);
});

it('tells a process what its algorithm knows, and nothing else', () => {
  const told = variant('x', { knows: ['k'], start: (self) => self });
  expect(startProcess(told, { label: 1, k: 2, n: 9 }, () => 0).state).toEqual({ label: 1, k: 2 });
  expect(() => startProcess(told, { label: 1 }, () => 0)).toThrow('must be told k');
});

it('refuses a parameter that is misspelt or out of range', () => {
  const tuned = variant('x', { params: { window: 4 }, leastParams: { window: 1 }, start: (self) => self.params });
  const start = (params) => startProcess(tuned, { label: 1, params }, () => 0).state;
  expect([start(undefined), start({ window: 1 })]).toEqual([{ window: 4 }, { window: 1 }]);
  expect(() => start({ widow: 8 })).toThrow('has no parameter "widow"');
  for (const window of [0, 1.5, NaN, '8']) expect(() => start({ window })).toThrow('a whole number, at least 1');
});
