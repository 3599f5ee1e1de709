import type { Tool } from '../../../src/sdk/tools.js';
import { syntaxVersion } from './parser.js';

export default { id: 'ast-grep', version: async () => syntaxVersion() } satisfies Tool;
