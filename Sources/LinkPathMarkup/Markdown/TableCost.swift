/// Bounds Markdown's tables before they are parsed. The parser fills every short row up with cells, takes quadratic
/// time in a row's cells, and reads a whole paragraph again at each line that could be a delimiter row.
struct TableCost {
  private static let mostBytesReread: Int = 20_000_000

  /// The most columns that a table may have which is open at this line.
  private var columns: Int = 0
  private var cells: Int = 0
  private var paragraphBytes: Int = 0
  private var paragraphBars: Int = 0
  private var bytesReread: Int = 0

  mutating func add(_ line: ArraySlice<UInt8>) throws(LinkPathError) {
    let content = line.drop { $0.isHTMLSpace || $0 == UInt8(ascii: ">") }
    guard !content.isEmpty else {
      columns = 0
      paragraphBytes = 0
      paragraphBars = 0
      return
    }
    let bars = content.count { $0 == UInt8(ascii: "|") }
    paragraphBars = max(paragraphBars, bars)
    let hasTableMarks = bars > 0 || content.contains(UInt8(ascii: ":"))
    if hasTableMarks, content.contains(UInt8(ascii: "-")), content.allSatisfy("|-: \t".utf8.contains) {
      columns = max(columns, content.split(separator: UInt8(ascii: "|")).count { $0.contains(UInt8(ascii: "-")) })
      bytesReread += paragraphBytes
    }
    paragraphBytes += line.count
    cells += columns
    let isTooWide = columns > 0 && paragraphBars > Limits.columns + 1
    guard !isTooWide, cells <= Limits.cells, bytesReread <= Self.mostBytesReread else { throw Limits.tooManyCells }
  }
}
