summary: C# that is newer than the grammar, or has directives within a statement, is parsed whole.
fixture:
  commits:
    - write:
        A.cs: |
          using One;
          public sealed class Empty : Base;
          class A : IOne
          #if NET8
              , ITwo
          #endif
          {
              int[] none = [];
              int?[] Some(params List<int> all) => all is null ? [] : new int?[] { 1 };
              void Set<T>(A a) where T : class, allows ref struct { a?.none = null; }
          #if NET8
              void Run(Span<char> text) {
          #else
              void Run(string text) {
          #endif
              }
          }
parameters: { rev: HEAD }
expect:
  outputs:
    files: { columns: [path, state], rows: [[A.cs, parsed]] }
