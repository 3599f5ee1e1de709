import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { MEMBERS, PATH_ROLES, TOUCHES } from '../../history/index.js';
import history from '../function-history/contract.js';
import { FUNCTION_TOUCHES, FUNCTIONS } from '../relations.js';

const RECEIPT = defineRecord({
  id: 'adit.functions.units-receipt',
  revision: 1,
  fields: {
    by_function: { type: 'bool' },
    wide_changes: { type: 'int', doc: 'Set aside for touching more than 50 functions.' },
  },
});

export default defineOperation({
  id: 'function-units',
  revision: 1,
  summary: 'If functions are asked for, put them in the place of files, each under the name PATH::FUNCTION.',
  family: 'relational',
  kind: 'join',
  execution: 'pure_projection',
  skims: true,
  inputs: {
    touches: TOUCHES,
    roles: PATH_ROLES,
    members: MEMBERS,
    functions: FUNCTIONS,
    function_touches: FUNCTION_TOUCHES,
  },
  outputs: { touches: TOUCHES, roles: PATH_ROLES, receipt: RECEIPT },
  parameters: { by: history.parameters.by },
});
