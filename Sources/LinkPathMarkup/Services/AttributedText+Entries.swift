import LinkPathJSON

extension AttributedText {
  /// Text with a span for each of a service's entries. One that has no range is dropped, with a warning.
  init(
    _ string: String, unit: OffsetUnit, entries: [JSONValue], each noun: String, needing keys: String,
    span: (JSONValue) throws(LinkPathError) -> TextSpan<Int>?
  ) throws(LinkPathError) {
    var spans: [TextSpan<Int>] = []
    var dropped: [LinkPathWarning] = []
    for (index, entry) in entries.enumerated() {
      if let span = try span(entry) {
        spans.append(span)
      } else {
        dropped.append(LinkPathWarning(.badRange, "\(noun) \(index) has no \(keys) and was dropped"))
      }
    }
    try self.init(string, spans: spans, unit: unit)
    warnings += dropped
  }
}
