import type { Subject } from '../../src/sdk/index.js';

export { FUNCTION_TOUCHES, FUNCTIONS, MORE_COMPLEX } from './relations.js';

export default {
  pictures: {
    functions: { needs: ['path', 'key', 'name', 'scope', 'line', 'complexity', 'revisions'], may: [] },
    trends: { needs: ['path', 'verdict'], may: [] },
    points: { needs: ['path', 'commit', 'time', 'lines', 'complexity'], may: [] },
    function_trends: { needs: ['path', 'key', 'before', 'verdict'], may: [] },
  },
} satisfies Subject;
