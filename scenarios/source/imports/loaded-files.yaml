summary: A URL, a glob and a resolver call lead to files. A folder, a missing asset and a call of the same name give no row.
fixture:
  commits:
    - write:
        package.json: '{ "dependencies": { "dayjs": "1" } }'
        tsconfig.json: '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }'
        src/urls.ts: |
          new Worker(new URL('./w.js', import.meta.url), { type: 'module' });
          new URL('img/a.png?inline', import.meta.url);
          new URL('./pages', import.meta.url); new URL('..', import.meta.url); new URL('./gone.png', import.meta.url);
          new URL('./w.js', location.href); new URL(name, import.meta.url); new URL('https://example.com/a.js', import.meta.url);
          new Worker(new URL('./gone.js', import.meta.url));
          await import(new URL('w.js', import.meta.url).href);
          import.meta.resolve('./w.js'); import.meta.resolve('./pages/'); import.meta.resolve('dayjs');
          const _require = createRequire(import.meta.url); _require('./w'); otherRequire('./w');
          new URL(`./img/${name}.png`, import.meta.url); new URL(`./img/${name}.gif`, import.meta.url);
          vi.mock('./w');
        src/calls.js: |
          require.resolve('./w'); require.resolve('./w', { paths }); Promise.resolve('./w');
          require(path.join(__dirname, 'pages', 'a'));
          fork(__dirname + '/w.js'); fork('./w.js'); new Worker('mail');
          new Worker('./w.js');
          require('!!raw-loader!./img/a.png');
          require.context('./pages', false, /\.JS$/i);
          require.context('./pages', true, /(?<!x)\.js$/);
        src/patterns.js: |
          import.meta.glob(['./pages/**/*.(js|ts)', '!**/b.ts'], { eager: true });
          import.meta.glob('@/img/*'); import.meta.glob('./none/*');
          import.meta.glob('/src/p*.js');
          import(`./pages/${name}.js`);
          require('./pages/deep/' + name);
          import(`dayjs/locale/${name}.js`);
          import(`./${name}`); import(`./none/${name}.js`);
        src/w.ts: ""
        src/img/a.png: ""
        src/pages/a.js: ""
        src/pages/b.ts: ""
        src/pages/.hidden.js: ""
        src/pages/deep/index.js: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, line, resolution, target]
      rows:
        - [src/calls.js, 1, resolved, src/w.ts]
        - [src/calls.js, 2, resolved, src/pages/a.js]
        - [src/calls.js, 3, resolved, src/w.ts]
        - [src/calls.js, 4, resolved, src/w.ts]
        - [src/calls.js, 5, resolved, src/img/a.png]
        - [src/calls.js, 6, resolved, src/pages/a.js]
        - [src/calls.js, 7, unresolved, null]
        - [src/patterns.js, 1, resolved, src/pages/a.js]
        - [src/patterns.js, 1, resolved, src/pages/deep/index.js]
        - [src/patterns.js, 2, resolved, src/img/a.png]
        - [src/patterns.js, 4, resolved, src/pages/a.js]
        - [src/patterns.js, 4, resolved, src/pages/b.ts]
        - [src/patterns.js, 5, resolved, src/pages/deep/index.js]
        - [src/patterns.js, 6, external, null]
        - [src/patterns.js, 7, unresolved, null]
        - [src/patterns.js, 7, unresolved, null]
        - [src/urls.ts, 1, resolved, src/w.ts]
        - [src/urls.ts, 2, resolved, src/img/a.png]
        - [src/urls.ts, 5, unresolved, null]
        - [src/urls.ts, 6, resolved, src/w.ts]
        - [src/urls.ts, 7, resolved, src/w.ts]
        - [src/urls.ts, 7, external, null]
        - [src/urls.ts, 8, resolved, src/w.ts]
        - [src/urls.ts, 9, resolved, src/img/a.png]
        - [src/urls.ts, 10, resolved, src/w.ts]
