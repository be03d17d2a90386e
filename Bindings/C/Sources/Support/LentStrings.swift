import CLinkPath
import LinkPathPlatform

/// Copies of strings that C borrows. Each is made once, and stays where it is for as long as this lives.
final class LentStrings {
  /// By their bytes, since Swift takes different spellings of the same text for equal.
  private let copies: Locked<[[UInt8]: BufferHandle]> = Locked([:])

  subscript(string: (some StringProtocol)?) -> linkpath_string {
    guard let bytes = string.map({ Array($0.utf8) }) else { return linkpath_string() }
    return copies.withLock { copies in
      let copy = copies[bytes] ?? BufferHandle(bytes)
      copies[bytes] = copy
      return copy.string
    }
  }
}
