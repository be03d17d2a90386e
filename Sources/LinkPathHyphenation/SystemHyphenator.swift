@_exported import LinkPath
import LinkPathPlatform

/// Hyphenates with libhyphen and a folder of its dictionaries, such as those of Debian's `hyphen-*` packages.
///
/// Each is read when its language is first needed. Results then depend on what the machine has installed.
public struct SystemHyphenator: Hyphenator {
  private struct Shelf {
    var byLanguage: [String: HyphenDictionary?] = [:]
    var byFile: [String: HyphenDictionary?] = [:]
  }

  private static let mostLanguagesRemembered: Int = 1024
  /// Older or wider tags, by the one under which their patterns are usually filed.
  private static let usualTags: [Substring: Substring] = ["no": "nb", "in": "id", "mo": "ro", "sh": "sr", "tl": "fil"]

  private let directory: String
  private let shelf: Locked<Shelf> = Locked(Shelf())

  /// Creates a hyphenator for the files with names like `hyph_en_US.dic` in a folder.
  public init(directory: String = "/usr/share/hyphen") { self.directory = directory }

  /// Whether there is a dictionary for the language, of its own region or any other.
  public func knows(language: String) -> Bool { dictionary(for: language) != nil }

  /// The places at which a word may be broken without changing its spelling.
  public func breaks(in word: String, language: String) -> [Int] { dictionary(for: language)?.breaks(in: word) ?? [] }

  private func dictionary(for language: String) -> HyphenDictionary? {
    shelf.withLock { shelf in
      if let known = shelf.byLanguage[language] { return known }
      if shelf.byLanguage.count >= Self.mostLanguagesRemembered { shelf.byLanguage.removeAll() }
      let found = file(for: language).flatMap { file in
        let dictionary = shelf.byFile[file] ?? HyphenDictionary(path: "\(directory)/\(file)")
        shelf.byFile[file] = .some(dictionary)
        return dictionary
      }
      shelf.byLanguage[language] = .some(found)
      return found
    }
  }

  /// Of the language's files, the one that shares the most subtags with the tag, and then has the fewest others.
  private func file(for language: String) -> String? {
    func subtags(of tag: some StringProtocol) -> [Substring] {
      let written = tag.lowercased().split { $0 == "-" || $0 == "_" }
      // The tag as it is written stays among the rest, so that a file of that very name wins.
      return (written.first.flatMap { Self.usualTags[$0] }.map { [$0] } ?? []) + written
    }
    let wanted = subtags(of: language)
    let candidates = fileNames.filter { $0.hasPrefix("hyph_") && $0.hasSuffix(".dic") }.sorted()
      .map { (name: $0, subtags: subtags(of: $0.dropFirst("hyph_".count).dropLast(".dic".count))) }
      .filter { $0.subtags.first == wanted.first }
    func mismatch(_ own: [Substring]) -> (Int, Int) { (-own.count(where: wanted.contains), own.count) }
    return candidates.min { mismatch($0.subtags) < mismatch($1.subtags) }?.name
  }

  private var fileNames: [String] {
    guard let folder = opendir(directory) else { return [] }
    defer { closedir(folder) }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    var names: [String] = []
    while let entry = readdir(folder) {
      // An entry is only as long as its name, so it must not be copied whole.
      names.append(String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)))
    }
    return names
  }
}
