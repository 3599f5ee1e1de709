import { AditError, globMatcher } from '../../../src/sdk/index.js';

interface Rule {
  readonly line: number;
  readonly owners: readonly string[];
  /** GitLab's `!`, which no later rule of the section undoes. */
  readonly excludes: boolean;
  readonly optional: boolean;
  matches(path: string): boolean;
}

interface Section {
  readonly name: string | null;
  readonly rules: Rule[];
}

/** As in `^[Docs][2] @writers`. */
const HEADING = /^(\^?)\[([^\]]+)\](?:\[\d*\])?(?=\s|$)/;
const WORD = /(?:\\.|[^\s\\])+/g;

/** The owners among some words, up to a comment. */
function ownersIn(words: readonly string[]): string[] {
  const comment = words.findIndex((word) => word.startsWith('#'));
  return [...new Set(words.slice(0, comment < 0 ? undefined : comment).filter((word) => /@./.test(word)))];
}

/** As in .gitignore, except that `docs/*` stops at that folder's own files, and GitLab anchors only by a first slash. */
function matcherOf(pattern: string, isGitLab: boolean): Rule['matches'] {
  const plain = pattern.replace(/\\.|[[\]{}]/g, (found) => {
    if (found.length > 1) return /[\s#]/.test(found) ? found[1]! : found;
    return isGitLab && /[[\]]/.test(found) ? found : `\\${found}`;
  });
  const isAnchored = plain.startsWith('/') || (!isGitLab && plain.slice(0, -1).includes('/'));
  const glob = `${isAnchored || plain.startsWith('**/') ? '' : '**/'}${plain.replace(/^\/|\/$/g, '')}`;
  if (glob === '') return () => true;
  const inside = `${glob}/**/*`;
  return globMatcher(plain.endsWith('/') ? [inside] : /(^|\/)\*+$/.test(glob) ? [glob] : [glob, inside]);
}

/** `skipped` are the lines that are no rule. A file that only one of the two forges looks at is read as that one does. */
export function readRules(place: string, text: string) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isGitLab =
    place.startsWith('.gitlab/') || (!place.startsWith('.github/') && lines.some((it) => HEADING.test(it)));
  const sections = new Map<string, Section>([['', { name: null, rules: [] }]]);
  const skipped: number[] = [];
  let current = { section: sections.get('')!, optional: false, owners: [] as string[] };
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const heading = HEADING.exec(line);
    if (heading) {
      const name = heading[2]!.trim();
      const section = sections.get(name.toLowerCase()) ?? { name, rules: [] };
      sections.set(name.toLowerCase(), section);
      const owners = ownersIn(line.slice(heading[0].length).split(/\s+/));
      current = { section, optional: heading[1] === '^', owners };
      continue;
    }
    const [pattern = line, ...words] = line.match(WORD) ?? [];
    const [excludes, named] = [pattern.startsWith('!'), ownersIn(words)];
    if (excludes && place.startsWith('.github/')) {
      skipped.push(index + 1);
      continue;
    }
    try {
      const matches = matcherOf(excludes ? pattern.slice(1) : pattern, isGitLab);
      const owners = named.length > 0 ? named : current.owners;
      current.section.rules.push({ line: index + 1, owners, excludes, optional: current.optional, matches });
    } catch (error) {
      if (!(error instanceof AditError)) throw error;
      skipped.push(index + 1);
    }
  }
  return { sections: [...sections.values()], skipped };
}

/** In each section, the last rule that matches decides. */
export function ownersOf(path: string, sections: readonly Section[]) {
  return sections.flatMap(({ name: section, rules }) => {
    if (rules.some((rule) => rule.excludes && rule.matches(path))) return [];
    const rule = rules.findLast(({ matches }) => matches(path));
    return rule?.owners.map((owner) => ({ path, owner, line: rule.line, section, optional: rule.optional })) ?? [];
  });
}
