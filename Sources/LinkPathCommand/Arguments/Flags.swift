import LinkPathDocuments
import LinkPathJSON

extension FlagSyntax {
  /// A flag's argument as the JSON that a document would hold.
  func value(of argument: String) throws(LinkPathError) -> JSONValue {
    switch self {
    case .text, .repeatedText, .choice: return .string(argument)
    case .textOrObject: return argument.hasPrefix("{\"") ? try JSONValue(parsing: argument) : .string(argument)
    case .toggle, .values, .repeated:
      if argument.hasPrefix("{") || argument.hasPrefix("[") { return try JSONValue(parsing: argument) }
      return JSONValue(listing: argument)
    }
  }
}

extension OptionResolver {
  /// - Parameter flags: By key, their arguments already turned into JSON. Those of other tables are passed over.
  init(_ table: [Option<Target>], initial: Target, defaults: [JSONValue.Member] = [], flags: [JSONValue.Member])
    throws(LinkPathError)
  {
    self.init(table, initial: initial)
    for member in defaults {
      do { try setDefault(member) } catch { throw error.located(at: "--defaults") }
    }
    for member in flags {
      guard let option = table.first(where: { $0.info.key == member.key }) else { continue }
      try override(option, with: member.value, naming: "--\(option.info.flag)")
    }
  }
}
