import type { Subject } from '../../src/sdk/index.js';

export default {
  pictures: {
    pairs: { needs: ['a', 'b', 'weight'], may: ['mark'] },
  },
} satisfies Subject;
