import LinkPathJSON
import LinkPathMarkup

/// The one table that JSON keys, flags, help, the manual page and completions all come from.
package enum OptionTable {
  package static let all: [Option<Settings>] = layout + reading + bubble + morph + points + ranges + pictures

  package static let layout: [Option<Settings>] = [
    Option("width", "N|none", "the container's width, insets included (320; none for vertical text)") {
      to, value throws(LinkPathError) in
      to.container.width = value.isNone ? nil : try value.asNumber()
      to.isWidthGiven = true
    },
    Option("height", "N|none", "the container's height; lines that do not fit are cut") {
      to, value throws(LinkPathError) in
      to.container.height = value.isNone ? nil : try value.asNumber()
    },
    Option("insets", "N|T,L,B,R", "room around the text (0)") { to, value throws(LinkPathError) in
      to.container.insets = try value.asInsets()
    },
    Option("align", "where lines sit (start)") { $0.container.alignment = $1 },
    Option("verticalAlign", "where lines sit within the height (top)") { $0.container.verticalAlignment = $1 },
    Option("fontSize", "N", "the size of the text (16)") { to, value throws(LinkPathError) in
      to.text.fontSize = try value.asNumber()
    },
    Option("family", "LIST", "font families, with commas as in CSS (the first font's)", syntax: .text) {
      to, value throws(LinkPathError) in
      to.text.family = try value.asString()
    },
    Option("synthesis", "what is imitated where a family lacks it (all)") { (to, choice: SynthesisChoice) in
      to.text.synthesis = choice.synthesis
    },
    Option("lineHeight", "N|Npt", "a multiple of the font size, or a length (the fonts' own)") {
      to, value throws(LinkPathError) in
      to.text.lineHeight = try lineHeight(value)
    },
    Option("direction", "the paragraphs' direction (auto)") { $0.text.direction = $1 },
    Option("writingMode", "the way that lines run; vertical ones are --height long (horizontal-tb)") {
      $0.text.writingMode = $1
    },
    Option("language", "TAG", "a BCP 47 tag, for local letter forms", syntax: .text) {
      to, value throws(LinkPathError) in
      to.text.language = try value.asString()
    },
    Option("lineBreaks", "by UAX #14, or as Chromium breaks (unicode)") { $0.text.lineBreaks = $1 },
    Option("wordBreak", "whether lines may break between letters (normal)") { $0.text.wordBreak = $1 },
    Option("lineBreakStrictness", "what may start a line in Chinese and Japanese (auto)") {
      $0.text.lineBreakStrictness = $1
    },
    Option("hyphens", "hyphenate at soft hyphens, or by dictionary too (manual)") { $0.text.hyphens = $1 },
    Option("wrapStyle", "fill each line, or even out a paragraph's lines (greedy)") { $0.container.wrapStyle = $1 },
    Option("rectHeight", "rects as tall as the line or as the font (line)") { $0.container.rectHeight = $1 },
    Option("maxLines", "N|none", "the most lines to show") { to, value throws(LinkPathError) in
      to.container.maxLines = value.isNone ? nil : try value.asInteger()
    },
    Option("truncation", "where text that does not fit is cut (end)") { $0.container.truncation = $1 },
    Option("truncateAt", "what is kept whole at the cut (grapheme)") { $0.container.truncateAt = $1 },
    Option("minFontSize", "N", "shrink the text as far as this before cutting it") { to, value throws(LinkPathError) in
      to.container.minFontSize = try value.asNumber()
    },
    Option("token", "TEXT|JSON", "what stands for the text that is cut (…)", syntax: .textOrObject) {
      to, value throws(LinkPathError) in
      to.token = try TokenSource(value)
    },
    Option("letterSpacing", "N", "room after each grapheme (0)") { to, value throws(LinkPathError) in
      to.text.letterSpacing = try value.asNumber()
    },
    Option("wordSpacing", "N", "room added to each space (0)") { to, value throws(LinkPathError) in
      to.text.wordSpacing = try value.asNumber()
    },
    Option("paragraphSpacing", "N", "room between paragraphs (0)") { to, value throws(LinkPathError) in
      to.container.paragraphSpacing = try value.asNumber()
    },
    Option("blockSpacing", "N", "room between blocks (one line)") { to, value throws(LinkPathError) in
      to.container.blockSpacing = try value.asNumber()
    },
    Option("styleSheet", "JSON", "the look of blocks, inline code and links") { to, value throws(LinkPathError) in
      to.text.styleSheet = try StyleSheet(json: value)
    },
    Option("pixelScale", "N", "put baselines, rects and paths on the pixels of this scale") {
      to, value throws(LinkPathError) in
      to.container.pixelScale = try value.asNumber()
    },
    Option("trailingBox", "WxH", "a box to place after the text, such as a timestamp") {
      to, value throws(LinkPathError) in
      to.trailingBox = try value.asSize()
    },
    Option("tabWidth", "N", "the distance between tab stops (8 spaces)") { to, value throws(LinkPathError) in
      to.container.tabWidth = try value.asNumber()
    },
    Option("exclusions", "X,Y,W,H", "a rect that the text flows around; repeats", syntax: .repeated) {
      to, value throws(LinkPathError) in
      to.container.exclusions = try value.asList { rect throws(LinkPathError) in try rect.asRect() }
    },
    Option("isolateLinks", "", "make each link a bidi isolate (true for a service's post)", syntax: .toggle) {
      to, value throws(LinkPathError) in
      to.text.isolatesLinks = try value.asBool()
    },
  ]

  package static let reading: [Option<Settings>] = [
    Option("unit", "what offsets count (utf16, or the service's own)") { (to, unit: OffsetUnit) in to.unit = unit },
    Option("detect", "LIST", "bare links to find: url, email, mention, hashtag, phone, all or none") {
      to, value throws(LinkPathError) in
      to.reading.detect = try kinds(value)
    },
    Option("mentionUrl", "TEMPLATE", "the target of mentions, such as https://example.com/@{}", syntax: .text) {
      to, value throws(LinkPathError) in
      to.reading.resolver.mentionURL = try template(value)
    },
    Option("hashtagUrl", "TEMPLATE", "the target of hashtags, such as https://example.com/tags/{}", syntax: .text) {
      to, value throws(LinkPathError) in
      to.reading.resolver.hashtagURL = try template(value)
    },
    Option("baseUrl", "URL", "the base of relative targets", syntax: .text) { to, value throws(LinkPathError) in
      to.reading.resolver.baseURL = try value.asString()
    },
    Option("softBreaks", "what Markdown's single line ends become (space)") { $0.reading.markdown.softBreaks = $1 },
    Option("partial", "", "the Markdown is still arriving", syntax: .toggle) { to, value throws(LinkPathError) in
      to.reading.markdown.isPartial = try value.asBool()
    },
    Option("imageSizes", "JSON", "[width, height] by URL, for images to take room") { to, value throws(LinkPathError) in
      guard let images = value.members else { throw value.mismatch("an object of sizes by URL") }
      for image in images {
        let size = try image.value.asSize()
        to.reading.markdown.imageSizes[image.key] = AttachmentBox(width: size.width, height: size.height)
      }
    },
  ]

  package static let bubble: [Option<Settings>] = [
    Option("padding", "N|X,Y", "the bubble's room beside and above the rects (4,2)") {
      to, value throws(LinkPathError) in
      to.bubble.padding = if let both = value.number { Size(width: both, height: both) } else { try value.asSize() }
    },
    Option("radius", "N", "the bubble's corner radius (6)") { to, value throws(LinkPathError) in
      to.bubble.radius = try value.asNumber()
    },
    Option("corners", "the curve of the corners (circular)") { $0.bubble.corners = $1 },
    Option("minStep", "N", "level the bubble's steps that are narrower than this (3)") {
      to, value throws(LinkPathError) in
      to.bubble.minStep = try value.asNumber()
    },
  ]

  package static let morph: [Option<Settings>] = [
    Option("morph", "X,Y,W,H|JSON", "list the frames from the bubble to this card, or {card, radius, at}") {
      to, value throws(LinkPathError) in
      to.morph = try MorphSettings(value)
    }
  ]

  package static let points: [Option<Settings>] = [
    Option("points", "X,Y", "a point to look at; repeats", flag: "at", syntax: .repeated) {
      to, value throws(LinkPathError) in
      to.points = try value.asList { point throws(LinkPathError) in try point.asPoint() }
    },
    Option("slop", "N", "how far from a link a point may be and still hit it (0)") { to, value throws(LinkPathError) in
      to.slop = try value.asNumber()
    },
  ]

  package static let ranges: [Option<Settings>] = [
    Option(
      "ranges", "START,END", "a range to outline as well, such as a match; repeats", flag: "range", syntax: .repeated
    ) { to, value throws(LinkPathError) in
      to.ranges = try value.asList { range throws(LinkPathError) in try range.asOffsets() }
    }
  ]

  private static func lineHeight(_ value: JSONValue) throws(LinkPathError) -> LineHeight {
    if let factor = value.number ?? value.string.flatMap(Double.init) { return .multiple(factor) }
    if value.string == "normal" { return .natural }
    guard let text = value.string, text.hasSuffix("pt") || text.hasSuffix("px"), let length = Double(text.dropLast(2))
    else {
      throw value.mismatch("a multiple such as 1.4 or a length such as \"24pt\"")
    }
    return .points(length)
  }

  private static func kinds(_ value: JSONValue) throws(LinkPathError) -> Set<LinkKind> {
    enum Word: String, CaseIterable { case url, email, mention, hashtag, phone, all, none }
    let words: [Word] = try (value.array == nil ? .array([value]) : value).asList { word throws(LinkPathError) in
      try word.choice()
    }
    let named = (words.contains(.all) ? Word.allCases : words).filter { $0 != .all && $0 != .none }
    return Set(named.map { LinkKind(rawValue: $0.rawValue) })
  }

  private static func template(_ value: JSONValue) throws(LinkPathError) -> String {
    let text = try value.asString()
    guard text.firstRange(of: "{}") != nil else { throw value.mismatch("a URL with {} where the name goes") }
    return text
  }
}

private enum SynthesisChoice: String, CaseIterable {
  case all, bold, oblique, none

  var synthesis: FontSynthesis {
    switch self {
    case .all: .all
    case .bold: .bold
    case .oblique: .oblique
    case .none: []
    }
  }
}
