/// The box that text is laid out in, and how it sits there. Its top left corner is the origin of all results.
///
/// For vertical text, `height` is the length of the lines and `width` the room for them. Left and right alignment then
/// mean top and bottom, and `verticalAlignment` moves the lines sideways, with `top` at the first line's side.
public struct Container: Hashable, Sendable {
  /// Where a line sits across the container.
  @nonexhaustive
  public enum Alignment: String, Hashable, Sendable, CaseIterable {
    /// At the side where the paragraph's direction starts.
    case start
    /// At the other side.
    case end
    /// At the left in either direction.
    case left
    /// At the right in either direction.
    case right
    /// In the middle.
    case center
    /// Stretched at spaces and between ideographs; last lines sit at the start.
    case justify
  }

  /// Where the lines sit in a container that has a height.
  @nonexhaustive
  public enum VerticalAlignment: String, Hashable, Sendable, CaseIterable {
    /// At the top.
    case top
    /// In the middle.
    case center
    /// At the bottom.
    case bottom
  }

  /// Which part of the last line gives way to the token when the text does not fit.
  @nonexhaustive
  public enum Truncation: String, Hashable, Sendable, CaseIterable {
    /// The line shows what comes next, then the token.
    case end
    /// The line shows what comes next, the token, then the end of the text.
    case middle
    /// The line shows the token, then the end of the text.
    case start
  }

  /// What is kept whole at a cut.
  @nonexhaustive
  public enum TruncationUnit: String, Hashable, Sendable, CaseIterable {
    /// The line shows as much as fits.
    case grapheme
    /// It shows whole words, unless not even one fits.
    case word
  }

  /// How a paragraph's words are shared among its lines.
  @nonexhaustive
  public enum WrapStyle: String, Hashable, Sendable, CaseIterable {
    /// Each line takes as many as fit.
    case greedy
    /// There are just as many lines, and the widest is as narrow as it can be. A truncated paragraph is not balanced.
    case balance
  }

  /// How tall the rects of links and ranges are.
  @nonexhaustive
  public enum RectHeight: String, Hashable, Sendable, CaseIterable {
    /// As tall as the line, so that they abut from line to line.
    case line
    /// The ascent and descent of the text's font.
    case text
  }

  /// The width, insets included, or `nil` never to wrap. A line holds at least one grapheme, even at 0.
  public var width: Double?
  /// The height, insets included. Lines that do not fit are truncated, but the first is always kept.
  public var height: Double?
  /// The room kept clear on each side.
  public var insets: Insets
  /// Where each line sits.
  public var alignment: Alignment
  /// The most lines to show, at least 1.
  public var maxLines: Int?
  /// Where the lines sit, if there is a height.
  public var verticalAlignment: VerticalAlignment
  /// Where text that does not fit is cut.
  public var truncation: Truncation
  /// What is kept whole at the cut.
  public var truncateAt: TruncationUnit
  /// The font size down to which the text shrinks, in tenths of a point, before it is truncated. Spans and line heights
  /// shrink with it. Each size that is tried shapes the text that shows again.
  public var minFontSize: Double?
  /// How a paragraph's words are shared among its lines.
  public var wrapStyle: WrapStyle
  /// What stands for the text that was cut, if not `…`. It is a hit target of its own. With no style of its own, it
  /// takes that of the last grapheme that shows.
  public var token: AttributedText?
  /// How tall rects are.
  public var rectHeight: RectHeight
  /// The room between paragraphs.
  public var paragraphSpacing: Double
  /// The height of the blank line between blocks, if not that of a line.
  public var blockSpacing: Double?
  /// The pixels in a point, from 0.01 to 100, if baselines, rects and paths are to land on a screen's pixels.
  public var pixelScale: Double?
  /// The distance between tab stops, if not eight spaces.
  public var tabWidth: Double?
  /// Rects that the text flows around. Each line takes the widest stretch that they leave free.
  ///
  /// A line moves down if its first word does not fit there. A table's row and the trailing box move down until they
  /// are clear.
  public var exclusions: [Rect]
  /// Whether code and tables that are too wide run past the edge, for a view to scroll, instead of being broken.
  package var scrollsWideBlocks: Bool = false
  /// Whether a full stop, a comma or the like is cut too, where the token would follow it.
  package var cutsStops: Bool = false

  /// Creates a container.
  public init(
    width: Double?, height: Double? = nil, insets: Insets = Insets(), alignment: Alignment = .start,
    maxLines: Int? = nil, verticalAlignment: VerticalAlignment = .top, truncation: Truncation = .end,
    truncateAt: TruncationUnit = .grapheme, minFontSize: Double? = nil, wrapStyle: WrapStyle = .greedy,
    token: AttributedText? = nil, rectHeight: RectHeight = .line, paragraphSpacing: Double = 0,
    blockSpacing: Double? = nil, pixelScale: Double? = nil, tabWidth: Double? = nil, exclusions: [Rect] = []
  ) {
    self.width = width
    self.height = height
    self.insets = insets
    self.alignment = alignment
    self.maxLines = maxLines
    self.verticalAlignment = verticalAlignment
    self.truncation = truncation
    self.truncateAt = truncateAt
    self.minFontSize = minFontSize
    self.wrapStyle = wrapStyle
    self.token = token
    self.rectHeight = rectHeight
    self.paragraphSpacing = paragraphSpacing
    self.blockSpacing = blockSpacing
    self.pixelScale = pixelScale
    self.tabWidth = tabWidth
    self.exclusions = exclusions
  }

  func mayTruncate(_ mode: WritingMode) -> Bool { maxLines != nil || (mode.isVertical ? width : height) != nil }

  @inline(__always) package func validate() throws(LinkPathError) {
    try Limits.checkLength(width ?? 0, "width")
    try Limits.checkLength(height ?? 0, "height")
    try Limits.checkLength(paragraphSpacing, "paragraphSpacing")
    try Limits.checkLength(tabWidth ?? 0, "tabWidth")
    try Limits.checkLength(blockSpacing ?? 0, "blockSpacing")
    if let pixelScale, !(0.01...100).contains(pixelScale) {
      throw LinkPathError(.invalidOption, "pixelScale is \(pixelScale); it must be from 0.01 to 100")
    }
    if let minFontSize { try Limits.checkFontSize(minFontSize, "minFontSize") }
    try insets.validate("insets")
    if let maxLines, maxLines < 1 {
      throw LinkPathError(.invalidOption, "maxLines is \(maxLines); it must be 1 or more")
    }
    guard exclusions.count <= Limits.rects else {
      throw LinkPathError(.limitExceeded, "there are more than 100,000 exclusions")
    }
    for rect in exclusions { try rect.validate("an exclusion") }
  }
}
