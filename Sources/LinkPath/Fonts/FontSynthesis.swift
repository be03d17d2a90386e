/// The ways in which a face is imitated where a family has none of its own. Neither changes any advance.
public struct FontSynthesis: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: UInt8

  /// Creates a set from its bits.
  public init(rawValue: UInt8) { self.rawValue = rawValue }

  /// Outlines are thickened by a thirtieth of an em.
  public static var bold: FontSynthesis { FontSynthesis(rawValue: 1) }
  /// Outlines lean to the right by 14 degrees.
  public static var oblique: FontSynthesis { FontSynthesis(rawValue: 2) }
  /// Both.
  public static var all: FontSynthesis { [.bold, .oblique] }

  /// In ems: how much thicker a stem becomes.
  var thickening: Double { contains(.bold) ? 1.0 / 30 : 0 }

  /// The lean, where y grows downward.
  package var shear: Transform2D { Transform2D(c: contains(.oblique) ? -0.25 : 0) }
}
