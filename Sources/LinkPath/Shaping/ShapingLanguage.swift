internal import CHarfBuzz
import LinkPathPlatform

/// A language as HarfBuzz knows it. Threads may share it, since HarfBuzz never changes or frees what it points to.
struct ShapingLanguage: Hashable, @unchecked Sendable {
  let handle: hb_language_t
}

/// HarfBuzz keeps every language that it is told of for good, so only so many are passed on.
struct ShapingLanguages {
  private static let known: Locked<[String: ShapingLanguage]> = Locked([:])

  /// This workspace's copy of what it has asked for, which needs no lock.
  private var own: [String: ShapingLanguage] = [:]

  mutating func language(for tag: String) -> ShapingLanguage? {
    if let language = own[tag] { return language }
    own[tag] = Self.known.withLock { known in
      if let language = known[tag] { return language }
      if known.count < 1024 { known[tag] = hb_language_from_string(tag, -1).map(ShapingLanguage.init) }
      return known[tag]
    }
    return own[tag]
  }
}
