import LinkPathPlatform

/// Lays text out in a collection of fonts.
///
/// Make one and keep it, since it caches shaped words. Any number of threads may share it.
public struct LayoutEngine: Sendable {
  /// The sizes past which it refuses a text. A copy of an engine can have other limits, and shares its caches.
  public var limits: LayoutLimits = LayoutLimits()
  private let pipelines: Pool<Pipeline>

  /// Creates an engine. No font is opened until text needs it. The hyphenator is for text whose `hyphens` is `auto`.
  public init(fonts: FontCollection, hyphenator: (any Hyphenator)? = nil, limits: LayoutLimits = LayoutLimits()) {
    self.init(fonts: fonts, hyphenator: hyphenator, usesShortcuts: true)
    self.limits = limits
  }

  /// - Parameter usesShortcuts: False turns off every fast path, for tests to compare against.
  package init(fonts: FontCollection, hyphenator: (any Hyphenator)? = nil, usesShortcuts: Bool) {
    pipelines = Pool {
      Pipeline(ParagraphPreparer(fonts: fonts, hyphenator: hyphenator, usesShortcuts: usesShortcuts))
    }
  }

  /// Shapes `text` once, so that it can be laid out in many containers.
  ///
  /// - Throws: `invalidOption` or `limitExceeded` for options out of range or a text past the limits; `invalidFont` if there are no fonts.
  /// - Complexity: O(*n*).
  public func prepare(_ text: AttributedText, options: TextOptions = TextOptions()) throws(LinkPathError)
    -> PreparedText
  {
    let source = try withPipeline { pipeline throws(LinkPathError) in
      try pipeline.source(of: text, options: options, limits: limits, mayTruncate: false)
    }
    return completing(PreparedParagraphs(source: source))
  }

  /// Prepares `text` and lays it out in `container`, in one step. Little of what truncation hides is shaped.
  ///
  /// If the text is an edit of an `earlier` layout's, the paragraphs before the first change and after the last are not
  /// shaped again, nor broken again if their room is the same. The result is exactly that of a fresh layout, and does
  /// not hold the earlier one. With other options, or a layout by another engine, nothing is reused.
  public func layout(
    _ text: AttributedText, in container: Container, options: TextOptions = TextOptions(),
    reusing earlier: TextLayout? = nil
  ) throws(LinkPathError) -> TextLayout {
    try withPipeline { pipeline throws(LinkPathError) in
      let source = try pipeline.source(
        of: text, options: options, limits: limits, mayTruncate: container.mayTruncate(options.writingMode))
      let reuse = earlier.flatMap { earlier -> Reuse? in
        guard earlier.engine.pipelines.isSame(as: pipelines) else { return nil }
        let keepsLines = container.exclusions.isEmpty && earlier.container.exclusions.isEmpty
        return Reuse(of: earlier.storage.text, placed: earlier.storage.paragraphs, for: source, keepsLines: keepsLines)
      }
      return try layout(PreparedParagraphs(source: source), in: container, reuse: reuse, by: pipeline)
    }
  }

  /// Lays out several texts together, stage by stage, which is sooner done than one text after another.
  package func layouts(of requests: [LayoutRequest]) -> [Result<TextLayout, LinkPathError>] {
    withPipeline { pipeline in
      let sources = requests.map { request in
        Result { () throws(LinkPathError) in
          try pipeline.source(
            of: request.text, options: request.options, limits: limits,
            mayTruncate: request.container.mayTruncate(request.options.writingMode))
        }
      }
      var firsts = pipeline.start(sources.compactMap { try? $0.get() })[...]
      return zip(requests, sources).map { request, source in
        Result { () throws(LinkPathError) in
          let text = PreparedParagraphs(source: try source.get(), paragraphs: [firsts.removeFirst()])
          return try layout(text, in: request.container, reuse: nil, by: pipeline)
        }
      }
    }
  }

  func layout(_ text: PreparedParagraphs, in container: Container) throws(LinkPathError) -> TextLayout {
    try withPipeline { pipeline throws(LinkPathError) in try layout(text, in: container, reuse: nil, by: pipeline) }
  }

  /// Prepares what is left of a text.
  func completing(_ prefix: PreparedParagraphs) -> PreparedText {
    var text = prefix
    withPipeline { $0.prepare(&text, count: prefix.source.paragraphs.count) }
    return PreparedText(text, engine: self)
  }

  private func layout(
    _ text: consuming PreparedParagraphs, in container: Container, reuse: Reuse?, by pipeline: Pipeline
  )
    throws(LinkPathError) -> TextLayout
  {
    try container.validate()
    let fit = try Fitter(pipeline: pipeline, container: container, limits: limits).largestFit(of: text, reuse: reuse)
    return TextLayout(storage: TextLayout.Storage(fit, in: container, engine: self))
  }

  @inline(__always)
  private func withPipeline<Result, Failure>(_ body: (Pipeline) throws(Failure) -> Result) throws(Failure) -> Result {
    let pipeline = pipelines.take()
    defer { if pipeline.isWorthKeeping { pipelines.giveBack(pipeline) } }
    return try body(pipeline)
  }
}

/// A text with all that it takes to lay it out. These hold dozens of references, and as one object cost little to pass.
package final class LayoutRequest: Sendable {
  package let text: AttributedText
  package let container: Container
  package let options: TextOptions

  package init(_ text: consuming AttributedText, in container: Container, options: TextOptions) {
    self.text = text
    self.container = container
    self.options = options
  }
}
