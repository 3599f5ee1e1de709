import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './rig.js';

export const readPage = (page) => readFileSync(join(ROOT, page), 'utf8');

/** A page's fenced blocks. The word after the language names the file that a block is for. */
export const blocksOf = (page) =>
  [...readPage(page).matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)].map(([, kind, file, text]) => ({
    kind,
    file,
    text,
  }));
