/// The direction in which text or an interface runs.
public enum WritingDirection: String, Hashable, Sendable, CaseIterable {
  /// That of the first letter with a direction of its own, or left to right if there is none.
  case auto
  /// Left to right.
  case leftToRight = "ltr"
  /// Right to left.
  case rightToLeft = "rtl"
}
