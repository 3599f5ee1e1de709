import { expect, test } from 'vitest';
import { aditJson, folder, writeFiles } from '../support/rig.js';

const MARKS = { resolved: 'ok', missing: 'gone', unsupported: 'maybe', external: 'url' };

/**
 * A line of a document may end in ` => ` and what is found on it, in the order of the targets' names. Any other line
 * must hold nothing.
 */
async function expectSurvey(files: Record<string, string>, save = (text: string) => text) {
  const expected = Object.entries(files).flatMap(([path, text]) =>
    text.split('\n').flatMap((line, index) => {
      const marks = line.split(' => ')[1];
      return marks ? [`${path}:${index + 1} ${marks}`] : [];
    }),
  );
  const written = Object.entries(files).map(([path, text]) => [path, save(text.replace(/ => .*/g, ''))]);
  const repo = writeFiles(folder(), Object.fromEntries(written));
  const { outputs } = (await aditJson(['survey', '.', '--repo', repo])).json;
  const found = new Map<string, string>();
  for (const { source, line, resolution, why } of outputs.locators) {
    const place = `${source}:${line}`;
    found.set(place, `${found.get(place) ?? place} ${why === 'a comment exempts it' ? 'exempt' : MARKS[resolution]}`);
  }
  expect([...found.values()].sort()).toEqual(expected.sort());
  return outputs;
}

const onWindows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

test('what only looks like a link is none, and what is beside it still counts', async () => {
  await expectSurvey({
    'notes.md': `A[^1] and B[^long](sic), but [^2](a.md) has no note. => gone

[^1]: Ibid.
[^long]: See [this](a.md) => gone

    and [that](b.md). => gone

        [code](c.md)

[back](#user-content-fn-1) => maybe

- [x] done
- [x]: really
> [!NOTE]: careful

[x]: a.md
[//]: # (a comment)`,
    'math.md': `$a[i](x)$, $\`b[j](y)\`$ and $$c[k](z)$$
$$
d[0](t)
$$
It costs $5 [here](a.md), or $6 [there](b.md). => gone gone
[$$()](a.md) and [$$eval](b.md) => gone gone
Copy $HOME/[it](a.md)/$USER. => gone`,
    'matter.md': '--- \n\n# a comment\ntitle: "[a](a.md)"\n...\n[b](b.md) => gone',
    'rules.md': '---\nSee [a](a.md) => gone\n---',
    'comments.md': `<div>
<!-- old

[a](a.md)

-->
</div>

{% comment %}

[a](a.md)

{% endcomment %} [b](b.md) => gone
{# [a](a.md) #} {{/* [a](a.md) */}} {{ list[0](x) }} \`{# \` [b](b.md) \`#}\` => gone

<pre>href="a.md"</pre>
<script>const html = '<a href="a.md">';</script>
<meta name="x">

[x](#x) => gone`,
    'page.mdx': `import Icon from './img/icon.svg';
export const all = list[0](x);

{/* [a](a.md)

*/}
{list[0](x)} <img src={logo} /> => maybe

<Tabs values={[{ a: '>' }]}>
    [a](a.md) => gone
</Tabs>
<iframe
  src="b.md" => gone
></iframe>`,
  });
});

test('every attribute that holds a target is read, at its own line', async () => {
  await expectSurvey({
    'a.png': '',
    'a&b.png': '',
    'x.html': '',
    'README.md': `<picture><source srcset="gone.png"></picture> => gone

<img alt="a > b" data-src="no.png" srcset="a.png 1x,b.png 2x, => ok gone
  c.png, data:image/gif;base64,AAAA 3x"> => gone maybe
<video poster='b.png'><track src=b.vtt></video> => gone gone
<object data="b.svg"></object><div data="no.svg"></div> => gone
<blockquote cite="b.md"><img src="a&#38;b.png"></blockquote> => ok gone
<h3 name="old">Question</h3>

[a](#old) [b](x.html#y) [c]({{ page.url }}) => ok maybe maybe
A \`span
of lines\` and [a reference][label] => gone

[label]: b.md`,
  });
});

test.each([
  ['plainly', undefined],
  ['on Windows', onWindows],
])("link checkers' comments exempt links, which are counted, in a file saved %s", async (_, save) => {
  const { coverage } = await expectSurvey(
    {
      'a.md': `<!-- markdown-link-check-disable-next-line -->
[a](x.md) [b](b.md) => ok exempt
[a](x.md) => gone
[a](x.md) <!-- markdown-link-check-disable-line --> => exempt
[a](x.md) <!-- mlc-disable --> [b](y.md) => gone exempt

<img src="x.png"><!-- mlc-enable --><img src="y.png"> => exempt gone

\`<!-- markdown-link-check-disable -->\` [a](x.md) => gone
<a href="x.md" data-proofer-ignore>a</a> [b](y.md) => exempt gone
[a][defined] => exempt

<!-- linkspector-disable-next-line -->
[defined]: x.md

<!-- markdown-link-check-disable -->

[a](x.md) => exempt`,
      'b.md': `<!-- markdownlint-disable MD013 -->
[a](#x) => gone
<!-- markdownlint-disable link-fragments -->
[a](#x) [b](x.md) => exempt gone
<!-- markdownlint-enable -->
[a](#x) <!-- xrefcheck: ignore link --> [b](x.md) [c](y.md) => gone exempt gone`,
      'c.mdx': '{/* markdown-link-check-disable-next-line */}\n[a](x.md) => exempt\n[a](x.md) => gone',
    },
    save,
  );
  expect(coverage).toMatchObject({ exempt: 10, unsupported: 10, missing: 10 });
});

