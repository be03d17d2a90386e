import Dispatch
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
      let input = try source.readAll().withUnsafeBufferPointer(job.reader.input)
      job.answer(entriesOf: input, at: Origin(), into: &answers)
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
    DispatchQueue.concurrentPerform(iterations: jobs.count) { thread in
      let job = jobs[thread]
      var answers = Answers(for: invocation)
      while let (batch, ticket) = reader.withLock({ $0.next() }) {
        answers.json.buffer.drain = { bytes in
          queue.waitForTurn(of: ticket)
          progress.withLock { $0.erase() }
          Descriptor.print(bytes)
        }
        job.answer(batch, isList: isList, into: &answers)
        // Only answers that must wait for earlier ones are copied.
        if queue.isTurn(of: ticket) {
          progress.withLock { $0.erase() }
          answers.write()
        }
        queue.add((answers.take(), batch.lines.count), ticket: ticket)
      }
      if answers.hasFailed { hasFailed.withLock { $0 = true } }
    }
    if isList { Descriptor.print("]\n") }
    progress.withLock { $0.erase() }
    return hasFailed.withLock { $0 ? .badInput : .done }
  }
}
