// A sample of each language. A comment `= NAME COMPLEXITY NESTING LINES` on a function's first line states its row.
const SCRIPT = `function walk(a) { // = walk 11 3 9
  for (const b of a) if (b && b.c) while (b.d) b.d--; else if (b?.e) a = b ?? 0;
  switch (a) { case 1: case 2: break; default: }
  try { a.map((x) => (x ? 1 : 2)); } catch {}
  function inner(x = 1) { // = walk.inner 3 1 3
    do x ||= 1; while (x);
  }
  return 'if (a && b)'; /* while */
}
class Box {
  get size() { return 1; } // = Box.size 1 0 1
  open = () => this.a || this.b; // = Box.open 2 0 1
}
const café = function named() {}; // = café 1 0 1
const table = { row() {}, // = table.row 1 0 1
  'a cell': () => 1 }; // = table.a cell 1 0 1
test('adds', () => { // = test(adds) 2 1 3
  if (a) b();
});
`;

const TYPED = `${SCRIPT}interface Shape { area(): number }
function over(a: string): void;
function over(a: unknown) { type T = A extends B ? 1 : 2; } // = over 1 0 1
namespace Space { export function* each<T>() {} } // = Space.each 1 0 1
`;

const C = `int declared(int);
static char *walk(int a) { // = walk 11 3 8
  for (;;) if (a && a > 1) while (a) a--; else if (a || !a) a++;
  switch (a) { case 1: case 2: break; default: break; }
#if defined(A) && defined(B)
  do a = a ? 1 : 2; while (a);
#endif
  return "if (a && b)";
}
`;

