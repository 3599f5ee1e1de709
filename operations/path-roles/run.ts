import { Frame, numberColumn, type RowOf, type Run, stringColumn } from '../../src/sdk/index.js';
import { globMatcher } from '../shared/globs.js';
import type { FILES } from '../shared/history.js';
import { readable } from '../shared/path-parts.js';
import { PATH_ROLE_NAMES, PATH_ROLES } from '../shared/roles.js';
import type contract from './contract.js';
import { type Role, RULES } from './rules.js';

const ATTRIBUTES = [
  ['vendored', 'vendored'],
  ['generated', 'generated'],
  ['documentation', 'docs'],
] as const;

/** An attribute that is turned off cancels the rules for its role. */
function byRules(file: RowOf<typeof FILES>): readonly [Role, string] {
  for (const [attribute, role] of ATTRIBUTES)
    if (file[attribute]) return [role, `.gitattributes sets linguist-${attribute}`];
  const isCancelled = (role: Role) => ATTRIBUTES.some(([attribute, its]) => its === role && file[attribute] === false);
  const path = readable(file.path);
  const rule = RULES.find(([role, , pattern]) => pattern.test(path) && !isCancelled(role));
  return rule ? [rule[0], rule[1]] : ['source', 'no other rule applies'];
}

export const run: Run<typeof contract> = ({ inputs: { files, settings } }) => {
  const overrides = PATH_ROLE_NAMES.map((role) => [role, globMatcher(settings.roles?.[role] ?? [])] as const);
  const isWanted = settings.include?.length ? globMatcher(settings.include) : () => true;
  const isExcluded = globMatcher(settings.exclude ?? []);
  const rows = files.rows();
  const labels = rows.map((file) => {
    const override = overrides.find(([, matches]) => matches(file.path));
    return override ? ([override[0], 'the config says so'] as const) : byRules(file);
  });
  const roles = new Frame(PATH_ROLES, {
    path: files.columns.path,
    role: stringColumn(labels.map(([role]) => role)),
    why: stringColumn(labels.map(([, why]) => why)),
    included: numberColumn(rows.map(({ path }) => Number(isWanted(path) && !isExcluded(path)))),
  });
  return { outputs: { roles } };
};
