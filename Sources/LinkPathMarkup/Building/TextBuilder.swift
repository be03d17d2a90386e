/// Collects text and nested spans, collapsing white space as CSS does.
struct TextBuilder {
  private var bytes: [UInt8] = []
  private var spans: [TextSpan<Int>] = []
  /// Spans that are open but have no text yet. They start after the line ends that are owed.
  private var unstarted: [Int] = []
  /// Spans in the order of their ends.
  private var ended: [Int] = []
  private var owedLineEnds: Int = 0
  /// The end of the last byte that is no white space.
  private var visibleEnd: Int = 0
  private var endsInCollapsibleSpace: Bool = false
  /// Whether the line holds a list marker and nothing else, so that a block which starts here stays on it.
  private var followsMarker: Bool = false

  /// The byte ranges that detected links must keep out of, or if they are empty, must not cross.
  private var barriers: [Range<Int>] = []
  private var anchors: [String: Int] = [:]

  /// Where the open cell starts. A block that starts there stays on the line.
  private var cellStart: Int?
  var blocks: BlockRecorder = BlockRecorder()

  /// The offset at which the next text will start, unless line ends are owed.
  var position: Int { bytes.count }

  /// Keeps detected links out of all that was added since `start`, and from running across this place.
  mutating func addDetectionBarrier(from start: Int? = nil) {
    barriers.append(min(start ?? position, position)..<position)
  }

  /// As in browsers, the first of a name counts.
  mutating func addAnchor(_ name: String) { anchors[name] = anchors[name] ?? position }

  /// Starts a span, and gives the handle for ending it.
  mutating func begin(_ span: TextSpan<Int> = TextSpan(start: 0, end: 0)) -> Int {
    spans.append(span)
    unstarted.append(spans.count - 1)
    return spans.count - 1
  }

  func hasText(in handle: Int) -> Bool { unstarted.lastIndex(of: handle) == nil }

  func hasVisibleText(in handle: Int) -> Bool { hasText(in: handle) && spans[handle].start < visibleEnd }

  /// Gives a span that has ended a ruby annotation, and takes the spaces at its edges out of it.
  mutating func annotate(_ handle: Int, with annotation: String) {
    var span = spans[handle]
    while span.start < span.end, bytes[span.start].isHTMLSpace { span.start += 1 }
    while span.start < span.end, bytes[span.end - 1].isHTMLSpace { span.end -= 1 }
    span.ruby = annotation
    spans[handle] = span
  }

  mutating func makeSpoiler(_ handle: Int) { spans[handle].style.isSpoiler = true }

  mutating func end(_ handle: Int) {
    guard let waiting = unstarted.lastIndex(of: handle) else {
      spans[handle].end = bytes.count
      return ended.append(handle)
    }
    unstarted.remove(at: waiting)
  }

  /// Asks for at least `count` line ends before the next text.
  mutating func separate(by count: Int) {
    guard count > 0, !followsMarker, position != cellStart else { return }
    trimSpace()
    let written = bytes.suffix(2).reversed().prefix { $0 == 0x0A }.count
    if !bytes.isEmpty { owedLineEnds = max(owedLineEnds, count - written) }
  }

  mutating func breakLine() {
    trimSpace()
    append(verbatim: "\n".utf8)
  }

  mutating func append(marker: String) {
    append(verbatim: marker.utf8)
    followsMarker = true
  }

  /// Whether the line holds a list marker and nothing else.
  var isAfterMarker: Bool { followsMarker && blocks.container?.kind == .item }

  /// A tab parts a cell from the one before, and its content starts on the same line.
  mutating func beginCell(_ role: BlockRole) throws(LinkPathError) {
    if !blocks.isAtRowStart {
      trimSpace()
      owedLineEnds = 0
      append(verbatim: "\t".utf8)
    }
    try blocks.begin(role)
    startText()
    followsMarker = false
    cellStart = position
  }

  mutating func endCell() {
    trimSpace()
    owedLineEnds = 0
    cellStart = nil
    // A rule that ends a cell belongs to it.
    blocks.startWaiting(at: position)
  }

  /// Ends the line of an item that has no text of its own.
  mutating func leaveMarker() { followsMarker = false }

  mutating func append(verbatim text: some Collection<UInt8>) {
    guard !text.isEmpty else { return }
    startText()
    for handle in unstarted { spans[handle].start = bytes.count }
    unstarted.removeAll(keepingCapacity: true)
    bytes += text
    if let last = bytes.suffix(text.count).lastIndex(where: { !$0.isHTMLSpace }) { visibleEnd = last + 1 }
    endsInCollapsibleSpace = false
    followsMarker = false
  }

  mutating func append(collapsing text: some Collection<UInt8>) {
    for (index, word) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isHTMLSpace).enumerated() {
      let isInLine = owedLineEnds == 0 && !followsMarker && position != cellStart && bytes.last ?? 0x0A != 0x0A
      if index > 0, isInLine, !endsInCollapsibleSpace {
        append(verbatim: " ".utf8)
        endsInCollapsibleSpace = true
      }
      append(verbatim: word)
    }
  }

  private mutating func startText() {
    bytes += repeatElement(0x0A, count: owedLineEnds)
    owedLineEnds = 0
    blocks.startWaiting(at: position)
  }

  private mutating func trimSpace() {
    guard endsInCollapsibleSpace else { return }
    bytes.removeLast()
    endsInCollapsibleSpace = false
    for handle in ended.reversed() {
      guard spans[handle].end > bytes.count else { break }
      spans[handle].end = bytes.count
    }
  }

  consuming func finish() throws(LinkPathError) -> AttributedText {
    trimSpace()
    while bytes.last == 0x0A { bytes.removeLast() }
    blocks.startWaiting(at: position)
    var all = spans.filter { $0.start < $0.end }
    for var block in blocks.spans {
      block.start = min(block.start, position)
      block.end = min(block.end, position)
      all.append(block)
    }
    var text = try AttributedText(
      String(decoding: bytes, as: UTF8.self), spans: all, unit: .utf8,
      reportsRepairs: false)
    let graphemes = text.graphemes
    text.detectionBarriers = barriers.map {
      graphemes.boundary(atOrAfter: $0.lowerBound, in: .utf8)..<graphemes.boundary(atOrAfter: $0.upperBound, in: .utf8)
    }
    text.anchors = anchors.mapValues { graphemes.boundary(atOrAfter: $0, in: .utf8) }
    return text
  }
}

extension UInt8 {
  var isHTMLSpace: Bool { self == UInt8(ascii: " ") || self == 0x0A || self == 0x09 || self == 0x0D || self == 0x0C }
  var isASCIILetter: Bool { (0x61...0x7A).contains(self | 0x20) }
  var isASCIIDigit: Bool { (0x30...0x39).contains(self) }
}