test.each([
  ['plainly', undefined],
  ['on Windows', onWindows],
])('MkDocs: icons, stated ids, its slugs, snippets and plugins, in files saved %s', async (_, save) => {
  await expectSurvey(
    {
      'mkdocs.yml': 'docs_dir: "pages" # not docs\nplugins:\n  # - gen-files',
      'README.md': '## :material-cog: Setup\n[a](#setup) [b](LICENSE) => ok gone',
      'parts/whole.md': '## Included\n[a](#setup) [b](api.md) [c](x.md) => ok ok gone',
      'parts/some.md': '## Partly',
      'pages/api.md': '::: pkg.module\n\n[a](../index/#setup) ![b](img.png) => ok gone',
      '.gitignore': '/pages/cli.md\nbuilt/\n*.tmp.md\n!kept.tmp.md',
      'pages/ignored.md': '[a](built/a.md) [b](cli.md#x) [c](kept.tmp.md) => maybe maybe gone',
      'pages/index.md': `## :material-cog: Setup
## Café & co.
## Setup
## Long { #short data-toc-label="No #no" }
[](){ #spot } [a](#setup) [b](#setup_1) [c](#setup_2) [d](#spot) => ok ok gone ok
[a](#cafe-co) [b](#cafe_co) [c](#long) [d](#no) [e](#short) => ok maybe gone gone ok
[a](#included) [b](#partly) [c](api.md#pkg.module.f) => ok maybe maybe

--8<-- "parts/whole.md" => ok

--8<--
parts/some.md:section => ok
--8<--

!!! note
    [a](x.md) \\(f[0](x)\\) => gone

    === "First tab"

        [a](#first-tab) => maybe

            [code](x.md)

<div markdown>
[a](x.md) => gone
</div>`,
      'made/mkdocs.yml': 'plugins:\n  - gen-files:',
      'made/docs/a.md': '[a](reference/x.md) => maybe',
    },
    save,
  );
});

test('VitePress, Docusaurus, mdBook, Hugo and Jekyll', async () => {
  await expectSurvey({
    'vp/.vitepress/config.ts': '',
    'vp/part.md': '## Part\n<!--@include: ./guide/a.md--> => ok',
    'vp/guide/b.md': '<Sponsors />',
    'vp/guide/a.md': `## 1. build.target <Badge text="new" />
## Long {#short}
<!--@include: ../part.md--> => ok
<!--@include: ./x.md--> => gone

::: tip
[a](#_1-build-target) [b](#long) [c](#part) [d](#short) => ok gone ok ok
[a](/b) [b](/guide/) [c](b#any) => maybe maybe maybe
:::`,

    'ds/website/docusaurus.config.js': "docs: { path: '../docs', routeBasePath: '/' }",
    'ds/website/static/img/a.png': '',
    'ds/docs/_part.mdx': '## Part',
    'ds/docs/moved.md': '---\nslug: /elsewhere\n---',
    'ds/docs/guide/a.md': `import Part from '../_part.mdx'; => ok

## One {/* #first */}
## Two \\{#second}

<Part />

[a](#first) [b](#none) [c](#part) [d](#second) => ok gone ok ok
![a](/img/a.png) [b](/moved) [c](moved.md) => ok maybe ok
<img src={require('./x.png').default} /> => gone`,

    'mb/book.toml': '',
    'mb/src/README.md': '## Part',
    'mb/src/a.md': '{{#include README.md}} => ok\n\n[a](#none) [b](#part) [c](index.html#part) => gone ok ok',

    'hugo/config/_default/hugo.toml': '',
    'hugo/content/docs/_index.md': '{{% note %}}\n## Top\n{{% /note %}}',
    'hugo/content/docs/b.md': '{{< readfile "x" >}}',
    'hugo/content/docs/a.md': `[a](/docs/#none) [b](/docs/b/#any) [c]({{< ref "b.md" >}}) => gone maybe ok
[a](../b/) => ok`,

    'jk/_config.yml': '',
    'jk/b.md': '---\npermalink: /about/\n---\n## Title\n{: #stated}',
    'jk/a.md': `[a](/about/#none) [b](/about/#stated) [c](/b) => gone ok maybe
[a]({% link b.md %}#stated) [b]({% link x.md %}) [c]({{ site.baseurl }}/about/) => ok gone ok
{% highlight js %}

list[0](x)
{% endhighlight %}`,
  });
});

test("a path is not missing in a changelog, or where a site speaks of its readers' files", async () => {
  await expectSurvey({
    'src/core/a.js': '',
    'mkdocs.yml': '',
    'CHANGELOG.md': '`src/old.js` => maybe\n[a](src/old.js) => gone',
    'README.md': '`src/index.js` => gone',
    'docs/tutorial.md': '`src/core/b.js` `src/index.js` => gone maybe',
    'docs/contributing.md': '`src/index.js` => gone',
  });
});
