import LinkPathPlatform

/// Lays text out in a collection of fonts.
///
/// Make one and keep it, since it caches shaped words. Any number of threads may share it.
public struct LayoutEngine: Sendable {
  /// What one call borrows.
  private final class Workspace {
    var preparer: ParagraphPreparer

    init(_ preparer: consuming ParagraphPreparer) { self.preparer = preparer }
  }

  /// The sizes past which it refuses a text. A copy of an engine can have other limits, and shares its caches.
  public var limits: LayoutLimits = LayoutLimits()
  private let workspaces: Pool<Workspace>

  /// Creates an engine. No font is opened until text needs it.
  public init(fonts: FontCollection) { self.init(fonts: fonts, usesShortcuts: true) }

  /// Creates an engine that can hyphenate, for text whose `hyphens` is `auto`.
  public init(fonts: FontCollection, hyphenator: some Hyphenator) {
    self.init(fonts: fonts, hyphenator: hyphenator, usesShortcuts: true)
  }

  /// - Parameter usesShortcuts: False turns off every fast path, for tests to compare against.
  package init(fonts: FontCollection, hyphenator: (any Hyphenator)? = nil, usesShortcuts: Bool) {
    workspaces = Pool {
      Workspace(ParagraphPreparer(fonts: fonts, hyphenator: hyphenator, usesShortcuts: usesShortcuts))
    }
  }

  /// Shapes `text` once, so that it can be laid out in many containers.
  ///
  /// - Throws: `invalidOption` or `limitExceeded` for options out of range or a text past the limits; `invalidFont` if there are no fonts.
  /// - Complexity: O(*n*).
  public func prepare(_ text: AttributedText, options: TextOptions = TextOptions()) throws(LinkPathError)
    -> PreparedText
  {
    PreparedText(store: try store(text, options: options))
  }

  /// Prepares `text` and lays it out in `container`, in one step. Paragraphs that truncation hides are not shaped.
  public func layout(
    _ text: AttributedText, in container: Container, options: TextOptions = TextOptions()
  ) throws(LinkPathError) -> TextLayout {
    try PreparedText(store: store(text, options: options, isLazy: container.mayTruncate(options.writingMode))).layout(
      in: container)
  }

  /// Lays out a text that is an edit of an earlier layout's, with exactly the result of a fresh layout.
  ///
  /// The paragraphs before the first change and after the last are not shaped again, nor broken again if their room is
  /// the same. With other options, or a layout by another engine, nothing is reused. The result does not hold `earlier`.
  public func layout(
    _ text: AttributedText, in container: Container, options: TextOptions = TextOptions(), reusing earlier: TextLayout
  ) throws(LinkPathError) -> TextLayout {
    try container.validate()
    let (store, reuse) = try withPreparer { preparer throws(LinkPathError) in
      let checked = try preparer.check(text, options: options, isOneParagraph: false)
      try limits.check(checked, mayTruncate: container.mayTruncate(options.writingMode))
      let reuse =
        earlier.engine.workspaces.isSame(as: workspaces) ? Reuse(of: earlier, for: checked, in: container) : nil
      return (
        ParagraphStore(
          checked, isLazy: container.mayTruncate(options.writingMode), reuse: reuse, engine: self, preparer: &preparer),
        reuse
      )
    }
    return try TextLayout(store, in: container, reuse: reuse)
  }

  func store(_ text: AttributedText, options: TextOptions, isLazy: Bool = false, isOneParagraph: Bool = false)
    throws(LinkPathError) -> ParagraphStore
  {
    try withPreparer { preparer throws(LinkPathError) in
      let checked = try preparer.check(text, options: options, isOneParagraph: isOneParagraph)
      // A token is part of a line, which the limits on a text do not count.
      try (isOneParagraph ? .token : limits).check(checked, mayTruncate: isLazy)
      return ParagraphStore(checked, isLazy: isLazy, reuse: nil, engine: self, preparer: &preparer)
    }
  }

  @inline(__always)
  func withPreparer<Result, Failure>(_ body: (inout ParagraphPreparer) throws(Failure) -> Result) throws(Failure)
    -> Result
  {
    let workspace = workspaces.take()
    defer { if workspace.preparer.isWorthKeeping { workspaces.giveBack(workspace) } }
    return try body(&workspace.preparer)
  }
}
