import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { aditJson, folder, git, repository, writeFiles } from '../support/rig.js';

const project = (items = '') =>
  `\ufeff<Project>\r\n  <!-- <Using Include="No" /> -->\r\n  <ItemGroup>${items}</ItemGroup>\r\n</Project>\r\n`;

test('a C# project sees the namespaces of those that it refers to, and its global usings hold in each of its files', async () => {
  const files = {
    'Lib/Lib.csproj': project(),
    'Lib/Cart.cs': 'using Shop.Tax;\nusing System.Linq;\nnamespace Shop.Carts;\nclass Cart { Rate rate; }\n',
    'Lib/Rate.cs': 'namespace Shop.Tax;\nclass Rate {}\n',
    'Lib/Log.cs': 'namespace Logs;\nclass Log {}\n',
    'Lib/Clock.cs': 'namespace Clocks;\nclass Clock {}\n',
    'Lib/Mail.cs': 'namespace Mails;\nclass Mail {}\n',
    'Web/Directory.Build.props': project('<Using Include="Logs" />'),
    'Web/Web.csproj': project('<ProjectReference Include="..\\Lib\\Lib.csproj" />'),
    'Web/Usings.cs': 'global using Clocks;\nusing Shop.Tax;\n',
    'Web/Page.cs': 'namespace Pages;\nclass Page { Log log; Clock clock; }\n',
    'Web/Form.cs': 'namespace Shop.Tax;\nclass Form {}\n',
    'Web/Polyfill.cs': 'namespace System.Linq;\nclass More {}\n',
  };
  const together = [
    ['Lib/Cart.cs', 'Lib/Rate.cs'],
    ['Lib/Clock.cs', 'Web/Page.cs'],
    ['Lib/Log.cs', 'Web/Page.cs'],
    ['Lib/Mail.cs', 'Web/Page.cs'],
  ];
  const edits = [1, 2, 3].flatMap((round) =>
    together.map((pair, at) => ({
      write: Object.fromEntries(pair.map((it) => [it, `${files[it]}class C${round}${at}${it[0]} {}\n`])),
    })),
  );
  const { path: repo } = await repository([{ write: files }, ...edits]);
  const outputsOf = async (workload) => (await aditJson([workload, '--repo', repo, '--rev', 'HEAD'])).json.outputs;

  expect((await outputsOf('imports')).imports.map((row) => [row.path, row.target_package])).toEqual([
    ['Lib/Cart.cs', 'dotnet:Shop.Tax in Lib'],
    ['Lib/Cart.cs', null],
    ['Web/Usings.cs', 'dotnet:Clocks'],
    ['Web/Usings.cs', 'dotnet:Shop.Tax'],
  ]);
  const { pairs } = await outputsOf('hidden-coupling');
  expect(pairs.map((pair) => [pair.file_a, pair.file_b])).toEqual([['Lib/Mail.cs', 'Web/Page.cs']]);
});

test("an import leads to another repository's namespace or gem, and not to one that only starts or extends it", async () => {
  const layers = {
    app: {
      'A.cs': 'using static Acme.Tax.Rate;\nusing Acme.Other;\nusing Microsoft.Extensions.Logging;\n',
      'a.php': '<?php\nuse Acme\\Tax\\Rate, Acme\\Other\\Thing;\n',
      Gemfile: "gem 'acme-tax'\n",
      'a.rb': "require 'active_tax/rate'\nrequire 'json'\n",
    },
    tax: {
      'A.cs':
        'namespace Acme { namespace Tax { class Rate {} } }\nnamespace Microsoft.Extensions.Logging { class More {} }\n',
      'a.php': '<?php\nnamespace Acme;\nnamespace Acme\\Tax;\nclass Rate {}\n',
      'one.gemspec': "Gem::Specification.new('acme-tax')\n",
      'activetax.gemspec': '',
      'lib/active_tax.rb': '',
    },
  };
  const cwd = folder();
  for (const [name, files] of Object.entries(layers)) {
    const path = writeFiles(join(cwd, name), files);
    for (const command of ['init -q', 'add -A', 'commit -qm Start']) git(path, command);
  }
  const { outputs } = (await aditJson(['estate', 'app', 'tax'], { cwd })).json;
  expect(outputs.links.map((link) => link.package_name).sort()).toEqual([
    'Acme.Tax',
    'Acme\\Tax',
    'acme-tax',
    'active_tax',
  ]);
  expect(outputs.receipt.too_short).toBe(2);
});

test('a pattern needs nothing around it, and local names make no new lineage', async () => {
  const copies = (extension, text) =>
    ['one', 'two'].map((name) => [`${name}.${extension}`, text.replaceAll('LOCAL', name)]);
  const write = Object.fromEntries([
    ...copies('cs', 'class A { public void F() { foreach (var LOCAL in all) await Save(LOCAL); } }\n'),
    ...copies('php', '<?php\nfunction f($LOCAL) { $this->save($LOCAL); }\n'),
    ...copies('rb', 'all.each { |LOCAL| save(LOCAL) }\n'),
  ]);
  const { path: repo } = await repository([{ write }]);
  for (const [language, pattern] of [
    ['csharp', 'await $A'],
    ['csharp', 'public void F() { foreach (var $A in $B) $C }'],
    ['php', '$this->save($A)'],
    ['php', '$this->save($$$A);'],
    ['ruby', 'save($A)'],
  ]) {
    const { outputs } = (await runWorkload('patterns', { repo, parameters: { pattern, language, rev: 'HEAD' } })).run;
    expect([pattern, outputs.hits.length, outputs.packet.lineages]).toEqual([pattern, 2, 1]);
  }
});

test('an import is found however deep it lies', async () => {
  const many = (text) => text.repeat(4_000);
  const nested = (open, inner, close) => many(open) + inner + many(close);
  const repo = writeFiles(folder(), {
    'a.cs': `${nested('namespace N {\n', 'using Deep;\n', '}\n')}class A { int x = A${many('.B')}${many(' + 1')}; }\n`,
    'b.cs': `${nested('#if A\n', 'using Inner;\n', '#else\n#endif\n')}${nested('class A {', '', '}')}\n`,
    'a.php': `<?php\n$x = ${nested('f(', "require 'a.php'", ')')}${many(' . A')};\nrequire ${nested('dirname(', '__DIR__', ')')};\n`,
    'a.rb': `${nested('module M\nC\n', "require_relative 'a'\n", 'end\n')}A${many('::B')}${many(' << 1')}\nA = A + A\nrequire A\n`,
  });
  const { outputs } = (await aditJson(['imports', '--repo', repo])).json;
  expect(outputs.imports.map(({ path, name, resolution }) => [path, name.slice(0, 8), resolution])).toEqual([
    ['a.cs', 'Deep', 'external'],
    ['a.php', 'a.php', 'resolved'],
    ['a.php', 'dirname(', 'unresolved'],
    ['a.rb', 'a', 'resolved'],
    ['a.rb', 'A', 'unresolved'],
    ['b.cs', 'Inner', 'external'],
  ]);
});
