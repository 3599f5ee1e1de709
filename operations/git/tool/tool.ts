import type { Tool } from '../../../src/sdk/tools.js';
import { GIT_REFUSALS } from '../refusals.js';
import { Repository } from './repository.js';

export default {
  id: 'git',
  enables: 'Reading history and files',
  refusals: GIT_REFUSALS,
  version: (place) => new Repository(place).version(),
  repository: (place) => new Repository(place).identity(),
  lacks: async (place, { id, revision }) => id.startsWith('git:') && !(await new Repository(place).holds(revision)),
} satisfies Tool;
