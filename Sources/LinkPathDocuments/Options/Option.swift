import LinkPathJSON

/// How a flag's argument is spelled. Flags are turned into JSON, so that both are read by the same code.
package enum FlagSyntax: Sendable, Equatable {
  /// No argument, or `=true` or `=false`.
  case toggle
  case text
  /// One of a few words.
  case choice([String])
  /// A number, a word, several of those with commas, or JSON.
  case values
  /// Like `values`, and each use of the flag adds one to a list.
  case repeated
  case repeatedText
  /// Text, unless it is a JSON object.
  case textOrObject
}

/// A setting as users meet it: its key, its flag and its line of help.
package struct OptionInfo: Sendable {
  package let key: String
  /// Without the dashes.
  package let flag: String
  package let placeholder: String
  package let syntax: FlagSyntax
  package let help: String

  /// - Parameter flag: Only for a list, whose flag names one entry.
  package init(_ key: String, _ placeholder: String, _ help: String, flag: String? = nil, syntax: FlagSyntax = .values)
  {
    self.key = key
    self.placeholder = placeholder
    self.help = help
    self.syntax = syntax
    self.flag = flag ?? String(decoding: key.utf8.flatMap { $0 < 0x61 ? [0x2D, $0 | 0x20] : [$0] }, as: UTF8.self)
  }
}

/// A setting and how a value is applied to it.
package struct Option<Target>: Sendable {
  package typealias Apply = @Sendable (inout Target, JSONValue) throws(LinkPathError) -> Void

  package let info: OptionInfo
  private let change: Apply

  package init(
    _ key: String, _ placeholder: String, _ help: String, flag: String? = nil, syntax: FlagSyntax = .values,
    apply: @escaping Apply
  ) {
    info = OptionInfo(key, placeholder, help, flag: flag, syntax: syntax)
    change = apply
  }

  /// An option that takes the name of one of an enum's cases.
  package init<Choice: NamedChoice>(
    _ key: String, _ help: String, set: @escaping @Sendable (inout Target, Choice) -> Void
  ) {
    self.init(key, Choice.names.joined(separator: "|"), help, syntax: .choice(Choice.names)) {
      target, value throws(LinkPathError) in
      set(&target, try value.choice())
    }
  }

  package func apply(_ value: JSONValue, to target: inout Target, naming name: @autoclosure () -> String)
    throws(LinkPathError)
  {
    do { try change(&target, value) } catch { throw error.located(at: name()) }
  }
}

extension JSONValue {
  /// A number, a word, or a list of those as people write one: `4,2`, `url email` or `1200x630`.
  package init(listing text: String) {
    let isSize = text.first?.isNumber == true && text.last?.isNumber == true
    let parts = text.split { $0 == "," || $0 == " " || isSize && "x×".contains($0) }.map { part -> JSONValue in
      if let flag = Bool(String(part)) { return .bool(flag) }
      return Double(part).flatMap { $0.isFinite ? .number($0, spelling: String(part)) : nil } ?? .string(String(part))
    }
    self = parts.count == 1 ? parts[0] : .array(parts)
  }
}
