/// All that a menu needs to know of Unicode.
///
/// Embedded Swift would link tables for it that are half as large as the web's whole module. A browser sets a menu's
/// words itself, so there the items have none, and nothing need be known.
enum MenuText {
  #if hasFeature(Embedded)
    static func areSame(_ first: String, _ second: String) -> Bool { first.isEmpty && second.isEmpty }
    static func hasSeveralLetters(_ text: String) -> Bool { false }
    static func shortened(_ text: String, to width: Double, measure: (String) -> Double) -> String { text }
  #else
    static func areSame(_ first: String, _ second: String) -> Bool { first == second }
    static func hasSeveralLetters(_ text: String) -> Bool { text.count > 1 }

    /// Its start and an ellipsis.
    static func shortened(_ text: String, to width: Double, measure: (String) -> Double) -> String {
      let characters = Array(text)
      func cut(to count: Int) -> String {
        var kept = characters[..<count]
        while kept.last?.isWhitespace == true { kept.removeLast() }
        return String(kept) + "…"
      }
      let tooLong = partitionPoint(in: characters.indices) { measure(cut(to: $0)) > width }
      return cut(to: max(tooLong - 1, 0))
    }
  #endif
}
