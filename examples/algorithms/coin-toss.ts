// Itai and Rodeh's election, with a coin in place of a ticket from 0 to n − 1. It is still right, but ties more often.
//   ringleader check examples/algorithms/coin-toss.ts --spec examples/exercise/coins.json
import { withIo } from '@ringleader/core';
import { itaiRodeh } from '@ringleader/itai-rodeh';

export default {
  ...withIo(itaiRodeh, (io) => ({ ...io, random: (tickets) => io.random(Math.min(2, tickets)) })),
  name: 'coin-toss',
};
