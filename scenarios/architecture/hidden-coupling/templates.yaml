summary: All pairs between small folders that lie side by side, and hold mostly the same code, are one row.
fixture:
  commits:
    - write:
        one/app.js: "show(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)\n//"
        one/start.js: "start(one)\n//"
        two/src/page.js: "show(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)\n//"
        two/boot.js: "boot(two)\n//"
    - { write: [one/app.js, two/src/page.js], repeat: 4 }
    - { write: [one/start.js, two/boot.js], repeat: 3 }
    - { write: [notes.md], repeat: 10 }
expect:
  outputs:
    pairs: [{ file_a: one/app.js, file_b: two/src/page.js, family_pairs: 2 }]
