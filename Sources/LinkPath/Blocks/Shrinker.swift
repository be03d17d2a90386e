/// Looks for the largest font size at which a text that is too large for its container fits.
struct Shrinker {
  typealias Attempt = (store: ParagraphStore, placement: Placement)

  private static let stepsInAPoint: Double = 10

  /// The text at its full size.
  let store: ParagraphStore
  let container: Container

  /// If it does not fit even at the least size, it is truncated there.
  func largestFit(downTo least: Double) throws(LinkPathError) -> Attempt {
    var best = try attempt(at: least)
    guard !best.placement.overflows else { return best }
    var fitting = Int((least * Self.stepsInAPoint).rounded(.down))
    var tooLarge = Int((store.checked.options.fontSize * Self.stepsInAPoint).rounded(.up))
    while tooLarge - fitting > 1 {
      let middle = (fitting + tooLarge) / 2
      let tried = try attempt(at: Double(middle) / Self.stepsInAPoint)
      if tried.placement.overflows {
        tooLarge = middle
      } else {
        fitting = middle
        best = tried
      }
    }
    return best
  }

  private func attempt(at size: Double) throws(LinkPathError) -> Attempt {
    let resized = try store.engine.store(store.text, options: store.checked.options.resized(to: size), isLazy: true)
    return (resized, try BlockPlacer.place(resized, in: container))
  }
}
