import { digestJson, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ parameters: { file: name }, providers: { files } }) => {
  const text = files.read(name, 2 ** 22);
  return { outputs: { file: { name, text } }, source: { id: 'file', revision: digestJson(text) } };
};
