// U_k as a user's file.
import { uk } from '../../packages/algorithms/uk/src/index.js';

export default { ...uk, name: 'my-uk' };
