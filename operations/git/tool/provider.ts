import type { Provider } from '../../../src/sdk/tools.js';
import { Repository } from './repository.js';

export default {
  name: 'git',
  needs: { tool: 'git' },
  open: (place) => new Repository(place),
} satisfies Provider<'git'>;
