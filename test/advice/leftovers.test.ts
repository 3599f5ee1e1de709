// Each repository here has one commit before the change, so history cannot help.
import { describe, expect, test } from 'vitest';
import { checkLast, pathsOf } from '../support/checking.js';

const placesOf = ({ leftovers }) => leftovers.map(({ path, line, text }) => `${path}:${line} ${text}`);

/** Replaces a text in the first file, and gives what is left over in any. */
async function afterReplacing(files, from, to) {
  const [[path, text]] = Object.entries(files);
  return checkLast([{ write: files }, { write: { [path]: text.replaceAll(from, to) } }]);
}

describe('a renamed definition leaves its users', () => {
  test.each([
    ['lib.ts', 'export async function NAME(id: string) {\n}\n', 'loadUser'],
    ['lib.js', 'export const NAME = () => 1;\n', 'loadUser'],
    ['lib.cjs', 'exports.NAME = function () {};\n', 'loadUser'],
    ['lib.mjs', 'class Store {\n  async NAME(id) {\n  }\n}\n', 'loadUser'],
    ['lib.py', 'class Store:\n    def NAME(self):\n        pass\n', 'load_user'],
    ['limits.py', 'NAME = 3\n', 'MAX_USERS'],
    ['lib.go', 'func (s *Store) NAME(id int) error {\n}\n', 'LoadUser'],
    ['lib.rs', 'pub(crate) fn NAME<T>(id: T) {}\n', 'load_user'],
    ['Lib.java', 'class Lib {\n  public static List<User> NAME(int id) {\n  }\n}\n', 'loadUser'],
    ['Lib.kt', 'suspend fun NAME(id: Int) {}\n', 'loadUser'],
    ['Lib.cs', 'public sealed class NAME : Base\n{\n}\n', 'UserStore'],
    ['Lib.kt', 'class NAME internal constructor(\n)\n', 'UserStore'],
    ['lib.hpp', 'template <typename T = int> class NAME {\n};\n', 'user_store'],
    ['lib.hpp', 'class LIB_VISIBLE("default") NAME : public base {\n};\n', 'user_store'],
    ['lib.hpp', 'struct LIB_API NAME {\n};\n', 'user_store'],
    ['lib.hpp', 'class NAME final {\n};\n', 'USER_STORE'],
    ['lib.c', 'struct user *NAME(int id)\n{\n}\n', 'load_user'],
    ['lib.h', '#define NAME 3\n', 'MAX_USERS'],
    ['lib.rb', 'def self.NAME\nend\n', 'load_user'],
    ['lib.php', '<?php\nfunction NAME($id) {}\n', 'load_user'],
    ['lib.sh', 'NAME() {\n  :\n}\n', 'load_user'],
    ['lib.lua', 'function NAME(id)\nend\n', 'load_user'],
  ])('in %s', async (path, template, name) => {
    const user = `use${path.slice(path.indexOf('.'))}`;
    const files = {
      [path]: template.replace('NAME', name),
      [user]: `\nrun(${name}(1));\n`,
      'README.md': `# Use\n\nCall \`${name}\`.\n`,
    };
    const outputs = await afterReplacing(files, name, `${name}2`);
    expect(placesOf(outputs)).toEqual([`README.md:3 ${name}`, `${user}:2 ${name}`]);
    expect(pathsOf(outputs.warnings).sort()).toEqual(['README.md', user]);
    expect(outputs.warnings.find((it) => it.path === 'README.md')).toMatchObject({
      line: 3,
      heading: 'Use',
      because_path: path,
    });
  });

  test('however many there are', async () => {
    const users = Array.from({ length: 150 }, (_, at) => [`use${at}.js`, 'loadUser();\n']);
    const { warnings } = await afterReplacing(
      { 'lib.js': 'function loadUser() {}\n', ...Object.fromEntries(users) },
      'loadUser',
      'getUser',
    );
    expect(warnings).toHaveLength(150);
  });

  test.each([
    ['py', 'class Clock:\n    def NAME(self):\n        pass\n', 'default_timeout'],
    ['rs', 'impl Form {\n    pub fn NAME(&self) {}\n}\n', 'submit_form'],
    ['rb', 'class Scope\n  def NAME\n  end\nend\n', 'function_name'],
  ])('in .%s, if its name starts like a keyword', async (extension, template, name) => {
    const users = Array.from({ length: 6 }, (_, at) => [`use${at}.${extension}`, `it.${name}()\n`]);
    const files = { [`lib.${extension}`]: template.replace('NAME', name), ...Object.fromEntries(users) };
    const { warnings } = await afterReplacing(files, name, 'other_name');
    expect(pathsOf(warnings).sort()).toEqual(users.map(([path]) => path));
  });

  test('if only its letter case changes', async () => {
    const files = { 'lib.js': 'export function toUrl() {}\n', 'use.js': "import { toUrl } from './lib.js';\n" };
    expect(placesOf(await afterReplacing(files, 'toUrl', 'toURL'))).toEqual(['use.js:1 toUrl']);
  });

  test('with a plain name, only those that import it', async () => {
    const files = {
      'lib.js': 'export function parse() {}\n',
      'use.js': "import {\n  other,\n  parse,\n} from './lib.js';\nparse();\n",
      'json.js': 'JSON.parse(text);\n',
      'own.js': 'function parse() {}\n',
    };
    expect(placesOf(await afterReplacing(files, 'parse', 'read'))).toEqual(['use.js:3 parse', 'use.js:5 parse']);
  });

  test.each([
    ['a.h', 'class user_store {\n};\n', 'a.cc', 'user_store::user_store(int id) {\n}\n'],
    ['a.h', 'class user_store {\n};\n', 'a.cc', 'auto user_store::size() -> int;\nvoid f(const user_store& s);\n'],
    ['text.py', 'def user_store():\n    pass\n', 'blog/views.py', 'from text import user_store\n'],
  ])('from %s, also in %s', async (path, text, user, use) => {
    const { warnings } = await afterReplacing(
      { [path]: text, [user]: use, 'blog/old.md': 'user_store\n', 'blog/new.mdx': 'user_store\n' },
      'user_',
      'all_',
    );
    expect(pathsOf(warnings)).toEqual([user]);
  });

  test('but a test has none in an example', async () => {
    const files = {
      'tests/a.py': 'def test_config():\n    pass\n',
      'examples/app.py': 'def make(test_config):\n    pass\n',
    };
    expect(placesOf(await afterReplacing(files, 'test_config', 'test_settings'))).toEqual([]);
  });

  test('that cast to it, but not those that give the name to something else', async () => {
    const files = {
      'lib.ts': 'export type ChildList = string[];\n',
      'cast.ts': "import type { ChildList } from './lib.js';\nrun(\n  nodes as ChildList,\n);\n",
      'alias.ts': "import {\n  List as ChildList,\n} from './other.js';\nlet all: ChildList;\n",
    };
    expect(pathsOf((await afterReplacing(files, 'ChildList', 'Children')).warnings)).toEqual(['cast.ts']);
  });

  test.each([
    ['src/sink.rs', 'pub trait Sink {}\n', 'src/glue.rs', 'use crate::{\n    a::B,\n    sink::{Sink, Other},\n};\n'],
    ['types.go', 'package shop\ntype Sink struct {\n}\n', 'doc/a.go', 'package doc\nfunc Run(it *shop.Sink) {}\n'],
  ])('with a plain name, that take it from %s', async (path, text, user, use) => {
    const files = { [path]: text, [user]: use, [user.replace('.', '2.')]: 'run(other.Sink);\n' };
    expect(pathsOf((await afterReplacing(files, 'Sink', 'Drain')).warnings)).toEqual([user]);
  });

  test('in a file that the change edits for another reason, and in its own', async () => {
    const [lib, use] = ['export function loadUser() {}\nloadUser();\n', "import { loadUser } from './lib.js';\n"];
    const outputs = await checkLast([
      { write: { 'lib.js': lib, 'use.js': use } },
      { write: { 'lib.js': lib.replace('loadUser', 'getUser'), 'use.js': `other();\n${use}` } },
    ]);
    expect(placesOf(outputs)).toEqual(['lib.js:2 loadUser', 'use.js:2 loadUser']);
  });

  test('though the change tells of the rename in a comment and in the docs', async () => {
    const outputs = await checkLast([
      { write: { 'lib.js': 'function loadUser() {}\n', 'use.js': 'loadUser();\n', 'CHANGELOG.md': '' } },
      { write: { 'lib.js': '// Was loadUser.\nfunction getUser() {}\n', 'CHANGELOG.md': 'Renamed loadUser.\n' } },
    ]);
    expect(placesOf(outputs)).toContain('use.js:1 loadUser');
    expect(pathsOf(outputs.warnings)).toEqual(['use.js']);
  });

  test('and a moved one leaves those that import it from its old file', async () => {
    const body = 'def load_user():\n    pass\n';
    const outputs = await checkLast([
      {
        write: {
          'old.py': `${body}X = 1\n`,
          'stale.py': 'from old import load_user\n',
          'fine.py': 'from api import load_user\n',
        },
      },
      { write: { 'old.py': 'X = 1\n', 'new.py': body } },
    ]);
    expect(placesOf(outputs)).toEqual(['stale.py:1 load_user']);
  });
});

