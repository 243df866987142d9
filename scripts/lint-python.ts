// Runs ruff's linter and formatter on every Python file, in its WebAssembly build, so that Node is all it needs.
// With --write it formats them.
import { readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';
import { globSync } from 'tinyglobby';

const ruff = new Workspace(
  {
    'line-length': 100,
    'target-version': 'py39',
    lint: {
      select: ['E', 'W', 'F', 'I', 'B', 'UP', 'SIM', 'C4', 'RET'],
      isort: { 'known-first-party': ['ringleader'] },
    },
  },
  PositionEncoding.Utf16,
);

function complain(complaint: string): void {
  console.error(complaint);
  process.exitCode = 1;
}

for (const file of globSync('**/*.py', { ignore: ['**/{node_modules,dist}', 'fixtures'] }).sort()) {
  const text = readFileSync(file, 'utf8');
  const formatted = ruff.format(text);
  if (process.argv.includes('--write')) writeFileSync(file, formatted);
  else if (formatted !== text) complain(`${file} is not formatted: run npm run format`);
  for (const { start_location: start, code, message } of ruff.check(formatted) as Diagnostic[])
    complain(`${file}:${start.row}: ${code ?? 'syntax'} ${message}`);
}
