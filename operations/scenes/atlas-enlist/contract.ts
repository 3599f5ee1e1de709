import { ANY_RELATION, defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { MAKEUPS } from '../atlas/relations.js';
import { MAKEUP } from '../relations.js';

const COLLECTED = defineRelation({
  id: `${MAKEUP.id}.collected`,
  revision: MAKEUP.revision,
  columns: { repository: { type: 'text' }, ...MAKEUP.columns },
  key: ['repository', 'measure'],
  order: [{ column: 'repository' }],
});

export default defineOperation({
  id: 'atlas-enlist',
  revision: 1,
  summary: "Make a region of each repository's map.",
  family: 'relational',
  kind: 'transform',
  execution: 'pure_projection',
  /** `repositories` has the columns `repository` and `run_id`, as `each` gives them. */
  inputs: { makeup: COLLECTED, repositories: ANY_RELATION },
  outputs: { makeups: MAKEUPS },
  parameters: {},
});
