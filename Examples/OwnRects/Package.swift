// swift-tools-version: 6.3
import PackageDescription

let package: Package = Package(
  name: "OwnRects",
  dependencies: [.package(name: "LinkPath", path: "../..")],
  targets: [
    .executableTarget(
      name: "own-rects", dependencies: [.product(name: "LinkPathGeometry", package: "LinkPath")], path: "Sources")
  ]
)
