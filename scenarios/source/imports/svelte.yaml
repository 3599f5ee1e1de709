summary: A Svelte file's top-level scripts count wherever they stand, as does an import in its markup. SvelteKit's names resolve.
fixture:
  commits:
    - write:
        package.json: '{ "devDependencies": { "@sveltejs/kit": "2" } }'
        svelte.config.js: "export default { kit: { alias: { $ui: 'src/ui', 'x/*': 'src/lib/*', $far: f('src/ui') } } };"
        src/routes/+page.svelte: |
          <script module>import '$app/state'</script>
          <svelte:head><script src="https://example.com/a.js"></script></svelte:head>
          <!-- <script>import 'in-comment'</script> -->
          <input oninput={() => a > b} title="{x ? "}" : '<script>'}">
          {@html `<script>import('in-string')</script>`}
          {#if a < b}<script>import 'in-block'</script>{/if}
          {#await import('$ui/Chart.svelte')}It's loading{/await}
          <script lang="ts" generics="T extends Array<string>">
            import type { PageData } from './$types';
            import { a } from '$lib';
            import { b } from 'x/state.svelte';
            import '$far/Chart.svelte';
          </script>
        src/ui/Chart.svelte: "<p>é</p><script>import '$lib/gone'</script>"
        src/lib/index.ts: ""
        src/lib/state.svelte.ts: ""
        moved/package.json: "{}"
        moved/svelte.config.js: "export default { kit: { files: { lib: 'parts' } } };"
        moved/a.js: "import '$lib/b';"
        moved/parts/b.js: ""
        moved/src/lib/b.js: ""
parameters: { rev: HEAD }
expect:
  completeness: complete
  outputs:
    imports:
      columns: [path, line, name, resolution, target]
      rows:
        - [moved/a.js, 1, $lib/b, resolved, moved/parts/b.js]
        - [src/routes/+page.svelte, 1, $app/state, external, null]
        - [src/routes/+page.svelte, 7, $ui/Chart.svelte, resolved, src/ui/Chart.svelte]
        - [src/routes/+page.svelte, 9, ./$types, external, null]
        - [src/routes/+page.svelte, 10, $lib, resolved, src/lib/index.ts]
        - [src/routes/+page.svelte, 11, x/state.svelte, resolved, src/lib/state.svelte.ts]
        - [src/routes/+page.svelte, 12, $far/Chart.svelte, unresolved, null]
        - [src/ui/Chart.svelte, 1, $lib/gone, unresolved, null]
