// Sorts a report's runs by repository, and finds what a reader would call each.
import { basename } from 'node:path';
import { describeRepository } from '../../catalog/registry.js';
import { shortId } from '../../kernel/core/digest.js';
import type { ReportRepository } from '../../kernel/documents/report.js';
import { pinnedRevisions, type RunDocument } from '../../kernel/documents/run.js';
import { stringsOf } from '../../kernel/frames/column.js';
import { Frame } from '../../kernel/frames/frame.js';
import type { Description } from '../../sdk/registration.js';
import type { Workspace } from '../workspace.js';
import type { Shown } from './shown.js';

interface Placed extends Pick<Shown, 'opened' | 'folder' | 'given'> {
  readonly commit: string | undefined;
  readonly description: Description | undefined;
}

const SEVERAL = 'Several repositories';
const isOfSeveral = ({ nodes }: RunDocument) =>
  nodes.some(({ gathers, operation }) => gathers || operation.startsWith('each.'));

/** A run from another machine is taken for one of this repository if that has its commit. */
async function place(
  workspace: Workspace,
  { opened, folder, given }: Shown,
  described: Map<string, Promise<Description | undefined>>,
): Promise<Placed> {
  if (isOfSeveral(opened.run))
    return { opened, given: SEVERAL, commit: undefined, folder: undefined, description: undefined };
  const revisions = pinnedRevisions(opened);
  const commit = revisions.length === 1 ? revisions[0] : undefined;
  const key = `${commit} ${folder}`;
  if (!described.has(key)) described.set(key, describeRepository(folder ?? workspace.root, commit, workspace.signal));
  const description = await described.get(key);
  const isHere = folder !== undefined || typeof description?.time === 'number';
  return {
    opened,
    given,
    commit,
    folder: isHere ? (folder ?? workspace.root) : undefined,
    description: isHere ? description : undefined,
  };
}

async function commitsIn({ opened, commit }: Placed): Promise<Set<string>> {
  const values = await Promise.all(opened.artifacts.map((artifact) => artifact.value()));
  const columns = values.flatMap((value) => (value instanceof Frame && value.columns.commit) || []);
  return new Set([...(commit ? [commit] : []), ...columns.flatMap((column) => stringsOf(column) ?? [])]);
}

/** Clones of one origin are one repository. Where a run's place is unknown, only a shared commit can tell. */
async function areKin(a: Placed, b: Placed): Promise<boolean> {
  if (a.given === SEVERAL || b.given === SEVERAL) return a.given === b.given;
  if (a.folder === undefined || b.folder === undefined) {
    const known = await commitsIn(a);
    return [...(await commitsIn(b))].some((commit) => known.has(commit));
  }
  const homes = [b.folder, b.description?.origin];
  return [a.folder, a.description?.origin].some((home) => home && homes.includes(home));
}

function folderName({ folder, given, opened }: Placed): string {
  const name = basename(folder ?? given ?? '').replace(/(.)\.git$/, '$1');
  return name === '' || name === '.' ? `run ${shortId(opened.run.run_id)}` : name;
}

/** The server's name for each, or its folder's where that is taken, and a number where both are. */
function namesOf(firsts: readonly Placed[]): string[] {
  const usual = firsts.map((it) => it.description?.name ?? folderName(it));
  const names = usual.map((name, at) =>
    usual.indexOf(name) === usual.lastIndexOf(name) ? name : folderName(firsts[at]!),
  );
  return names.map((name, at) => {
    const before = names.slice(0, at).filter((other) => other === name).length;
    return before > 0 ? `${name} (${before + 1})` : name;
  });
}

/** The repositories, and for each run the index of its own. */
export async function repositoriesOf(workspace: Workspace, shown: readonly Shown[]) {
  const groups: Placed[][] = [];
  const indexes: number[] = [];
  const described = new Map();
  for (const placed of await Promise.all(shown.map((it) => place(workspace, it, described)))) {
    let index = 0;
    while (index < groups.length && !(await areKin(groups[index]![0]!, placed))) index++;
    groups[index] = [...(groups[index] ?? []), placed];
    indexes.push(index);
  }
  const names = namesOf(groups.map(([first]) => first!));
  const repositories = groups.map((group, index): ReportRepository => {
    const { commit = null, description } = group.findLast((it) => it.commit) ?? group[0]!;
    return { name: names[index]!, commit, time: description?.time ?? null, forge: description?.forge ?? null };
  });
  return { repositories, indexes };
}
