import { digestJson, listOf, mapValues, type Run, sortedUnique } from '../../../src/sdk/index.js';
import type contract from './contract.js';

type Exclusions = string | string[] | Record<string, string | null> | null | undefined;

function withReasons(exclude: Exclusions): Record<string, string> {
  if (exclude && typeof exclude === 'object' && !Array.isArray(exclude)) return mapValues(exclude, (why) => why ?? '');
  return Object.fromEntries(listOf<string>(exclude).map((name) => [name, '']));
}

export const run: Run<typeof contract> = async ({ providers: { files } }) => {
  const [config, { subjects, ...rest }] = [await files.config(), await files.portfolio()];
  const outputs = {
    ...rest,
    subjects: subjects.map(({ tools, owns, ...subject }) => subject),
    claims: subjects.flatMap(({ subject, tools, owns }) => [
      ...tools.map((object) => ({ subject, claim: 'needs', object })),
      ...sortedUnique(owns).map((object) => ({ subject, claim: 'owns', object })),
    ]),
    policy: {
      surfaces: sortedUnique(listOf<string>(config.surfaces)),
      exclude: withReasons((config.policy as { exclude?: Exclusions } | null | undefined)?.exclude),
    },
  };
  return { outputs, source: { id: 'portfolio', revision: digestJson(outputs) } };
};
