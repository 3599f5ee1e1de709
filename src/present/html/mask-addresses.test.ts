import { expect, test } from 'vitest';
import { maskAddresses } from './mask-addresses.js';

const KNOWN = {
  addresses: ['bob@laptop', 'cy@firma.de', 'di@10.0.0.1'],
  paths: ['bin/run@ci.sh', 'keys/cy@firma.de.pub'],
};

test.each([
  ['Thanks to ann@example.com.', 'Thanks to [address 1].'],
  ['Ann <Ann.Lee+git@mail.example.co.uk>', 'Ann <[address 1]>'],
  ['49699333+dependabot[bot]@users.noreply.github.com', '[address 1]'],
  ["--author='o'brien@163.com'", "--author='[address 1]'"],
  ['jörg@müller.de, root@localhost, me@host.(none)', '[address 1], [address 2], [address 3]'],
  ['"ann lee"@example.pl', '[address 1]'],
  ['Use https://u:hunter2@db/x, as al@192.168.0.9 says', 'Use https://[credential]@db/x, as [address 1] says'],
  ['mailto:ann%40example.org', 'mailto:[address 1]'],
  ['Bob@Laptop, di@10.0.0.1 and <eve@desk>', '[address 1], [address 2] and <[address 3]>'],
  ['keys/cy@firma.de.pub and people/eve@example.com.json', 'keys/[address 1] and people/[address 2]'],
])('%s is masked', (text, masked) => {
  expect(maskAddresses(text, KNOWN)).toBe(masked);
});

test.each([
  ...['@scope/a', 'node_modules/@scope/a.js', '@scope/a@1.2.3', 'icon@2x.png', 'icon@1.5x.heic', 'logo@dark.svg'],
  ...['filter@1', 'vite@next', 'vite@5.0.0-beta.next', 'checkout@v4.x', 'patches/a@1.2.patch', 'see run@ci.sh', '@ann'],
])('%s is no address', (text) => {
  expect(maskAddresses(text, KNOWN)).toBe(text);
});

test('an address has one number throughout, in keys too, and no two share one', () => {
  const document = { a: ['ann@a.com', 'ann@b.com'], b: { 'ann@b.com': 'by ann@a.com' } };
  expect(maskAddresses(document, KNOWN)).toEqual({
    a: ['[address 1]', '[address 2]'],
    b: { '[address 2]': 'by [address 1]' },
  });
});
