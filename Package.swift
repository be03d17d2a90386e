// swift-tools-version: 6.3
import PackageDescription

let libraries: [String] = [
  "LinkPathGeometry", "LinkPathText", "LinkPath", "LinkPathFonts", "LinkPathSystemFonts", "LinkPathFoundation",
  "LinkPathMarkup", "LinkPathDocuments", "LinkPathRendering", "LinkPathMenu", "LinkPathView",
  "LinkPathBasicFonts", "LinkPathCJKFonts", "LinkPathEmojiFont", "LinkPathHyphenation", "LinkPathImages",
]

/// SwiftPM rebuilds a target only for its direct dependencies, so whoever holds the engine's values names them all.
let engine: [Target.Dependency] = ["LinkPath", "LinkPathText", "LinkPathGeometry", "LinkPathPlatform", "LinkPathCore"]

let everything: [Target.Dependency] =
  engine + [
    "LinkPathJSON", "LinkPathMarkup", "LinkPathDocuments", "LinkPathFonts", "LinkPathSystemFonts",
    "LinkPathRendering", "LinkPathMenu", "LinkPathHyphenation", "LinkPathImages",
  ]
let exportsMap: String = Context.packageDirectory + "/Bindings/C/exports.map"

func system(_ name: String, pkgConfig: String, apt: String) -> Target {
  .systemLibrary(name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let package: Package = Package(
  name: "LinkPath",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: libraries.map { .library(name: $0, targets: [$0]) } + [
    .executable(name: "linkpath", targets: ["LinkPathCommand"]),
    .library(name: "LinkPathC", type: .dynamic, targets: ["LinkPathC"]),
  ],
  targets: [
    system("CICU", pkgConfig: "icu-uc", apt: "libicu-dev"),
    system("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev"),
    system("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev"),
    system("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev"),
    system("CMarkGFM", pkgConfig: "libcmark-gfm", apt: "libcmark-gfm-extensions-dev"),
    system("CGumbo", pkgConfig: "gumbo", apt: "libgumbo-dev"),
    system("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
    system("CGLib", pkgConfig: "glib-2.0", apt: "libglib2.0-dev"),
    .systemLibrary(name: "CHyphen", path: "Sources/C/CHyphen", providers: [.apt(["libhyphen-dev"])]),
    .systemLibrary(
      name: "CImageFormats", path: "Sources/C/CImageFormats",
      providers: [.apt(["libpng-dev", "libjpeg-dev", "libwebp-dev", "libgif-dev"])]),
    .target(
      name: "CUnicode", dependencies: ["CICU"], path: "Sources/C/CUnicode", linkerSettings: [.linkedLibrary("icui18n")]),
    .target(name: "CHTMLParser", dependencies: ["CGumbo"], path: "Sources/C/CHTMLParser"),
    .target(name: "CImageDecoders", dependencies: ["CImageFormats"], path: "Sources/C/CImageDecoders"),
    .target(name: "CPNGEncoder", path: "Sources/C/CPNGEncoder", linkerSettings: [.linkedLibrary("png16")]),
    .target(name: "CBasicFonts", path: "Fonts/Basic", sources: ["basic_fonts.c"]),
    .target(name: "CCJKFonts", path: "Fonts/CJK", sources: ["cjk_fonts.c"]),
    .target(name: "CEmojiFont", path: "Fonts/Emoji", sources: ["emoji_font.c"]),

    // Rounding and square roots call libm, which only an import of Glibc would link by itself.
    .target(name: "LinkPathCore", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "LinkPathPlatform"),
    .target(name: "LinkPathJSON", dependencies: ["LinkPathCore"]),
    .target(name: "LinkPathGeometry", dependencies: ["LinkPathCore"]),
    .target(name: "LinkPathText", dependencies: ["LinkPathCore", "LinkPathPlatform", "CUnicode"]),
    .target(
      name: "LinkPath",
      dependencies: ["LinkPathGeometry", "LinkPathText", "LinkPathPlatform", "LinkPathCore", "CHarfBuzz", "CFreeType"],
      swiftSettings: [.enableExperimentalFeature("Lifetimes")]),
    .target(name: "LinkPathBasicFonts", dependencies: engine + ["CBasicFonts"]),
    .target(name: "LinkPathCJKFonts", dependencies: engine + ["CCJKFonts"]),
    .target(name: "LinkPathEmojiFont", dependencies: engine + ["CEmojiFont"]),
    .target(
      name: "LinkPathFonts", dependencies: engine + ["LinkPathBasicFonts", "LinkPathCJKFonts", "LinkPathEmojiFont"]),
    .target(name: "LinkPathSystemFonts", dependencies: engine + ["CFontconfig"]),
    .target(name: "LinkPathHyphenation", dependencies: engine + ["CHyphen"]),
    .target(name: "LinkPathFoundation", dependencies: engine),
    .target(
      name: "LinkPathMarkup",
      dependencies: ["LinkPathText", "LinkPathPlatform", "LinkPathJSON", "CMarkGFM", "CGumbo", "CHTMLParser"]),
    .target(name: "LinkPathDocuments", dependencies: engine + ["LinkPathMarkup", "LinkPathJSON"]),
    .target(name: "LinkPathImages", dependencies: engine + ["CImageFormats", "CImageDecoders"]),
    .target(
      name: "LinkPathRendering", dependencies: engine + ["LinkPathMenu", "CCairo", "CGLib", "CPNGEncoder"],
      resources: ["hold", "panels", "passages"].map { .embedInCode("Markup/Scripts/\($0).js") }),
    .target(name: "LinkPathMenu", dependencies: ["LinkPathGeometry"]),
    .target(name: "LinkPathView", dependencies: engine + ["LinkPathMenu"]),
    .target(name: "CLinkPath", path: "Bindings/C/Header"),
    .target(
      name: "LinkPathC", dependencies: everything + ["LinkPathView", "CLinkPath"], path: "Bindings/C/Sources",
      // The Swift runtime goes inside, and only the header's names show.
      linkerSettings: [
        .unsafeFlags(
          [
            "-static-stdlib", "-use-ld=lld", "-Xlinker", "-soname=liblinkpath.so.1", "-Xlinker",
            "--version-script=\(exportsMap)",
          ],
          .when(platforms: [.linux], configuration: .release))
      ]),
    .executableTarget(
      name: "LinkPathCommand",
      dependencies: everything,
      // This halves start-up and lets the binary be copied. Packages that use the libraries never see the flag.
      linkerSettings: [.unsafeFlags(["-static-stdlib"], .when(platforms: [.linux], configuration: .release))]),
    // The tests run the command as a program. `swift test` builds it, and depending on it would pass them its flag.
    .testTarget(
      name: "LinkPathTests", dependencies: (libraries + ["LinkPathJSON", "TestSupport"]).map { .target(name: $0) }),
    // The modules that need no C library.
    .testTarget(
      name: "PureSwiftTests", dependencies: ["LinkPathJSON", "LinkPathGeometry", "LinkPathMenu", "TestSupport"]),
    .target(name: "TestSupport", dependencies: ["LinkPathGeometry"], path: "Tests/Support"),
  ],
  cLanguageStandard: .c2x
)
