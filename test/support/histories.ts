import fc from 'fast-check';

const NAMES = ['a', 'B', 'b', 'dir/a', 'dir.a', 'dir/sub/c', 'é', '\ue000', '\u{1f600}', 'new\nline'];

/** One step of a random history. `toCommits` keeps only what is possible at that point. */
export const step = fc.record({
  write: fc.subarray(NAMES, { maxLength: 5 }),
  remove: fc.subarray(NAMES, { maxLength: 1 }),
  rename: fc.option(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...NAMES)), { freq: 2 }),
  bulk: fc
    .option(fc.integer({ min: 47, max: 52 }), { freq: 2 })
    .map((count) => (count !== null && count % 3 !== 0 ? count : 0)),
  merged: fc.boolean(),
});

/** A fixture's commits, and beside them the paths that each first-parent commit changes, known without git. */
export function toCommits(steps) {
  const live = new Set();
  const commits = [];
  const events = steps.map(({ write, remove, rename, bulk, merged }, index) => {
    const written = [...write, ...Array.from({ length: index % 4 === 3 ? bulk : 0 }, (_, n) => `bulk/${n}`)];
    const deleted = remove.filter((name) => live.has(name) && !written.includes(name));
    const isFree = (name) => !written.includes(name) && !deleted.includes(name);
    const moved = rename && live.has(rename[0]) && !live.has(rename[1]) && rename.every(isFree) ? rename : [];
    for (const name of [...deleted, ...moved.slice(0, 1)]) live.delete(name);
    for (const name of [...written, ...moved.slice(1)]) live.add(name);
    const change = { write: written, delete: deleted, rename: moved.length > 0 ? { [moved[0]]: moved[1] } : {} };
    if (merged && index > 0) commits.push({ ...change, branch: `side${index}` }, { merge: [`side${index}`] });
    else commits.push(change);
    return [...written, ...deleted, ...moved];
  });
  return { commits, events };
}

export const parameters = fc.record({
  window: fc.oneof(fc.constant('all'), fc.integer({ min: 1, max: 12 })),
  min_support: fc.integer({ min: 1, max: 3 }),
  cap: fc.constantFrom(1, 4, 50, 5_000),
});
