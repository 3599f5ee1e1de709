summary: A package is named as its language spells it. A star alone means every package outside the repository.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: |
        rules:
          - { id: named, from: "**", not_to_packages: ['Symfony\Process', django.db, "tokio::fs", own] }
          - { id: open-ended, from: "**", not_to_packages: ['Symfony\Process\', django.db., "tokio::fs::"] }
          - { id: hyphen, from: "**", not_to_packages: tokio-util }
          - { id: others, from: "*.py", not_to_packages: ["**", "!django"] }
      a.php: "<?php\nuse Symfony\\Process\\Pipe;\nuse Symfony\\Console\\Input;\n"
      b.py: "from django.db import models\nimport django.dbx\nimport requests\nimport own\n"
      own.py: ""
      c.rs: "use tokio::fs::File;\nuse tokio::net::TcpStream;\nuse tokio_util::codec;\n"
expect:
  outputs:
    violations:
      columns: [rule, path, line]
      rows:
        - [hyphen, c.rs, 3]
        - [named, a.php, 2]
        - [named, b.py, 1]
        - [named, b.py, 4]
        - [named, c.rs, 1]
        - [open-ended, a.php, 2]
        - [open-ended, b.py, 1]
        - [open-ended, c.rs, 1]
        - [others, b.py, 3]
