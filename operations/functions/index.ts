export { FUNCTION_TOUCHES, FUNCTIONS } from './relations.js';
