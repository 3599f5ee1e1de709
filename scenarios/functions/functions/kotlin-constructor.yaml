summary: A Kotlin class whose constructor has its own line still lends its name to its methods.
fixture:
  commits:
    - write:
        A.kt: "class A\n  @JvmOverloads\n  constructor(\n    val n: Int,\n  ) : B {\n    fun f() = 1\n  }\n"
expect:
  outputs:
    functions: [{ name: f, scope: A, line: 6 }]
