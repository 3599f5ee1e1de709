// A module's or a class's name can outlive its file, and then those who use that name need no change.
import { baseName } from '../../../src/sdk/index.js';
import type { Edit } from '../text/edit.js';
import { extensionOf } from '../text/kinds.js';
import { definedIn } from './definitions.js';
import { findWhole } from './names.js';

/** Whether one of the change's files keeps the name of `gone`. */
type Keeps = (edit: Edit, name: string, gone: Edit) => boolean;

/** An inline module, or a `use` that gives the name to something else. */
const inRust: Keeps = ({ addedCode }, name) => {
  const statements = addedCode.match(/\bmod \w+ \{|\buse [^;]{1,2000};/g) ?? [];
  return statements.some((it) => findWhole(it.replace(/\w+::/g, ''), name) >= 0);
};

const inPython: Keeps = ({ path, addedCode }, name) =>
  baseName(path) === '__init__.py' && findWhole(addedCode, `as ${name}`) >= 0;

/** A class is known by its namespace or package, whatever its file is called. */
const byClass: Keeps = (edit, name, gone) =>
  edit.namespace === gone.namespace &&
  edit.package === gone.package &&
  edit.addedCode.split('\n').some((line) => line.includes(name) && definedIn(line.trimEnd()) === name);

const BY_EXTENSION: Readonly<Record<string, Keeps>> = {
  '.rs': inRust,
  '.py': inPython,
  '.php': byClass,
  '.java': byClass,
  '.kt': byClass,
  '.scala': byClass,
};

export const keepsName = (edits: readonly Edit[], name: string, gone: Edit) =>
  edits.some((edit) => BY_EXTENSION[extensionOf(edit.path)]?.(edit, name, gone) && isSameKind(edit, gone));

/** A class may be ported from one language of the JVM to another. */
const isSameKind = (edit: Edit, gone: Edit) =>
  extensionOf(edit.path) === extensionOf(gone.path) || gone.package !== undefined;
