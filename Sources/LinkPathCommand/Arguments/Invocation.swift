import LinkPathDocuments
import LinkPathJSON

/// A command line that has been read and found sound.
struct Invocation: Sendable {
  let command: Command
  /// `nil` for standard input or `--text`.
  let file: String?
  private(set) var options: RunOptions
  let engine: EngineSettings
  private(set) var documents: OptionResolver<Settings>
  let placements: OptionResolver<PlacementRequest>
  /// `nil` if pictures go to standard output, alone or inside JSON.
  let outputName: OutputName?
  private let flags: [JSONValue.Member]

  init(_ command: Command, files: [String], flags: [JSONValue.Member]) throws(LinkPathError) {
    self.command = command
    self.flags = flags
    options = try OptionResolver(
      RunOptions.common + RunOptions.reading + RunOptions.drawing, initial: RunOptions(), flags: flags
    ).base
    engine = try OptionResolver(EngineSettings.options, initial: EngineSettings(), flags: flags).base
    guard files.count + (options.text == nil ? 0 : 1) <= 1 else {
      throw usage(
        "give one FILE or --text, not \(files.count > 1 ? files.map(\.quoted).joined(separator: " and ") : "both")")
    }
    file = files.first.flatMap { $0 == "-" ? nil : $0 }
    outputName = if let output = options.output, output != "-" { try OutputName(output) } else { nil }
    let isPlace = command == .place
    documents = try OptionResolver(
      isPlace ? [] : OptionTable.all, initial: Settings(), defaults: isPlace ? [] : options.defaults, flags: flags)
    placements = try OptionResolver(
      isPlace ? PlacementRequest.options : [], initial: PlacementRequest(), defaults: isPlace ? options.defaults : [],
      flags: flags)
    for flag in flags where flag.key == OptionTable.page.info.key {
      try documents.override(OptionTable.page, with: flag.value, naming: "--page")
    }
    try documents.base.validate()
    // A request that the flags make whole needs no input.
    if isPlace, files.isEmpty, !options.isStream, placements.base.isComplete { options.text = options.text ?? "{}" }
    guard command.readsText || options.format == .auto || options.format == .json else {
      throw usage("\(command.rawValue) reads only JSON, not \(options.format.rawValue)")
    }
    if command == .links || command == .layout, documents.base.morph == nil,
      flags.contains(where: { $0.key == "points" })
    {
      throw usage("\(command.rawValue) takes \"--at\" only with --morph; on its own it is for hit, render")
    }
    if options.isStream { options.printsJSON = true }
    guard !options.listsImages else { return }
    if command == .render { options.pictureFormat = try pictureFormat() }
    guard !hasPages || options.pictureFormat == .pdf else { throw usage("only a PDF has pages") }
  }

  func separateCopy() throws(LinkPathError) -> Invocation {
    try Invocation(command, files: [file].compactMap(\.self), flags: flags)
  }

  /// What messages call the input.
  var sourceName: String {
    file ?? (options.text == nil ? "standard input" : command.readsText ? "--text" : "the command line")
  }
  var hasPages: Bool { documents.base.picture.options.pageSize != nil }
  var takesManyPictures: Bool { options.listsImages || outputName?.hasPlaceholders ?? options.printsJSON }

  /// The format that the command line settles, or `auto` if it takes a look at the input.
  var inputFormat: InputFormat {
    guard options.format == .auto else { return options.format }
    if options.isStream || !command.readsText { return .json }
    return options.text == nil ? InputFormat(fileName: file ?? "") : .text
  }

  private func pictureFormat() throws(LinkPathError) -> PictureFormat {
    let known = PictureFormat.names
    guard options.output?.isEmpty == false || options.output == nil && options.printsJSON else {
      throw usage("render needs -o FILE, such as -o picture.png")
    }
    let ending = options.output?.fileExtension ?? ""
    if let format = options.pictureFormat ?? PictureFormat(rawValue: ending == "htm" ? "html" : ending) {
      return format
    }
    guard outputName != nil else {
      throw usage("a picture that goes to standard output needs --format \(known.joined(separator: "|"))")
    }
    throw usage(
      "\((options.output ?? "").quoted) has no known extension; use .\(known.joined(separator: ", .")), or --format")
  }
}
