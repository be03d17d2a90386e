// swift-tools-version: 6.3
import PackageDescription

let package: Package = Package(
  name: "Timeline",
  dependencies: [.package(name: "LinkPath", path: "../..")],
  targets: [
    .executableTarget(
      name: "timeline",
      dependencies: ["LinkPathFonts", "LinkPathMarkup"].map { .product(name: $0, package: "LinkPath") },
      path: "Sources")
  ]
)
