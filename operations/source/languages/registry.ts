import { LANGUAGES } from '../../../generated/languages.js';
import { compareUtf8 } from '../../../src/sdk/index.js';
import type { Ecosystem } from './language.js';

export { LANGUAGES };

export const ECOSYSTEMS: readonly Ecosystem[] = [...new Set(LANGUAGES.map(({ ecosystem }) => ecosystem))].sort((a, b) =>
  compareUtf8(a.name, b.name),
);

export const languageNamed = (name: string) => LANGUAGES.find((language) => language.name === name);
export const ecosystemNamed = (name: string) => ECOSYSTEMS.find((ecosystem) => ecosystem.name === name);

export const languageWithExtension = (extension: string) =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extension));
