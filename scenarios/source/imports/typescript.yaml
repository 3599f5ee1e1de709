summary: Relative paths, inherited tsconfig paths, a workspace's exports and subpath imports resolve. The rest say that they do not.
fixture:
  commits:
    - write:
        package.json: |
          { "workspaces": ["libs/*"], "imports": { "#env": "./app/env.js" } }
        base.json: |
          { "compilerOptions": { "paths": { "@/*": ["./app/*"] }, }, } // comment
        app/tsconfig.json: |
          { "extends": "../base" }
        app/main.ts: |
          import a from './a.js';
          export type * from './dir';
          import type { B } from '@/a';
          import u = require('util-lib/sub');
          import 'built';
          import '#env';
          import 'react';
          import 'node:fs';
          await import(name);
          import '@/gone';
          import './gone';
        app/a.ts: ""
        app/env.ts: ""
        app/dir/index.tsx: ""
        libs/util/package.json: |
          { "name": "util-lib", "exports": { "./sub": { "import": "./lib/sub.js" } } }
        libs/util/tsconfig.json: |
          { "compilerOptions": { "rootDir": "src", "outDir": "lib" } }
        libs/util/src/sub.ts: ""
        libs/built/package.json: |
          { "name": "built", "main": "dist/index.js" }
        fixtures/react/package.json: |
          { "name": "react" }
        fixtures/react/index.js: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target, target_package]
      rows:
        - [app/main.ts, ./a.js, resolved, app/a.ts, null]
        - [app/main.ts, ./dir, resolved, app/dir/index.tsx, null]
        - [app/main.ts, "@/a", resolved, app/a.ts, null]
        - [app/main.ts, util-lib/sub, resolved, libs/util/src/sub.ts, null]
        - [app/main.ts, built, unresolved, null, "npm:libs/built"]
        - [app/main.ts, "#env", resolved, app/env.ts, null]
        - [app/main.ts, react, external, null, null]
        - [app/main.ts, "node:fs", external, null, null]
        - [app/main.ts, name, unresolved, null, null]
        - [app/main.ts, "@/gone", unresolved, null, null]
        - [app/main.ts, ./gone, unresolved, null, null]
    packages: { columns: [name, path], rows: [[built, libs/built/package.json], [util-lib, libs/util/package.json]] }