export const SAMPLES = {
  javascript: `${SCRIPT}exports.load = function () {}; // = load 1 0 1\n`,
  typescript: TYPED,
  tsx: `${TYPED}const View = () => <p>if {a && <b />}</p>; // = View 2 0 1\n`,
  vue: `<template><p v-if="a && b">é</p></template>\n<script lang="ts">\n${TYPED}</script>\n`,
  svelte: `<p>é</p>\n<script>\n${SCRIPT}</script>\n`,
  python: `def walk(a): # = walk 13 2 16
    for b in a:
        if b and b.c: pass
        elif b or not b: pass
        else: pass
    try: a = [x for x in a if x]
    except E: pass
    finally: pass
    match a:
        case 1: pass
        case 2 if a: pass
        case _: pass
    def inner(): # = walk.inner 2 1 2
        while a: pass
    f = lambda x: 1 if x else 2
    return "if a and b"
class Box:
    @property
    async def größe(self): pass # = Box.größe 1 0 1
`,
  go: `package a
func walk(a int) { // = walk 9 2 6
	for a > 0 { if a > 1 && a < 9 { a-- } else if a == 1 || a == 0 { a++ } }
	switch a { case 1, 2: default: }
	select { case <-c: default: }
	go func() { if a > 0 {} }()
}
func (s *Stack[T]) Push(v T) {} // = Stack.Push 1 0 1
var handler = func() { if a {} } // = handler 2 1 1
`,
  rust: `fn walk(a: u8) -> Option<u8> { // = walk 11 2 8
    for b in a { if b && c { } else if b || c { } }
    match a { 1 | 2 => {} n if n > 3 => {} _ => {} }
    let f = || if a { 1 } else { 2 };
    let Some(b) = g()? else { return None };
    fn inner() { loop { while a {} } } // = walk.inner 3 2 1
    None
}
impl<T> Show for Stack<T> {
    fn show(&self) { if let A = a && b && c {} } // = Stack.show 4 1 1
}
trait Show { fn show(&self); }
`,
  java: `class Box {
  Box() {} // = Box.Box 1 0 1
  int walk(int a) { // = Box.walk 11 2 8
    for (int b : a) if (b > 0 && b < 9) a++; else if (b == 0 || a == 0) a--;
    switch (a) { case 1: case 2: break; default: }
    try { run(() -> a > 0 ? 1 : 2); } catch (A | B e) {} finally {}
    new Runnable() {
      public void run() { do {} while (a); } // = Box.walk.run 2 1 1
    }; return switch (a) { case 1, 2 -> 1; default -> 0; };
  }
  int guarded() { return switch (a) { case B b when c -> 1; default -> 0; }; } // = Box.guarded 3 1 1
  abstract void declared();
}
`,
  kotlin: `class Box {
  init { if (a) b() } // = Box.init 2 1 1
  val size: Int // = Box.size 2 0 2
    get() = a ?: 0
  fun walk(a: Int) { // = Box.walk 9 2 9
    for (b in a) { if (b && c) d() else if (b || c) e() }
    when (a) {
      1, 2 -> f()
      else -> g()
    }
    try { a.map { if (it) 1 else 2 } } catch (e: E) {}
    fun inner() { while (a) {} } // = Box.walk.inner 2 1 1
  }
}
dependencies { if (a) b() } // = dependencies() 2 1 1
fun String.\`two words\`() = a?.b // = two words 1 0 1
`,
  scala: `object Box {
  def walk(a: Int) = { // = Box.walk 10 2 10
    for (b <- a) { if (b && c) d() else if (b || c) e() }
    a match {
      case 1 => f()
      case n if n > 2 => f()
      case _ => g()
    }
    try f() catch { case _: E => g() }
    def inner() = while (a) {} // = Box.walk.inner 2 1 1
  }
}
`,
  c: C,
  cpp: `${C}namespace space {
template <class T> struct Box {
  ~Box() {} // = space.Box.~Box 1 0 1
  bool operator==(Box&& b) const { return a and b; } // = space.Box.operator== 2 0 1
  Box() = default;
};
}
void Box::each() { // = Box.each 4 2 3
  try { for (auto&& a : b) [&] { if (a) c(); }(); } catch (...) {}
}
TEST(Suite, Name) {} // = TEST(Suite, Name) 1 0 1
`,
  csharp: `class Box {
  int Size => a ?? 0; // = Box.Size 2 0 1
  void Guarded() { try { a = b switch { 1 or 2 when c => 1 }; } catch (E) when (d) {} } // = Box.Guarded 5 1 1
  int Plain { get; set; }
  int Walk(int? a) { // = Box.Walk 12 2 7
    foreach (var b in a) if (b && c) d(); else if (b || c?.d) e();
    switch (a) { case 1: case 2: break; default: break; }
    try { Run(x => x ? 1 : 2); } catch (E) {}
    void Inner() { while (a) {} } // = Box.Walk.Inner 2 1 1
    return a switch { 1 => 1, _ => b ??= 0 };
  }
}
`,
  php: `<?php
class Box {
  function walk($a) { // = Box.walk 12 2 6
    foreach ($a as $b) { if ($b && $c) {} elseif ($b or $c) {} else {} }
    switch ($a) { case 1: case 2: break; default: }
    try { run(fn($x) => $x ?: 2); } catch (E $e) {}
    return match ($a) { 1, 2 => $a ?? 0, default => $a?->b };
  }
  abstract function declared();
}
`,
  ruby: `class Box
  def walk(a) # = Box.walk 11 2 12
    while a
      if a && b then c elsif a or b then d else e end
    end
    case a
    when 1, 2 then f
    else g
    end
    a.each { |x| x ? 1 : 2 } unless a&.b
  rescue E
    a ||= 1
  end
  def guarded # = Box.guarded 3 1 5
    case a
    in [b] if b then c
    end
  end
  def self.open? = true # = Box.open? 1 0 1
end
`,
  swift: `extension Box {
  var size: Int { a ?? 0 } // = Box.size 2 0 1
  func guarded<T>() where T: P { for a in b where c { switch a { case 1 where d: e() } } } // = Box.guarded 5 2 1
  init() {} // = Box.init 1 0 1
  func walk(a: Int?) { // = Box.walk 10 2 10
    guard let a = a else { return }
    for b in a { if b && c { d() } else if b || c { e() } }
    switch a {
    case 1, 2: f()
    default: g()
    }
    do { try a.map { $0 ? 1 : 2 } } catch { h() }
    func inner() { repeat { i() } while a } // = Box.walk.inner 2 1 1
  }
}
`,
};
