import { InputError, NoVerdict } from '@ringleader/core';
import { fileError } from '@ringleader/node';
import { withFlags } from '@ringleader/reports';
import { CommanderError } from 'commander';
import { EXIT } from './exit-codes.js';
import { printJson, standardOutput } from './printing/output.js';

export function reportFailure(error: unknown, json: boolean): void {
  if (error instanceof CommanderError) {
    // Commander has already said what was wrong, or printed the help.
    process.exitCode = error.exitCode === 0 ? EXIT.holds : EXIT.usage;
  } else if (error instanceof InputError) {
    process.exitCode = EXIT.usage;
    console.error(`error: ${withFlags(error.message)}`);
  } else if (error instanceof NoVerdict) {
    process.exitCode = EXIT.undecided;
    console.error(`no verdict: ${withFlags(error.message)}`);
    if (json) printJson({ ok: false, noVerdict: withFlags(error.message) });
  } else {
    // Not exit 1, which would say that a property is violated.
    process.exitCode = EXIT.undecided;
    console.error('no verdict: ringleader itself failed.', error);
  }
}

/** Ends the command if what it prints is lost. */
export function watchStandardStreams(): void {
  for (const [name, stream] of Object.entries({
    'standard output': standardOutput,
    'standard error': process.stderr,
  })) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // A reader that has closed the pipe, such as `head`, has all that it wants. The exit code is still the verdict.
      if (error.code === 'EPIPE') return;
      reportFailure(fileError(error, 'write', name), false);
      process.exit();
    });
  }
}
