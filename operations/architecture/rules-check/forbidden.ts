import type { Matchers } from './matchers.js';
import { type Import, sharedFolder, type Tree } from './tree.js';

export interface Break {
  readonly found: Import;
  readonly target: string;
}

/** The imports that a rule forbids, and those of a package that may or may not lead to its forbidden files. */
export function forbiddenImports(tree: Tree, rule: Matchers): { breaks: Break[]; doubtful: Import[] } {
  const forbiddenIn = new Map(
    Array.from(tree.packages, ([name, { files }]) => {
      const forbidden = files.filter(rule.isForbidden);
      return [name, forbidden.length > 0 ? { files: forbidden, folder: sharedFolder(forbidden) } : undefined];
    }),
  );
  const breaks: Break[] = [];
  const doubtful: Import[] = [];
  for (const found of tree.imports.filter(rule.covers)) {
    const { path, name, target, target_package, resolution } = found;
    const inPackage = resolution === 'resolved' && target === null ? forbiddenIn.get(target_package!) : undefined;
    if (target !== null && target !== path && rule.isForbidden(target)) {
      if (!rule.isExcepted(found, target)) breaks.push({ found, target });
    } else if (inPackage?.files.some((file) => file !== path && !rule.isExcepted(found, file))) {
      const { isFlat, files } = tree.packages.get(target_package!)!;
      if (isFlat || files.length === inPackage.files.length) breaks.push({ found, target: inPackage.folder });
      else doubtful.push(found);
    } else if (rule.isForbiddenName(found) && !rule.isExcepted(found)) breaks.push({ found, target: name });
  }
  return { breaks, doubtful };
}
