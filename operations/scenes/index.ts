import type { Subject } from '../../src/sdk/index.js';

export default { scenes: async () => (await import('./editor.js')).SCENE_TOOLS } satisfies Subject;
