import LinkPathCore

extension String {
  /// Equality for keys. Most differ in length, which is far quicker to tell than `==` tells it.
  @inlinable @inline(__always)
  package func isSame(as other: String) -> Bool { utf8.count == other.utf8.count && self == other }
}

/// A parsed JSON value. Objects keep their order and numbers their spelling, so that an id echoes exactly.
package enum JSONValue: Sendable, Equatable {
  package struct Member: Sendable, Equatable {
    package let key: String
    package let value: JSONValue

    package init(_ key: String, _ value: JSONValue) {
      self.key = key
      self.value = value
    }
  }

  case null
  case bool(Bool)
  case number(Double, spelling: String)
  case string(String)
  case array([JSONValue])
  case object([Member])

  package init(_ number: Double) { self = .number(number, spelling: number.description) }

  /// The last member with this key. A member that is `null` counts as absent.
  package subscript(key: String) -> JSONValue? {
    guard case .object(let members) = self else { return nil }
    for index in members.indices.reversed() where members[index].key.isSame(as: key) {
      return members[index].value.isNull ? nil : members[index].value
    }
    return nil
  }

  package var isNull: Bool { if case .null = self { true } else { false } }
  package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
  package var number: Double? { if case .number(let value, _) = self { value } else { nil } }
  package var string: String? { if case .string(let value) = self { value } else { nil } }
  package var array: [JSONValue]? { if case .array(let value) = self { value } else { nil } }
  package var members: [Member]? { if case .object(let value) = self { value } else { nil } }

  /// A whole number, saturated far beyond any real offset so that sums cannot overflow.
  package var integer: Int? {
    guard let number, number == number.rounded() else { return nil }
    return Int(number.clamped(-1e15, 1e15))
  }

  package var text: String {
    var writer = JSONWriter()
    writer.value(self)
    return writer.buffer.string
  }

  /// The value as a message names it.
  package var summary: String {
    switch self {
    case .null, .bool: text
    case .number(_, let spelling): String(spelling.prefix(40))
    case .string(let value): value.quoted
    case .array(let values): "a list of \(values.count)"
    case .object: "an object"
    }
  }
}
