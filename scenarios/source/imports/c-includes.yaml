summary: An include is looked for beside its file, then at the root and in `include`. No macro, comment or string misleads it.
fixture:
  commits:
    - write:
        src/main.c: |
          #include "util.h"
          #include <util.h>
            #  include /* why */ "lib/api.h" // and
          #include \
            "../top.h"
          #include <stdio.h>
          #include "string.h"
          #include <zlib.h>
          #include "openssl/ssl.h"
          #include "config.h"
          #include PLATFORM_H
          #include "gone.h"
          #include "only.h"
          #include <lib/gone.h>
          #if 0
          #include "dead.h"
          don't
          #else
          #include "top.h"
          #endif
          /*
          #include "comment.h"
          */
          const char *s = "/*";
          STRANGE(int x, {) @
          #include "table.inc"
        src/raw.cc: "auto s = R\"x(\n#include \"raw.h\"\n)\")x\";\nint n = 1'000;\r\n#include \"util.h\"\r\n"
        src/util.h: "#include_next <util.h>\n"
        src/table.inc: ""
        include/util.h: ""
        include/lib/api.h: ""
        top.h: ""
        stdio.h: ""
        config.h.in: ""
        other/only.h: ""
parameters: { rev: HEAD }
expect:
  completeness: complete
  outputs:
    imports:
      columns: [path, line, name, resolution, target, why]
      rows:
        - [src/main.c, 1, util.h, resolved, src/util.h, null]
        - [src/main.c, 2, util.h, resolved, include/util.h, null]
        - [src/main.c, 3, lib/api.h, resolved, include/lib/api.h, null]
        - [src/main.c, 5, ../top.h, resolved, top.h, null]
        - [src/main.c, 6, stdio.h, external, null, it is a system header]
        - [src/main.c, 7, string.h, external, null, it is a system header]
        - [src/main.c, 8, zlib.h, external, null, null]
        - [src/main.c, 9, openssl/ssl.h, external, null, null]
        - [src/main.c, 10, config.h, unresolved, null, the build generates it]
        - [src/main.c, 11, PLATFORM_H, unresolved, null, a macro names the file]
        - [src/main.c, 12, gone.h, unresolved, null, no such file]
        - [src/main.c, 13, only.h, unresolved, null, no known include path leads to other/only.h]
        - [src/main.c, 14, lib/gone.h, unresolved, null, "its folder is here, but has no such file"]
        - [src/main.c, 19, top.h, resolved, top.h, null]
        - [src/main.c, 26, table.inc, resolved, src/table.inc, null]
        - [src/raw.cc, 5, util.h, resolved, src/util.h, null]
        - [src/util.h, 1, util.h, resolved, include/util.h, null]
