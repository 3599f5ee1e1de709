import { join } from 'node:path';
import { OPERATIONS, PARTS, WORKLOADS } from '../../generated/catalog.js';
import { AditError } from '../kernel/core/errors.js';
import { own } from '../kernel/core/json.js';
import { lookUp, suggest } from '../kernel/core/near-match.js';
import { sortedUnique } from '../kernel/core/order.js';
import { located, plainSource, type Source } from '../kernel/core/source.js';
import type { Workload } from '../kernel/documents/workload.js';
import { withParts } from '../kernel/graph/include.js';
import { type CheckedWorkload, checkWorkload } from '../kernel/graph/plan.js';
import { withUses } from '../kernel/graph/uses.js';
import { operationName } from '../kernel/types/operation.js';
import type { RunnableOperation } from '../sdk/operation.js';
import { checkPictures } from './pictures.js';
import { readOnly, yamlFilesIn } from './yaml/files.js';

/** The built-in workloads and operations, and a user's own beside them. A file is read only when it is asked for. */
export class Catalog {
  readonly folder: string;
  /** By `id@revision`. */
  readonly operations: Readonly<Record<string, RunnableOperation>>;
  readonly #files: ReadonlyMap<string, string[]>;
  readonly #checked = new Map<string, Promise<CheckedWorkload>>();

  constructor(folder: string, ownOperations: readonly RunnableOperation[]) {
    this.folder = folder;
    this.operations = Object.fromEntries(
      [...OPERATIONS, ...ownOperations].map((it) => [operationName(it.contract), it]),
    );
    this.#files = yamlFilesIn(join(folder, 'workloads'));
  }

  builtInWorkloads(): readonly Workload[] {
    return WORKLOADS;
  }

  workloadIds(): string[] {
    return sortedUnique([...WORKLOADS.map(({ id }) => id), ...this.#files.keys()]);
  }

  isBuiltIn(id: string): boolean {
    return WORKLOADS.some((workload) => workload.id === id) || OPERATIONS.some(({ contract }) => contract.id === id);
  }

  /** A repository cannot replace a built-in workload: these files of its own are not read. */
  shadowedFiles(): string[] {
    return WORKLOADS.flatMap(({ id }) => this.#files.get(id) ?? []);
  }

  /** Of a workload of the user's own. */
  fileOf(id: string): string | undefined {
    return this.isBuiltIn(id) ? undefined : this.#files.get(id)?.[0];
  }

  workload(id: string): Promise<CheckedWorkload> {
    const checked = this.#checked.get(id) ?? this.#read(id).then((source) => this.#check(source));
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
  #builtIn(id: string): CheckedWorkload {
    const byId = Object.fromEntries(WORKLOADS.map((it) => [it.id, it]));
    return this.#check(plainSource(id, lookUp(byId, id, 'built-in workload', ['uses', id])));
  }

  #check(written: Source<Workload>): CheckedWorkload {
    const source = withUses(withParts(written, PARTS), (id) => this.#builtIn(id), this.operations);
    const workload = checkWorkload(source, this.operations);
    located(source, () => checkPictures(source.value.views?.report ?? {}, workload.nodes));
    return workload;
  }

  async #read(id: string): Promise<Source<Workload>> {
    const builtIn = WORKLOADS.find((workload) => workload.id === id);
    if (builtIn) return plainSource(`the workload ${id}`, builtIn);
    const files = this.#files.get(id);
    if (!files) throw new AditError(`unknown workload "${id}"`, suggest(id, this.workloadIds()));
    const source = await readOnly<Workload>(files, 'workload');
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
