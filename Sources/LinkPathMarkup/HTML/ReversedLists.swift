/// Gives each `<ol reversed>` the `start` that it implies: the number of its items, which is known only at its end.
struct ReversedLists {
  private struct List {
    /// Where in the output its number goes, if it needs one.
    let blank: Int?
    var itemCount: Int = 0
  }

  /// Enough for all the items that a document can hold.
  private static let digits: Int = 8

  private var open: [List] = []

  /// - Parameter output: Ends with the tag's name, so that an attribute can follow.
  mutating func start(_ tag: HTMLTag, in output: inout [UInt8]) {
    if tag.name == "li", !open.isEmpty { open[open.count - 1].itemCount += 1 }
    guard tag.name == "ol" || tag.name == "ul" else { return }
    let names = tag.attributes.map(\.name)
    guard names.contains("reversed"), !names.contains("start") else { return open.append(List(blank: nil)) }
    output += " start=".utf8
    open.append(List(blank: output.count))
    output += repeatElement(UInt8(ascii: "0"), count: Self.digits)
  }

  mutating func end(_ name: String, in output: inout [UInt8]) {
    guard name == "ol" || name == "ul", let list = open.popLast(), let blank = list.blank else { return }
    let number = String(list.itemCount).utf8.suffix(Self.digits)
    output.replaceSubrange(blank + Self.digits - number.count..<blank + Self.digits, with: number)
  }

  mutating func finish(in output: inout [UInt8]) {
    while !open.isEmpty { end("ol", in: &output) }
  }
}
