import CLinkPath
import LinkPathDocuments
import LinkPathPlatform

/// A layout with the document that it was made from, whose unit all offsets count.
final class LayoutHandle: Handle {
  static let name: String = "linkpath_layout"

  let document: LayoutDocument
  let layout: TextLayout
  let strings: LentStrings = LentStrings()
  /// By link, those that have been asked for. C borrows their rects.
  private let previews: Locked<[PreviewHandle?]> = Locked([])

  init(_ document: LayoutDocument, by engine: LayoutEngine) throws(LinkPathError) {
    self.document = document
    layout = try document.layout(with: engine)
  }

  init(_ layout: TextLayout, unit: OffsetUnit) {
    document = LayoutDocument(describing: layout, unit: unit)
    self.layout = layout
  }

  /// The text is shaped again only if the document's options are not those that it was prepared with.
  init(_ document: LayoutDocument, reusing prepared: PreparedText) throws(LinkPathError) {
    self.document = document
    layout =
      try document.options == prepared.options
      ? prepared.layout(in: document.container) : document.layout(with: prepared.engine)
  }

  /// The same for the text of a layout, which is prepared only as far as it shows.
  init(_ document: LayoutDocument, reusing earlier: TextLayout) throws(LinkPathError) {
    self.document = document
    layout =
      if document.options != earlier.options {
        try document.layout(with: earlier.engine)
      } else if document.container == earlier.container {
        earlier
      } else {
        try earlier.layout(in: document.container)
      }
  }

  /// A reused text does not have the warnings that came with new options.
  var warnings: [LinkPathWarning] {
    let own = layout.warnings
    return own + document.text.warnings.dropFirst(layout.text.warnings.count)
  }

  func preview(ofLink index: Int) throws(LinkPathError) -> PreviewHandle {
    let link = try Argument.element(index, of: layout.links, "link")
    return try previews.withLock { known throws(LinkPathError) in
      if known.isEmpty { known = Array(repeating: nil, count: layout.links.count) }
      if let preview = known[index] { return preview }
      let preview = PreviewHandle(try layout.preview(of: link, style: document.bubbleStyle))
      known[index] = preview
      return preview
    }
  }

  func offsets(of range: Range<String.Index>) -> linkpath_range {
    linkpath_range(document.text.offsets(of: range, in: document.unit))
  }

  func offsets(ofGraphemes range: Range<Int>) -> linkpath_range {
    linkpath_range(document.text.graphemes.offsets(of: range, in: document.unit))
  }

  func index(at offset: Int) throws(LinkPathError) -> String.Index {
    try document.text.checkedIndex(at: offset, in: document.unit)
  }

  func range(at offsets: linkpath_range) throws(LinkPathError) -> Range<String.Index> {
    try document.text.checkedRange(at: offsets, in: document.unit)
  }

  func caret(_ caret: linkpath_caret) throws(LinkPathError) -> Caret {
    Caret(try index(at: caret.offset), affinity: caret.is_upstream ? .upstream : .downstream)
  }

  func caret(_ caret: Caret) -> linkpath_caret {
    linkpath_caret(
      offset: document.text.offset(of: caret.index, in: document.unit), is_upstream: caret.affinity == .upstream)
  }
}
