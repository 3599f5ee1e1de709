import type { Digest } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { JsonObject } from '../kernel/core/json.js';
import { consentIn } from '../kernel/graph/consent.js';
import { identityOf } from '../kernel/rey/framing.js';
import type { SourceRef } from '../kernel/runtime/actions/action.js';
import type { Host } from '../kernel/runtime/host.js';
import type { OperationContract } from '../kernel/types/operation.js';
import { GENERAL_REFUSALS } from '../kernel/types/refusal.js';
import type { Memo } from '../sdk/memo.js';
import type { Providers } from '../sdk/operation.js';
import type { Place, Progress, Provider, Registry, Tool } from '../sdk/registration.js';

/** What `Place.once` has made: by folder, and then by the function that made it. */
export type MadeOnce = Map<string, Map<unknown, unknown>>;

export interface MachineOptions {
  /** Given to runs that are to share it. */
  readonly madeOnce?: MadeOnce;
  readonly jobs: number;
  /** Stands for whichever repository is read, in place of what its tool says. */
  readonly repositoryId?: Digest;
  /** The folder of a map's item, or with null of the run's own repository. */
  folderOf(item: string | null): string;
  memo(scope: string): Memo;
  notice(text: string): void;
  progress(progress: Progress): void;
}

/** What one action is, as far as that decides which providers it gets. */
interface ProviderRequest {
  readonly contract: OperationContract;
  readonly parameters: JsonObject;
  readonly item: string | null;
  /** Without one, the memo keeps nothing. */
  readonly memoScope: Digest | undefined;
  readonly signal: AbortSignal;
}

const NO_MEMO: Memo = { get: () => undefined, put: () => undefined };

function mayUse({ needs }: Provider, { tools = [], execution, parameters }: OperationContract): boolean {
  if (needs === 'probe') return execution === 'probe';
  if (needs === 'consent') return execution === 'probe' && Object.values(parameters).some(({ consent }) => consent);
  return tools.includes(needs.tool);
}

/** A tool that was not declared would be missing from the cache key and the lineage. */
function undeclared({ needs }: Provider, { id }: OperationContract): AditError {
  if (needs === 'probe') return new AditError(`${id} reads files, and is no probe`, "Set its execution to 'probe'.");
  if (needs === 'consent')
    return new AditError(`${id} runs commands without consent`, 'Make it a probe with a "consent" parameter.');
  return new AditError(
    `${id} uses ${needs.tool} without declaring it`,
    `Add '${needs.tool}' to its contract's "tools".`,
  );
}

/** The digests of the code outside an operation that can shape its outputs. */
export function supportingCode({ runtime, tools, providers }: Registry, contract: OperationContract): Digest[] {
  const declared = tools.filter(({ tool }) => contract.tools?.includes(tool.id));
  const usable = providers.filter(({ provider }) => mayUse(provider, contract));
  return [runtime, ...[...declared, ...usable].map(({ code }) => code)];
}

/** The registered tools and providers on this machine, for the length of one run. */
export class Machine implements Host {
  readonly refusals: Host['refusals'];
  readonly options: MachineOptions;
  readonly #registry: Registry;
  readonly #versions = new Map<string, Promise<string>>();
  readonly #made: MadeOnce;

  constructor(registry: Registry, options: MachineOptions) {
    this.#registry = registry;
    this.options = options;
    this.#made = options.madeOnce ?? new Map();
    const registrants = [...registry.subjects, ...registry.tools.map(({ tool }) => tool)];
    this.refusals = Object.assign({}, GENERAL_REFUSALS, ...registrants.map(({ refusals }) => refusals));
  }

  toolIds(): string[] {
    return this.#registry.tools.map(({ tool }) => tool.id);
  }

  #tool(id: string): Tool {
    return this.#registry.tools.find(({ tool }) => tool.id === id)!.tool;
  }

  #toolsOf({ tools = [] }: OperationContract): Tool[] {
    return tools.map((id) => this.#tool(id));
  }

  #place(item: string | null, signal: AbortSignal, memo: Place['memo'] = () => NO_MEMO): Place {
    const { folderOf, jobs, notice, progress } = this.options;
    const folder = folderOf(item);
    const made = this.#made.get(folder) ?? new Map();
    this.#made.set(folder, made);
    const once = <T>(make: () => T): T => {
      if (!made.has(make)) made.set(make, make());
      return made.get(make);
    };
    return { folder, jobs, signal, notice, progress, memo, once };
  }

  providerOf(contract: OperationContract) {
    const name = contract.tools?.join('+') || 'runtime';
    return identityOf(`adit.provider.${name}`, 1, supportingCode(this.#registry, contract).join(' '));
  }

  versionOf(id: string, signal: AbortSignal): Promise<string> {
    const ask = () => this.#tool(id).version(this.#place(null, signal));
    // Another node's question may have been stopped by that node's own time limit.
    const version = this.#versions.get(id)?.catch(ask) ?? ask();
    this.#versions.set(id, version);
    return version;
  }

  async repositoryOf(contract: OperationContract, item: string | null, signal: AbortSignal) {
    const reader = this.#toolsOf(contract).find(({ repository }) => repository);
    return reader && (this.options.repositoryId ?? reader.repository!(this.#place(item, signal)));
  }

  load(id: string): void {
    this.#tool(id).load?.();
  }

  /** Whether one of an operation's tools finds that the repository lacks what a probe pinned. */
  async lacks(contract: OperationContract, item: string | null, source: SourceRef, signal: AbortSignal) {
    const answers = this.#toolsOf(contract).map((tool) => tool.lacks?.(this.#place(item, signal), source));
    return (await Promise.all(answers)).includes(true);
  }

  /** Each is opened when it is first asked for, and only if the operation may use it. */
  providers({ contract, parameters, item, memoScope, signal }: ProviderRequest): Providers {
    const providers = { memo: memoScope === undefined ? NO_MEMO : this.options.memo(memoScope) };
    for (const { provider, code } of this.#registry.providers) {
      const memo = (scope: string) => this.options.memo(`${code} ${scope}`);
      let opened: unknown;
      const get = () => {
        const lacksConsent = provider.needs === 'consent' && !consentIn(contract.parameters, parameters);
        if (!mayUse(provider, contract) || lacksConsent) throw undeclared(provider, contract);
        opened ??= provider.open(this.#place(item, signal, memo));
        return opened;
      };
      Object.defineProperty(providers, provider.name, { get });
    }
    return providers as Providers;
  }
}
