summary: Each kind of build file gives include paths to the code under it. Where their order is known, the first match counts.
fixture:
  commits:
    - write:
        make/Makefile: |
          DIRS = one \
            two # -Ithree
          CFLAGS += $(addprefix -I,$(DIRS)) -I $(CURDIR)/four
          made.h: tool
        make/m.c: "#include <a.h>\n#include <both.h>\n#include <c.h>\n#include <d.h>\n#include \"made.h\"\n"
        make/one/a.h: ""
        make/one/both.h: ""
        make/two/both.h: ""
        make/three/c.h: ""
        make/four/d.h: ""
        auto/configure.ac: AC_CONFIG_HEADERS([setup.h:setup.hin])
        auto/src/Makefile.am: "AM_CPPFLAGS = -I$(top_srcdir)/lib\ninclude_HEADERS = face.h\n"
        auto/src/face.h: "#include \"e.h\"\n#include <setup.h>\n#include \"a.h\"\n"
        auto/lib/e.h: ""
        meson/meson.build: "inc = include_directories('x', 'y' / name)\ninstall_headers('x/f.h', subdir: 'mes')\n"
        meson/src/m.c: "#include <f.h>\n#include \"g.h\"\n"
        meson/x/f.h: ""
        meson/y/g.h: ""
        bazel/MODULE.bazel: ""
        bazel/base/BUILD: cc_library(name = "base", hdrs = ["pub/h.h"], strip_include_prefix = "pub")
        bazel/base/pub/h.h: ""
        bazel/app/BUILD: cc_binary(name = "app")
        bazel/app/m.cc: "#include \"h.h\"\n#include \"base/pub/h.h\"\n"
        flags/compile_flags.txt: "-I\nq\n-Ip\n"
        flags/m.c: "#include <i.h>\n"
        flags/p/i.h: ""
        flags/q/i.h: ""
        compile_commands.json: '[{ "directory": "/home/ann/app/out", "file": "../db/m.c", "command": "cc -I/usr/include -I../flags/p -I/home/ann/app/flags/q -c ../db/m.c" }]'
        db/m.c: "#include <i.h>\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, target, why]
      rows:
        - [auto/src/face.h, e.h, auto/lib/e.h, null]
        - [auto/src/face.h, setup.h, null, the build generates it]
        - [auto/src/face.h, a.h, null, no known include path leads to make/one/a.h]
        - [bazel/app/m.cc, h.h, bazel/base/pub/h.h, null]
        - [bazel/app/m.cc, base/pub/h.h, bazel/base/pub/h.h, null]
        - [db/m.c, i.h, flags/p/i.h, null]
        - [flags/m.c, i.h, flags/q/i.h, null]
        - [make/m.c, a.h, make/one/a.h, null]
        - [make/m.c, both.h, null, it could be make/one/both.h or make/two/both.h]
        - [make/m.c, c.h, null, no known include path leads to make/three/c.h]
        - [make/m.c, d.h, make/four/d.h, null]
        - [make/m.c, made.h, null, the build generates it]
        - [meson/src/m.c, f.h, meson/x/f.h, null]
        - [meson/src/m.c, g.h, null, no known include path leads to meson/y/g.h]
    packages:
      columns: [name, path]
      rows: [[face.h, auto/src/face.h], [h.h, bazel/base/pub/h.h], [mes/f.h, meson/x/f.h]]
