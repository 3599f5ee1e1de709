import type { Provider } from '../../../src/sdk/tools.js';
import { CommitReader } from './commit-reader.js';

export default {
  name: 'git',
  needs: { tool: 'git' },
  open: (place) => new CommitReader(place),
} satisfies Provider<'git'>;
