summary: A CMake target's public path serves the whole repository, and its private path only its own folder.
fixture:
  commits:
    - write:
        CMakeLists.txt: |
          project(Shop)
          set(SHARED "${PROJECT_SOURCE_DIR}/common")
          #[[ include_directories(old)
          ]]
          configure_file(stamp.txt gen/stamp.hpp)
        core/CMakeLists.txt: |
          TARGET_INCLUDE_DIRECTORIES(core
            PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api> $<INSTALL_INTERFACE:include>
            PRIVATE detail ${SHARED})
        core/cart.cpp: "#include <shop/cart.hpp>\n#include \"pool.hpp\"\n#include \"text.hpp\"\n#include <vector>\n"
        core/api/shop/cart.hpp: ""
        core/detail/pool.hpp: ""
        common/text.hpp: ""
        old/older.hpp: ""
        app/main.cpp: "#include <shop/cart.hpp>\n#include \"pool.hpp\"\n#include \"older.hpp\"\n#include \"stamp.hpp\"\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target]
      rows:
        - [app/main.cpp, shop/cart.hpp, resolved, core/api/shop/cart.hpp]
        - [app/main.cpp, pool.hpp, unresolved, null]
        - [app/main.cpp, older.hpp, unresolved, null]
        - [app/main.cpp, stamp.hpp, unresolved, null]
        - [core/cart.cpp, shop/cart.hpp, resolved, core/api/shop/cart.hpp]
        - [core/cart.cpp, pool.hpp, resolved, core/detail/pool.hpp]
        - [core/cart.cpp, text.hpp, resolved, common/text.hpp]
        - [core/cart.cpp, vector, external, null]
    packages: { columns: [name, path], rows: [[shop/cart.hpp, core/api/shop/cart.hpp]] }
