import { append } from '../../../../src/sdk/index.js';
import { remembered } from '../../resolving/remembered.js';
import type { Fact } from '../../resolving/resolver.js';
import { qualified } from './names.js';
import type { Projects } from './projects.js';

/** The files that declare a namespace or a type, as far as one project sees them. */
export interface Declared {
  /** The name of these files as a package. If they are not all that declare it, it lists their projects. */
  readonly id: string;
  readonly files: readonly string[];
  /** False if only projects that it does not refer to declare it. */
  readonly isSeen: boolean;
  /** Whether the files add to one thing, as those of a namespace or a partial type do, and are no rivals. */
  readonly isShared: boolean;
}

type Find = (name: string, project: string) => Declared | undefined;

function finder(declarations: ReadonlyMap<string, Fact[]>, projects: Projects): Find {
  const homesOf = remembered(String, (name: string) => [
    ...new Set(declarations.get(name)!.map(({ path }) => projects.of(path))),
  ]);
  const within = remembered(
    (name: string, homes: string[]) => [name, ...homes].join('\0'),
    (name, homes): Declared => {
      const isPart = homes.length > 0 && homes.length < homesOf(name).length;
      const facts = declarations.get(name)!.filter(({ path }) => !isPart || homes.includes(projects.of(path)));
      const isOneType = facts.every(
        ({ form, path }) => form === 'partial' && projects.of(path) === projects.of(facts[0]!.path),
      );
      return {
        id: `dotnet:${name}${isPart ? ` in ${homes.map((home) => home || 'no project').join(', ')}` : ''}`,
        files: [...new Set(facts.map(({ path }) => path))],
        isSeen: homes.length > 0,
        isShared: isOneType || facts.some(({ kind }) => kind === 'package') || name === '',
      };
    },
  );
  const seen = remembered(
    (name: string, project: string) => `${name} ${project}`,
    (name, project) => {
      const homes = homesOf(name).filter((home) => projects.sees(project, home));
      // A project's own type hides one of the same name in another.
      const isOwnType = name !== '' && declarations.get(name)![0]!.kind === 'class' && homes.includes(project);
      return within(name, isOwnType ? [project] : homes);
    },
  );
  return (name, project) => (declarations.has(name) ? seen(name, project) : undefined);
}

export function declarationsIn(facts: readonly Fact[], projects: Projects): { namespace: Find; type: Find } {
  const namespaces = new Map<string, Fact[]>();
  const types = new Map<string, Fact[]>();
  for (const fact of facts) {
    if (fact.kind === 'package') append(namespaces, fact.name, fact);
    if (fact.kind !== 'class') continue;
    append(types, qualified(fact.scope, fact.detail), fact);
    if (fact.scope === '') append(namespaces, '', fact);
  }
  return { namespace: finder(namespaces, projects), type: finder(types, projects) };
}
