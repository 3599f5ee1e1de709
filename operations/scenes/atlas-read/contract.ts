import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { MAKEUPS } from '../atlas/relations.js';

const PACKETS = defineRelation({
  id: 'adit.atlas.packets',
  revision: 1,
  columns: { region: { type: 'text' }, packet: { type: 'text', dictionary: false, doc: 'As JSON.' } },
  key: ['region'],
});

const REVISION = { type: 'text', numeric: true, optional: true, callerOnly: true } as const;

export default defineOperation({
  id: 'atlas-read',
  revision: 1,
  summary: 'Find the regions among the retained runs, and those of the atlas before.',
  family: 'relational',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { makeups: MAKEUPS, earlier: MAKEUPS, packets: PACKETS },
  parameters: {
    from: { ...REVISION, doc: 'The id of the atlas to compare with. Default: the last that differs.' },
    to: { ...REVISION, doc: 'The id of an earlier atlas, to show in place of the present one.' },
  },
});
