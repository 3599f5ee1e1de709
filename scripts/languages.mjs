// Writes generated/languages.ts, which lists each folder of operations/source/languages/ that has a language.ts.
import { fs, glob } from 'zx';

export function generateLanguages() {
  const files = glob.sync('operations/source/languages/*/language.ts').sort();
  const names = files.map((_, index) => `language${index}`);
  const lines = [
    '// Written by scripts/languages.mjs.',
    "import type { Language } from '../operations/source/languages/language.js';",
    ...files.map((file, index) => `import ${names[index]} from '../${file.replace(/\.ts$/, '.js')}';`),
    `export const LANGUAGES: readonly Language[] = [${names.join(', ')}];`,
  ];
  fs.outputFileSync('generated/languages.ts', `${lines.join('\n')}\n`);
}
