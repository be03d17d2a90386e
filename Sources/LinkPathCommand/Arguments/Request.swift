import LinkPathDocuments
import LinkPathJSON

/// What a command line asks for.
enum Request {
  case print(String)
  case run(Invocation)

  static let otherCommands: [String] = ["help", "completions", "manual"]

  init(_ arguments: [String]) throws(LinkPathError) {
    guard let name = arguments.first else { throw usage("name a command: \(Command.names.joined(separator: ", "))") }
    switch name {
    case "--version", "-V": self = .print("linkpath \(linkPathVersion)\n")
    case "--help", "-h", "help":
      self = .print(arguments.dropFirst().first.flatMap(Command.init).map(Help.text) ?? Help.overview)
    case "manual": self = .print(ManualPage.text)
    case "completions":
      guard arguments.count == 2, let shell = Completions(rawValue: arguments[1]) else {
        throw usage("completions takes one of \(Completions.names.joined(separator: ", "))")
      }
      self = .print(shell.script)
    default:
      guard let command = Command(rawValue: name) else {
        let hint = name.suggestion(from: Command.names + Self.otherCommands)
        throw usage(
          "\(name.quoted) is not a command\(hint.isEmpty ? "; start with \(Command.names.joined(separator: ", "))" : hint)"
        )
      }
      var parser = FlagParser(command: command, rest: arguments.dropFirst())
      try parser.parse()
      self =
        parser.wantsHelp
        ? .print(Help.text(for: command)) : .run(try Invocation(command, files: parser.files, flags: parser.flags))
    }
  }
}

func usage(_ message: String) -> LinkPathError { LinkPathError(.invalidOption, message) }

/// Turns flags into the keys and values that a document would have.
private struct FlagParser {
  let command: Command
  var rest: ArraySlice<String>
  var files: [String] = []
  var flags: [JSONValue.Member] = []
  var wantsHelp: Bool = false

  mutating func parse() throws(LinkPathError) {
    let options = command.options
    while !wantsHelp, let argument = rest.popFirst() {
      if argument == "--" { return files += rest }
      if argument == "--help" || argument == "-h" {
        wantsHelp = true
      } else if argument == "-" || !argument.hasPrefix("-") {
        files.append(argument)
      } else {
        let parts = argument.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
          String.init)
        let name = parts[0] == "-o" ? "--output" : parts[0]
        guard let option = options.first(where: { "--" + $0.flag == name }) else { throw unknown(name) }
        try add(option, attached: parts.dropFirst().first)
      }
    }
  }

  private mutating func add(_ option: OptionInfo, attached: String?) throws(LinkPathError) {
    guard let argument = attached ?? (option.syntax == .toggle ? "true" : rest.popFirst()) else {
      throw usage("--\(option.flag) needs a value: \(option.placeholder)")
    }
    var value: JSONValue
    do { value = try option.syntax.value(of: argument) } catch { throw error.located(at: "--\(option.flag)") }
    if option.syntax == .repeated || option.syntax == .repeatedText {
      // One use may also give the whole list as JSON.
      let entries = value.array.flatMap { $0.first?.number == nil && argument.hasPrefix("[") ? $0 : nil } ?? [value]
      value = .array((flags.first { $0.key == option.key }?.value.array ?? []) + entries)
    }
    flags.removeAll { $0.key == option.key }
    flags.append(JSONValue.Member(option.key, value))
  }

  private func unknown(_ name: String) -> LinkPathError {
    let owners = Command.allCases.filter { $0.options.contains { "--" + $0.flag == name } }.map(\.rawValue)
    let hint =
      owners.isEmpty
      ? name.suggestion(from: command.options.map { "--" + $0.flag }) : "; it is for \(owners.joined(separator: ", "))"
    return usage("\(command.rawValue) has no option \(name.quoted)\(hint)")
  }
}
