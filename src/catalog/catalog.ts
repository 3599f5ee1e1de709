import { join } from 'node:path';
import { OPERATIONS, PARTS, WORKLOADS } from '../../generated/catalog.js';
import { AditError, type Pointer } from '../kernel/core/errors.js';
import { own } from '../kernel/core/json.js';
import { lookUp, suggest } from '../kernel/core/near-match.js';
import { sortedUnique } from '../kernel/core/order.js';
import { located, plainSource, type Source } from '../kernel/core/source.js';
import type { Workload } from '../kernel/documents/workload.js';
import { withEach } from '../kernel/graph/each.js';
import { withParts } from '../kernel/graph/include.js';
import { type CheckedWorkload, checkWorkload } from '../kernel/graph/plan.js';
import { withUses } from '../kernel/graph/uses.js';
import { operationName } from '../kernel/types/operation.js';
import type { RunnableOperation } from '../sdk/operation.js';
import { checkPictures } from './pictures.js';
import { type CatalogFiles, ON_DISK, readOnly, yamlFilesIn } from './yaml/files.js';

/**
 * The workloads of the first release, which no repository can replace. Any other built-in gives way to a user's own
 * workload of its name, so that a new release cannot take a name from them.
 */
const FIRST_BUILT_INS = [
  'attention',
  'backtest',
  'changes',
  'check',
  'churn',
  'cochange',
  'communication',
  'coupling',
  'coupling-diff',
  'estate',
  'excerpt',
  'hidden-coupling',
  'hotspots',
  'impact',
  'imports',
  'mutants',
  'ownership',
  'packet',
  'patterns',
  'roles',
  'search',
  'summary',
  'survey',
  'why',
];

/** Whether what a workload does can depend on which of the user's own were approved. */
export const needsApproved = (id: string) => id === 'attention' || !FIRST_BUILT_INS.includes(id);

export interface CatalogCopies {
  /** Default: those on disk. */
  readonly files?: CatalogFiles;
  /** The workloads in these take the place of any others of their names. */
  readonly approved?: CatalogFiles;
}

const shipped = new WeakSet<CheckedWorkload>();

/** Whether it comes with adit, and is not a user's of the same name. */
export const isShipped = (workload: CheckedWorkload) => shipped.has(workload);

/** The built-in workloads and operations, and a user's own beside them. A file is read only when it is asked for. */
export class Catalog {
  readonly folder: string;
  /** By `id@revision`. */
  readonly operations: Readonly<Record<string, RunnableOperation>>;
  readonly files: CatalogFiles;
  readonly #approved: Catalog | undefined;
  readonly #files: ReadonlyMap<string, string[]>;
  readonly #checked = new Map<string, Promise<CheckedWorkload>>();
  readonly #builtIns = new Map<string, CheckedWorkload>();

  constructor(
    folder: string,
    ownOperations: readonly RunnableOperation[],
    { files = ON_DISK, approved }: CatalogCopies = {},
  ) {
    this.folder = folder;
    this.files = files;
    this.#approved = approved && new Catalog(folder, ownOperations, { files: approved });
    this.operations = Object.fromEntries(
      [...OPERATIONS, ...ownOperations].map((it) => [operationName(it.contract), it]),
    );
    this.#files = new Map([
      ...yamlFilesIn(join(folder, 'workloads'), files.entries),
      ...(this.#approved ? this.#approved.#files : []),
    ]);
  }

  /** Whether a workload is read from the approved copy. */
  isApproved(id: string): boolean {
    return this.#approved?.fileOf(id) !== undefined;
  }

  /** The catalog that a workload and its scenarios are read from. */
  holderOf(id: string): Catalog {
    return this.isApproved(id) ? this.#approved! : this;
  }

  /** The user's own. */
  ownIds(): string[] {
    return this.workloadIds().filter((id) => this.fileOf(id) !== undefined);
  }

  builtInWorkloads(): readonly Workload[] {
    return Object.values(WORKLOADS).map((read) => read());
  }

  workloadIds(): string[] {
    return sortedUnique([...Object.keys(WORKLOADS), ...this.#files.keys()]);
  }

  isBuiltIn(id: string): boolean {
    return this.#isBuiltInWorkload(id) || OPERATIONS.some(({ contract }) => contract.id === id);
  }

  #isBuiltInWorkload(id: string): boolean {
    return Object.hasOwn(WORKLOADS, id) && (FIRST_BUILT_INS.includes(id) || !this.#files.has(id));
  }

  /** The user's files that are not read, since a built-in has their name. */
  shadowedFiles(): string[] {
    return FIRST_BUILT_INS.flatMap((id) => this.#files.get(id) ?? []);
  }

  /** Of a workload of the user's own. */
  fileOf(id: string): string | undefined {
    return this.isBuiltIn(id) ? undefined : this.#files.get(id)?.[0];
  }

  workload(id: string): Promise<CheckedWorkload> {
    if (this.isApproved(id)) return this.holderOf(id).workload(id);
    const check = async () => (this.#isBuiltInWorkload(id) ? this.builtIn(id) : this.#check(await this.#read(id)));
    const checked = this.#checked.get(id) ?? check();
    this.#checked.set(id, checked);
    return checked;
  }

  findOperation(name: string): RunnableOperation | undefined {
    return (
      own(this.operations, name) ?? Object.values(this.operations).findLast(({ contract }) => contract.id === name)
    );
  }

  /** By `id` or `id@revision`. */
  operation(name: string): RunnableOperation {
    const found = this.findOperation(name);
    if (found) return found;
    const known = name.includes('@')
      ? Object.keys(this.operations)
      : Object.values(this.operations).map((it) => it.contract.id);
    throw new AditError(`unknown operation "${name}"`, suggest(name, known));
  }

  /** As it ships, whatever a user has of that name. */
  builtIn(id: string, at: Pointer = []): CheckedWorkload {
    const read = lookUp(WORKLOADS, id, 'built-in workload', at);
    const checked = this.#builtIns.get(id) ?? this.#check(plainSource(`the workload ${id}`, read()));
    this.#builtIns.set(id, checked);
    shipped.add(checked);
    return checked;
  }

  #check(written: Source<Workload>): CheckedWorkload {
    const whole = withUses(withParts(written, PARTS), (id) => this.builtIn(id, ['uses', id]), this.operations);
    const { source, operations } = withEach(whole, (id) => this.builtIn(id, ['each', 'workload']), this.operations);
    const workload = checkWorkload(source, operations);
    located(source, () => checkPictures(source.value.views?.report ?? {}, workload.nodes));
    return workload;
  }

  async #read(id: string): Promise<Source<Workload>> {
    const files = this.#files.get(id);
    if (!files) throw new AditError(`unknown workload "${id}"`, suggest(id, this.workloadIds()));
    const source = await readOnly<Workload>(files, 'workload', this.files);
    const at = source.locate(['id']);
    if (source.value.id !== id) {
      throw new AditError(
        `${at}: the id "${source.value.id}" is not the file's name`,
        `Write "id: ${id}", or rename it.`,
      );
    }
    if (this.findOperation(id)) throw new AditError(`${at}: "${id}" is the id of an operation`, 'Choose another.');
    return source;
  }
}
