summary: A private package among examples or tests is no one's dependency. One that is only private, or only an example, may be.
fixture:
  repositories:
    core:
      commits:
        - write:
            package.json: '{ "name": "by-git", "private": true }'
            examples/a/package.json: '{ "name": "express", "private": true }'
            examples/b/package.json: '{ "name": "published" }'
            tests/c/Cargo.toml: "[package]\nname = \"serde\"\npublish = false\n"
    app:
      commits:
        - write:
            a.js: "import 'by-git'; import 'express'; import 'published';"
            main.rs: "use serde::X;"
parameters: { repos: [core, app] }
expect:
  outputs:
    links: { columns: [import_name], rows: [[by-git], [published]] }
    receipt: { unmatched: 2 }
