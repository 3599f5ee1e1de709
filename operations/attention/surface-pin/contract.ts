import { defineOperation, defineRelation } from '../../../src/sdk/index.js';

const SURFACES = defineRelation({
  id: 'adit.portfolio.surfaces',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'Its place among the globs, from 0.' },
    files: { type: 'int', doc: 'The paths that it holds, in either place.' },
    digest: { type: 'text', doc: 'Of their names and contents.' },
  },
  key: ['position'],
});

export default defineOperation({
  id: 'surface-pin',
  revision: 1,
  summary: 'Digest the files of some areas, in a commit, in the work tree or in both.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  seesWorkTree: ({ in_work_tree }) => in_work_tree,
  tools: ['git'],
  inputs: {},
  outputs: { surfaces: SURFACES },
  parameters: {
    globs: { type: 'list', of: { type: 'list', of: { type: 'text' } }, doc: 'The folders and globs of each area.' },
    rev: { type: 'text', default: 'HEAD', callerOnly: true, doc: 'The commit.' },
    in_commit: { type: 'bool', default: true, doc: "Whether the commit's files count." },
    in_work_tree: { type: 'bool', default: false, doc: "Whether the work tree's do. Without one, the commit's do." },
  },
});
