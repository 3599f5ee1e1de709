import { defineOperation } from '../../../src/sdk/index.js';
import { SCENE_LIMITS, SCENE_PORTS } from '../relations.js';

export default defineOperation({
  id: 'scene-read',
  revision: 1,
  summary: "Read a scene's package and its frozen files, as the store holds them.",
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: SCENE_PORTS,
  parameters: {
    scene: {
      type: 'text',
      numeric: true,
      optional: true,
      callerOnly: true,
      doc: 'SCENE@n, or WORKING to try the files on disk. Default: the newest commit.',
    },
  },
  limits: SCENE_LIMITS,
  seesWorkTree: () => true,
});
