import LinkPathDocuments
import LinkPathJSON

/// Where a document stands in the input.
struct Origin {
  var line: Int?
  /// Its position among the input's lines that are not blank.
  var index: Int?
  /// Its position in a collection.
  var entry: Int?

  var isInBatch: Bool { index != nil || entry != nil }
  /// What `{index}` stands for.
  var number: String { isInBatch ? [index, entry].compactMap { $0.map(String.init) }.joined(separator: "-") : "0" }
  var description: String {
    [line.map { "line \($0)" }, entry.map { "post \($0)" }].compactMap(\.self).joined(separator: ", ")
  }
}

/// What is waiting to be written to standard output and standard error.
struct Answers: ~Copyable {
  struct Output {
    let results: [UInt8]
    let messages: String

    func write() {
      Descriptor.complain(messages)
      Descriptor.print(results)
    }
  }

  var json: JSONWriter = JSONWriter()
  private var messages: String = ""
  private(set) var hasFailed: Bool = false
  private let sourceName: String
  let printsJSON: Bool
  private let isStrict: Bool

  init(for invocation: Invocation) {
    sourceName = invocation.sourceName
    printsJSON = invocation.options.printsJSON
    isStrict = invocation.options.isStrict
  }

  /// - Parameter origin: `nil` for a failure that is not about the input's content.
  mutating func fail(_ error: LinkPathError, id: SpanID?, at origin: Origin?) {
    let error = Hints.adding(to: error, isWholeInput: origin?.line == nil)
    hasFailed = true
    if printsJSON { json.value(error, id: id) }
    say(error.description, at: origin)
  }

  /// Warnings are part of a JSON result, and otherwise go to standard error.
  mutating func warn(_ warnings: [LinkPathWarning], at origin: Origin) throws(LinkPathError) {
    if isStrict, let first = warnings.first { throw LinkPathError(.init(rawValue: first.code.rawValue), first.message) }
    for warning in warnings where !printsJSON { say("warning: \(Hints.adding(to: warning))", at: origin) }
  }

  /// Adds one result: as a JSON object with these members, or as lines of readable text, which come a few at a time.
  @inline(__always)
  mutating func add(at origin: Origin, members: (inout JSONWriter) -> Void, lines: (([String]) -> Void) -> Void) {
    if printsJSON {
      json.open("{")
      members(&json)
      return json.close("}")
    }
    var owesHeading = origin.isInBatch
    lines { some in
      if owesHeading { json.buffer.append("\(origin.number == "0" ? "" : "\n")== \(origin.description) ==\n") }
      owesHeading = false
      for line in some { json.buffer.append(line.terminalSafe + "\n") }
    }
  }

  mutating func endLine() { if printsJSON { json.endLine() } }

  mutating func write() {
    Descriptor.complain(messages)
    Descriptor.print(json.buffer.bytes)
    removeAll()
  }

  /// Hands over what is waiting, to be written later.
  mutating func take() -> Output {
    defer { removeAll() }
    return Output(results: Array(json.buffer.bytes), messages: messages)
  }

  private mutating func removeAll() {
    messages = ""
    json.buffer.count = 0
  }

  private mutating func say(_ message: String, at origin: Origin?) {
    let place = origin.map { $0.isInBatch ? "\(sourceName), \($0.description): " : "\(sourceName): " } ?? ""
    messages += "linkpath: \(place)\(message)".terminalSafe + "\n"
  }
}
