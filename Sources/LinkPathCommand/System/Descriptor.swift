import LinkPathDocuments
import LinkPathPlatform

enum ExitStatus: Int32 {
  case done, badInput, badCommandLine

  /// Nothing is buffered, and other threads may still be at work, so no exit handlers are run.
  func exit() -> Never {
    // A build that measures coverage writes its counts in such a handler.
    if getenv("LLVM_PROFILE_FILE") != nil { exitThroughHandlers(rawValue) }
    Drafts.removeAll { _exit(rawValue) }
    _exit(rawValue)
  }
}

/// An open file.
struct Descriptor: Sendable {
  static let standardInput: Descriptor = Descriptor(number: STDIN_FILENO, name: "standard input")
  static let standardOutput: Descriptor = Descriptor(number: STDOUT_FILENO, name: "standard output")
  static let standardError: Descriptor = Descriptor(number: STDERR_FILENO, name: "standard error")

  let number: Int32
  let name: String

  var isTerminal: Bool { isatty(number) != 0 }

  static func ignoreClosedPipeSignal() {
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
  }

  static func reading(_ path: String) throws(LinkPathError) -> Descriptor {
    let file = Descriptor(number: open(path, O_RDONLY), name: path)
    guard file.number >= 0 else { throw file.failure("read") }
    return file
  }

  static func contents(ofFile path: String, atMost most: Int) throws(LinkPathError) -> [UInt8] {
    let file = try reading(path)
    defer { close(file.number) }
    var bytes: [UInt8] = []
    while try file.read(into: &bytes) {
      guard bytes.count <= most else { throw LinkPathError(.limitExceeded, "\(path) is larger than \(most >> 20) MiB") }
    }
    return bytes
  }

  /// Appends what is there to be read, waiting only if that is nothing. Gives false at the end.
  func read(into bytes: inout [UInt8]) throws(LinkPathError) -> Bool {
    let count = withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 15) { chunk in
      let count = retrying(POLLIN) { systemRead(number, chunk.baseAddress, chunk.count) }
      if count > 0 { bytes += UnsafeBufferPointer(rebasing: chunk[..<count]) }
      return count
    }
    guard count >= 0 else { throw failure("read") }
    return count > 0
  }

  /// A closed pipe means that the reader has all that it wants, so it ends the program quietly.
  func write(_ bytes: [UInt8]) throws(LinkPathError) {
    try bytes.withUnsafeBufferPointer { bytes throws(LinkPathError) in try write(bytes) }
  }

  func write(_ bytes: UnsafeBufferPointer<UInt8>) throws(LinkPathError) {
    var rest = bytes
    while !rest.isEmpty {
      let count = retrying(POLLOUT) { systemWrite(number, rest.baseAddress, rest.count) }
      if count < 0, errno == EPIPE, number != STDERR_FILENO { ExitStatus.done.exit() }
      guard count >= 0 else { throw failure("write") }
      rest = UnsafeBufferPointer(rebasing: rest[count...])
    }
  }

  /// Writes to standard output, or ends the program if that fails.
  static func print(_ bytes: UnsafeBufferPointer<UInt8>) {
    do { try standardOutput.write(bytes) } catch {
      complain("linkpath: \(error)\n")
      ExitStatus.badInput.exit()
    }
  }

  static func print(_ bytes: [UInt8]) { bytes.withUnsafeBufferPointer(print) }
  static func print(_ text: String) { print(Array(text.utf8)) }
  static func complain(_ text: String) { if !text.isEmpty { try? standardError.write(Array(text.utf8)) } }

  func failure(_ verb: String) -> LinkPathError {
    LinkPathError(.inputOutput, "cannot \(verb) \(name): \(String(cString: strerror(errno)))")
  }

  /// Whoever started the program may have handed it a descriptor that does not block.
  private func retrying(_ event: Int32, _ call: () -> Int) -> Int {
    while true {
      let result = call()
      guard result < 0, errno == EINTR || errno == EAGAIN else { return result }
      var wanted = pollfd(fd: number, events: Int16(event), revents: 0)
      poll(&wanted, 1, -1)
    }
  }
}

private func systemRead(_ file: Int32, _ bytes: UnsafeMutableRawPointer?, _ count: Int) -> Int {
  read(file, bytes, count)
}
private func systemWrite(_ file: Int32, _ bytes: UnsafeRawPointer?, _ count: Int) -> Int { write(file, bytes, count) }

private func exitThroughHandlers(_ status: Int32) { Drafts.removeAll { exit(status) } }
