/// Supplies the end tags that HTML lets authors leave out. libxml2 does so only where no inline element is still open.
struct OpenBlocks {
  private var names: [String] = []

  /// The elements that end where `name` starts, innermost first.
  mutating func start(_ name: String) -> [String] {
    let isCell = name == "td" || name == "th"
    guard isCell || Element(name).lineEnds > 0 else { return [] }
    let siblings =
      isCell ? ["td", "th"] : name == "dd" || name == "dt" ? ["dd", "dt"] : name == "li" || name == "tr" ? [name] : []
    let scope = names.lastIndex { ["ul", "ol", "dl", "table"].contains($0) } ?? 0
    let first =
      names[scope...].lastIndex(where: siblings.contains) ?? (names.last == "p" ? names.count - 1 : names.count)
    let ended = Array(names[first...].reversed())
    names.removeSubrange(first...)
    if name != "hr", names.count <= Limits.nesting { names.append(name) }
    return ended
  }

  mutating func end(_ name: String) { if let index = names.lastIndex(of: name) { names.removeSubrange(index...) } }
}
