// A small project with all that a report has to tell apart.
const lines = (count, tag = '') => Array.from({ length: count }, (_, line) => `// ${tag}${line}\n`).join('');
const cart = (branches, tail = '') =>
  `import './tax.js';\nexport function total(n) {\n${'  if (n) n--;\n'.repeat(branches)}  return n;\n}\n${lines(60)}${tail}`;
const tax = (n) => `export function rate() {\n  return ${n};\n}\n${lines(30)}`;
const templates = (n) =>
  Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`starters/t${at}/main.js`, lines(n, at)]));

const [OLGA, ANN, BOB] = ['Olga', 'Ann', 'Bob'].map((name) => `${name} <${name.toLowerCase()}@example.com>`);

export const LOOKALIKES = ['odd/a b.txt', 'odd/a  b.txt', 'odd/a\u00a0b.txt', 'odd/\u0430 b.txt'];

export const SHOP = [
  {
    author: OLGA,
    date: '2020-03-01T10:00:00Z',
    write: {
      'src/cart.js': cart(1),
      'src/tax.js': tax(0),
      'src/legacy.js': lines(9),
      'src/broken.js': 'function ( {{{',
      'src/worse.js': 'class } (',
      'package.json': '{}',
      ...Object.fromEntries(LOOKALIKES.map((path, at) => [path, `${at}\n`])),
    },
  },
  { author: OLGA, write: { 'src/legacy.js': lines(10) } },
  ...[1, 2, 3].map((n) => ({ author: ANN, date: `2024-01-0${n}T10:00:00Z`, write: templates(n) })),
  ...[2, 3, 4, 5].map((n) => ({
    author: ANN,
    message: `Fix rounding ${n}`,
    write: { 'src/cart.js': cart(n), 'src/tax.js': tax(n), 'web/view.js': lines(n) },
  })),
  // The highest score is a test's, and the most commits are a tiny file's.
  ...[1, 2, 3].map((n) => ({ author: BOB, write: { 'test/a.test.js': lines(900 + n), 'test/b.test.js': lines(n) } })),
  ...Array.from({ length: 12 }, (_, n) => ({ author: BOB, write: { 'src/version.js': lines(1, n) } })),
  { author: BOB, branch: 'side', write: { 'src/cart.js': cart(6) } },
  { author: BOB, branch: 'side', write: { 'src/tax.js': tax(6) } },
  { author: ANN, merge: ['side'], message: 'Merge the side work' },
  {
    author: 'renovate[bot] <bot@example.com>',
    message: 'Tidy',
    write: { 'src/cart.js': cart(6, '// x\n'), 'src/tax.js': tax(7) },
  },
  { author: BOB, date: '2024-06-15T10:00:00Z', label: 'tip', write: { 'src/cart.js': cart(6, '  // x\n') } },
];
