// The mistakes in the config's `rules` that its schema cannot state.
import { type Pointer, ValueError } from '../kernel/core/errors.js';
import type { Config } from '../sdk/config.schema.js';

type Rule = NonNullable<Config['rules']>[number];

const FORMS = 'A rule has "from" with "not_to" or "not_to_packages", or else "acyclic".';
const GLOB_KEYS = ['from', 'not_to', 'not_to_packages', 'acyclic', 'except'] as const;

function checkForm(rule: Rule, at: Pointer): void {
  if (rule.acyclic !== undefined) {
    const other = (['from', 'not_to', 'not_to_packages'] as const).find((key) => rule[key] !== undefined);
    if (other) throw new ValueError([...at, other], `a rule cannot have both "acyclic" and "${other}"`, 'Write two.');
  } else if (rule.from === undefined) throw new ValueError(at, `the rule "${rule.id}" has no "from"`, FORMS);
  else if (rule.not_to === undefined && rule.not_to_packages === undefined)
    throw new ValueError(at, `the rule "${rule.id}" has no "not_to"`, FORMS);
}

/** The matcher would take an open bracket as text, and the rule would then forbid less than was meant. */
function checkGlobs(globs: string | readonly unknown[], at: Pointer): void {
  if (typeof globs !== 'string') {
    for (const [index, each] of globs.entries()) checkGlobs(each as typeof globs, [...at, index]);
    return;
  }
  const unescaped = globs.replace(/\\./gs, '');
  const count = (bracket: string) => unescaped.split(bracket).length;
  const open = ['{}', '[]'].find(([opening, closing]) => count(opening!) > count(closing!));
  if (open)
    throw new ValueError(at, `the glob "${globs}" lacks a "${open[1]}"`, `Add it, or put a \\ before the ${open[0]}.`);
  // A PHP namespace is written with backslashes.
  const mayNamePackage = at.includes('not_to_packages') || (at.includes('except') && at.at(-1) === 1);
  if (!mayNamePackage && /\\\w/.test(globs))
    throw new ValueError(at, `the glob "${globs}" has a \\ between folders`, 'Write / instead.');
}

export function checkRules(rules: readonly Rule[]): void {
  const ids = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    const at = ['rules', index];
    if (ids.has(rule.id)) throw new ValueError([...at, 'id'], `two rules have the id "${rule.id}"`, 'Rename one.');
    ids.add(rule.id);
    checkForm(rule, at);
    for (const key of GLOB_KEYS) checkGlobs(rule[key] ?? [], [...at, key]);
  }
}
