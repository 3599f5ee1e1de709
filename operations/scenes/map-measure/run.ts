import { append, compareUtf8, type Run } from '../../../src/sdk/index.js';
import { isTooling, rolesByPosition, withoutAddress, workIn } from '../../history/index.js';
import { CachedParses, OUTLINES, outlineFiles } from '../../source/index.js';
import type contract from './contract.js';

export { outlineFiles };

type Call = Parameters<Run<typeof contract>>[0];

/** By today's path, the positions of the commits that count as its revisions, oldest first. */
function revisionsByPath({ touches, labels }: Call['inputs']): Map<string, number[]> {
  const [roles, found] = [rolesByPosition(labels), new Map<string, number[]>()];
  for (let row = 0; row < touches.length; row++) {
    const [today, position] = [touches.cell('today', row) as string | null, touches.cell('position', row) as number];
    const work = workIn(roles.get(position));
    const counts = work === 'additions' ? touches.cell('status', row) === 'A' : work !== 'none';
    if (today !== null && counts && found.get(today)?.at(-1) !== position) append(found, today, position);
  }
  return found;
}

function topAuthorFinder({ commits, identities }: Call['inputs']) {
  const people = new Map(
    identities.rows().map(({ name, email, person }) => [`${name} <${email}>`, withoutAddress(person)]),
  );
  return (positions: readonly number[]) => {
    const counts = new Map<string, number>();
    for (const position of positions) {
      const person = people.get((commits.cell('author', position) as string).replace(/(?<=>) via .*/, ''));
      if (person !== undefined) counts.set(person, (counts.get(person) ?? 0) + 1);
    }
    return [...counts].sort((a, b) => b[1] - a[1] || compareUtf8(a[0], b[0]))[0]?.[0] ?? null;
  };
}

async function complexities(call: Call, paths: ReadonlySet<string>): Promise<Map<string, number | undefined>> {
  const files = call.inputs.files.rows().filter(({ path }) => paths.has(path));
  const parses = new CachedParses(OUTLINES, call.inputs.corpus, call);
  await parses.parse(files);
  return new Map(files.map((file) => [file.path, parses.get(file)?.complexity]));
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters } = call;
  const files = inputs.roles.rows();
  const mined = new Set(files.flatMap(({ path, role, included }) => (included && !isTooling(role) ? path : [])));
  const parsed = parameters.height === 'complexity' ? await complexities(call, mined) : undefined;
  const [revisionsOf, topAuthorOf] = [revisionsByPath(inputs), topAuthorFinder(inputs)];
  const measures = files.map(({ path, role, included }) => {
    const nothing = { path, role, value: null, revisions: null, top_author: null, last_commit: null };
    if (!mined.has(path)) return { ...nothing, no_data: included ? `its role is ${role}` : 'the config leaves it out' };
    const positions = revisionsOf.get(path) ?? [];
    const value = parsed ? (parsed.get(path) ?? null) : positions.length;
    return {
      path,
      role,
      value,
      revisions: positions.length,
      top_author: topAuthorOf(positions),
      last_commit: positions.length > 0 ? (inputs.commits.cell('commit', positions.at(-1)!) as string) : null,
      no_data: value === null ? 'it is no code that adit can parse' : null,
    };
  });
  return { outputs: { measures } };
};
