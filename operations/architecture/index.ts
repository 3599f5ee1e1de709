export { VIOLATIONS } from './rules-check/contract.js';
