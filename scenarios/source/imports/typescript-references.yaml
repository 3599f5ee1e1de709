summary: A reference above the first statement is an import, and ${configDir} is the folder of the config that extends.
fixture:
  commits:
    - write:
        base.json: '{ "compilerOptions": { "paths": { "@/*": ["${configDir}/src/*"] }, "baseUrl": "${configDir}/lib" } }'
        app/tsconfig.json: '{ "extends": "../base.json" }'
        app/a.ts: |
          // Licence
          /// <reference path="./b.ts" />
          /// <reference path='src/c.d.ts' />
          /// <reference path="gone.ts" />
          /// <reference types="node" />
          /// <reference lib="dom" />
          import '@/c';
          import 'd';
          /// <reference path="late.ts" />
        app/b.ts: ""
        app/src/c.d.ts: ""
        app/lib/d.ts: ""
        src/c.ts: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target]
      rows:
        - [./b.ts, resolved, app/b.ts]
        - [src/c.d.ts, resolved, app/src/c.d.ts]
        - [gone.ts, unresolved, null]
        - [node, external, null]
        - ["@/c", resolved, app/src/c.d.ts]
        - [d, resolved, app/lib/d.ts]
