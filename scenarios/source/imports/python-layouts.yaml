summary: A manifest says where packages lie. One that lies where no manifest says is unresolved, and not external.
fixture:
  commits:
    - write:
        main.py: "import a.m, b, c, d, e.m, e.gone, stray, requests\n"
        1/pyproject.toml: "[tool.setuptools]\npackage-dir = { \"\" = \"lib\" }\n"
        1/lib/a/m.py: ""
        2/pyproject.toml: "[tool.poetry]\npackages = [{ include = \"b\", from = \"code\" }]\n"
        2/code/b/__init__.py: ""
        3/pyproject.toml: "[tool.hatch.build.targets.wheel]\npackages = [\"py/c\"]\n"
        3/py/c/__init__.py: ""
        4/setup.cfg: "[options]\npackage_dir =\n    = lib\nzip_safe = no\n"
        4/lib/d.py: ""
        5/setup.py: "setup(package_dir={'e': 'impl'})\n"
        5/impl/m.py: ""
        6/stray/__init__.py: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target]
      rows:
        - [a.m, resolved, 1/lib/a/m.py]
        - [b, resolved, 2/code/b/__init__.py]
        - [c, resolved, 3/py/c/__init__.py]
        - [d, resolved, 4/lib/d.py]
        - [e.m, resolved, 5/impl/m.py]
        - [e.gone, unresolved, null]
        - [stray, unresolved, null]
        - [requests, external, null]
  claims: [{ some: packages.name, equals: a }, { some: packages.name, equals: e }]
