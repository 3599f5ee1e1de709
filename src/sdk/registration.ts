// What a subject can add to adit beside operations. The build finds each by its file's name, so none is listed anywhere.
import type { Digest } from '../kernel/core/digest.js';
import type { Json, JsonObject } from '../kernel/core/json.js';
import type { Source } from '../kernel/core/source.js';
import type { RepositoryState, Transition } from '../kernel/documents/kept/activation.schema.js';
import type { Forge } from '../kernel/documents/report.js';
import type { SourceRef } from '../kernel/runtime/actions/action.js';
import type { RefusalKind } from '../kernel/types/refusal.js';
import type { Fixture } from './fixture.schema.js';
import type { Memo } from './memo.js';
import type { Providers } from './operation.js';
import type { SceneTools } from './scenes.js';

export interface Progress {
  readonly doing: string;
  readonly done: number;
  /** Absent while it is unknown. */
  readonly total?: number;
  /** Whether the work can take so long that a log should show it too, and not only a terminal. */
  readonly isLong?: boolean;
  /** Set if it counts the parts of a whole run, or of a command that makes several, and not the work of one step. */
  readonly of?: 'run' | 'command';
}

/** Where a tool or a provider works for one node. */
export interface Place {
  /** The repository, or any folder in it. */
  readonly folder: string;
  readonly jobs: number;
  /** Aborted when the node ends, however it ends. */
  readonly signal: AbortSignal;
  notice(text: string): void;
  progress(progress: Progress): void;
  /** A cache that only this provider's code finds again, and only under the same `scope`. */
  memo(scope: string): Memo;
  /** What `make` gave when it was first called for this folder, among the nodes of this run. */
  once<T>(make: () => T): T;
}

type Refusals = Readonly<Record<string, RefusalKind>>;

/** The default export of a `tool.ts`: a program or a library, whose version is in the key of each node that declares it. */
export interface Tool {
  readonly id: string;
  /** What works only with it, in a few words for `adit env`. */
  readonly enables: string;
  readonly refusals?: Refusals;
  /** It may end in `+` and the digest of the program. Throws a `Refusal` if the tool cannot be used. */
  version(place: Place): Promise<string>;
  /** For `adit env`: throws a `Refusal` if the tool cannot be used, where neither `version` nor `load` finds out. */
  check?(): Promise<unknown>;
  /** Loads the tool, if `version` does not. Throws a `Refusal` if it cannot be loaded. */
  load?(): void;
  /** Of a tool that reads the repository: which one it is. What the tool reads is cached under this. */
  repository?(place: Place): Promise<Digest>;
  /** Whether the repository lacks what a probe pinned. False for a kind of source that the tool does not know. */
  lacks?(place: Place, source: SourceRef): Promise<boolean>;
}

/** The default export of a `provider.ts`: what operations get as `providers.NAME`. */
export interface Provider<Name extends keyof Providers = keyof Providers> {
  readonly name: Name;
  /** What an operation needs to use it: to declare a tool, to be a probe, or to be a probe that was given consent. */
  readonly needs: { readonly tool: string } | 'probe' | 'consent';
  open(place: Place): Providers[Name];
}

/** The roles that a kind of picture needs a column for, and those that it may have. */
export interface PictureKind {
  readonly needs: readonly string[];
  readonly may: readonly string[];
}

/** Builds a scenario's fixture in a folder, and gives the id of each label. */
export type FixtureBuilder = (
  fixture: Source<Fixture>,
  folder: string,
  signal?: AbortSignal,
) => Promise<Record<string, string>>;

/** What a reader knows a repository by. It differs between clones, so it enters no id. */
export interface Description {
  /** Where it was cloned from, if anywhere: a folder, or `HOST/PATH` with no credential. */
  readonly origin: string | null;
  /** Its name on a server. */
  readonly name: string | null;
  readonly forge: Forge | null;
  /** When the commit was made. Null if the repository lacks it. */
  readonly time: number | null;
}

/** Gives undefined for a folder that is no repository. */
export type Describer = (
  folder: string,
  commit: string | undefined,
  signal: AbortSignal,
) => Promise<Description | undefined>;

/** Makes `folder` a clone of the URL as it is now. Gives the cause if that fails. */
export type Mirrorer = (url: string, folder: string, signal: AbortSignal) => Promise<string | undefined>;

/** Tells how a repository moves. It is no probe, since a look that finds nothing must leave no run behind. */
export interface Observer {
  /** The full name of a ref as someone typed it. The ref need not exist. */
  fullName(typed: string): Promise<string>;
  state(refs: readonly string[]): Promise<RepositoryState>;
  between(before: RepositoryState, after: RepositoryState): Promise<Pick<Transition, 'events' | 'omissions'>>;
  /** Nearly always changes when the state that was last read does. It starts no process. */
  stamp(): string;
}

/** What another tool's document is made from. */
export interface HandOffCall {
  readonly outputs: JsonObject;
  /** A sentence for each thing that the outputs lack. */
  readonly caveats: readonly string[];
  readonly producer: { readonly name: string; readonly version: string };
  /** In seconds since 1970. */
  commitTime(commit: string): Promise<number>;
}

/** Gives a run's outputs as a JSON document that another tool defines. */
export type HandOff = (call: HandOffCall) => Promise<Json>;

/** The default export of a subject's `index.ts`, if it has any of these. */
export interface Subject {
  readonly refusals?: Refusals;
  readonly pictures?: Readonly<Record<string, PictureKind>>;
  /** By the name of the format. */
  readonly handOffs?: Readonly<Record<string, HandOff>>;
  readonly buildFixture?: FixtureBuilder;
  readonly scenes?: () => Promise<SceneTools>;
  readonly describe?: Describer;
  /** The `origin` that a clone of this URL is described with. */
  readonly originOf?: (url: string) => Promise<string | null>;
  readonly mirror?: Mirrorer;
  readonly observe?: (folder: string, signal: AbortSignal) => Promise<Observer>;
}

/** All that the build found. Each `code` is the digest of what that file uses. */
export interface Registry {
  readonly version: string;
  readonly runtime: Digest;
  readonly subjects: readonly Subject[];
  readonly tools: readonly { readonly tool: Tool; readonly code: Digest }[];
  readonly providers: readonly { readonly provider: Provider; readonly code: Digest }[];
}
