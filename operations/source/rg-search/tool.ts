import { FAILED, type RefusalKind } from '../../../src/sdk/index.js';
import { discoverProgram, type Tool, type WantedProgram } from '../../../src/sdk/tools.js';

declare module '../../../src/sdk/index.js' {
  interface RefusalReasons {
    RG_FAILED: RefusalKind;
  }
}

export const RIPGREP: WantedProgram = {
  name: 'rg',
  versionPattern: /^ripgrep (\d[\w.-]{0,60})/,
  remedy: 'Install ripgrep, or search without --engine rg.',
};

export default {
  id: 'rg',
  enables: 'search --engine rg, with ripgrep',
  refusals: { RG_FAILED: FAILED },
  version: async (place) => (await discoverProgram(RIPGREP, place)).version,
} satisfies Tool;
