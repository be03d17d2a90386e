/// A canvas that a post is to fill, under its masthead.
///
/// Its lengths are those of a card of 600 by 315 points. A canvas of another shape has more room one way.
struct FittedCard {
  private static let usualSize: Size = Size(width: 600, height: 315)
  private static let mastheadSize: Double = 17
  private static let embedSize: Double = 16
  /// The least is still readable where a feed shows the card at half its width. Above the most, a few words shout.
  private static let fontSizes: ClosedRange<Double> = 16...36
  private static let largestBesideEmbeds: Double = 26
  /// A word is kept whole only if the text need not be smaller than this for it.
  private static let leastSizeForAWord: Double = 20

  let masthead: Masthead
  /// In the layout's coordinates, as are the frame and the embeds.
  let mastheadCorner: Point
  /// The whole canvas.
  let frame: Rect
  let embeds: DrawnEmbeds
  /// Pixels for each point.
  let scale: Double
  private let textSize: Size

  /// Gives `nil` unless the options ask for a card on a canvas.
  ///
  /// - Parameter source: A layout of the text, in any container and at any size.
  init?(for source: TextLayout, options: PictureOptions) throws(LinkPathError) {
    guard options.view == .card, let canvas = options.canvasSize else { return nil }
    try PictureCanvas.check(canvas, options: options)
    scale = min(canvas.width / Self.usualSize.width, canvas.height / Self.usualSize.height, options.scale ?? .infinity)
    let size = Size(width: canvas.width / scale, height: canvas.height / scale)
    let padding: Double = source.text.hasEmbeds ? 24 : 30
    var easel = Easel(beside: source, em: Self.mastheadSize, options: options)
    masthead = Masthead(over: source, width: size.width - 2 * padding, easel: easel, options: options)
    easel.em = Self.embedSize
    let painter = EmbedPainter(source.text.embeds, easel: easel, revealed: options.revealsSpoilers ? .all : [])
    let room = Size(
      width: masthead.width, height: max(size.height - 2 * padding - masthead.height, Self.fontSizes.lowerBound))
    let body = try CardBody(in: room, embeds: painter, isMirrored: easel.isMirrored) { width throws(LinkPathError) in
      guard !source.text.string.allSatisfy(\.isWhitespace) else { return 0 }
      let options = Self.textOptions(of: source).resized(to: Self.largestBesideEmbeds)
      return try source.engine.layout(
        source.text, in: Container(width: width, height: room.height, insets: source.container.insets), options: options
      )
      .size.height
    }
    let origin = body.textArea.origin
    textSize = body.textArea.size
    mastheadCorner = Point(x: -origin.x, y: -origin.y - masthead.height)
    frame = Rect(x: mastheadCorner.x - padding, y: mastheadCorner.y - padding, width: size.width, height: size.height)
    let drawn = body.embeds.moved(by: Point(x: -origin.x, y: -origin.y))
    embeds =
      Covers(of: source.text, revealed: options.revealsSpoilers).hideEverything
      ? drawn.covered(by: painter, hasSymbol: true) : drawn
  }

  /// The text laid out anew, at the largest size at which it fits.
  func fitting(_ source: TextLayout) throws(LinkPathError) -> TextLayout {
    var container = source.container
    container.width = textSize.width
    container.height = max(textSize.height, Self.fontSizes.lowerBound)
    container.wrapStyle = .balance
    container.truncateAt = .word
    container.cutsStops = true
    container.verticalAlignment = .center
    container.minFontSize = container.minFontSize ?? Self.fontSizes.lowerBound
    let lineLength = source.writingMode.isVertical ? textSize.height : textSize.width
    let withWholeWords = source.fontSize * lineLength / max(source.preparedText.minimumWidth, 1)
    let largest = source.text.hasEmbeds ? Self.largestBesideEmbeds : Self.fontSizes.upperBound
    let size = withWholeWords.rounded(.down).clamped(Self.leastSizeForAWord, largest)
    return try source.engine.layout(source.text, in: container, options: Self.textOptions(of: source).resized(to: size))
  }

  /// Lines are short and large here, so a break inside a Japanese phrase would stand out.
  private static func textOptions(of source: TextLayout) -> TextOptions {
    var options = source.options
    if options.wordBreak == .normal { options.wordBreak = .autoPhrase }
    return options
  }
}
