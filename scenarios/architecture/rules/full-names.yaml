summary: A class that is named in full breaks a rule as its import would. A variable's member does not.
fixture:
  work_tree:
    unstaged:
      .adit/config.yaml: |
        rules:
          - { id: none, from: "**", not_to_packages: ["**", "!io.shared", "!Dapper.Core"] }
      A.java: |
        package shop;
        import io.shared.Log;
        class A {
          java.sql.Date day;
          io.netty.Channel channel;
          int most = request.limits.MOST;
        }
      B.cs: |
        using Dapper.Core;
        class B {
          System.Data.DataTable table;
          Dapper.Extra.Mapper mapper;
          int most = Request.Limits.Most;
        }
      C.cs: |
        using Shop.Core;
        namespace Shop.Core;
        class C { Shop.Generated.Table table; }
      d.rs: "fn run() {\n    std::process::exit(1);\n    queue::pop();\n}\n"
expect:
  outputs:
    violations:
      columns: [path, line]
      rows: [[A.java, 4], [A.java, 5], [B.cs, 3], [B.cs, 4], [d.rs, 2]]
