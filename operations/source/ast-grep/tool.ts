import type { Tool } from '../../../src/sdk/tools.js';
import { syntaxVersion } from './parser.js';

export default {
  id: 'ast-grep',
  enables: 'Parsing code: imports, symbols, functions, rules and patterns',
  version: async () => syntaxVersion(),
} satisfies Tool;
