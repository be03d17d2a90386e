// swift-tools-version: 6.2
import PackageDescription

let products: [String] = ["LinkPathFonts", "LinkPathMarkup", "LinkPathMenu", "LinkPathRendering"]

let package: Package = Package(
  name: "Viewer",
  dependencies: [.package(name: "LinkPath", path: "../..")],
  targets: [
    .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev"])]),
    .executableTarget(
      name: "viewer", dependencies: ["CSDL"] + products.map { .product(name: $0, package: "LinkPath") }),
  ]
)
