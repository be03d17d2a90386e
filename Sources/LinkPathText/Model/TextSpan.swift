/// The caller's own name for a link or an attachment, handed back with it.
public struct SpanID: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The name.
  public let value: String
  /// Whether `value` spells a JSON value other than a string, to be echoed as it is.
  package let isJSON: Bool

  /// Creates an identifier.
  public init(_ value: String) { self.init(value, isJSON: false) }

  /// Creates an identifier from a literal.
  public init(stringLiteral value: String) { self.init(value) }

  package init(_ value: String, isJSON: Bool) {
    self.value = value
    self.isJSON = isJSON
  }
}

/// Attributes for a range of text. `Bound` is `String.Index`, or `Int` for offsets in a unit.
public struct TextSpan<Bound: Comparable & Hashable & Sendable>: Hashable, Sendable {
  /// Where the span starts.
  public var start: Bound
  /// Where the span ends; the text there is not part of it.
  public var end: Bound
  /// Makes the span a link.
  public var link: LinkTarget?
  /// How the text looks.
  public var style: TextStyle
  /// Replaces the text with an inline box.
  public var attachment: AttachmentBox?
  /// Styles the paragraphs that the span touches.
  public var paragraph: ParagraphStyle?
  /// Makes the span a bidi isolate with this direction.
  public var isolate: WritingDirection?
  /// Whether every letter in the isolate runs in its direction, as in HTML's `<bdo>`.
  package var overridesDirection: Bool = false
  /// Comes back with the link or attachment.
  public var id: SpanID?
  /// Makes the span a block, which starts on a line of its own. It may be empty, as a rule or a cell can be.
  public var block: BlockRole?
  /// An annotation to set beside the span at half its size, as HTML's `<ruby>` does.
  public var ruby: String?

  /// Creates a span from bounds that may be wrong, as those from a service often are.
  @inlinable
  public init(
    start: Bound, end: Bound, link: LinkTarget? = nil, style: TextStyle = TextStyle(), attachment: AttachmentBox? = nil,
    paragraph: ParagraphStyle? = nil, isolate: WritingDirection? = nil, id: SpanID? = nil, block: BlockRole? = nil,
    ruby: String? = nil
  ) {
    self.start = start
    self.end = end
    self.link = link
    self.style = style
    self.attachment = attachment
    self.paragraph = paragraph
    self.isolate = isolate
    self.id = id
    self.block = block
    self.ruby = ruby
  }

  /// Creates a span over a range.
  public init(
    _ range: Range<Bound>, link: LinkTarget? = nil, style: TextStyle = TextStyle(), attachment: AttachmentBox? = nil,
    paragraph: ParagraphStyle? = nil, isolate: WritingDirection? = nil, id: SpanID? = nil, block: BlockRole? = nil,
    ruby: String? = nil
  ) {
    self.init(
      start: range.lowerBound, end: range.upperBound, link: link, style: style, attachment: attachment,
      paragraph: paragraph, isolate: isolate, id: id, block: block, ruby: ruby)
  }

  func moved<Other>(start: Other, end: Other) -> TextSpan<Other> {
    var span = TextSpan<Other>(
      start: start, end: end, link: link, style: style, attachment: attachment, paragraph: paragraph, isolate: isolate,
      id: id, block: block, ruby: ruby)
    span.overridesDirection = overridesDirection
    return span
  }
}

/// How the graphemes of an isolate are ordered.
package struct Isolation: Hashable, Sendable {
  package let direction: WritingDirection
  package let overrides: Bool

  package init(_ direction: WritingDirection, overrides: Bool = false) {
    self.direction = direction
    self.overrides = overrides && direction != .auto
  }
}
