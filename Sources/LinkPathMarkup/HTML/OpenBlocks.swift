/// Supplies the end tags that HTML lets authors leave out. libxml2 does so only where no inline element is still open.
struct OpenBlocks {
  private var names: [String] = []

  /// The elements that end where `name` starts, innermost first.
  mutating func start(_ name: String) -> [String] {
    guard name == "td" || name == "th" || Element(name).lineEnds > 0 else { return [] }
    let scope = names.lastIndex { ["ul", "ol", "dl", "table"].contains($0) } ?? 0
    let sibling = names[scope...].lastIndex(where: Self.siblings(of: name).contains)
    let ended = close(from: sibling ?? (names.last == "p" ? names.count - 1 : names.count))
    if name != "hr", names.count <= Limits.nesting { names.append(name) }
    return ended
  }

  /// The elements that are still open inside `name` when it ends, innermost first.
  mutating func end(_ name: String) -> [String] {
    names.lastIndex(of: name).map { close(from: $0).dropLast() } ?? []
  }

  private mutating func close(from first: Int) -> [String] {
    defer { names.removeSubrange(first...) }
    return names[first...].reversed()
  }

  private static func siblings(of name: String) -> [String] {
    switch name {
    case "td", "th": ["td", "th"]
    case "dd", "dt": ["dd", "dt"]
    case "li", "tr": [name]
    default: []
    }
  }
}
