summary: Only the top-level scripts and each block's src count in a Vue file. Nuxt's and Vue CLI's aliases resolve.
fixture:
  commits:
    - write:
        cli/package.json: '{ "devDependencies": { "@vue/cli-service": "5" } }'
        cli/src/Two.vue: |
          <!-- <script>import 'in-comment'</script> 😀 -->
          <template>
            <template v-if="a > b"><br>{{ '</template>' }}</template>
            <script>import 'in-template'</script>
          </template>
          <docs>Start with <script> and import 'in-docs'.</docs>
          <script lang="ts">export * from './types'
          const n = <number>x</script>
          <script setup generic="T extends Map<string, () => void>" lang='ts'>
          import Jsx from './Jsx.vue'
          import Panel from '@/panel'
          </script>
        cli/src/Jsx.vue: "\uFEFF<script lang=\"tsx\">\r\nimport Two from './Two'\r\nconst a = <Two x={1 as N} />\r\n</script>\r\n"
        cli/src/panel/index.vue: |
          <template lang="pug">p <!-- open</template>
          <script src=../types.ts />
          <style
            scoped src="./a.css"></style>
        cli/src/panel/a.css: ""
        cli/src/types.ts: ""
        cli/src/Broken.vue: "<script>function f( {</script>"
        nuxt/nuxt.config.ts: "// srcDir: 'old'"
        nuxt/app/app.vue: |
          <script setup>
          import '~/a'
          import '~~/a'
          import '#imports'
          </script>
        nuxt/app/a.ts: ""
        nuxt/a.ts: ""
parameters: { rev: HEAD }
expect:
  completeness: partial
  omissions: [{ kind: malformed_input, omitted_count: 1 }]
  outputs:
    imports:
      columns: [path, line, name, resolution, target]
      rows:
        - [cli/src/Jsx.vue, 2, ./Two, resolved, cli/src/Two.vue]
        - [cli/src/Two.vue, 7, ./types, resolved, cli/src/types.ts]
        - [cli/src/Two.vue, 10, ./Jsx.vue, resolved, cli/src/Jsx.vue]
        - [cli/src/Two.vue, 11, "@/panel", resolved, cli/src/panel/index.vue]
        - [cli/src/panel/index.vue, 2, ../types.ts, resolved, cli/src/types.ts]
        - [cli/src/panel/index.vue, 4, ./a.css, resolved, cli/src/panel/a.css]
        - [nuxt/app/app.vue, 2, "~/a", resolved, nuxt/app/a.ts]
        - [nuxt/app/app.vue, 3, "~~/a", resolved, nuxt/a.ts]
        - [nuxt/app/app.vue, 4, "#imports", external, null]
