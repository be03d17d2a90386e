import LinkPathJSON

/// What a program can set for its engine. No document can.
package struct EngineSettings: Sendable {
  package private(set) var limits: LayoutLimits = LayoutLimits()
  private var usesSystemHyphens: Bool = false

  package init() {}

  /// The one that bears on rects and placements too.
  package static let limitBytes: Option<EngineSettings> = Option("limitBytes", "N", "refuse a larger document (16 MiB)")
  {
    to, value throws(LinkPathError) in
    to.limits.bytes = try value.asCount(in: 1...Limits.documentBytes)
  }

  package static let forText: [Option<EngineSettings>] = [
    Option("systemHyphens", "", "use the installed hyphenation dictionaries", syntax: .toggle) {
      to, value throws(LinkPathError) in
      to.usesSystemHyphens = try value.asBool()
    },
    Option("limitLines", "N", "refuse a layout with more lines (1,000,000)") { to, value throws(LinkPathError) in
      to.limits.lines = try value.asCount(in: 1...Limits.lines)
    },
    Option("limitLinks", "N", "refuse a text with more links (500,000)") { to, value throws(LinkPathError) in
      to.limits.links = try value.asCount(in: 0...Limits.links)
    },
  ]

  package static let options: [Option<EngineSettings>] = [limitBytes] + forText

  package func engine(fonts: FontCollection, systemHyphenator: @autoclosure () -> some Hyphenator) -> LayoutEngine {
    LayoutEngine(fonts: fonts, hyphenator: usesSystemHyphens ? systemHyphenator() : nil, limits: limits)
  }
}
