import LinkPathDocuments
import LinkPathJSON
import LinkPathPlatform

/// Reads the input, has each document answered, and writes the answers in order.
struct Runner: Sendable {
  private let invocation: Invocation

  init(_ invocation: Invocation) { self.invocation = invocation }

  /// It ends the program, since taking the caches apart first would only cost time.
  func run() -> Never {
    var answers = Answers(for: invocation)
    var place: Origin?
    if invocation.command == .render { Drafts.removeOnSignals() }
    do {
      let job = try Job(invocation)
      let source = try ByteSource(invocation)
      if invocation.options.isStream || InputFormat.holdsJSONLines(invocation.file ?? "") {
        var jobs = [job]
        while jobs.count < invocation.options.jobs { jobs.append(try Job(invocation.separateCopy())) }
        withExtendedLifetime(jobs) { runLines(from: source, jobs: jobs).exit() }
      }
      place = Origin()
      answers.json.buffer.drain = { Descriptor.print($0) }
      // The bytes are let go before the layout is made.
      let json = try source.readAll().withUnsafeBufferPointer(job.json)
      job.answer(entriesOf: json, at: Origin(), into: &answers)
    } catch {
      answers.fail(error, id: nil, at: error.code == .inputOutput ? nil : place)
    }
    answers.endLine()
    answers.write()
    (answers.hasFailed ? ExitStatus.badInput : .done).exit()
  }

  /// Each thread takes batch after batch, with a job of its own. Sharing even reference counts would slow them.
  private func runLines(from source: ByteSource, jobs: [Job]) -> ExitStatus {
    let reader = Locked(LineReader(source))
    let progress = Locked(Progress())
    let hasFailed = Locked(false)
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
    runInParallel(count: jobs.count) { thread in
      let job = jobs[thread]
      var answers = Answers(for: invocation)
      while let batch = reader.withLock({ $0.next() }) {
        answers.json.buffer.drain = { bytes in
          queue.waitForTurn(of: batch.ticket)
          progress.withLock { $0.erase() }
          Descriptor.print(bytes)
        }
        for line in batch.lines {
          if isList, line.index > 0 { answers.json.buffer.append(ascii: ",") }
          answer(line, of: batch, with: job, into: &answers)
        }
        // Only answers that must wait for earlier ones are copied.
        if queue.isTurn(of: batch.ticket) {
          progress.withLock { $0.erase() }
          answers.write()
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
    do {
      let range = try line.content.get()
      let json = try batch.bytes.withUnsafeBufferPointer { bytes throws(LinkPathError) in
        try job.json(from: UnsafeBufferPointer(rebasing: bytes[range]))
      }
      job.answer(entriesOf: json, at: origin, into: &answers)
    } catch {
      answers.fail(error, id: nil, at: origin)
    }
    answers.endLine()
  }
}
