import type { Subject } from '../../src/sdk/index.js';

export { addColumn } from './common.js';

export default {
  pictures: {
    table: { needs: [], may: ['path', 'author'] },
    graph: { needs: ['from', 'to'], may: ['weight', 'dashed', 'mark'] },
  },
} satisfies Subject;
