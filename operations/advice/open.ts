import type { Frame } from '../../src/sdk/index.js';
import type { BOTH_PARTS } from '../history/index.js';
import { BasisFiles } from './basis-files.js';
import { Past } from './past.js';
import { Timeline } from './timeline.js';

type Parts = { readonly [Port in keyof typeof BOTH_PARTS]: Frame<(typeof BOTH_PARTS)[Port]> };

/** A history's two parts as one past, of which nothing has been learned yet. */
export function openParts({ touches, labels, names, new_touches, new_labels, new_names }: Parts) {
  return {
    past: new Past(new Timeline([touches, new_touches], [labels, new_labels])),
    files: new BasisFiles(names, new_names),
  };
}
