/// Writes a scene's text as real HTML that lies, unseen, over its glyphs, so that it can be found, selected and read aloud.
///
/// A browser finds words only within one flow of text, so a block's passages are not positioned boxes. They flow in a box
/// of no width, in which each takes a line of its own, and is moved from there.
struct HTMLText {
  static let style: String = """
    main, main :not(.flow *) { position: absolute; display: block; margin: 0; padding: 0; border: 0; font: inherit }
    main { left: 0; top: 0; transform-origin: 0 0; color: transparent; font-family: "Noto Sans", sans-serif }
    main, main a, main a * { pointer-events: none !important; color: transparent; text-decoration: none }
    main span.flow { inline-size: 0; font-size: 0; line-height: 0; direction: ltr; white-space: pre-wrap; line-break: anywhere }
    .flow [data-length] { position: relative; white-space: pre; vertical-align: top; pointer-events: auto }
    .flow code { font-family: "Noto Sans Mono", monospace }
    ::selection { background: #3b82f655; color: transparent }
    """

  /// Each block of a link repeats its target. With a longer one, only the first block is a link for the keyboard.
  private static let longestRepeatedTarget: Int = 2048

  private var output: String = ""
  /// By index, those that may still be written.
  private var links: [Int: Scene.Link]

  static func markup(of picture: Picture) -> String {
    var writer = HTMLText(links: Dictionary(uniqueKeysWithValues: picture.scene.links.map { ($0.index, $0) }))
    for text in picture.scene.texts {
      if text.role == .contentWarning { writer.output += #"<div role="note" aria-label="Content warning">"# }
      writer.write(text.readingOrder, of: text, inside: Point(x: -text.origin.x, y: -text.origin.y))
      if text.role == .contentWarning { writer.output += "</div>" }
    }
    for (words, frame) in picture.scene.descriptions {
      let size = "width: \(frame.width.decimalText)px; height: \(frame.height.decimalText)px"
      writer.output += #"<span role="img" aria-label="\#(words.xmlEscaped)""#
      writer.output += #" style="\#(offset(x: frame.x, y: frame.y)); \#(size)"></span>"#
    }
    for link in picture.scene.links {
      guard let place = link.destination else { continue }
      writer.output += #"<span id="\#(link.destinationName)" style="\#(offset(x: place.x, y: place.y))"></span>"#
    }
    return #"<main style="transform: \#(SVGWriter.matrix(picture.canvas.transform).replacing(" ", with: ","))">\#n"#
      + writer.output + "</main>\n"
  }

  /// - Parameter corner: That of the element around them, in the layout's coordinates.
  private mutating func write(_ nodes: [ReadingNode], of text: SceneText, inside corner: Point) {
    for node in nodes {
      switch node {
      case .passages(let passages): write(passages, of: text, inside: corner)
      case .block(let block, let children):
        let frame = text.layout.frame(of: block) ?? Rect(x: corner.x, y: corner.y, width: 0, height: 0)
        let (name, attributes) = Self.element(for: block, in: text.layout.text)
        let size = "width: \(frame.width.decimalText)px; height: \(frame.height.decimalText)px"
        output += #"<\#(name)\#(attributes) dir="\#(text.layout.direction(of: block).rawValue)""#
        output += #" style="\#(Self.offset(x: frame.x - corner.x, y: frame.y - corner.y)); \#(size)">"#
        if let isChecked = block.role.isChecked, text.covers.ranges(in: block.graphemes.prefix(1)).isEmpty {
          output += #"<span role="checkbox" aria-checked="\#(isChecked)" aria-disabled="true"></span>"#
        }
        write(children, of: text, inside: frame.origin)
        if block.kind != .rule { output += "</\(name)>" }
      }
    }
  }

  /// Some browsers take an element's role away when its display changes, so those are spelled out.
  private static func element(for block: TextBlock, in text: AttributedText) -> (name: String, attributes: String) {
    switch block.kind {
    case .heading: return ("h\((block.role.level ?? 1).clamped(1, 6))", "")
    case .code: return ("pre", "")
    case .rule: return ("hr", "")
    case .quote: return ("blockquote", "")
    case .list:
      return (text.string[block.range].first.map { $0.isNumber || $0.isLetter } == true ? "ol" : "ul", #" role="list""#)
    case .item: return ("li", #" role="listitem""#)
    case .table: return ("table", #" role="table""#)
    case .row: return ("tr", #" role="row""#)
    case .cell:
      let spans = #" colspan="\#(block.role.columnSpan)" rowspan="\#(block.role.rowSpan)""#
      return block.role.isHeader ? ("th", #" role="columnheader""# + spans) : ("td", #" role="cell""# + spans)
    default: return ("p", "")
    }
  }

  private mutating func write(_ all: [Passage], of text: SceneText, inside corner: Point) {
    let passages = all.filter { $0.content != .annotation }
    let links = passages.map { passage in passage.linkIndex.flatMap { self.links[$0] } }
    guard let flow = Flow(of: passages.map(\.rect), axes: text.layout.axes) else { return }
    let place = Self.offset(x: flow.frame.x - corner.x, y: flow.frame.y - corner.y)
    output += #"<span class="flow" style="\#(place); writing-mode: \#(text.layout.writingMode.rawValue)">"#
    for (index, passage) in passages.enumerated() {
      if let link = links[index], index == 0 || links[index - 1]?.index != link.index {
        let target = link.pageTarget.map { #"href="\#($0.xmlEscaped)""# } ?? #"role="link" tabindex="0""#
        output += #"<a \#(target) data-bubble="\#(link.index)">"#
      }
      write(passage, in: text.layout, placedBy: flow.styles[index])
      if let link = links[index], index == passages.count - 1 || links[index + 1]?.index != link.index {
        output += "</a>"
        if link.pageTarget?.utf8.count ?? 0 > Self.longestRepeatedTarget { self.links[link.index] = nil }
      }
      output += passage.gap.xmlEscaped
    }
    // Or else a byline would run into the post when both are copied.
    output += text.role == .main ? "</span>" : "&#10;</span>"
  }

  private mutating func write(_ passage: Passage, in layout: TextLayout, placedBy place: String) {
    let run = passage.runs.first?.run
    let rect = passage.rect
    let name = run.map { Self.element(for: $0.style) } ?? "span"
    output +=
      #"<\#(name) dir="\#(run?.direction.rawValue ?? "auto")" data-length="\#(layout.axes.turned(rect.size).width.decimalText)""#
    if let language = run?.style.language { output += #" lang="\#(language.replacing("_", with: "-").xmlEscaped)""# }
    if run == nil {
      let label = passage.content == .spoiler ? "Spoiler" : passage.text.replacing("\u{FFFC}", with: "")
      output += #" role="img" aria-label="\#(label.xmlEscaped)""#
    }
    output += #" style="\#(place); font-size: \#((run?.fontSize ?? layout.fontSize).decimalText)px">"#
    output += (passage.content == .spoiler ? "█" : passage.text).xmlEscaped + "</\(name)>"
  }

  private static func element(for style: TextStyle) -> String {
    if style.isMonospace ?? style.isCode ?? false { return "code" }
    if style.isStruckThrough == true { return "s" }
    return style.weight ?? 400 >= 600 ? "b" : style.isItalic == true ? "i" : "span"
  }

  fileprivate static func offset(x: Double, y: Double) -> String { "left: \(x.decimalText)px; top: \(y.decimalText)px" }
}

/// Where passages lie in their box. A browser paints a selection out to the line that a passage flowed in, so that must be
/// where its real line is. Only the last passage of each real line has a height, which leads to the next.
private struct Flow {
  let frame: Rect
  /// For each passage, the CSS that places it.
  private(set) var styles: [String] = []

  init?(of rects: [Rect], axes: WritingAxes) {
    let places = rects.map(axes.logical)
    guard let start = places.first?.blockStart else { return nil }
    var cursor = start
    for (index, place) in places.enumerated() {
      let step = max((index + 1 < places.count ? places[index + 1].blockStart : place.blockEnd) - cursor, 0)
      // Browsers keep lengths in 64ths of a pixel, and the errors would add up.
      let height = step.rounded(.down)
      let across = axes.across(place.blockStart + place.blockSize / 2) - axes.across(cursor + height / 2)
      let offset =
        axes.mode.isVertical
        ? HTMLText.offset(x: across, y: place.inlineStart) : HTMLText.offset(x: place.inlineStart, y: across)
      styles.append("\(offset); line-height: \(height.decimalText)px")
      cursor += height
    }
    frame = axes.unsnapped(LogicalRect(inlineStart: 0, blockStart: start, inlineSize: 0, blockSize: cursor - start))
  }
}
