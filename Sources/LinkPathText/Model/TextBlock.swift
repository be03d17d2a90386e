/// What a block of text is.
///
/// Each block takes the direction of its own first text, but all in a list share the list's, and code is always set
/// from the left. Quotes and lists stop indenting before they would push their text out of the width. The blank line
/// between two blocks counts as a line of the layout, even if `blockSpacing` makes it thin.
///
/// Columns get their widths as in a browser. If the table would be too wide, the widest columns break their words, down
/// to two ems of text, while images and inner tables stay whole. If that is not enough, those give way too, and only
/// then does the table overflow.
///
/// Toward `maxLines`, a row counts as many lines as its tallest cell has. A table is always cut at the `end`, which
/// hides the cells after the cut. A cell that spans rows has its text at the top, and makes those rows taller in
/// proportion if it needs more room. Its rect reaches past that of its row. Cells never overlap: a span of columns ends
/// before a cell from above.
public struct BlockRole: Hashable, Sendable {
  /// The kinds of block.
  @nonexhaustive
  public enum Kind: String, Hashable, Sendable, CaseIterable {
    /// Ordinary text. Text that no span puts in a block is a paragraph too.
    case paragraph
    /// A heading, with a `level`.
    case heading
    /// Lines of code, perhaps with a `language`.
    case code
    /// A rule across the text. It holds none.
    case rule
    /// A quotation, which holds other blocks.
    case quote
    /// A list, which holds items.
    case list
    /// A list's marker and the blocks beside it.
    case item
    /// A table, which holds rows.
    case table
    /// A table's row, which holds cells.
    case row
    /// A cell, which holds other blocks.
    case cell

    package var isLeaf: Bool { self == .paragraph || self == .heading || self == .code || self == .rule }
  }

  /// Where a cell's lines sit.
  @nonexhaustive
  public enum Alignment: String, Hashable, Sendable, CaseIterable {
    /// At the left.
    case left
    /// In the middle.
    case center
    /// At the right.
    case right
  }

  /// The kind of block.
  public var kind: Kind
  /// A heading's level, from 1 to 6.
  public var level: Int?
  /// The language that code is written in, as its source names it.
  public var language: String?
  /// For an item that is a task, whether it is done.
  public var isChecked: Bool?
  /// How many graphemes at an item's start are its marker.
  public var markerLength: Int
  /// Where a cell's lines sit, if not at their start.
  public var alignment: Alignment?
  /// Whether a cell is a header.
  public var isHeader: Bool
  /// How many columns a cell takes.
  public var columnSpan: Int
  /// How many rows a cell takes.
  public var rowSpan: Int
  /// How many blocks lie around it. With `nil` the ranges tell, which they cannot do for an empty block.
  package var depth: Int?

  /// Creates a role.
  public init(
    _ kind: Kind, level: Int? = nil, language: String? = nil, isChecked: Bool? = nil, markerLength: Int = 0,
    alignment: Alignment? = nil,
    isHeader: Bool = false, columnSpan: Int = 1, rowSpan: Int = 1
  ) {
    self.kind = kind
    self.level = level
    self.language = language
    self.isChecked = isChecked
    self.markerLength = markerLength
    self.alignment = alignment
    self.isHeader = isHeader
    self.columnSpan = columnSpan
    self.rowSpan = rowSpan
  }
}

/// A block at its place in a text.
public struct TextBlock: Hashable, Sendable {
  /// What it is.
  public let role: BlockRole
  /// Its position in the text's `blocks`.
  public let index: Int
  /// Its text, without the line end or tab that follows.
  public let range: Range<String.Index>
  package let graphemes: Range<Int>

  /// The kind of block.
  public var kind: BlockRole.Kind { role.kind }
  /// How many blocks lie around it.
  public var depth: Int { role.depth ?? 0 }
}

/// A block as a text stores it: in a list in reading order, parents first.
package struct Block: Hashable, Sendable {
  package var role: BlockRole
  package var range: Range<Int>
  /// The position of the first block after it that is not inside it.
  package var end: Int = 0

  package init(_ role: BlockRole, range: Range<Int>) {
    self.role = role
    self.range = range
  }

  package var kind: BlockRole.Kind { role.kind }
  package var depth: Int { role.depth ?? 0 }
  package var marker: Range<Int> { range.lowerBound..<range.lowerBound + role.markerLength }
}

extension AttributedText {
  /// The blocks in reading order, parents first. All text but list markers and the white space between blocks lies in
  /// a paragraph, a heading or code. Text with no structure is one paragraph.
  public var blocks: [TextBlock] {
    blockTree.isEmpty ? BlockTree.plain(graphemes).map { [block($0, at: 0)] } ?? [] : blockTree.indices.map(block)
  }

  package func block(at index: Int) -> TextBlock { block(blockTree[index], at: index) }

  private func block(_ stored: Block, at index: Int) -> TextBlock {
    TextBlock(role: stored.role, index: index, range: graphemes.indices(stored.range), graphemes: stored.range)
  }
}

extension [Block] {
  /// The positions of the blocks right inside one.
  package func children(of parent: Int) -> [Int] { siblings(in: parent + 1..<self[parent].end) }

  package func siblings(in range: Range<Int>) -> [Int] {
    var found: [Int] = []
    var index = range.lowerBound
    while index < range.upperBound {
      found.append(index)
      index = self[index].end
    }
    return found
  }

  /// Whether a block starts on the line of its item's marker, as a paragraph or a heading does.
  package func sharesLineWithMarker(_ index: Int) -> Bool {
    guard index > 0, self[index].kind == .paragraph || self[index].kind == .heading else { return false }
    let before = self[index - 1]
    return before.kind == .item && before.end > index && before.marker.upperBound == self[index].range.lowerBound
  }
}
