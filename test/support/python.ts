import { spawnSync } from 'node:child_process';
import { ringleader, scratch } from './cli.js';

const succeeds = (command, ...args) => spawnSync(command, args).status === 0;

export const hasPython = succeeds(
  process.env.RINGLEADER_PYTHON || 'python3',
  '-c',
  'import sys; assert sys.version_info >= (3, 9)',
);
export const hasCompiler = succeeds('cc', '--version');

/** Chang and Roberts' election, with hooks by which to break it. */
const BASE = `class Greatest:
    rings = "distinct"
    knows = []
    termination = "explicit"

    def start(self, io):
        io.send(("claim", self.label))

    def receive(self, message, io):
        kind, label = message
        if kind == "done":
            self.hear(label, io)
        else:
            self.claim(label, io)

    def claim(self, label, io):
        if label > self.label:
            io.send(("claim", label))
        elif label == self.label:
            self.win(io)

    def win(self, io):
        io.elect()
        io.send(("done", self.label))

    def hear(self, label, io):
        io.learn(label)
        self.pass_on(label, io)
        io.halt()

    def pass_on(self, label, io):
        if label != self.label:
            io.send(("done", label))
`;

/** A folder whose mine.py derives its class from that election. The class's body, with `;;` for a line end, starts on line 3. */
export function variantIn(body, top = '') {
  const lines = body.split(';;').map((line) => `    ${line.replace(/^ /, '')}\n`);
  return scratch({
    'base.py': BASE,
    'mine.py': `from base import Greatest; ${top}\nclass Process(Greatest):\n${lines.join('')}`,
  });
}

export const onVariant = (command, body, top) => ringleader(command, { cwd: variantIn(body, top) });