test.each([
  [
    'a flag',
    { 'cli.py': 'parser.add_argument("--force")\n', 'docs/use.md': 'Use force.\nPass --force.\n' },
    'force',
    'overwrite',
    'docs/use.md:2 --force',
  ],
  [
    'a flag without its dashes',
    { 'log.c': '\tOPT(0, "cover-format", &x),\n', 'doc.adoc': '`--cover-format`\n' },
    'cover-format',
    'list-format',
    'doc.adoc:1 cover-format',
  ],
  [
    'a key',
    { 'defaults.yaml': 'retry_limit: 3\n', 'app.py': 'config["retry_limit"]\n' },
    'retry_limit',
    'retries',
    'app.py:1 retry_limit',
  ],
  [
    'a variable',
    { 'app.js': 'connect(process.env.DATABASE_URL);\n', 'compose.yml': 'env:\n  DATABASE_URL: x\n' },
    'DATABASE_URL',
    'DB_URL',
    'compose.yml:2 DATABASE_URL',
  ],
  [
    'a message',
    { 'app.go': 'Errorf("%s: no such user here", id)\n', 'app_test.go': 'want := "7: no such user here"\n' },
    'no such',
    'unknown',
    'app_test.go:1 no such user',
  ],
  [
    'a flag that is declared without its dashes',
    { 'cmd.go': 'cmd.Flags().Bool("dry-run", false, "")\n', 'README.md': 'Pass --dry-run\n' },
    'dry-run',
    'simulate',
    'README.md:1 --dry-run',
  ],
  [
    'a variable in a file for the environment',
    { 'app.js': 'connect(process.env.DATABASE_URL);\n', '.env.example': 'DATABASE_URL=x\n' },
    'DATABASE_URL',
    'DB_URL',
    '.env.example:1 DATABASE_URL',
  ],
  [
    'a message in another script',
    { 'app.js': 'say("файл не найден");\n', 'app.test.js': 'is("файл не найден");\n' },
    'не найден',
    'пропал',
    'app.test.js:1 файл не найден',
  ],
  [
    'a name in files with CRLF and a BOM',
    { 'a.js': '\ufefffunction loadUser() {\r\n}\r\n', 'b.js': '\ufeff\r\nloadUser();\r\n' },
    'loadUser',
    'getUser',
    'b.js:2 loadUser',
  ],
])('%s is left over', async (_, files, from, to, place) => {
  expect(placesOf(await afterReplacing(files, from, to))).toEqual([place]);
});

