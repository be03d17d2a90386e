import LinkPathDocuments
import LinkPathJSON

/// Reads the input, has each document answered, and writes the answers in order.
struct Runner: Sendable {
  private let invocation: Invocation

  init(_ invocation: Invocation) { self.invocation = invocation }

  func run() -> ExitStatus {
    do {
      let (job, source) = (try Job(invocation), try ByteSource(invocation))
      if invocation.options.isStream || ["jsonl", "ndjson"].contains(invocation.file?.fileExtension) {
        return runLines(job, from: source)
      }
      var answers = Answers(for: invocation)
      do {
        let bytes = try source.readAll()
        bytes.withUnsafeBufferPointer { job.answer($0, at: Origin(), into: &answers) }
      } catch {
        answers.fail(error, id: nil, at: error.code == .inputOutput ? nil : Origin())
      }
      answers.endLine()
      answers.flush()
      return answers.hasFailed ? .badInput : .done
    } catch {
      var answers = Answers(for: invocation)
      answers.fail(error, id: nil, at: nil)
      answers.endLine()
      answers.flush()
      return .badInput
    }
  }

  /// Each thread takes a batch, answers it, and waits its turn to write. So memory is a batch for each thread.
  private func runLines(_ job: Job, from source: ByteSource) -> ExitStatus {
    let (reader, turnstile, progress) = (Locked(LineReader(source)), Turnstile(), Locked(Progress()))
    // Without --jsonl, the lines of a file are one collection.
    let isList = invocation.options.printsJSON && !invocation.options.isStream
    if isList { Descriptor.print("[") }
    runInParallel(count: invocation.options.jobs) {
      var answers = Answers(for: invocation)
      while let batch = reader.withLock({ $0.next() }) {
        for line in batch.lines {
          let origin = Origin(line: line.number, index: line.index)
          if isList, line.index > 0 { answers.json.buffer.append(ascii: ",") }
          switch line.content {
          case .success(let range):
            batch.bytes.withUnsafeBufferPointer {
              job.answer(UnsafeBufferPointer(rebasing: $0[range]), at: origin, into: &answers)
            }
          case .failure(let error): answers.fail(error, id: nil, at: origin)
          }
          answers.endLine()
        }
        turnstile.pass(ticket: batch.ticket) {
          progress.withLock { progress in
            progress.erase()
            answers.flush()
            progress.add(lines: batch.lines.count, hasFailed: answers.hasFailed)
          }
        }
      }
    }
    if isList { Descriptor.print("]\n") }
    return progress.withLock { progress in
      progress.erase()
      return progress.hasFailed ? .badInput : .done
    }
  }
}

/// A count of lines on standard error, if that is a terminal that the results do not go to, once the run has lasted a second.
private struct Progress {
  private let isWanted: Bool = Descriptor.standardError.isTerminal && !Descriptor.standardOutput.isTerminal
  private let start: Double = secondsNow()
  private var lines: Int = 0
  private var isShown: Bool = false
  private(set) var hasFailed: Bool = false

  mutating func add(lines more: Int, hasFailed failed: Bool) {
    (lines, hasFailed) = (lines + more, hasFailed || failed)
    guard isWanted, case let elapsed = secondsNow() - start, elapsed >= 1 else { return }
    Descriptor.complain("\(lines) lines, \(Int(Double(lines) / elapsed)) a second")
    isShown = true
  }

  mutating func erase() {
    if isShown { Descriptor.complain("\r\u{1B}[K") }
    isShown = false
  }
}
