import { listOf, mapValues, type Run } from '../../../src/sdk/index.js';
import type { Settings } from '../roles.js';
import type contract from './contract.js';

type Section = Readonly<Record<string, unknown>> | null | undefined;

const lists = (section: unknown) => mapValues((section as Section) ?? {}, listOf<string>);

export const run: Run<typeof contract> = async ({ parameters, providers }) => {
  const config = parameters.use_config ? await providers.files.config() : {};
  const settings: Settings = {
    include: listOf(config.include),
    exclude: listOf(config.exclude),
    quiet: listOf(config.quiet),
    roles: lists(config.roles),
    commits: mapValues((config.commits as Section) ?? {}, lists),
    groups: lists(config.groups),
    people: lists(config.people),
    teams: lists(config.teams),
  };
  return { outputs: { settings } };
};
