// Files that use each other. A comment `=> …` lists the references of its line, as `WRITTEN FILE:LINE`, with a `?` after
// one that is inferred. A line without such a comment has none.
const SCRIPTS = {
  'js/lib.ts': `export function parse() {}
export default class Box {
  static open() {}
}
function hidden() {}
export { hidden as größe }; // => hidden lib.ts:5?
export const logger = make();
export function warn() {}
`,
  'js/other.ts': 'export function hidden() {}\nfunction parse() {}\nexport function fetch() {}\n',
  'js/barrel.ts': `export * from './lib';
export * from './other';
export * as all from './lib';
export { warn as alarm } from './lib'; // => warn lib.ts:8, alarm lib.ts:8
fetch(alarm, warn);
`,
  'js/words.js': `export function of() {}
for (const a of b) of(); // => of words.js:1?
`,
  'js/use.ts': `import { parse as read, größe, hidden } from './barrel'; // => parse lib.ts:1, read lib.ts:1, größe lib.ts:5, hidden other.ts:1
import Crate, { logger } from './lib'; // => Crate lib.ts:2, logger lib.ts:7
import * as parse from './lib';
import { all } from './barrel';
import { logger as foreign } from 'outside';
/* read() é */ 'read()', \`read \${read()}\`; // => read lib.ts:1
Crate.open(größe); // => Crate lib.ts:2, open lib.ts:3, größe lib.ts:5
parse.parse(all.warn); // => parse lib.ts:1, warn lib.ts:8
logger.warn({ read: 1 }); // => logger lib.ts:7
export default function (read) { return read; }
function outer() {
  hidden(); // => hidden use.ts:13?
  function hidden() {}
  const early = () => größe;
  const größe = 1;
}
this.parse.warn(options.parse.warn);
`,
  'js/private.js': 'class P { #go() { this.#go(); } } // => #go private.js:1?\n',
  'js/one.cjs': 'function only() {}\nmodule.exports = only; // => only one.cjs:1?\n',
  'js/many.cjs': 'function a() {}\nmodule.exports = { b: a, c() {} }; // => a many.cjs:1?\n',
  'js/use.cjs': `const single = require('./one.cjs');
const many = require('./many.cjs');
const { b: first } = require('./many.cjs'); // => first many.cjs:1
const third = require('./many.cjs').c; // => c many.cjs:2
single(many.b, first); // => single one.cjs:1, b many.cjs:1, first many.cjs:1
`,
  'js/View.tsx': `import Box from './lib'; // => Box lib.ts:2\nconst view = <Box>Box</Box>; // => Box lib.ts:2, Box lib.ts:2\n`,
  'js/A.vue': `<template>é parse</template>\n<script setup lang="ts">\nimport { parse } from './lib'; // => parse lib.ts:1\n</script>\n`,
  'js/A.svelte': `<p>é parse</p>\n<script>\nimport { parse } from './lib'; // => parse lib.ts:1\n</script>\n`,
};

const PYTHON = {
  'pkg/__init__.py': 'from .cli import run as start # => run cli.py:2, start cli.py:2\n',
  'pkg/cli.py': 'def cli(): pass\ndef run(): pass\ndef fast(): pass\n',
  'pkg/star.py': 'def shine(): pass\n',
  'use.py': `from pkg import cli, start # => start cli.py:2
from pkg.star import *
import pkg.cli as c
cli.cli(c.run, f"start {start}") # => cli cli.py:1, run cli.py:2, start cli.py:2
def f(start, a):
    return [shine for shine in a], start
shine(start=1) # => shine star.py:1
try:
    from pkg.cli import fast # => fast cli.py:3
except ImportError:
    from outside import fast
fast() # => fast cli.py:3?
import pkg.cli
pkg.cli.run(self.c.run) # => run cli.py:2
`,
};

const GO = {
  'go.mod': 'module example.com/m\n',
  'config/a.go': 'package config\nfunc Load() {}\ntype config struct{ Load int }\n',
  'config/b.go': 'package config\nfunc b() { Load() } // => Load a.go:2?\n',
  'main.go': `package main
import "example.com/m/config"
import c "example.com/m/config"
func main() {
	config := config.Load("Load") // => Load a.go:2
	config.Load = c.Load // => Load a.go:2
}
`,
};

