// The grammars that adit ships beside those within ast-grep. They are compressed, and a library loads only from a file.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import envPaths from 'env-paths';
import {
  attempt,
  draftName,
  makeScratchFolder,
  packageRoot,
  removePath,
  renamePath,
  syncToDisk,
} from '../../../src/sdk/tools.js';

export interface ShippedGrammar {
  /** Such as `lang-go@0.0.6`. */
  readonly version: string;
  readonly languageSymbol: string;
  readonly expandoChar: string;
  readonly extensions: string[];
}

const PLATFORM = `${process.platform}-${process.arch}`;
const shippedFile = (name: string) => join(packageRoot(), 'dist/grammars', PLATFORM, name);

/** By the name of the package that each was built from. There are none for some platforms. */
export function shippedGrammars(): Record<string, ShippedGrammar> {
  const index = shippedFile('index.json');
  return existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : {};
}

function unpack(grammars: readonly ShippedGrammar[], folder: string): string[] {
  return grammars.map(({ version }) => {
    const library = join(folder, `${version}.so`);
    if (existsSync(library)) return library;
    // Another process may be loading it at any moment, so it appears whole.
    const draft = join(folder, draftName());
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, brotliDecompressSync(readFileSync(shippedFile(`${version}.br`))));
    syncToDisk(draft);
    // Windows cannot replace one that another process has unpacked and loaded meanwhile.
    if (existsSync(library)) removePath(draft);
    else renamePath(draft, library);
    return library;
  });
}

/**
 * Gives `load` the path of each grammar's library. They are kept in the user's own cache folder, and never in the store,
 * which others may fill. A user without one, as in many containers, unpacks them on each run.
 */
export function withLibraries(grammars: readonly ShippedGrammar[], load: (libraries: string[]) => void): void {
  const kept = attempt(() => unpack(grammars, join(envPaths('adit', { suffix: '' }).cache, 'grammars', PLATFORM)));
  const scratch = kept ? undefined : makeScratchFolder('adit-grammars-');
  try {
    load(kept ?? unpack(grammars, scratch!.path));
  } finally {
    void scratch?.remove();
  }
}
