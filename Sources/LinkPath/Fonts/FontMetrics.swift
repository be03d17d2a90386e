/// A face's vertical measures, as fractions of the font size.
public struct FontMetrics: Hashable, Sendable {
  /// How far the face reaches above the baseline.
  public let ascent: Double
  /// How far it reaches below the baseline, as a positive number.
  public let descent: Double
  /// The room that it asks for between lines.
  public let lineGap: Double
  /// How far below the baseline the middle of an underline lies.
  public let underlineOffset: Double
  /// The thickness of an underline or a strikethrough.
  public let underlineThickness: Double
  /// How far above the baseline the middle of a strikethrough lies.
  public let strikethroughOffset: Double
}
