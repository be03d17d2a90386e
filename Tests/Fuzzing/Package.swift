// swift-tools-version: 6.3
import PackageDescription

let package: Package = Package(
  name: "Fuzzing",
  dependencies: [.package(name: "LinkPath", path: "../..")],
  targets: [
    .executableTarget(
      name: "fuzz",
      dependencies: ["LinkPathDocuments", "LinkPathMarkup", "LinkPathFonts"].map {
        .product(name: $0, package: "LinkPath")
      },
      path: "Sources")
  ]
)
