import { mapValues, type Run } from '../../src/sdk/index.js';
import type { Settings } from '../shared/roles.js';
import type contract from './contract.js';

type Section = Readonly<Record<string, unknown>> | null | undefined;

/** A key with no value is an empty list, and one glob a list of one. */
const list = <T>(value: unknown) => (Array.isArray(value) ? value : value ? [value] : []) as T[];
const lists = (section: unknown) => mapValues((section as Section) ?? {}, list<string>);

export const run: Run<typeof contract> = async ({ parameters, providers }) => {
  const config = parameters.use_config ? await providers.files.config() : {};
  const settings: Settings = {
    include: list(config.include),
    exclude: list(config.exclude),
    quiet: list(config.quiet),
    roles: lists(config.roles),
    commits: mapValues((config.commits as Section) ?? {}, lists),
    groups: lists(config.groups),
    teams: lists(config.teams),
  };
  return { outputs: { settings } };
};
