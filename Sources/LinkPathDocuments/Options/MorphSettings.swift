import LinkPathJSON

/// The frames that are asked for, from a bubble to a card.
package struct MorphSettings: Sendable {
  private static let mostFrames: Int = 1000

  private let card: Rect
  private var radius: Double = 14
  private var times: [Double] = [0, 0.25, 0.5, 0.75, 1]

  /// - Parameter json: An object, or just the card.
  init(_ json: JSONValue) throws(LinkPathError) {
    if let stray = json.members?.first(where: { !["card", "radius", "at"].contains($0.key) }) {
      throw LinkPathError(.invalidOption, "\(stray.key.quoted) is not card, radius or at")
    }
    guard let frame = json.isArray ? json : json["card"] else {
      throw json.mismatch(#"an object with "card": [x, y, width, height]"#)
    }
    do { card = try frame.asRect() } catch { throw error.located(at: "card") }
    try card.validate("the card")
    guard !card.isEmpty else { throw LinkPathError(.invalidOption, "the card has no area") }
    do { radius = try json["radius"]?.asNumber() ?? radius } catch { throw error.located(at: "radius") }
    try Limits.checkLength(radius, "the card's radius")
    guard let list = json["at"] else { return }
    do {
      times = try (list.number == nil ? list : .array([list])).asList { time throws(LinkPathError) in
        guard (0...1).contains(try time.asNumber()) else { throw time.mismatch("a number from 0 to 1") }
        return try time.asNumber()
      }
    } catch { throw error.located(at: "at") }
    guard times.count <= Self.mostFrames else { throw Limits.tooMany("frames", limit: Self.mostFrames) }
  }

  package func frames(from bubble: Outline) throws(LinkPathError) -> [Outline] {
    guard (bubble.elements.count + 8) * times.count <= Limits.vertices else {
      throw Limits.tooMany("vertices in the frames", limit: Limits.vertices)
    }
    return times.map(try OutlineMorph(from: bubble, to: Outline(card, radius: radius)).outline)
  }
}
