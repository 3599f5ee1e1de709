summary: C# finds namespaces and types by what files declare, from the nearest enclosing namespace outwards.
fixture:
  commits:
    - write:
        App.cs: |
          using System.Text;
          using Shop.Data;
          using static Shop.Data.Box<int>;
          using static Shop.Data.Gone;
          using Lid = global::Shop.Data.Box.Lid;
          using Pair = (int, int);
          #if DEBUG
          using Xunit;
          #else
          using Shop.Data.Sql;
          #endif
          namespace Shop.Web
          {
              using Data.Sql;
              // Shop.Data.Box
              class App : Data.Box<string> { string s = "Shop.Data.Box"; int n = Shop.Data.Cart.Size + Other.Size; }
          }
        Box.cs: "namespace Shop.Data;\nclass Box { class Lid {} }\n"
        BoxOfT.cs: "namespace Shop.Data;\nclass Box<T> {}\n"
        Cart.cs: "namespace Shop.Data;\npartial class Cart {}\n"
        CartSize.cs: "namespace Shop { namespace Data { partial class Cart {} namespace Sql { enum Mode {} } } }\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target, target_package]
      rows:
        - [App.cs, System.Text, external, null, null]
        - [App.cs, Shop.Data, resolved, null, "dotnet:Shop.Data"]
        - [App.cs, Shop.Data.Box<int>, resolved, BoxOfT.cs, null]
        - [App.cs, Shop.Data.Gone, unresolved, null, null]
        - [App.cs, "global::Shop.Data.Box.Lid", resolved, Box.cs, null]
        - [App.cs, Xunit, external, null, null]
        - [App.cs, Shop.Data.Sql, resolved, null, "dotnet:Shop.Data.Sql"]
        - [App.cs, Data.Sql, resolved, null, "dotnet:Shop.Data.Sql"]
        - [App.cs, Data.Box, resolved, BoxOfT.cs, null]
        - [App.cs, Shop.Data.Cart.Size, resolved, null, "dotnet:Shop.Data.Cart"]
        - [Cart.cs, Cart, resolved, null, "dotnet:Shop.Data.Cart"]
        - [CartSize.cs, Cart, resolved, null, "dotnet:Shop.Data.Cart"]
    packages:
      columns: [name, path]
      rows:
        - [Shop, CartSize.cs]
        - [Shop.Data, Box.cs]
        - [Shop.Data, BoxOfT.cs]
        - [Shop.Data, Cart.cs]
        - [Shop.Data, CartSize.cs]
        - [Shop.Data.Sql, CartSize.cs]
        - [Shop.Web, App.cs]
