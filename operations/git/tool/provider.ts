import type { Provider } from '../../../src/sdk/tools.js';
import { openGit } from './queries/open-git.js';

export default { name: 'git', needs: { tool: 'git' }, open: openGit } satisfies Provider<'git'>;
