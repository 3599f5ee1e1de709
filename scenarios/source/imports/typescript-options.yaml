summary: Each file is resolved under the options of the config that lists it, in the order that tsc tries things.
fixture:
  commits:
    - write:
        tsconfig.json: '{ "files": [], "references": [{ "path": "tsconfig.app.json" }, { "path": "tsconfig.old.json" }] }'
        base.json: '{ "compilerOptions": { "moduleSuffixes": [".ios", ""], "baseUrl": "src", "typeRoots": ["types"] } }'
        tsconfig.app.json: |
          { "extends": "./base", "include": ["src"], "exclude": ["**/*.old.ts"],
            "compilerOptions": { "moduleResolution": "bundler", "rootDirs": ["src", "made"],
              "paths": { "@/*": ["gone/*", "./*"], "both": ["../made/view.ts"] } } }
        tsconfig.old.json: |
          { "extends": "./base", "include": ["src/*.old.ts"],
            "compilerOptions": { "module": "commonjs", "moduleSuffixes": null, "paths": { "@/*": ["../made/*"] } } }
        src/main.ts: |
          import './button';
          import './view.js';
          import '@/view';
          import '@/both';
          import 'both';
          import 'declared';
          import './panel.jsx';
        src/main.old.ts: |
          import './button';
          import '@/view';
          import './both';
        src/plain.js: |
          import './pair.js';
          /** @type {import('./pair.js').T} */
        src/button.ts: ""
        src/button.ios.ts: ""
        src/both.js: ""
        src/both/index.ts: ""
        src/panel.ts: ""
        src/panel.tsx: ""
        src/pair.js: ""
        src/pair.d.ts: ""
        made/view.ts: ""
        types/declared/index.d.ts: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, target]
      rows:
        - [src/main.old.ts, ./button, src/button.ts]
        - [src/main.old.ts, "@/view", made/view.ts]
        - [src/main.old.ts, ./both, src/both/index.ts] # node10 looks everywhere for types first
        - [src/main.ts, ./button, src/button.ios.ts]
        - [src/main.ts, ./view.js, made/view.ts]
        - [src/main.ts, "@/view", null]
        - [src/main.ts, "@/both", src/both.js]
        - [src/main.ts, both, made/view.ts]
        - [src/main.ts, declared, types/declared/index.d.ts]
        - [src/main.ts, ./panel.jsx, src/panel.tsx]
        - [src/plain.js, ./pair.js, src/pair.js]
        - [src/plain.js, ./pair.js, src/pair.d.ts]
