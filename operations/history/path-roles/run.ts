import { Frame, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { pathClassifier } from '../path-roles.js';
import { PATH_ROLES } from '../roles.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { files, settings } }) => {
  const labels = files.rows().map(pathClassifier(settings));
  const roles = new Frame(PATH_ROLES, {
    path: files.columns.path,
    role: stringColumn(labels.map(({ role }) => role)),
    why: stringColumn(labels.map(({ why }) => why)),
    included: numberColumn(labels.map(({ included }) => Number(included))),
  });
  return { outputs: { roles } };
};
