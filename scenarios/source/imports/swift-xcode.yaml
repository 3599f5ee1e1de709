summary: An Xcode target is a module that is named after its product.
fixture:
  commits:
    - write:
        App.xcodeproj/project.pbxproj: |
          // !$*UTF8*$!
          { rootObject = P /* Project object */; objects = {
            P = { isa = PBXProject; mainGroup = G; projectDirPath = ""; targets = (T1, T2, ); };
            G = { isa = PBXGroup; children = (G1, G2); sourceTree = "<group>"; };
            G1 = { isa = PBXGroup; children = (F); path = Kit; sourceTree = "<group>"; };
            F = { isa = PBXFileReference; path = "Kit.swift"; sourceTree = "<group>"; };
            G2 = { isa = PBXFileSystemSynchronizedRootGroup; path = App; sourceTree = "<group>"; };
            B = { isa = PBXBuildFile; fileRef = F; };
            S = { isa = PBXSourcesBuildPhase; files = (B); };
            R1 = { isa = PBXFileReference; path = Kit.framework; };
            R2 = { isa = PBXFileReference; path = "My App.app"; };
            T1 = { isa = PBXNativeTarget; name = "Kit iOS"; buildPhases = (S); productReference = R1;
              productType = "com.apple.product-type.framework"; };
            T2 = { isa = PBXNativeTarget; name = App; fileSystemSynchronizedGroups = (G2); productReference = R2;
              productType = "com.apple.product-type.application"; };
          }; }
        Kit/Kit.swift: ""
        App/Main.swift: "import Kit\nimport Alamofire\n"
        Checks/Check.swift: "@testable import My_App\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target_package]
      rows: [[Kit, resolved, "swift:Kit"], [Alamofire, external, null], [My_App, resolved, "swift:My_App"]]
    packages: { columns: [name, path], rows: [[Kit, App.xcodeproj/project.pbxproj]] }
