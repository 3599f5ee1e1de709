summary: Short hits that came in one commit, and differ in two words each, are one lineage.
fixture:
  commits:
    - write:
        f1.js: "function f(a) { try { return load1(a, 1); } catch (e) { log(e); return null; } }"
        f2.js: "function f(a) { try { return load2(a, 2); } catch (e) { log(e); return null; } }"
        f3.js: "function f(a) { try { return load3(a, 3); } catch (e) { log(e); return null; } }"
        f4.js: "function f(a) { try { return load4(a, 4); } catch (e) { log(e); return null; } }"
parameters: { pattern: "try { $$$A } catch ($E) { $$$B }", language: js, rev: HEAD }
expect:
  outputs:
    packet: { lineages: 1 }
