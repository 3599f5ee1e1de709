export { HIDDEN } from './coupling-wiring/contract.js';
export { VIOLATIONS } from './rules-check/contract.js';
