import type { Algorithm } from '@ringleader/core';
import { METRIC_TITLES, METRICS } from '@ringleader/metrics';
import { describeParams } from '@ringleader/model';
import { CLASS_DESCRIPTIONS } from '@ringleader/ring';
import { gap, line, table, type Block, type Report } from './report.js';
import { strong, type Text } from './text.js';

type Parts = readonly { readonly name: string; readonly summary?: string }[];

function algorithmRows(algorithm: Algorithm): Text[][] {
  const { name, about, rings, knows, termination, links = 'one-way', costs } = algorithm;
  const traits = (['synchronous', 'randomised', 'weak'] as const).filter((trait) => algorithm[trait]);
  const assumptions = [CLASS_DESCRIPTIONS[rings], `told ${knows.join(', ') || 'nothing'}`, links, termination];
  const parameters = describeParams(algorithm.params).map((text) => `parameter ${text}`);
  const bounds = METRICS.flatMap((metric) => {
    const bound = costs?.[metric];
    return bound?.formula ? `${METRIC_TITLES[metric]} ≤ ${bound.formula}${bound.basis === 'measured' ? ' †' : ''}` : [];
  });
  return [
    [strong(name), about?.summary ?? ''],
    [
      '',
      [...assumptions, ...traits, ...(algorithm.neighbourCrashed ? ['survives crashes'] : []), ...parameters].join(
        '; ',
      ),
    ],
    ['', bounds.join('; ')],
  ];
}

const summaries = (parts: Parts): Block =>
  table({ rows: parts.map(({ name, summary }) => [strong(name), summary]), indented: true });

export function catalogReport(parts: { algorithms: readonly Algorithm[]; schedulers: Parts; channels: Parts }): Report {
  return {
    blocks: [
      line('Algorithms († marks the worst that has been seen, not a proved bound; bounds are for runs with no crash)'),
      table({ rows: parts.algorithms.flatMap(algorithmRows), indented: true }),
      gap,
      line('Schedulers'),
      summaries(parts.schedulers),
      gap,
      line('Channels'),
      summaries(parts.channels),
    ],
    // JSON leaves out the functions, which leaves the names, the assumptions and the formulas.
    data: parts,
  };
}
