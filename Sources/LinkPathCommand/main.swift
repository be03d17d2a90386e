import LinkPathDocuments

Descriptor.ignoreClosedPipeSignal()
let arguments: [String] = Array(CommandLine.arguments.dropFirst())
do {
  switch try Request(arguments) {
  case .print(let text): Descriptor.print(text)
  case .run(let invocation): Runner(invocation).run()
  }
} catch {
  let command = arguments.first.flatMap(Command.init).map { " \($0.rawValue)" } ?? ""
  Descriptor.complain("linkpath: \(error.description.terminalSafe)\nSee 'linkpath\(command) --help'.\n")
  ExitStatus.badCommandLine.exit()
}
