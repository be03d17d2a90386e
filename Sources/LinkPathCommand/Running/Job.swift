import LinkPathDocuments
import LinkPathFonts
import LinkPathHyphenation
import LinkPathJSON
import LinkPathMarkup
import LinkPathSystemFonts

/// Answers documents as the command asks.
final class Job: Sendable {
  private struct Entry {
    let line: LineSplitter.Line
    let input: Result<Input, LinkPathError>
  }

  /// So many lines go through each stage together, which keeps that stage's code in the processor's cache.
  private static let linesAtOnce: Int = 64
  private static let heaviestGroup: Int = 1 << 14

  let invocation: Invocation
  let engine: LayoutEngine
  let reader: DocumentReader
  let images: ImageFiles?

  init(_ invocation: Invocation) throws(LinkPathError) {
    var fonts = try FontCollection(paths: invocation.options.fontPaths).fallingBack(to: .separatelyBundled())
      .fallingBack(to: FontCollection(paths: invocation.options.fallbackFontPaths))
    if invocation.options.usesSystemFonts { fonts = fonts.fallingBack(to: .system) }
    self.invocation = invocation
    engine = invocation.engine.engine(fonts: fonts, systemHyphenator: SystemHyphenator())
    images = if let list = invocation.options.imageList { try ImageFiles(listedIn: list) } else { nil }
    var resolver = invocation.documents
    if let images { resolver.base.reading.imageSize = images.size }
    // Markup has its images only once there is a list, so they are listed as if there were one.
    if invocation.options.listsImages { resolver.base.reading.imageSize = { _ in nil } }
    var reader = DocumentReader(format: invocation.inputFormat, resolver: resolver)
    reader.isExact = invocation.options.text != nil
    self.reader = reader
  }

  /// Answers each line of a batch on a line of its own.
  ///
  /// - Parameter isList: Whether the answers are the entries of one JSON list.
  func answer(_ batch: LineSplitter.Batch, isList: Bool, into answers: inout Answers) {
    for first in stride(from: 0, to: batch.lines.count, by: Self.linesAtOnce) {
      var waiting = batch.lines[first...].prefix(Self.linesAtOnce).map { line in
        Entry(line: line, input: Result { () throws(LinkPathError) in try batch.input(of: line, by: reader) })
      }[...]
      while !waiting.isEmpty {
        let documents = readGroup(from: waiting)
        for (entry, result) in zip(waiting, results(for: documents)) {
          if isList, entry.line.index > 0 { answers.json.buffer.append(ascii: ",") }
          answer(entry, with: result, into: &answers)
          answers.endLine()
        }
        waiting.removeFirst(documents.count)
      }
    }
  }

  /// Reads the first entries, until their layouts would take much memory together. A short line can hold a vast table.
  ///
  /// A line that lists posts gives `nil`, and is left to go through the stages post by post.
  private func readGroup(from entries: ArraySlice<Entry>) -> [Result<LayoutDocument, LinkPathError>?] {
    var documents: [Result<LayoutDocument, LinkPathError>?] = []
    var weight = 0
    for entry in entries where weight < Self.heaviestGroup {
      guard invocation.command.detail != nil, case .success(let input) = entry.input, input.entries == nil else {
        documents.append(nil)
        continue
      }
      let document = Result { () throws(LinkPathError) in try reader.document(from: input) }
      if case .success(let document) = document { weight += document.weight }
      documents.append(document)
    }
    return documents
  }

  private func results(for documents: [Result<LayoutDocument, LinkPathError>?]) -> [Result<
    LayoutResult, LinkPathError
  >?] {
    var layouts = engine.layouts(of: documents.compactMap { try? $0?.get().request })[...]
    let results = documents.map { document in
      document?.flatMap { document in
        Result { () throws(LinkPathError) in
          try LayoutResult(document, layouts.removeFirst().get(), detail: invocation.command.detail ?? .links)
        }
      }
    }
    for case .success(let result)? in results { result.outlineLinks() }
    return results
  }

  private func answer(_ entry: Entry, with result: Result<LayoutResult, LinkPathError>?, into answers: inout Answers) {
    let origin = Origin(line: entry.line.number, index: entry.line.index)
    switch (entry.input, result) {
    case (.failure(let error), _): answers.fail(error, id: nil, at: origin)
    case (.success(let input), nil): answer(entriesOf: input, at: origin, into: &answers)
    case (.success(let input), let result?):
      do { try report(result.get(), of: input, at: origin, into: &answers) } catch {
        answers.fail(error, id: input.id, at: origin)
      }
    }
  }

  /// Answers a document, or a collection of them.
  func answer(entriesOf input: Input, at origin: Origin, into answers: inout Answers) {
    let isListOfRects = invocation.command == .wrap && input.json?.array.map { $0.first?["rects"] == nil } == true
    guard !isListOfRects, let entries = input.entries else { return answer(input, at: origin, into: &answers) }
    if invocation.command == .render, entries.count > 1, !invocation.takesManyPictures {
      return answers.fail(Self.unnumberedPictures, id: nil, at: origin)
    }
    if answers.printsJSON { answers.json.open("[") }
    for (position, entry) in entries.enumerated() {
      answer(entry, at: Origin(line: origin.line, index: origin.index, entry: position), into: &answers)
    }
    if answers.printsJSON { answers.json.close("]") }
  }

  private func answer(_ input: Input, at origin: Origin, into answers: inout Answers) {
    do {
      switch invocation.command {
      case .links, .hit, .layout:
        try report(result(for: reader.document(from: input)), of: input, at: origin, into: &answers)
      case .render: try render(input, at: origin, into: &answers)
      case .wrap:
        let document = try RectsDocument(input.json ?? .null, resolver: reader.resolver)
        try answers.warn(document.warnings, at: origin)
        answers.add(at: origin, members: { $0.members(of: document) }, lines: { $0(document.readableLines) })
      case .place:
        let result = try PlacementResult(input.json ?? .null, resolver: invocation.placements)
        try answers.warn(result.warnings, at: origin)
        answers.add(at: origin, members: result.write, lines: { $0(result.readableLines) })
      }
    } catch {
      answers.fail(error, id: input.id, at: origin)
    }
  }

  private func result(for document: LayoutDocument) throws(LinkPathError) -> LayoutResult {
    try LayoutResult(document, document.layout(with: engine), detail: invocation.command.detail ?? .links)
  }

  private func report(_ result: LayoutResult, of input: Input, at origin: Origin, into answers: inout Answers)
    throws(LinkPathError)
  {
    guard result.detail != .hits || !result.document.settings.points.isEmpty || input.json?["points"] != nil else {
      throw LinkPathError(.invalidOption, "hit needs a point: give --at X,Y, or \"points\" in the document")
    }
    try answers.warn(result.warnings, at: origin)
    answers.add(at: origin, members: { $0.members(of: result) }, lines: { result.writeReadableLines(to: $0) })
  }
}

extension Input {
  /// What a failure is reported under.
  fileprivate var id: SpanID? { (json?["id"] ?? json?["message_id"] ?? json?["uri"]).map(SpanID.init(json:)) }
}

extension Command {
  /// `nil` for a command that prints no layout.
  fileprivate var detail: LayoutResult.Detail? {
    switch self {
    case .links: .links
    case .hit: .hits
    case .layout: .runs
    case .wrap, .render, .place: nil
    }
  }
}