test('an unrelated edit to the file that has a flag does not cancel the leftover', async () => {
  const outputs = await checkLast([
    { write: { 'cli.py': 'add("--dry-run")\n', 'README.md': 'Pass --dry-run.\n' } },
    { write: { 'cli.py': 'add("--pretend")\n', 'README.md': '# Title\nPass --dry-run.\n' } },
  ]);
  expect(placesOf(outputs)).toEqual(['README.md:2 --dry-run']);
});

describe('a file that has gone', () => {
  const FILES = {
    'src/util/dates.ts': 'export const a = 1;\n',
    'src/other/dates.ts': 'export const b = 2;\n',
    'src/app.ts': "import './util/dates.js';\nimport './other/dates.js';\n",
    'src/util/near.ts': "import './dates';\n",
    'src/other/near.ts': "import './dates';\n",
    'README.md': 'Some dates are in dates.ts, or in\nsrc/util/dates.ts.\n',
  };

  test.each([
    ['deleted', { delete: ['src/util/dates.ts'] }],
    ['renamed', { rename: { 'src/util/dates.ts': 'src/util/times.ts' } }],
    ['moved', { rename: { 'src/util/dates.ts': 'lib/dates.ts' } }],
  ])('is left over where it was named, and its namesake is not: %s', async (_, commit) => {
    expect(placesOf(await checkLast([{ write: FILES }, commit]))).toEqual([
      'README.md:2 src/util/dates.ts',
      'src/app.ts:1 ./util/dates.js',
      'src/util/near.ts:1 ./dates',
    ]);
  });

  test('may be imported by its folder, or have a name in another script', async () => {
    const files = {
      'ui/menu/index.js': '',
      'ü/größe.md': 'x\n',
      'ü/a.md': '[x](./größe.md)\n',
      'ui/app.js': "import './menu';\n",
    };
    const outputs = await checkLast([
      { write: files },
      { rename: { 'ui/menu/index.js': 'ui/bar/index.js' }, delete: ['ü/größe.md'] },
    ]);
    expect(placesOf(outputs)).toEqual(['ui/app.js:1 ./menu', 'ü/a.md:1 ./größe.md']);
    const ported = await checkLast([{ write: files }, { rename: { 'ui/menu/index.js': 'ui/menu/index.ts' } }]);
    expect(placesOf(ported)).toEqual([]);
  });

  test.each(['index.rs', 'index.py', 'mod.js'])('is not named by its folder, if it is %s', async (name) => {
    const files = { [`crates/core/${name}`]: '', 'crates/core/main.c': '', 'RELEASE.md': 'Publish crates/core\n' };
    expect(placesOf(await checkLast([{ write: files }, { delete: [`crates/core/${name}`] }]))).toEqual([]);
  });

  test.each([
    ['src/build_config.h.in', 'src/build_config.h'],
    ['requirements/tests-dev.txt', 'tests-dev'],
    ['schemes/DynamicLibrary.xcscheme', 'DynamicLibrary'],
  ])('needs its extension, if it is %s', async (path, name) => {
    const files = { [path]: '', 'build.sh': `make ${name}\ncat ${path}\n` };
    expect(placesOf(await checkLast([{ write: files }, { delete: [path] }]))).toEqual([`build.sh:2 ${path}`]);
  });

  test.each([
    ['util.py', 'main.py', 'from util import parse'],
    ['src/util.py', 'tests/check.py', 'import util'],
    ['pkg/util.py', 'main.py', 'from pkg import other, util'],
    ['pkg/util.py', 'pkg/main.py', 'from . import util'],
    ['pkg/util.py', 'pkg/deep/main.py', 'from ..util import parse'],
    ['src/util.rs', 'src/lib.rs', 'pub mod util;'],
    ['src/net/util.rs', 'src/net.rs', 'mod util;'],
    ['lib/util.rb', 'app.rb', "require 'util'"],
    ['src/pkg/util.py', 'tests/check.py', 'from pkg.util import parse'],
    ['src/pkg/util.py', 'tests/check.py', 'from pkg import util'],
    ['src/net/util.rs', 'src/ui/menu.rs', 'use crate::net::util::parse;'],
    ['core/src/util.rs', 'core/src/main.rs', 'fn main() { crate::util::parse(); }'],
    ['src/net/util.rs', 'src/ui.rs', 'use crate::{ui::{a, b}, net::{util::parse, c}};'],
    ['src/net/util.rs', 'src/net/tcp.rs', 'use super::util;'],
    ['core/util.rs', 'core/flags/args.rs', 'use crate::util::parse;'],
    ['lib/Shop/Util.pm', 't/basic.t', 'use Shop::Util qw(parse);'],
    ['app/Shop/Util.cs', 'build/app.csproj', '<Compile Include="..\\app\\Shop\\Util.cs" />'],
    ['docs/util.rst', 'docs/index.rst', '   util'],
    ['docs/util.rst', 'docs/index.rst', 'See :doc:`the tools <util>`.'],
  ])('may have a plain name: %s in %s, as %s', async (path, user, line) => {
    const { warnings } = await checkLast([{ write: { [path]: '', [user]: `${line}\n` } }, { delete: [path] }]);
    expect(warnings).toMatchObject([{ path: user, line: 1 }]);
  });

  test.each([
    ['pkg/typing.py', 'pkg/main.py', 'import typing'],
    ['pkg/util.py', 'other/main.py', 'from .util import parse'],
    ['pkg/util.py', 'pkg/main.py', 'load().util'],
    ['util.md', 'main.py', 'import util'],
    ['src/net/util.rs', 'src/lib.rs', 'mod util;'],
    ['src/net/util.rs', 'src/lib.rs', 'use crate::util::parse;'],
    ['src/util.rs', 'src/ui.rs', 'use crate::{net::{a, util::parse}, b};'],
    ['src/util.rs', 'tests/ignore.rs', 'write(".gitignore", "/util");'],
    ['core/src/util.rs', 'cli/src/main.rs', 'use crate::util::parse;'],
    ['src/util.rs', 'src/main.rs', 'fn main() { crate::util(); }'],
    ['lib/Shop/Util.pm', 't/basic.t', 'use List::Util qw(sum); use Shop::Util::Dates;'],
    ['app/Shop/Util.cs', 'app/app.csproj', '<Compile Include="Bank\\Util.cs" />'],
  ])('is not meant by a like name: %s in %s, as %s', async (path, user, line) => {
    expect(placesOf(await checkLast([{ write: { [path]: '', [user]: `${line}\n` } }, { delete: [path] }]))).toEqual([]);
  });

  test('is not missed in Rust, if a `use` keeps its name', async () => {
    const files = { 'src/lib.rs': 'mod util;\n', 'src/util.rs': '', 'src/ui.rs': 'use crate::util::parse;\n' };
    const afterMove = async (lib) => {
      const moved = { rename: { 'src/util.rs': 'src/base/util.rs' }, write: { 'src/lib.rs': lib } };
      return placesOf(await checkLast([{ write: files }, moved]));
    };
    expect(await afterMove('mod base;\npub use base::{other, util};\n')).toEqual([]);
    expect(await afterMove('mod base;\nuse base::util::parse;\n')).toEqual(['src/ui.rs:1 util']);
  });

  test.each([
    ['shop', ['build.sh']],
    ['bank', ['app/Use.kt', 'build.sh', 'shop.api']],
  ])('leaves a Kotlin class its name only in the same package: %s', async (name, users) => {
    const files = {
      'shop/CookieJar.kt': 'package shop\ninterface CookieJar {\n}\n',
      'app/Use.kt': 'import shop.CookieJar\n',
      'build.sh': 'cat shop/CookieJar.kt\n',
      'shop.api': 'public interface shop/CookieJar\n',
    };
    const write = { 'shop/Jars.kt': `package ${name}\ninterface CookieJar {\n}\n` };
    const { warnings } = await checkLast([{ write: files }, { delete: ['shop/CookieJar.kt'], write }]);
    expect(pathsOf(warnings).sort()).toEqual(users);
  });

  test('keeps its name in Python by a new alias, and not by `x as x`', async () => {
    const files = {
      'pkg/__init__.py': 'from . import json as json\nfrom .json import dumps\n',
      'pkg/json.py': '',
      'pkg/ui.py': 'from . import json\n',
      'app.py': 'from pkg.json import dumps\n',
    };
    const afterMove = async (write) =>
      pathsOf(
        (await checkLast([{ write: files }, { rename: { 'pkg/json.py': 'pkg/codec.py' }, write }])).warnings,
      ).sort();
    expect(await afterMove({})).toEqual(['app.py', 'pkg/__init__.py', 'pkg/ui.py']);
    expect(await afterMove({ 'pkg/__init__.py': 'from . import codec as json\n' })).toEqual(['app.py']);
  });

  test('is less surely meant by a slash and its name than by its folder', async () => {
    const files = {
      'site/guide.md': 'x\n',
      'lib/a.rb': 'open("#{path}/guide.md")\n',
      'lib/b.rb': 'open("site/guide.md")\n',
    };
    const { warnings } = await checkLast([{ write: files }, { delete: ['site/guide.md'] }]);
    expect(pathsOf(warnings)).toEqual(['lib/b.rb', 'lib/a.rb']);
  });

  describe('in PHP', () => {
    const inNamespace = (name, code) => `<?php\nnamespace ${name};\n${code}\n`;
    const TIMER = 'src/Util/Timer.php';
    const files = {
      [TIMER]: inNamespace('Shop\\Util', 'class Timer {}'),
      'src/Util/Near.php': inNamespace('Shop\\Util', 'Timer::start();'),
      'src/App.php': inNamespace('Shop', 'new Util\\Timer();'),
      'tests/Group.php': inNamespace('Tests', 'use Shop\\Util\\{Near, Timer};'),
      'tests/Plain.php': inNamespace('Tests', 'use Shop\\Util\\Timer;'),
      'config/services.json': '["Shop\\\\Util\\\\Timer"]\n',
      // None of these means it.
      'src/Util/Other.php': inNamespace('Shop\\Util', 'use Bank\\Util\\Timer;\nTimer::start();'),
      'src/Util/Words.php': inNamespace('Shop\\Util', 'echo "Timer stopped";'),
      'tests/Deeper.php': inNamespace('Tests', 'use Shop\\Util\\Timer\\Lap;'),
    };
    const USERS = ['config/services.json', 'src/App.php', 'src/Util/Near.php', 'tests/Group.php', 'tests/Plain.php'];

    test.each([
      ['deleted', {}, USERS],
      ['moved', { 'src/Time/Timer.php': inNamespace('Shop\\Time', 'class Timer {}') }, USERS],
      ['renamed', { 'src/Util/Clock.php': inNamespace('Shop\\Util', 'class Clock {}') }, USERS],
      ['moved, with its namespace kept', { 'lib/Timer.php': files[TIMER] }, []],
    ])('is named by its namespace: %s', async (_, write, users) => {
      const { warnings } = await checkLast([{ write: files }, { delete: [TIMER], write }]);
      expect(pathsOf(warnings).sort()).toEqual(users);
    });

    test('is found in however many files', async () => {
      const users = Array.from({ length: 110 }, (_, at) => [`tests/${at}.php`, files['tests/Plain.php']]);
      const write = { [TIMER]: files[TIMER], ...Object.fromEntries(users) };
      expect((await checkLast([{ write }, { delete: [TIMER] }])).warnings).toHaveLength(110);
    });
  });

  test('may be a picture, or a module', async () => {
    const files = {
      'logo.png': '\0',
      'pkg/helpers.py': '',
      'index.html': '<img src="logo.png">\n',
      'main.py': 'import pkg.helpers\n',
    };
    const outputs = await checkLast([{ write: files }, { delete: ['logo.png', 'pkg/helpers.py'] }]);
    expect(placesOf(outputs)).toEqual(['index.html:1 logo.png', 'main.py:1 pkg.helpers']);
  });
});