const RUST = {
  'Cargo.toml': '[package]\nname = "m"\n',
  'src/search.rs':
    'pub fn search() {}\npub struct Result;\nimpl Result { pub fn make() {} } // => Result search.rs:2?\npub fn make() {}\n',
  'src/lib.rs': `mod search;
use crate::search::make as build; // => make search.rs:4, build search.rs:4
fn f() -> Result {
    search::search("build"); // => search search.rs:1
    let a: crate::search::Result; // => Result search.rs:2
    crate::search::Result::make(); // => Result search.rs:2, make search.rs:3
    let build = build(); // => build search.rs:4
    build
}
fn g() { a.map(|build| build); }
fn h() { if let Some(build) = a { build } }
`,
};

const JVM = {
  'a/Util.java':
    'package a;\npublic class Util {\n  static class In { static void cut() {} }\n  public static void cut() {}\n}\n',
  'a/Near.java': 'package a;\nclass Near { Util u; } // => Util Util.java:2?\n',
  'b/Far.java': `package b;
import static a.Util.cut; // => cut Util.java:4
class Far {
  void f() { cut("cut"); } // => cut Util.java:4
  void g() { run(cut -> cut); }
}
`,
  'b/K.kt': `package b
import a.Util as U // => Util Util.java:2, U Util.java:2
fun k() = U.cut("U") // => U Util.java:2, cut Util.java:4
fun l(k: Int) = k
val m = "l $l" // => l K.kt:4?
`,
  'c/S.scala': `package c
import a.{Util => U} // => Util Util.java:2, U Util.java:2
import b._
def s = U.cut(k()) // => U Util.java:2, cut Util.java:4, k K.kt:3
def t = a.map(k => k)
`,
};

const OTHERS = {
  'c/api.h': 'int stop(void);\n',
  'c/api.c': '#include "api.h"\nint stop(void) { return 0; }\nint loose(void) { return 0; }\n',
  'c/use.c': `#include "api.h"
struct s { int stop; };
int f(void) { return stop() + loose("stop"); } // => stop api.c:2, loose api.c:3?
int g(void) { int a, stop; return stop; }
int h(void) { goto stop; stop: return 0; }
`,
  'c/box.hpp': 'struct Tin {\n  static void seal();\n};\n',
  'c/use.cpp': '#include "box.hpp"\nvoid i() { Tin::seal(R"(Tin)"); } // => Tin box.hpp:1, seal box.hpp:2\n',
  'cs/Tool.cs': 'namespace Kit;\npublic class Tool {\n  public static void Use() {}\n}\n',
  'cs/App.cs': `using Kit;
namespace App;
class A {
  void F() { Tool.Use("Tool"); } // => Tool Tool.cs:2, Use Tool.cs:3
  void H(B b) { b.Tool.Use(); } // => Use Tool.cs:3?
  object G() => new B { Tool = 1 };
}
`,
  'php/Tool.php': '<?php\nnamespace Kit;\nclass Tool {\n  static function run() {}\n}\n',
  'php/use.php': `<?php
use Kit\\Tool as T; // => Tool Tool.php:3, T Tool.php:3
T::run($T, 'T'); // => T Tool.php:3, run Tool.php:4
`,
  'rb/tool.rb': 'class Tool\n  def self.run; end\n  def self.run?; end\nend\n',
  'rb/loose.rb': 'class Loose; end\n',
  'rb/use.rb': `require_relative 'tool'
Tool.run(:Tool, 'Tool') # => Tool tool.rb:1, run tool.rb:2
Tool.run? # => Tool tool.rb:1, run? tool.rb:3
Loose.new # => Loose loose.rb:1?
`,
  'Package.swift': 'let package = Package(name: "M", targets: [.target(name: "Kit"), .target(name: "App")])\n',
  'Sources/Kit/Tool.swift': 'public func sharpen() {}\n',
  'Sources/Kit/Near.swift': 'func near() { sharpen() } // => sharpen Tool.swift:1?\n',
  'Sources/App/App.swift': `import Kit
func f() { sharpen(sharpen: "sharpen") } // => sharpen Tool.swift:1
func g(sharpen: Int) { print(sharpen) }
`,
};

export const FILES: Record<string, string> = { ...SCRIPTS, ...PYTHON, ...GO, ...RUST, ...JVM, ...OTHERS };
