import LinkPathPlatform

/// Marks that are seen blurred, such as the page behind a card.
///
/// A backdrop is equal only to itself, and the same one comes in frame after frame. So draw its marks once, at a low
/// resolution, blur them, and keep the pixels for as long as it comes.
public final class Backdrop: Hashable, Sendable {
  /// What is blurred.
  public let marks: [DisplayList.Mark]
  /// The area that it covers. The colours at its edges go on beyond them, so the edges do not fade.
  public let frame: Rect
  /// The Gaussian's standard deviation, in points.
  public let blur: Double
  package let serialNumber: UInt64 = SerialNumber.next()

  /// Creates a backdrop.
  package init(_ marks: [DisplayList.Mark], frame: Rect, blur: Double) {
    self.marks = marks
    self.frame = frame
    self.blur = blur
  }

  /// Whether both are the same backdrop.
  public static func == (first: Backdrop, second: Backdrop) -> Bool { first === second }

  /// Hashes the identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
