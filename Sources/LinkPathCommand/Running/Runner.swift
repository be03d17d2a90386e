import LinkPathDocuments
import LinkPathFonts
import LinkPathJSON
import LinkPathSystemFonts

/// Reads the input, has each document answered, and writes the answers in order.
struct Runner: Sendable {
  private let invocation: Invocation

  init(_ invocation: Invocation) { self.invocation = invocation }

  func run() -> ExitStatus {
    var answers = Answers(for: invocation)
    var place: Origin?
    do {
      var fonts = try FontCollection(paths: invocation.options.fontPaths).fallingBack(to: .bundled)
      if invocation.options.usesSystemFonts { fonts = fonts.fallingBack(to: .system) }
      let source = try ByteSource(invocation)
      if invocation.options.isStream || ["jsonl", "ndjson"].contains(invocation.file?.fileExtension) {
        return runLines(from: source, fonts: fonts)
      }
      place = Origin()
      try source.readAll().withUnsafeBufferPointer {
        Job(invocation, fonts: fonts).answer($0, at: Origin(), into: &answers)
      }
    } catch {
      answers.fail(error, id: nil, at: error.code == .inputOutput ? nil : place)
    }
    answers.endLine()
    answers.take().write()
    return answers.hasFailed ? .badInput : .done
  }

  /// Each thread takes batch after batch, with an engine of its own so that its caches stay on its core.
  private func runLines(from source: ByteSource, fonts: FontCollection) -> ExitStatus {
    let (reader, progress, hasFailed) = (Locked(LineReader(source)), Locked(Progress()), Locked(false))
    let queue = OrderedQueue<(output: Answers.Output, lines: Int)>(capacity: 4 * invocation.options.jobs) { done in
      progress.withLock { progress in
        progress.erase()
        done.output.write()
        progress.add(lines: done.lines)
      }
    }
    // Without --jsonl, the lines of a file are one collection.
    let isList = invocation.options.printsJSON && !invocation.options.isStream
    if isList { Descriptor.print("[") }
    runInParallel(count: invocation.options.jobs) {
      let job = Job(invocation, fonts: fonts)
      var answers = Answers(for: invocation)
      while let batch = reader.withLock({ $0.next() }) {
        for line in batch.lines {
          if isList, line.index > 0 { answers.json.buffer.append(ascii: ",") }
          answer(line, of: batch, with: job, into: &answers)
        }
        queue.add((answers.take(), batch.lines.count), ticket: batch.ticket)
      }
      if answers.hasFailed { hasFailed.withLock { $0 = true } }
    }
    if isList { Descriptor.print("]\n") }
    progress.withLock { $0.erase() }
    return hasFailed.withLock { $0 ? .badInput : .done }
  }

  private func answer(_ line: LineReader.Line, of batch: LineReader.Batch, with job: Job, into answers: inout Answers) {
    let origin = Origin(line: line.number, index: line.index)
    switch line.content {
    case .success(let range):
      batch.bytes.withUnsafeBufferPointer {
        job.answer(UnsafeBufferPointer(rebasing: $0[range]), at: origin, into: &answers)
      }
    case .failure(let error): answers.fail(error, id: nil, at: origin)
    }
    answers.endLine()
  }
}
