import type { Subject } from '../../src/sdk/index.js';

export default {
  scenes: async () => (await import('./commands.js')).SCENE_TOOLS,
  handOffs: { geojson: async (call) => (await import('./geojson/export.js')).toGeoJson(call) },
} satisfies Subject;
