import Type, { type TSchema } from 'typebox';
import {
  anyMapping,
  byName,
  either,
  exactly,
  flag,
  list,
  mapping,
  optional,
  orNull,
  text,
} from '../kernel/documents/builders.schema.js';
import type { TypeOf } from '../kernel/documents/definition.js';

const MOST = 1_000;

/** A key may be missing, or have no value. */
const section = <S extends TSchema>(schema: S, description?: string) =>
  optional(orNull(schema, description ? { description } : {}));

const GLOB_SIZE = 'A glob has 1 to 500 characters and at most 6 stars.';
const glob = Type.String({
  maxLength: 500,
  pattern: '^(?!$)[^*]*(\\*+[^*]+){0,5}(\\*+[^*]*)?$',
  description: GLOB_SIZE,
});
const globList = list(glob, { maxItems: MOST });
const globs = either([globList, Type.String({ minLength: 1 })]);
const globsByName = byName(orNull(globs), { maxProperties: MOST });
const globPair = list(glob, { minItems: 2, maxItems: 2, description: 'Write [GLOB, GLOB].' });

const fileRoles = mapping({
  source: section(globs),
  test: section(globs),
  docs: section(globs),
  changelog: section(globs),
  manifest: section(globs),
  lockfile: section(globs),
  ci: section(globs),
  generated: section(globs),
  vendored: section(globs),
});

const parts = list(Type.String({ minLength: 1 }), { maxItems: MOST });
const commitId = Type.String({
  pattern: '^[0-9a-f]{7,64}$',
  description: 'A commit id, or its first 7 digits or more.',
});
const matches = mapping({
  authors: section(parts, 'Parts of NAME <EMAIL>, in any letter case.'),
  subjects: section(parts, 'Parts of the subject, in any letter case.'),
  ids: section(list(commitId, { maxItems: MOST })),
});

const commitRoles = mapping({
  ordinary: section(matches),
  bot: section(matches),
  release: section(matches),
  bulk: section(matches),
  sync: section(matches),
  ignored: section(matches),
  move: section(matches),
});

const policy = mapping({
  exclude: section(
    either([byName(orNull(text()), { maxProperties: MOST }), globList, text()]),
    'Workloads, operations and areas that need no attention: a list, or NAME: REASON.',
  ),
});

const someGlobs = (description: string) =>
  optional(either([list(glob, { minItems: 1, maxItems: MOST }), glob], { description: `${description} ${GLOB_SIZE}` }));

const rule = mapping(
  {
    id: Type.String({ minLength: 1, maxLength: 100, description: 'Give the rule a name, such as "id: ui-not-db".' }),
    from: someGlobs('The files whose imports are held to the rule.'),
    not_to: someGlobs('The files that they must not import.'),
    not_to_packages: someGlobs('The packages that they must not import, by name.'),
    acyclic: someGlobs('The files among which there must be no cycle of imports.'),
    except: section(list(globPair, { maxItems: MOST }), 'Imports that are allowed all the same, each as [FROM, TO].'),
    allow_types: section(flag(), 'Set it to true to allow imports that are only of types.'),
    because: section(Type.String({ maxLength: 500 }), 'A reason, to show with each break.'),
  },
  { description: 'Write { id: NAME, from: GLOB, not_to: GLOB } or { id: NAME, acyclic: GLOB }.' },
);

const names = (description: string) =>
  either([list(Type.String({ minLength: 1 }), { minItems: 1, maxItems: MOST }), Type.String({ minLength: 1 })], {
    description,
  });

const trigger = mapping(
  {
    id: Type.String({ minLength: 1, maxLength: 100, description: 'Give the trigger a name, such as "id: on-commit".' }),
    events: names('Classes of event, such as ref.fast_forward, or path.* for all of a kind.'),
    refs: optional(names('Only events of these refs, such as HEAD or origin/main.')),
    paths: optional(names('Only changes to these files or folders.')),
    require_complete: section(flag(), 'Set it to true to run nothing for a transition that is incomplete.'),
    workload: Type.String({ minLength: 1, description: 'The id of the workload to run.' }),
    parameters: section(anyMapping(), 'PARAMETER: VALUE.'),
    scenarios: section(flag(), "Set it to true to run the workload's scenarios in its place."),
    budget: section(byName(Type.Integer({ minimum: 1 })), 'LIMIT: NUMBER, such as max_time_ms: 60000.'),
  },
  { description: 'Write { id: NAME, events: [CLASS], workload: ID }.' },
);

export const CONFIG = mapping(
  {
    schema: optional(exactly('adit.config.v1')),
    defaults: section(anyMapping(), 'PARAMETER: VALUE, for every workload that has the parameter.'),
    workloads: section(byName(orNull(anyMapping())), 'By workload, PARAMETER: VALUE. These win over "defaults".'),
    include: section(globs, 'If given, only these paths are reported.'),
    exclude: section(globs, 'These paths are never reported.'),
    quiet: section(list(globPair, { maxItems: MOST }), 'Pairs of globs not to report together, in either direction.'),
    roles: section(fileRoles, 'ROLE: GLOBS. These win over attributes and the built-in rules.'),
    commits: section(commitRoles, 'ROLE: MATCHES. These win over the built-in rules.'),
    groups: section(globsByName, 'NAME: GLOBS, for --by group.'),
    people: section(
      byName(orNull(either([parts, Type.String({ minLength: 1 })])), { maxProperties: 10 * MOST }),
      'NAME: IDENTITIES, each an email, a name or NAME <EMAIL>. These win over the .mailmap and the built-in rules.',
    ),
    teams: section(
      globsByName,
      "NAME: MEMBERS, for --teams. A member is an author's name or email, or a glob such as *@example.com.",
    ),
    surfaces: section(globs, 'The areas of the project that must each be owned by a workload.'),
    policy: section(policy),
    rules: section(list(rule, { maxItems: MOST }), 'A list of the rules that `adit rules` holds imports to.'),
    triggers: section(list(trigger, { maxItems: MOST }), 'A list of what `adit watch` runs, and when.'),
  },
  { title: "A repository's .adit/config.yaml" },
);

/** `.adit/config.yaml`. The sections other than `defaults` and `workloads` are for probes to read. */
export type Config = TypeOf<typeof CONFIG>;
