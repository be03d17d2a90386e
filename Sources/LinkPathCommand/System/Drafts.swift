import Dispatch
import LinkPathDocuments
import LinkPathPlatform

/// The files that are still being written, so that none is left behind when the program is ended.
enum Drafts {
  private static let endingSignals: [Int32] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
  private static let paths: Locked<Set<String>> = Locked([])

  /// - Parameter name: What messages call the file.
  static func create(_ path: String, for name: String) throws(LinkPathError) -> Descriptor {
    try paths.withLock { paths throws(LinkPathError) in
      let file = Descriptor(number: open(path, O_WRONLY | O_CREAT | O_EXCL, 0o666), name: name)
      guard file.number >= 0 else { throw file.failure("write") }
      paths.insert(path)
      return file
    }
  }

  /// Does no harm after the draft has been renamed.
  static func remove(_ path: String) {
    unlink(path)
    paths.withLock { _ = $0.remove(path) }
  }

  /// Removes every draft, and lets no other be started while `end` ends the program.
  static func removeAll(then end: () -> Void) {
    paths.withLock { paths in
      for path in paths { unlink(path) }
      end()
    }
  }

  /// Hands the signals that end the program to a thread that clears up first. Call it before any other thread starts.
  static func removeOnSignals() {
    var watched = sigset_t()
    sigemptyset(&watched)
    for number in endingSignals where !isIgnored(number) { sigaddset(&watched, number) }
    pthread_sigmask(SIG_BLOCK, &watched, nil)
    DispatchQueue(label: "signals").async { [watched] in
      var watched = watched
      var number: Int32 = 0
      sigwait(&watched, &number)
      removeAll {
        pthread_sigmask(SIG_UNBLOCK, &watched, nil)
        raise(number)
      }
    }
  }

  /// As `nohup` leaves one.
  private static func isIgnored(_ number: Int32) -> Bool {
    let previous = signal(number, SIG_IGN)
    signal(number, previous)
    return unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
  }
}
