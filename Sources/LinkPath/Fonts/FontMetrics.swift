internal import CHarfBuzz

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

extension FontMetrics {
  /// These measures of a default instance, moved as the MVAR table says for the axis values of a HarfBuzz font.
  func varied(as font: OpaquePointer?, em: Double) -> FontMetrics {
    func change(_ tag: hb_ot_metrics_tag_t) -> Double { Double(hb_ot_metrics_get_variation(font, tag)) / em }
    let thickening = change(HB_OT_METRICS_TAG_UNDERLINE_SIZE)
    let varied = FontMetrics(
      ascent: ascent + change(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
      descent: descent - change(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
      lineGap: max(lineGap + change(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP), 0),
      underlineOffset: underlineOffset - change(HB_OT_METRICS_TAG_UNDERLINE_OFFSET) + thickening / 2,
      underlineThickness: underlineThickness + thickening,
      strikethroughOffset: strikethroughOffset + change(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET)
        - change(HB_OT_METRICS_TAG_STRIKEOUT_SIZE) / 2)
    return varied.ascent + varied.descent > 0 && varied.underlineThickness > 0 ? varied : self
  }
}
