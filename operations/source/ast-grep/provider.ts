import type { Provider } from '../../../src/sdk/tools.js';
import { syntax } from './parser.js';

export default { name: 'syntax', needs: { tool: 'ast-grep' }, open: () => syntax } satisfies Provider<'syntax'>;
