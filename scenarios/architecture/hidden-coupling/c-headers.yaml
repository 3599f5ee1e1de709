summary: To include a header is to use the source file of its name. Two users of one header are not connected by it.
fixture:
  commits:
    - write:
        src/main.c: "#include \"store.h\"\n#include <app/net.h>\n//"
        src/store.h: "int load(void);\n//"
        src/store.c: "#include \"store.h\"\nint load(void) { return 1; }\n//"
        include/app/net.h: "void send(char *text);\n//"
        src/net.c: "#include <app/net.h>\nvoid send(char *text) {}\n//"
        src/tool.c: "#include \"store.h\"\nstatic long count;\n//"
    - { write: [src/main.c, src/store.c], repeat: 4 }
    - { write: [src/main.c, src/net.c], repeat: 4 }
    - { write: [src/main.c, src/tool.c], repeat: 4 }
expect:
  outputs:
    pairs: { columns: [file_a, file_b], rows: [[src/main.c, src/tool.c]] }
    receipt: { hidden: 1, imported: 2 }
