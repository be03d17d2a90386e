/// Numbers the items of an ordered list as HTML does.
struct ListCounter {
  private static let romanDigits: [(value: Int, letters: String)] = [
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
    (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
  ]

  private var next: Int
  private let step: Int
  private let type: String?

  init(of list: Element) {
    next = Int(list.attributes["start"].flatMap(Int32.init) ?? 1)
    step = list.attributes["reversed"] == nil ? 1 : -1
    type = list.attributes["type"]
  }

  mutating func marker(of item: Element) -> String {
    let number = item.attributes["value"].flatMap(Int32.init).map(Int.init) ?? next
    next = number + step
    return Self.spelling(of: number, type: item.attributes["type"] ?? type) + ". "
  }

  /// A number that letters cannot spell is written in digits.
  private static func spelling(of number: Int, type: String?) -> String {
    switch type {
    case "a" where number > 0: letters(number)
    case "i" where (1..<4000).contains(number): roman(number)
    case "A", "I": spelling(of: number, type: type?.lowercased()).uppercased()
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
