import fc from 'fast-check';
import { folder, git } from './rig.js';

const BRANCHES = ['main', 'one', 'two'];
const KINDS = [
  'add',
  'add',
  'edit',
  'edit',
  'edit',
  'edit',
  'rename',
  'rename',
  'stub',
  'delete',
  'merge',
  'merge',
  'merge',
];

const linesOf = (id, count) => Array.from({ length: count }, (_, line) => `const ${id}_${line} = ${line};\n`).join('');

/** A history in which each file's identity is known without git. A tree maps an id to its path and text. */
class Model {
  #revisions = new Map();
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
    return freed ?? `f${this.#names++}.js`;
  }

  /** Its subject is its mark, which also is its time. */
  #commit(branch, parents, tree) {
    const mark = this.#stream.length + 1;
    const data = (text) => `data ${text.length}\n${text}\n`;
    const files = [...tree.values()].map(({ path, text }) => `M 644 inline ${path}\n${data(text)}`);
    const links = parents.map((parent, side) => `${side === 0 ? 'from' : 'merge'} :${parent.mark}\n`);
    const head = `commit refs/heads/${branch}\nmark :${mark}\ncommitter A <a@example.com> ${1.7e9 + mark} +0000\n`;
    this.#stream.push([head, data(`c${mark}`), ...links, 'deleteall\n', ...files].join(''));
    this.#tips.set(branch, { mark, tree, seen: new Set([mark, ...parents.flatMap(({ seen }) => [...seen])]) });
    return mark;
  }

  /** Changes a tree, and gives the files that it touched. */
  #apply(tree, { branch, kind, pick, odd }) {
    const when = this.#stream.length;
    const [ids, fresh] = [[...tree.keys()], `id${when}`];
    if (kind === 'add' || tree.size < 2) {
      tree.set(fresh, { path: this.#path(branch, odd), text: linesOf(fresh, 60), when });
      return [fresh];
    }
    const id = ids[pick % ids.length];
    const file = tree.get(id);
    if (kind === 'edit') {
      const edited = [...new Set([id, ids[pick % 2], ids[(pick >> 1) % ids.length]])];
      for (const it of edited) tree.set(it, { ...tree.get(it), text: `${tree.get(it).text}${it}(${when});\n` });
      return edited;
    }
    if (kind === 'stub' && !this.#reused.has(file.path)) {
      this.#reused.add(file.path);
      const path = this.#path(branch);
      tree.set(id, { ...file, path, when });
      tree.set(fresh, { path: file.path, text: `export * from './${path}';\n`, when });
      return [id, fresh];
    }
    if (kind === 'delete') {
      tree.delete(id);
      this.#deletions.set(when + 1, id);
    } else tree.set(id, { ...file, path: this.#path(branch, odd), when });
    this.#freed.push([branch, file.path]);
    return [id];
  }

  change(step) {
    const parent = this.#tips.get(step.branch) ?? this.#tips.get('main');
    const tree = new Map(parent?.tree);
    const touched = this.#apply(tree, step);
    const mark = this.#commit(step.branch, parent ? [parent] : [], tree);
    for (const id of touched) this.#revisions.set(id, [...(this.#revisions.get(id) ?? []), mark]);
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

  /** The repository, and for each live path the subjects of its file's commits, among the newest `window`. */
  build() {
    const path = folder();
    git(path, 'init --quiet --initial-branch=main');
    git(path, 'fast-import --quiet', this.#stream.join(''));
    const { tree, seen } = this.#tips.get('main');
    const all = [...new Set([...this.#revisions.values()].flat())].filter((mark) => seen.has(mark));
    function commitsOf(id, revisions, window) {
      const newest = all.toSorted((a, b) => b - a).slice(0, window);
      return newest.filter((mark) => revisions.get(id).includes(mark)).map((mark) => `c${mark}`);
    }
    const expected = (window) =>
      Object.fromEntries([...tree].map(([id, file]) => [file.path, commitsOf(id, this.#revisions, window)]));
    return { path, expected };
  }
}

const step = fc.record({
  branch: fc.constantFrom(...BRANCHES),
  other: fc.constantFrom(...BRANCHES),
  kind: fc.constantFrom(...KINDS),
  pick: fc.nat(99),
  odd: fc.boolean(),
});

/** The steps of a history with parallel renames, stubs, reused paths, and moves that merges make. */
export const branchingSteps = fc.array(step, { minLength: 30, maxLength: 50 });

/** The same, but no path ever names two files. */
export const withoutReuse = (steps) =>
  steps.map((it) => (it.kind === 'merge' ? it : { ...it, odd: false, kind: it.kind === 'stub' ? 'rename' : it.kind }));

export function buildBranching(steps) {
  const model = new Model();
  model.change({ branch: 'main', kind: 'add' });
  for (const it of steps) {
    if (it.kind === 'merge') model.merge(it.branch, it.other, it.odd);
    else model.change(it);
  }
  for (const other of BRANCHES) model.merge('main', other);
  return model.build();
}
