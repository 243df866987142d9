// The false claim is under `winner`, not `expectedLeader`.
import greatest from './greatest.mjs';
export default { ...greatest, winner: () => 0 };
