/// Text that has been shaped but not yet broken into lines. Laying it out again is far cheaper than preparing it.
public struct PreparedText: Sendable {
  let storage: Storage

  /// The text that was prepared.
  public var text: AttributedText { storage.text }
  /// The options that it was prepared with.
  public var options: TextOptions { storage.options }
  /// The text's own warnings, and those about missing glyphs and families.
  public var warnings: [LinkPathWarning] { storage.warnings }

  /// The narrowest width, without insets, at which no word is broken inside.
  ///
  /// - Complexity: O(*n*).
  public var minimumWidth: Double {
    var wrapper = Wrapper(storage, in: Container(width: 0), breaksWords: false)
    return wrapper.widestLine()
  }

  /// The width, without insets, at which only line ends break lines.
  ///
  /// - Complexity: O(*n*).
  public var maximumWidth: Double {
    var wrapper = Wrapper(storage, in: Container(width: nil))
    return wrapper.widestLine()
  }

  /// Breaks the text into lines in `container`. Only line edges that HarfBuzz marks as unsafe are shaped again.
  ///
  /// - Throws: `invalidOption` or `limitExceeded` for a container that is out of range.
  /// - Complexity: O(*n*).
  public func layout(in container: Container) throws(LinkPathError) -> TextLayout {
    try container.validate()
    var wrapper = Wrapper(storage, in: container)
    return try wrapper.layout()
  }
}

extension PreparedText {
  /// Unchecked because styles hold HarfBuzz's language pointers, which never change.
  final class Storage: @unchecked Sendable {
    let engine: LayoutEngine
    let text: AttributedText
    let options: TextOptions
    let shaped: ShapedText
    let runs: [TextRun]
    /// The first is the base style.
    let styles: [ShapingStyle]
    let faces: [FontFace]
    let paragraphs: [Paragraph]
    /// What an empty line of the base style takes.
    let strut: VerticalExtent
    let warnings: [LinkPathWarning]

    init(_ text: AttributedText, options: TextOptions, engine: LayoutEngine, tools: inout Tools) throws(LinkPathError) {
      var cells = [Cell](repeating: Cell(), count: text.graphemes.count + 1)
      (runs, styles, paragraphs, strut, warnings) = try cells.withUnsafeMutableBufferPointer {
        cells throws(LinkPathError) in
        try text.graphemes.withView { [cells] view throws(LinkPathError) in
          var preparer = Preparer(
            text, view: view, options: options, cells: cells, items: tools.items.take(view.count),
            usesShortcuts: engine.usesShortcuts)
          try preparer.run(with: &tools)
          return (preparer.runs, preparer.styles, preparer.paragraphs, preparer.strut, preparer.warnings)
        }
      }
      shaped = ShapedText(cells: cells, glyphs: Array(tools.glyphs.elements))
      (self.engine, self.text, self.options, faces) = (engine, text, options, tools.selector.faces)

    }

    func scale(of run: TextRun) -> RunScale {
      RunScale(
        size: styles[Int(run.style)].size, em: faces[Int(run.face)].shapingEm, spacing: styles[Int(run.style)].spacing)
    }

    /// The run that holds `cell`, or the number of runs at the end of the text.
    func runIndex(at cell: Int) -> Int { runs.firstIndex(in: runs.indices) { $0.end > cell } }

    func paragraphIndex(at cell: Int) -> Int {
      partitionPoint(in: 0..<paragraphs.count - 1) { paragraphs[$0].range.upperBound > cell }
    }

  }
}

/// The cells up to and including a paragraph separator. The last paragraph has none, and may be empty.
struct Paragraph {
  let range: Range<Int>
  var level: UInt8 = 0
  var firstIndent: Double = 0
  var indent: Double = 0
}

extension AttributedText {
  /// The attachment that covers a grapheme.
  func attachment(at grapheme: Int) -> AttachmentBox { attachments[firstAttachment(endingAfter: grapheme)].box }
}

extension AttachmentBox {
  func measured(em: Double) -> (width: Double, extent: VerticalExtent) {
    let factor = unit == .em ? em : 1
    return (width * factor, VerticalExtent(above: (height - descent) * factor, below: descent * factor))
  }
}
