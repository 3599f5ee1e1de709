import { type Digest, withId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import type { JsonObject } from '../../kernel/core/json.js';
import type { Commit, Snapshot } from '../../kernel/documents/kept/staging.schema.js';
import type { PointerName } from '../../store/journal.js';
import { holding, journalOf, keep, kept } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';
import { type Area, type Copy, NOTHING, snapshotOf } from './area.js';

export interface StageState {
  readonly head: Digest | null;
  readonly index: Digest | null;
  /** What has been found out about exactly this INDEX. */
  readonly grounds: JsonObject;
}

/** A commit before it is approved. Its grounds are those of INDEX. */
type Draft = Omit<Commit, 'commit_id' | 'committed_at'>;

const EMPTY: StageState = { head: null, index: null, grounds: {} };

export async function frozenCopy(workspace: Workspace, id: Digest | null | undefined): Promise<Copy> {
  if (!id) return NOTHING;
  const { files } = await kept<Snapshot>(workspace, id, 'adit.snapshot.v1');
  const journal = await journalOf(workspace);
  return { files, read: (path) => journal.frozen(files[path]!) };
}

/** The INDEX and the history of one area in one place. One pointer holds both, so each step happens whole or not at all. */
export class Stage {
  readonly workspace: Workspace;
  readonly area: Area;
  readonly #name: PointerName;

  constructor(workspace: Workspace, area: Area, place: string) {
    this.workspace = workspace;
    this.area = area;
    this.#name = [area.name, place];
  }

  async state(): Promise<StageState> {
    return (await (await journalOf(this.workspace)).pointer<StageState>(this.#name)) ?? EMPTY;
  }

  #change<T>(work: (state: StageState) => Promise<[StageState, T]>): Promise<T> {
    return holding(this.workspace, this.#name, async () => {
      const [state, result] = await work(await this.state());
      await (await journalOf(this.workspace)).point(this.#name, state);
      return result;
    });
  }

  nameOf({ number }: Commit): string {
    return `${this.area.label}@${number}`;
  }

  async commitOf(id: Digest | null): Promise<Commit | undefined> {
    return id === null ? undefined : kept<Commit>(this.workspace, id, 'adit.commit.v1');
  }

  /** With nothing staged, INDEX is as HEAD. */
  async copies() {
    const state = await this.state();
    const commit = await this.commitOf(state.head);
    const head = await frozenCopy(this.workspace, commit?.snapshot);
    return { state, commit, head, index: state.index ? await frozenCopy(this.workspace, state.index) : head };
  }

  /** Newest first. */
  async *commits(): AsyncGenerator<Commit> {
    for (
      let commit = await this.commitOf((await this.state()).head);
      commit;
      commit = await this.commitOf(commit.parent)
    )
      yield commit;
  }

  /** Makes a copy INDEX, and gives its id. One that is as HEAD empties INDEX, unless it is to be committed `again`. */
  async add(copy: Copy, { again = false } = {}): Promise<Digest | null> {
    const journal = await journalOf(this.workspace);
    for (const path of Object.keys(copy.files)) await journal.freeze(await copy.read(path));
    const { snapshot_id } = await keep(this.workspace, snapshotOf(this.area, copy));
    return this.#change(async (state) => {
      const approved = (await this.commitOf(state.head))?.snapshot ?? snapshotOf(this.area, NOTHING).snapshot_id;
      const index = snapshot_id === approved && !again ? null : snapshot_id;
      return [index === state.index ? state : { head: state.head, index, grounds: {} }, index];
    });
  }

  /** Records what was found out about an INDEX. False if another has been staged since. */
  addGrounds(index: Digest, grounds: JsonObject): Promise<boolean> {
    return this.#change(async (state) =>
      state.index === index ? [{ ...state, grounds: { ...state.grounds, ...grounds } }, true] : [state, false],
    );
  }

  requireIndex({ index }: StageState): Digest {
    if (index === null) throw new AditError('nothing is staged', `Run \`${this.area.command} add\` first.`);
    return index;
  }

  /** Approves INDEX, and never reads WORKING. `approve` throws if it may not be, and gives the commit's grounds. */
  commit(
    message: string,
    approve: (index: Copy, draft: Draft, parent?: Commit) => Promise<JsonObject>,
  ): Promise<Commit> {
    if (message.trim() === '') throw new AditError('the message is empty', 'Say what changed, with -m.');
    return this.#change(async (state) => {
      const snapshot = this.requireIndex(state);
      const { commit: parent, head, index } = await this.copies();
      const draft: Draft = {
        schema: 'adit.commit.v1',
        area: this.area.name,
        number: (parent?.number ?? 0) + 1,
        parent: state.head,
        snapshot,
        message,
        grounds: state.grounds,
        changes: await this.area.changes(head, index),
      };
      const body = { ...draft, grounds: await approve(index, draft, parent), committed_at: new Date().toISOString() };
      const commit = await keep(this.workspace, withId('commit_id', body));
      return [{ ...EMPTY, head: commit.commit_id }, commit];
    });
  }
}
