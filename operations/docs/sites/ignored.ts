import { AditError, foldersAbove, joinPath, pathMatcher } from '../../../src/sdk/index.js';

/** A line of a `.gitignore`. One with no slash before its end matches at any depth. */
function ruleOf(line: string) {
  const pattern = line.replace(/^!/, '');
  try {
    const fits = pathMatcher([/\/./.test(pattern) ? pattern : `**/${pattern}`]);
    return [{ ignores: pattern === line, fits }];
  } catch (error) {
    if (error instanceof AditError) return [];
    throw error;
  }
}

/** Tells which absent files git would ignore, which is how a project marks what its build makes. */
export function ignoredBy(texts: ReadonlyMap<string, string>): (path: string) => boolean {
  const rules = new Map<string, ReturnType<typeof ruleOf>>();
  const rulesIn = (folder: string) => {
    if (!rules.has(folder)) {
      const lines = (texts.get(joinPath(folder, '.gitignore')!) ?? '').split('\n').map((line) => line.trim());
      rules.set(folder, lines.filter((line) => /^!?[^#!]/.test(line)).flatMap(ruleOf));
    }
    return rules.get(folder)!;
  };
  return (path) => {
    for (const folder of foldersAbove(path)) {
      const inside = folder === '.' ? path : path.slice(folder.length + 1);
      const rule = rulesIn(folder).findLast(({ fits }) => fits(inside));
      if (rule) return rule.ignores;
    }
    return false;
  };
}
