import type { Subject } from '@ringleader/checker';
import { NoVerdict, withIo, type Algorithm } from '@ringleader/core';

/** The same code, with the algorithm of every copy changed in the same way. */
export function adapted(subject: Subject, adapt: (algorithm: Algorithm) => Algorithm): Subject {
  const { algorithm, fresh, variablesOf } = subject;
  const originals = new WeakMap<Algorithm, Algorithm>();
  function derive(original: Algorithm): Algorithm {
    const derived = adapt(original);
    originals.set(derived, original);
    return derived;
  }
  return {
    ...subject,
    algorithm: derive(algorithm),
    fresh: fresh && (() => derive(fresh())),
    variablesOf: variablesOf && ((derived) => variablesOf(originals.get(derived) ?? derived)),
  };
}

/** The same algorithm, except that flipping a coin calls `onFlip` and ends the check with no verdict. */
export function withoutCoins(algorithm: Algorithm, onFlip: () => void): Algorithm {
  function random(): never {
    onFlip();
    throw new NoVerdict('a coin was flipped');
  }
  return withIo(algorithm, (io) => ({ ...io, random }));
}

/** The same algorithm, which sets `elects` when a process first becomes leader. */
export function notingElection(algorithm: Algorithm, findings: { elects: boolean }): Algorithm {
  return withIo(algorithm, (io) => {
    if (findings.elects) return io;
    function elect(): void {
      findings.elects = true;
      io.elect();
    }
    return { ...io, elect };
  });
}
