import { ANY_RELATION, defineOperation, lookUp } from '../../../src/sdk/index.js';
import { CORPUS_PARAMETERS } from '../corpus.js';

export default defineOperation({
  id: 'paths-within',
  revision: 1,
  summary: 'Keep the rows whose path lies within some files and folders, each of which must hold one.',
  family: 'relational',
  kind: 'select',
  execution: 'pure_projection',
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION },
  parameters: { paths: CORPUS_PARAMETERS.paths },
  infer({ inputs: { rows } }) {
    lookUp(rows.columns, 'path', 'column', []);
    return { rows };
  },
});
