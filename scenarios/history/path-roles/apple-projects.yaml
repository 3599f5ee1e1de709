summary: Xcode's and SwiftPM's project files are manifests, and the schemas that adit writes are generated.
inputs:
  files:
    columns: [path, generated, vendored, documentation]
    rows:
      - [.adit/schemas/config.schema.json, null, null, null]
      - [App.xcodeproj/project.pbxproj, null, null, null]
      - [App.xcodeproj/xcshareddata/xcschemes/App.xcscheme, null, null, null]
      - [Package.swift, null, null, null]
      - [Package@swift-6.1.swift, null, null, null]
      - [Sources/Model/Package.swift, null, null, null]
      - [ios/Podfile, null, null, null]
  settings: {}
expect:
  outputs:
    roles:
      columns: [path, role]
      rows:
        - [.adit/schemas/config.schema.json, generated]
        - [App.xcodeproj/project.pbxproj, manifest]
        - [App.xcodeproj/xcshareddata/xcschemes/App.xcscheme, manifest]
        - [Package.swift, manifest]
        - [Package@swift-6.1.swift, manifest]
        - [Sources/Model/Package.swift, source]
        - [ios/Podfile, manifest]
