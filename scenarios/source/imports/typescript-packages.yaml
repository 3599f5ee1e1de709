summary: A package's entry depends on the importer's conditions and format. One that is not built leads to its source.
fixture:
  commits:
    - write:
        package.json: '{ "workspaces": ["*"] }'
        app/package.json: '{ "name": "app", "imports": { "#a": { "node": "./out/node.js", "default": "./web.ts" } } }'
        app/tsconfig.json: '{ "compilerOptions": { "module": "nodenext", "customConditions": ["mine"], "outDir": "out" } }'
        app/common.ts: |
          import 'dual';
          await import('dual');
          import type { T } from 'dual' with { 'resolution-mode': 'import' };
          import 'dual/custom';
          import 'dual/typed';
          import 'dual/private/a';
          import 'fields';
          import 'versions/a';
          import 'unbuilt';
          import 'unbuilt/dev';
          import '#a';
        app/module.mts: import 'dual';
        app/script.js: require('dual'); require('dual/typed'); require('fields');
        app/node.ts: ""
        app/web.ts: ""
        old/tsconfig.json: '{ "compilerOptions": { "moduleResolution": "node" } }'
        old/a.ts: import 'dual';
        dual/package.json: |
          { "name": "dual", "main": "main.js", "exports": {
            ".": { "development": "./dev.ts", "import": "./esm.ts", "require": "./cjs.ts" },
            "./custom": { "mine": "./dev.ts", "default": "./esm.ts" },
            "./typed": { "types@<4": "./dev.ts", "types": "./types.d.ts", "default": "./main.js" },
            "./*": "./*.ts", "./private/*": null } }
        dual/dev.ts: ""
        dual/esm.ts: ""
        dual/cjs.ts: ""
        dual/main.js: ""
        dual/types.d.ts: ""
        dual/private/a.ts: ""
        fields/package.json: '{ "name": "fields", "module": "m.js", "main": "c.js", "types": "t.d.ts" }'
        fields/m.js: ""
        fields/c.js: ""
        fields/t.d.ts: ""
        versions/package.json: '{ "name": "versions", "typesVersions": { "<=4.9": { "*": ["*"] }, ">=5": { "*": ["new/*"] } } }'
        versions/a.d.ts: ""
        versions/new/a.d.ts: ""
        unbuilt/package.json: |
          { "name": "unbuilt", "exports": { ".": "./dist/a.js", "./dev": { "development": "./src/a.ts", "default": "./x.js" } } }
        unbuilt/tsconfig.build.json: '{ "include": ["src"], "compilerOptions": { "outDir": "dist" } }'
        unbuilt/src/a.ts: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, target]
      rows:
        - [app/common.ts, dual, dual/cjs.ts]
        - [app/common.ts, dual, dual/esm.ts]
        - [app/common.ts, dual, dual/esm.ts]
        - [app/common.ts, dual/custom, dual/dev.ts]
        - [app/common.ts, dual/typed, dual/types.d.ts]
        - [app/common.ts, dual/private/a, null]
        - [app/common.ts, fields, fields/t.d.ts]
        - [app/common.ts, versions/a, versions/new/a.d.ts]
        - [app/common.ts, unbuilt, unbuilt/src/a.ts]
        - [app/common.ts, unbuilt/dev, unbuilt/src/a.ts]
        - [app/common.ts, "#a", app/node.ts]
        - [app/module.mts, dual, dual/esm.ts]
        - [app/script.js, dual, dual/cjs.ts]
        - [app/script.js, dual/typed, dual/main.js]
        - [app/script.js, fields, fields/c.js]
        - [old/a.ts, dual, dual/main.js]