test.each([
  [
    'a default export is renamed',
    { 'a.js': 'export default function BigButton() {}\n', 'b.js': "import BigButton from './a.js';\n" },
    { 'a.js': 'export default function Knob() {}\n' },
  ],
  [
    'a definition moves, and its old file hands it on',
    { 'a.js': 'export function slug() {}\n', 'b.js': "import { slug } from './a.js';\n" },
    { 'a.js': "export * from './c.js';\n", 'c.js': 'export function slug() {}\n' },
  ],
  [
    'an override is removed',
    { 'A.java': 'class A {\n  @Override\n  public String toString() {\n  }\n}\n', 'B.java': 'say(b.toString());\n' },
    { 'A.java': 'class A {\n}\n' },
  ],
  [
    "another program's flag is no longer passed",
    { Dockerfile: 'RUN pip install --no-cache-dir x\n', 'b/Dockerfile': 'RUN pip install --no-cache-dir y\n' },
    { Dockerfile: 'RUN pip install x\n' },
  ],
  [
    'another command keeps a flag',
    { 'a.go': 'f.Flags().Bool("force", false)\n', 'b.go': 'flags.BoolVar(&it, "force", false)\n', 'b.md': '--force\n' },
    { 'a.go': 'run()\n' },
  ],
])('nothing is left over when %s', async (_, before, after) => {
  expect(placesOf(await checkLast([{ write: before }, { write: after }]))).toEqual([]);
});

