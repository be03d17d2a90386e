/// Gives the items of the open lists their markers, as HTML does.
struct ListReader {
  private struct List {
    var next: Int
    let step: Int
    let type: String
  }

  private static let bullets: [String: String] = ["disc": "• ", "circle": "◦ ", "square": "▪ ", "none": ""]
  private static let numberings: Set<String> = ["1", "a", "A", "i", "I"]
  private static let romanDigits: [(value: Int, letters: String)] = [
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
    (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
  ]

  /// The innermost is last. The first is for items that are in no list.
  private var lists: [List] = [List(next: 1, step: 1, type: "disc")]

  var isInList: Bool { lists.count > 1 }

  mutating func begin(_ list: Element) {
    let isOrdered = list.name == "ol"
    let type = Self.type(of: list).flatMap { Self.numberings.contains($0) == isOrdered ? $0 : nil }
    lists.append(
      List(
        next: list.integer("start") ?? 1, step: list.attributes["reversed"] == nil ? 1 : -1,
        type: type ?? (isOrdered ? "1" : "disc")))
  }

  mutating func end() { lists.removeLast() }

  mutating func marker(of item: Element) -> String {
    let list = lists[lists.count - 1]
    let number = item.integer("value") ?? list.next
    lists[lists.count - 1].next = number + list.step
    let type = Self.type(of: item) ?? list.type
    return Self.bullets[type] ?? Self.spelling(of: number, type: type) + ". "
  }

  /// Makes the item that has just begun a task. Its box is spelled out in the marker, so that a copy keeps it.
  static func markTask(isDone: Bool, in builder: inout TextBuilder) {
    guard builder.isAfterMarker, builder.blocks.container?.isChecked == nil else { return }
    let box = isDone ? "[x]" : "[ ]"
    builder.blocks.update(.item) { role in
      role.isChecked = isDone
      role.markerLength += box.count + 1
    }
    // The letter in the box must not decide the item's direction.
    let isolate = builder.begin(TextSpan(start: 0, end: 0, isolate: .leftToRight))
    builder.append(marker: box)
    builder.end(isolate)
    builder.append(marker: " ")
  }

  private static func type(of element: Element) -> String? {
    guard let type = element.attributes["type"] else { return nil }
    return numberings.contains(type) ? type : bullets[type.lowercased()].map { _ in type.lowercased() }
  }

  /// A number that letters cannot spell is written in digits.
  private static func spelling(of number: Int, type: String) -> String {
    switch type {
    case "a" where number > 0: letters(number)
    case "i" where (1..<4000).contains(number): roman(number)
    case "A", "I": spelling(of: number, type: type.lowercased()).uppercased()
    default: String(number)
    }
  }

  private static func letters(_ number: Int) -> String {
    number == 0 ? "" : letters((number - 1) / 26) + String(Unicode.Scalar(UInt8(ascii: "a") + UInt8((number - 1) % 26)))
  }

  private static func roman(_ number: Int) -> String {
    romanDigits.first { $0.value <= number }.map { $0.letters + roman(number - $0.value) } ?? ""
  }
}
