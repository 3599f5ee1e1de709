summary: A C++20 module is the file that exports its name, and a partition belongs to its importer's module.
fixture:
  commits:
    - write:
        a.cppm: "module;\nexport module shop.cart;\nexport import :items;\nimport :gone;\nmodule :private;\n"
        b.cppm: "export module shop.cart:items;\n"
        c.cpp: "module shop.cart;\nimport std;\nimport fmt;\nimport \"d.h\";\nvoid f() { module m; }\n"
        d.h: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target]
      rows:
        - [a.cppm, ":items", resolved, b.cppm]
        - [a.cppm, ":gone", unresolved, null]
        - [c.cpp, shop.cart, resolved, a.cppm]
        - [c.cpp, std, external, null]
        - [c.cpp, fmt, external, null]
        - [c.cpp, d.h, resolved, d.h]
