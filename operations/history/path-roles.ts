import type { RowOf } from '../../src/sdk/index.js';
import { pathMatcher, readable } from '../../src/sdk/index.js';
import type { FILES } from '../git/index.js';
import { type Role, RULES } from './path-rules.js';
import { PATH_ROLE_NAMES, type Settings } from './roles.js';

type File = Partial<RowOf<typeof FILES>> & { path: string };

const ATTRIBUTES = [
  ['vendored', 'vendored'],
  ['generated', 'generated'],
  ['documentation', 'docs'],
] as const;

/** An attribute that is turned off cancels the rules for its role. */
function byRules(file: File): readonly [Role, string] {
  for (const [attribute, role] of ATTRIBUTES)
    if (file[attribute]) return [role, `.gitattributes sets linguist-${attribute}`];
  const isCancelled = (role: Role) => ATTRIBUTES.some(([attribute, its]) => its === role && file[attribute] === false);
  const path = readable(file.path);
  const rule = RULES.find(([role, , pattern]) => pattern.test(path) && !isCancelled(role));
  return rule ? [rule[0], rule[1]] : ['source', 'no other rule applies'];
}

export function pathClassifier(settings: Settings): (file: File) => { role: Role; why: string; included: boolean } {
  const overrides = PATH_ROLE_NAMES.map((role) => [role, pathMatcher(settings.roles?.[role] ?? [])] as const);
  const isWanted = settings.include?.length ? pathMatcher(settings.include) : () => true;
  const isExcluded = pathMatcher(settings.exclude ?? []);
  return (file) => {
    const override = overrides.find(([, matches]) => matches(file.path));
    const [role, why] = override ? [override[0], 'the config says so'] : byRules(file);
    return { role, why, included: isWanted(file.path) && !isExcluded(file.path) };
  };
}
