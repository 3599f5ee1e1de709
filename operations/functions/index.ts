export { FUNCTION_TOUCHES, FUNCTIONS, MORE_COMPLEX } from './relations.js';
