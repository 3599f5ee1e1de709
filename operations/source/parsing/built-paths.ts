// Paths that code builds from its own location, as `dirname(__FILE__) . '/a.php'` does.
import { MAX_NAME } from './facts.js';

/** Stands for the path of the file being parsed, which is not known: a parse is shared by all files with its content. */
export const THIS_FILE = '\0';
export const THIS_FOLDER = `${THIS_FILE}/..`;

/** An expression of more nodes than this is taken to be computed, which bounds the work and the depth of the stack. */
export const MOST_STEPS = 100;

/** Joins the parts of a path. It is unknown if any of them is. */
export function joined(parts: readonly (string | undefined)[], separator = ''): string | undefined {
  const path = parts.includes(undefined) ? undefined : parts.join(separator);
  return path !== undefined && path.length < MAX_NAME ? path : undefined;
}

/**
 * The name and form of an import of a path: `file` and a route from the file's folder if it starts at the file, or else
 * the path as it is. Undefined if it depends on what the file or its folder is called.
 */
export function importOf(path: string | undefined, otherForm: string): { name: string; form: string } | undefined {
  if (!path) return undefined;
  if (!path.includes(THIS_FILE)) return { name: path, form: otherForm };
  if (!path.startsWith(`${THIS_FILE}/`)) return undefined;
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  const name = steps.join('/') || '.';
  return name.includes(THIS_FILE) || /\/\.\.[^/]/.test(path) ? undefined : { name, form: 'file' };
}
