import { ak } from '@ringleader/ak';
import { bk } from '@ringleader/bk';
import { boundedViews } from '@ringleader/bounded-views';
import { changRoberts } from '@ringleader/chang-roberts';
import type { Algorithm } from '@ringleader/core';
import { fk } from '@ringleader/fk';
import { franklin } from '@ringleader/franklin';
import { hirschbergSinclair } from '@ringleader/hirschberg-sinclair';
import { hk } from '@ringleader/hk';
import { itaiRodeh } from '@ringleader/itai-rodeh';
import { lelann } from '@ringleader/lelann';
import { periods } from '@ringleader/periods';
import { peterson } from '@ringleader/peterson';
import type { Classification } from '@ringleader/ring';
import { rollCall } from '@ringleader/roll-call';
import { segments } from '@ringleader/segments';
import { sk } from '@ringleader/sk';
import { timedSegments } from '@ringleader/timed-segments';
import { uk } from '@ringleader/uk';
import { views } from '@ringleader/views';
import { weak } from '@ringleader/weak';
import { wk } from '@ringleader/wk';

/** The algorithms of the paper's Table 1. */
export const paperAlgorithms: readonly Algorithm[] = [uk, ak, bk];

export const algorithms: readonly Algorithm[] = [
  ...paperAlgorithms,
  sk,
  wk,
  fk,
  hk,
  views,
  weak,
  periods,
  segments,
  boundedViews,
  timedSegments,
  lelann,
  changRoberts,
  peterson,
  franklin,
  hirschbergSinclair,
  itaiRodeh,
  rollCall,
];

export function defaultAlgorithm({ hasUniqueLabel }: Classification): Algorithm {
  return hasUniqueLabel ? uk : ak;
}
