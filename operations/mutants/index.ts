import { FAILED, type Subject } from '../../src/sdk/index.js';

export default { refusals: { COMMAND_FAILED: FAILED } } satisfies Subject;
