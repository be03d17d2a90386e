// swift-tools-version: 6.3
import PackageDescription

let products: [Target.Dependency] = [
  "LinkPathDocuments", "LinkPathFonts", "LinkPathMarkup", "LinkPathRendering", "LinkPathView",
].map { .product(name: $0, package: "LinkPath") }

let package: Package = Package(
  name: "Viewer",
  dependencies: [.package(name: "LinkPath", path: "../..")],
  targets: [
    .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev"])]),
    .target(name: "Sample", dependencies: products),
    .executableTarget(name: "viewer", dependencies: ["CSDL", "Sample"] + products),
    .executableTarget(name: "record", dependencies: ["Sample"] + products),
  ]
)
