/// A text for a view's list. The view lays it out, at its own width, when it comes near the window.
///
/// Code keeps its lines. A table whose longest words do not fit side by side keeps them whole, and wraps its cells at
/// 12 ems. Each scrolls sideways on its own: under a finger, by its thumb, by `.sidewaysWheel` or the arrow keys, and
/// to show the focus or a range.
///
/// A tap on its embeds does this:
///
/// - media, a quote: asks for `openMedia` or `openQuote`. A hold there lifts the message, where messages lift
/// - a link card: opens its link, whose `index` is -1. A hold grows it into its card and menu
/// - a cover: shows the sensitive media, or all that a quote hides, until an update brings others
public struct ViewMessage {
  /// A side of the view.
  public enum Side: String, Hashable, Sendable, CaseIterable {
    /// The left, whichever way the text runs.
    case left
    /// The right, whichever way the text runs.
    case right
  }

  /// The room around a message that is given none.
  package static let usualInsets: Insets = Insets(top: 6, left: 16, bottom: 6, right: 16)
  /// The same for one with a bubble, which takes some of that room.
  package static let bubbleInsets: Insets = Insets(top: 10, left: 28, bottom: 10, right: 28)

  /// The host's name for it, which no other in the view has.
  public var id: AnyHashable
  /// What it says. Its `embeds` are drawn under it, inside its bubble.
  public var text: AttributedText
  /// How it is set. The view gives the width, and the insets are the room for a bubble, an avatar and the like.
  public var container: Container
  /// Its font size and the like.
  public var options: TextOptions
  /// The side to which all of it is moved, with its lines as they are. With `nil` it stays as it is aligned.
  public var side: Side?
  /// A colour behind it, from one side of the view to the other.
  public var background: RGBAColor?
  /// Its images, by the names that `text.imageNames(revealed: true)` lists. Any other is drawn as a placeholder.
  public var images: [String: DisplayImage]
  /// Makes what lies behind and beside it, for each new layout and for each new style. The message is as tall as its
  /// container and that together. It must not use the view, and if it throws, the message cannot be shown.
  public var bubble: ((TextLayout) throws -> MessageBubble)?
  /// Why its source could not be read, if it could not.
  package var failure: LinkPathError?

  /// Creates a message.
  public init(
    _ text: AttributedText, id: some Hashable, insets: Insets? = nil, options: TextOptions = TextOptions(),
    side: Side? = nil, background: RGBAColor? = nil, images: [String: DisplayImage] = [:],
    bubble: ((TextLayout) throws -> MessageBubble)? = nil
  ) {
    self.id = AnyHashable(id)
    self.text = text
    container = Container(width: nil, insets: insets ?? (bubble == nil ? Self.usualInsets : Self.bubbleInsets))
    self.options = options
    self.side = side
    self.bubble = bubble
    self.background = background
    self.images = images
  }
}

/// A place between two graphemes of one of a view's texts.
public struct ViewPosition: Hashable {
  /// The `id` of the text.
  public var textID: AnyHashable
  /// The place in its string.
  public var index: String.Index

  /// Creates a position.
  public init(_ index: String.Index, in textID: some Hashable) {
    self.textID = AnyHashable(textID)
    self.index = index
  }
}
