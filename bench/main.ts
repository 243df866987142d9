// npm run bench [-- NAME…]. It prints the table of the manual's performance page.
import { availableParallelism, cpus } from 'node:os';
import { behaviours } from './behaviours.js';
import { againstSpin, everyRing } from './checker.js';
import { classifying, startUp } from './command.js';
import { isMet, tableRow } from './figure.js';
import { scaling } from './library.js';
import { marking } from './marking.js';
import { isInstalled } from './measure.js';
import { python } from './python.js';
import { againstC, memory } from './simulator.js';
import { usersFiles } from './users-files.js';

const all = [
  againstC,
  scaling,
  memory,
  everyRing,
  behaviours,
  usersFiles,
  againstSpin,
  marking,
  python,
  startUp,
  classifying,
];
const names = process.argv.slice(2);
if (names.some((wanted) => !all.some(({ name }) => name === wanted))) {
  console.error(`The benchmarks are ${all.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores, ${cpus()[0].model}, ${process.arch}, Node ${process.version}\n`);
console.log('| work | measured | target | from |\n| --- | --: | --- | --- |');
for (const { name, needs = [], run } of all.filter(({ name }) => names.length === 0 || names.includes(name))) {
  const missing = ['time', ...needs].filter((tool) => !isInstalled(tool));
  if (missing.length > 0) console.log(`| ${name} | not run | | needs ${missing.join(' and ')} |`);
  const figures = missing.length > 0 ? [] : await run();
  for (const figure of figures) console.log(tableRow(figure));
  if (missing.length > 0 || !figures.every(isMet)) process.exitCode = 1;
}
