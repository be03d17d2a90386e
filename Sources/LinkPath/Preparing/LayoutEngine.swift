/// Lays text out in a collection of fonts.
///
/// Make one and keep it, since it caches shaped words. Any number of threads may share it.
public struct LayoutEngine: Sendable {
  let workspaces: Pool<Workspace>
  /// False turns off every fast path, for tests to compare against.
  let usesShortcuts: Bool

  /// Creates an engine. No font is opened until text needs it.
  public init(fonts: FontCollection) { self.init(fonts: fonts, usesShortcuts: true) }

  package init(fonts: FontCollection, usesShortcuts: Bool) {
    workspaces = Pool { Workspace(fonts: fonts) }
    self.usesShortcuts = usesShortcuts
  }

  /// Shapes `text` once, so that it can be laid out in many containers.
  ///
  /// - Throws: `invalidOption` or `limitExceeded` for options out of range; `invalidFont` if there are no fonts.
  /// - Complexity: O(*n*).
  public func prepare(_ text: AttributedText, options: TextOptions = TextOptions()) throws(LinkPathError)
    -> PreparedText
  {
    try options.validate()
    let workspace = workspaces.take()
    defer {
      if !workspace.tools.selector.isOvergrown, text.graphemes.count < 1 << 18 { workspaces.giveBack(workspace) }
    }
    return PreparedText(
      storage: try PreparedText.Storage(text, options: options, engine: self, tools: &workspace.tools))
  }

  /// Prepares `text` and lays it out in `container`, in one step.
  public func layout(
    _ text: AttributedText, in container: Container, options: TextOptions = TextOptions()
  ) throws(LinkPathError) -> TextLayout {
    try prepare(text, options: options).layout(in: container)
  }
}

/// The buffers, iterators and caches that one call borrows. One that a huge text has swollen is not kept.
final class Workspace {
  var tools: Tools

  init(fonts: FontCollection) { tools = Tools(selector: FontSelector(fonts: fonts)) }
}

struct Tools: ~Copyable {
  var selector: FontSelector
  var languages: ShapingLanguages = ShapingLanguages()
  var shaper: Shaper = Shaper()
  var words: WordCache = WordCache()
  var breakFinder: BreakFinder = BreakFinder()
  let bidi: BidiResolver = BidiResolver()
  var items: Scratch<Item> = Scratch()
  var glyphs: Scratch<ShapedGlyph> = Scratch()
  var pairs: PairCache = PairCache()
  var batch: WordBatch = WordBatch()
}

/// What is decided about each grapheme on the way to runs.
struct Item {
  var script: UInt16 = 0
  var level: UInt8 = 0
  var levelBefore: UInt8 = .max
  var isBox: Bool = false
  /// The glyph and advance that stand in for shaping it, if the glyph is not 0.
  var glyph: UInt16 = 0
  var advance: Int32 = 0
}
