import { folder, git } from './rig.js';

/** A history in which each file's identity is known without git. A tree maps an id to its path and text. */
export class Model {
  revisions = new Map();
  #stream = [];
  #tips = new Map();
  #names = 0;
  #freed = [];
  #reused = new Set();
  #deletions = new Map();

  /** A new path, or one that this branch freed. None is used again twice: two branches that add one path add one file. */
  #path(branch, reuse) {
    const [, freed] = (reuse && this.#freed.find(([on, path]) => on === branch && !this.#reused.has(path))) || [];
    this.#reused.add(freed);
    return freed ?? `f${this.#names++}`;
  }

  #commit(branch, parents, tree) {
    const mark = this.#stream.length + 1;
    const files = [...tree.values()].map(({ path, text }) => `M 644 inline ${path}\ndata ${text.length}\n${text}\n`);
    const links = parents.map((parent, side) => `${side === 0 ? 'from' : 'merge'} :${parent.mark}\n`);
    const head = `commit refs/heads/${branch}\nmark :${mark}\ncommitter A <a@example.com> ${mark} +0000\ndata 0\n`;
    this.#stream.push([head, ...links, 'deleteall\n', ...files].join(''));
    this.#tips.set(branch, { mark, tree, seen: new Set([mark, ...parents.flatMap(({ seen }) => [...seen])]) });
    return mark;
  }

  change(branch, kind, pick, reuse) {
    const parent = this.#tips.get(branch) ?? this.#tips.get('main');
    const tree = new Map(parent?.tree);
    const when = this.#stream.length;
    const id = kind === 'add' || tree.size < 2 ? `id${when}` : [...tree.keys()][pick % tree.size];
    const file = tree.get(id);
    if (!file) {
      const text = Array.from({ length: 60 }, (_, line) => `${id}:${line}\n`).join('');
      tree.set(id, { path: this.#path(branch, reuse), text, when });
    } else if (kind === 'edit') tree.set(id, { ...file, text: `${file.text}${when}\n` });
    else {
      if (kind === 'rename') tree.set(id, { ...file, path: this.#path(branch, reuse), when });
      else tree.delete(id);
      this.#freed.push([branch, file.path]);
    }
    const mark = this.#commit(branch, parent ? [parent] : [], tree);
    this.revisions.set(id, [...(this.revisions.get(id) ?? []), mark]);
    if (file && kind === 'delete') this.#deletions.set(mark, id);
  }

  /** A deletion wins, and so does the later of two names. With `move`, the merge itself renames one file. */
  merge(branch, other, move) {
    const [ours, theirs] = [this.#tips.get(branch), this.#tips.get(other)];
    if (!ours || !theirs || ours.seen.has(theirs.mark)) return;
    const gone = new Set([...ours.seen, ...theirs.seen].map((mark) => this.#deletions.get(mark)));
    const tree = new Map();
    for (const [id, file] of [...ours.tree, ...theirs.tree])
      if (!gone.has(id) && !(tree.get(id)?.when >= file.when)) tree.set(id, file);
    if (new Set([...tree.values()].map(({ path }) => path)).size < tree.size) return;
    const [id, file] = [...tree].find(([it]) => !ours.tree.has(it)) ?? [];
    if (move && id) tree.set(id, { ...file, path: this.#path(branch), when: this.#stream.length });
    this.#commit(branch, [ours, theirs], tree);
  }

  build() {
    const path = folder();
    git(path, 'init --quiet --initial-branch=main');
    git(path, 'fast-import --quiet', this.#stream.join(''));
    const { tree, seen } = this.#tips.get('main');
    const count = (id) => this.revisions.get(id).filter((mark) => seen.has(mark)).length;
    return { path, expected: Object.fromEntries([...tree].map(([id, file]) => [file.path, count(id)])) };
  }
}
