// swift-tools-version: 6.2
import PackageDescription

let libraries: [String] = [
  "LinkPathGeometry", "LinkPathText", "LinkPath", "LinkPathFonts", "LinkPathSystemFonts", "LinkPathFoundation",
]

func system(_ name: String, pkgConfig: String, apt: String) -> Target {
  .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let package: Package = Package(
  name: "LinkPath",
  platforms: [.macOS(.v15), .iOS(.v13)],
  products: libraries.map { .library(name: $0, targets: [$0]) },
  targets: [
    system("CICU", pkgConfig: "icu-uc", apt: "libicu-dev"),
    system("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev"),
    system("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev"),
    system("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev"),
    .target(name: "CUnicode", dependencies: ["CICU"]),
    .target(name: "CEmbeddedFonts", path: "Fonts", sources: ["embedded_fonts.c"]),

    .target(name: "LinkPathCore"),
    .target(name: "LinkPathJSON", dependencies: ["LinkPathCore"]),
    .target(name: "LinkPathGeometry", dependencies: ["LinkPathCore"]),
    .target(name: "LinkPathText", dependencies: ["LinkPathCore", "CUnicode"]),
    .target(name: "LinkPath", dependencies: ["LinkPathGeometry", "LinkPathText", "CHarfBuzz", "CFreeType"]),
    .target(name: "LinkPathFonts", dependencies: ["LinkPath", "CEmbeddedFonts"]),
    .target(name: "LinkPathSystemFonts", dependencies: ["LinkPath", "CFontconfig"]),
    .target(name: "LinkPathFoundation", dependencies: ["LinkPath"]),
  ],
  cLanguageStandard: .c2x
)
