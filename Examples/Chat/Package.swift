// swift-tools-version: 6.3
import PackageDescription

let package: Package = Package(
  name: "Chat",
  dependencies: [.package(name: "LinkPath", path: "../..")],
  targets: [
    .executableTarget(
      name: "chat",
      dependencies: ["LinkPathFonts", "LinkPathMarkup", "LinkPathDisplay", "LinkPathRendering"].map {
        .product(name: $0, package: "LinkPath")
      },
      path: "Sources")
  ]
)
