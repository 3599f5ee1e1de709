import { expect, test } from 'vitest';
import { readAddress } from './address.js';

test.each([
  'https://github.com/acme/shop',
  'https://ann:s3cret@GitHub.com/acme/shop.git/',
  'https://s3cret@www.github.com:443/acme/shop.git?token=s3cret#s3cret',
  'https://ann:s3@cret@github.com/acme/shop.git',
  'git@github.com:acme/shop.git',
  'github.com:/acme/shop',
  'ssh://git@ssh.github.com:443/acme/shop.git',
  'git://github.com/acme/shop.git',
])('%s is the same repository, with no credential', (remote) => {
  expect(readAddress(remote)).toEqual({
    origin: 'github.com/acme/shop',
    name: 'shop',
    forge: {
      name: 'GitHub',
      commit: 'https://github.com/acme/shop/commit/{commit}',
      file: 'https://github.com/acme/shop/blob/{commit}/{path}',
      line: '#L{line}',
    },
  });
});

test('a group within a group is kept, and an unknown host gets a name but no links', () => {
  expect(readAddress('git@gitlab.com:a/b/c.git').forge.commit).toBe('https://gitlab.com/a/b/c/-/commit/{commit}');
  for (const host of ['git.example.com', 'github.com.example.com'])
    expect(readAddress(`https://${host}/acme/shop.git`)).toMatchObject({ name: 'shop', forge: null });
});

test.each([
  '/srv/shop.git',
  '../shop',
  'C:\\shop',
  'C:/shop',
  'file:///srv/shop',
  'https://s3/cret@github.com/acme/shop',
  'https://ann:s3/cret@github.com/acme/shop',
  'ext::ssh -i s3cret host',
  'https://github.com/acme/"onclick=x',
  '',
])('%j names no server', (remote) => expect(readAddress(remote)).toBeUndefined());
