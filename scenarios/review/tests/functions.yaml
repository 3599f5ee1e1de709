summary: >-
  A new test comes first, then the one that uses the changed function, then one that calls it through a helper, then one
  that only imports its file. The helper, a deleted test and an unrelated one are not listed.
fixture:
  commits:
    - write:
        { src/math.js: "export function add(a, b) {\n  return a + b;\n}\nexport function neg(a) {\n  return -a;\n}\n" }
    - write:
        test/helpers.js: "import { add } from '../src/math.js';\nexport function twice(a) {\n  return add(a, a);\n}\n"
        test/a.test.js: "import { neg } from '../src/math.js';\nneg(1);\n"
        test/b.test.js: "import { twice } from './helpers.js';\ntwice(1);\n"
        test/c.test.js: "import { add } from '../src/math.js';\nadd(1, 2);\n"
        test/gone.test.js: "import { add } from '../src/math.js';\nadd(1, 3);\n"
        test/other.test.js: "1;\n"
  work_tree:
    staged: { test/gone.test.js: null }
    unstaged:
      src/math.js: "export function add(a, b) {\n  a |= 0;\n  return a + b;\n}\nexport function neg(a) {\n  return -a;\n}\n"
      test/new.test.js: "2;\n"
expect:
  outputs:
    tests:
      columns: [path, reason, inferred]
      rows:
        - [test/new.test.js, is new, false]
        - [test/c.test.js, "uses add, which changed", false]
        - [test/b.test.js, "uses twice, which leads to add", false]
        - [test/a.test.js, imports math.js, false]
    receipt: { suite: 5 }
