import type { RowOf } from '../../src/sdk/index.js';
import { Frame, numberColumn, pathMatcher, readable, stringColumn } from '../../src/sdk/index.js';
import type { FILES } from '../git/index.js';
import { MARKS, type Mark } from './content/marks.js';
import { type PathRole, RULES } from './path-rules.js';
import { isTooling, PATH_ROLE_NAMES, PATH_ROLES, type Settings } from './roles.js';

type File = Partial<RowOf<typeof FILES>> & { path: string };

interface Label {
  readonly role: PathRole;
  readonly why: string;
  readonly included: boolean;
  /** Whether a mark in the file's content would change its role. Only such a file is worth reading. */
  readonly turnsOnContent: boolean;
}

const ATTRIBUTES = [
  ['vendored', 'vendored'],
  ['generated', 'generated'],
  ['documentation', 'docs'],
] as const;

const settled = (role: PathRole, why: string) => ({ role, why, turnsOnContent: false });

/** An attribute that is turned off cancels the rules for its role. */
function byRules(file: File, mark: Mark | undefined): Omit<Label, 'included'> {
  for (const [attribute, role] of ATTRIBUTES)
    if (file[attribute]) return settled(role, `.gitattributes sets linguist-${attribute}`);
  const isCancelled = (role: PathRole) =>
    ATTRIBUTES.some(([attribute, its]) => its === role && file[attribute] === false);
  const path = readable(file.path);
  const rule = RULES.find(([role, , pattern]) => pattern.test(path) && !isCancelled(role));
  const [role, why] = rule ?? (['source', 'no other rule applies'] as const);
  if (isTooling(role) || isCancelled('generated')) return settled(role, why);
  return mark ? settled('generated', MARKS[mark]) : { role, why, turnsOnContent: true };
}

export function pathClassifier(settings: Settings): (file: File, mark?: Mark) => Label {
  const overrides = PATH_ROLE_NAMES.map((role) => [role, pathMatcher(settings.roles?.[role] ?? [])] as const);
  const isWanted = settings.include?.length ? pathMatcher(settings.include) : () => true;
  const isExcluded = pathMatcher(settings.exclude ?? []);
  return (file, mark) => {
    const override = overrides.find(([, matches]) => matches(file.path));
    const label = override ? settled(override[0], 'the config says so') : byRules(file, mark);
    return { ...label, included: isWanted(file.path) && !isExcluded(file.path) };
  };
}

export function asRoles(files: Frame<typeof FILES>, labels: readonly Label[]): Frame<typeof PATH_ROLES> {
  return new Frame(PATH_ROLES, {
    path: files.columns.path,
    role: stringColumn(labels.map(({ role }) => role)),
    why: stringColumn(labels.map(({ why }) => why)),
    included: numberColumn(labels.map(({ included }) => Number(included))),
  });
}
