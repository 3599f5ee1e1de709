import type { Subject } from '../../src/sdk/index.js';
import { workspaceJson } from './workspace-json.js';

export { default as scoreContract } from './cochange-score/contract.js';
export { planScores } from './cochange-score/score.js';
export { default as selectContract } from './cochange-select/contract.js';
export { selectPairs } from './cochange-select/select.js';
export { type Basket, collectAll, planPairs } from './pair-counts.js';
export { COUPLED_PAIRS, MIN_SUPPORT, SCORES } from './relations.js';

export default { handOffs: { 'workspace-json': workspaceJson } } satisfies Subject;
