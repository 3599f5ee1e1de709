summary: An import names a target of its own package, or of one that it depends on by path. Only a library is a package.
fixture:
  commits:
    - write:
        Package.swift: |
          let core = "Core"
          let package = Package(
            name: "Shop",
            dependencies: [.package(path: "Local"), .package(url: "https://example.com/log", from: "1.0.0")],
            targets: [
              .target(name: core),
              // .target(name: "Old"),
              .target(name: "shop-ui", dependencies: [.target(name: "Core")], path: "UI", exclude: ["Drafts"]),
              .executableTarget(name: "Tool", sources: ["main.swift"]),
              .testTarget(name: "CoreTests"),
            ])
        Sources/Core/Cart.swift: ""
        Sources/Old/Old.swift: ""
        Sources/Tool/main.swift: |
          import Foundation
          import struct Core.Cart
          #if os(iOS)
          @preconcurrency public import shop_ui; import Money
          #endif
          import Logging
          import Old
          /* /* nested */
          import Comment */
          let s = """
            \(f(")")) " import
            import Text
            """
          func add(import path: String) { x.import
            y }
        UI/View.swift: ""
        UI/Drafts/Draft.swift: ""
        Tests/CoreTests/CartTests.swift: "@testable import Core\n"
        Local/Package.swift: 'let package = Package(name: "Local", targets: [.target(name: "Money")])'
        Local/Sources/Money.swift: ""
        Other/Package.swift: 'let package = Package(name: "Other", targets: names.map { .target(name: $0) })'
        Other/Sources/Logging/Log.swift: ""
parameters: { rev: HEAD }
expect:
  completeness: complete
  outputs:
    imports:
      columns: [path, line, name, resolution, target_package]
      rows:
        - [Sources/Tool/main.swift, 1, Foundation, external, null]
        - [Sources/Tool/main.swift, 2, Core.Cart, resolved, "swift:Core"]
        - [Sources/Tool/main.swift, 4, shop_ui, resolved, "swift:shop_ui"]
        - [Sources/Tool/main.swift, 4, Money, resolved, "swift:Money"]
        - [Sources/Tool/main.swift, 6, Logging, external, null]
        - [Sources/Tool/main.swift, 7, Old, unresolved, null]
        - [Tests/CoreTests/CartTests.swift, 1, Core, resolved, "swift:Core"]
    packages:
      columns: [name, path]
      rows:
        [[Core, Package.swift], [Logging, Other/Package.swift], [Money, Local/Package.swift], [shop_ui, Package.swift]]
