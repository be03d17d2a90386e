/// One property of `TextStyle`, for the code that treats them all alike.
package struct StyleProperty: Sendable {
  /// A test holds this list against the stored properties.
  package static let all: [StyleProperty] = [
    .init(\.family), .init(\.fontSize), .init(\.fontScale), .init(\.weight), .init(\.isItalic), .init(\.isMonospace),
    .init(\.isCode), .init(\.language), .init(\.letterSpacing), .init(\.features), .init(\.variations), .init(\.color),
    .init(\.isUnderlined), .init(\.isStruckThrough), .init(\.isSpoiler), .init(\.background), .init(\.baseline),
    .init(\.stretch),
  ]

  let isSet: @Sendable (TextStyle) -> Bool
  let copy: @Sendable (_ from: TextStyle, _ to: inout TextStyle) -> Void

  private init<Value>(_ path: WritableKeyPath<TextStyle, Value?> & Sendable) {
    isSet = { $0[keyPath: path] != nil }
    copy = { $1[keyPath: path] = $0[keyPath: path] }
  }
}

extension TextStyle {
  /// The style without the properties that `other` sets.
  func removing(_ other: TextStyle) -> TextStyle {
    var style = self
    for property in StyleProperty.all where property.isSet(other) { property.copy(TextStyle(), &style) }
    return style
  }
}