test('code that is filled into a string is no message, though it has quotes of its own', async () => {
  const line = 'get "http://#{options["host"]}/"\n';
  expect(placesOf(await afterReplacing({ 'app.rb': line, 'app_test.rb': line }, 'options["host"]', 'host'))).toEqual(
    [],
  );
});

test.each([
  ['a name that is only part of another', { 'use.js': 'loadUsers(); reloadUser();\n' }],
  ['a name that another file defines', { 'own.js': 'function loadUser() {}\n', 'use.js': 'loadUser();\n' }],
  ["another thing's member", { 'use.js': 'client.loadUser();\n' }],
  [
    'what tells of the past',
    { 'CHANGELOG.md': 'loadUser\n', 'blog/one.md': 'loadUser\n', 'docs/migration.md': 'loadUser\n' },
  ],
  ['what is not ours', { 'vendor/x.js': 'loadUser();\n', 'po/de.po': 'loadUser\n', 'x.bin': '\0loadUser' }],
  [
    'what the attributes call vendored',
    { '.gitattributes': 'ext/** linguist-vendored\n', 'ext/x.js': 'loadUser();\n' },
  ],
])('%s is no leftover', async (_, files) => {
  const { leftovers, warnings } = await afterReplacing(
    { 'lib.js': 'function loadUser() {}\n', ...files },
    'loadUser',
    'getUser',
  );
  expect([leftovers, warnings]).toEqual([[], []]);
});

test('a rename that is complete leaves nothing', async () => {
  const files = (name) => ({ 'lib.js': `function ${name}() {}\n`, 'use.js': `${name}();\n` });
  expect((await checkLast([{ write: files('loadUser') }, { write: files('getUser') }])).warnings).toEqual([]);
});
