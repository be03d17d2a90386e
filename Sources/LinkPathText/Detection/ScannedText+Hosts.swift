extension ScannedText {
  /// DNS allows no more.
  private static let longestHost: Int = 253
  /// Top-level domains that end far more names of files than of hosts.
  private static let fileEndings: Set<String> = ["md", "py", "rs", "sh", "zip", "mov", "java"]
  /// Those that end no name of a method, so that a bracket after one starts a remark.
  private static let commonestEndings: Set<String> = ["com", "org", "net", "edu", "gov", "io", "ai"]

  /// How a name is read.
  struct NameRules: OptionSet {
    let rawValue: Int

    /// `。` and its kin are dots, as they are to IDNA. In prose they end a sentence.
    static let fullWidthDots: NameRules = NameRules(rawValue: 1)
    /// Latin and unspaced scripts may meet inside a label.
    static let mixedScripts: NameRules = NameRules(rawValue: 2)
  }

  /// The end of a run of labels joined by single dots. It never ends with a dot, a hyphen or anything invisible.
  func nameEnd(from start: Int, rules: NameRules = [], limit: Int = .max) -> Int {
    var index = start
    var end = start
    while index - start < limit {
      let scalar = self[index]
      if scalar.isLabelSeparator {
        let next = self[index + 1]
        let isDot = scalar == "." || rules.contains(.fullWidthDots) && self[index - 1].isASCII == next.isASCII
        guard index > start, next.isInName, isDot else { break }
      } else {
        guard scalar.isInName, index == start || rules.contains(.mixedScripts) || !isWordEdge(at: index) else { break }
        if scalar != "-", !scalar.isInvisible { end = index + 1 }
      }
      index += 1
    }
    return end
  }

  /// The end of the host in `name`, if it has one with a known top-level domain.
  func registeredHostEnd(in name: Range<Int>) -> Int? {
    if let stop = scalars[name].firstIndex(where: { $0.isLabelSeparator && $0 != "." }),
      isRegisteredHost(name.lowerBound..<stop)
    {
      return stop
    }
    var end = name.upperBound
    while end > name.lowerBound, self[end - 1] == "_" { end -= 1 }
    return isRegisteredHost(name.lowerBound..<end) ? end : nil
  }

  /// The end of the host after a scheme, where `localhost` and IP addresses are hosts too.
  func explicitHostEnd(from start: Int) -> Int? {
    if self[start] == "[" {
      let close = end(from: start + 1) { $0 == ":" || $0 == "." || $0.properties.isASCIIHexDigit }
      return self[close] == "]" && close > start + 2 ? close + 1 : nil
    }
    let longest = nameEnd(from: start, rules: [.fullWidthDots, .mixedScripts], limit: Self.longestHost + 1)
    let name = start..<nameEnd(from: start, rules: .fullWidthDots)
    let hasEmptyLabel = has("..", at: name.upperBound) && self[name.upperBound + 2].isInName
    let found =
      registeredHostEnd(in: start..<longest) ?? registeredHostEnd(in: name)
      ?? (!hasEmptyLabel && UnicodeData.asciiHost(string(name)) != nil ? name.upperBound : nil)
    return found.flatMap { hostGoesOn(after: $0) ? nil : $0 }
  }

  /// Whether a bare host with no path is more likely a file, as `main.rs` is, or a call, as in `form.save()`.
  func namesFileOrCall(_ host: Range<Int>) -> Bool {
    guard !has("www.", at: host.lowerBound), let dot = scalars[host].lastIndex(of: ".") else { return false }
    let ending = string(dot + 1..<host.upperBound).lowercased()
    if Self.fileEndings.contains(ending) { return true }
    guard self[host.upperBound] == "(" else { return false }
    // Chinese, Japanese and Korean put no space before a bracket.
    let argument = self[host.upperBound + 1]
    return argument == ")" || !Self.commonestEndings.contains(ending) && !UnicodeData.isUnspaced(argument.value)
  }

  /// The end of all that may have been meant as a host, readable or not.
  func attemptedHostEnd(from start: Int) -> Int {
    end(from: start) { $0.isASCII ? $0.value > 0x20 && $0 != "/" : $0.isLabelSeparator || $0.canStandInHost }
  }

  /// Whether a name at `index` is only the tail of a word, after a sign that no host has, as in `pay$pal.com`.
  func continuesUnreadableHost(at index: Int) -> Bool {
    var start = index
    while self[start - 1].garblesHost { start -= 1 }
    return start < index && self[start - 1].isASCII && self[start - 1].isLetterOrDigit && self[index].isASCII
  }

  /// Whether what follows `end` is more of the same host, behind a sign that no host has, as in `a✪example.com`.
  private func hostGoesOn(after end: Int) -> Bool {
    let window = scalars[end..<min(end + Self.longestHost, count)]
    let rest = window.prefix { $0 == "." || $0.canStandInHost }
    guard let lastSign = rest.lastIndex(where: { $0 != "." && !$0.isInName }),
      let first = rest.first(where: { $0 != "." }), !first.isInName
    else { return false }
    let tailStart = self[lastSign + 1] == "." ? lastSign + 2 : lastSign + 1
    let tailEnd = nameEnd(from: tailStart, limit: Self.longestHost)
    return hasTopLevelDomain(lastSign..<tailEnd)
  }

  private func isRegisteredHost(_ range: Range<Int>) -> Bool {
    range.count <= Self.longestHost && !scalars[range].contains("_") && hasTopLevelDomain(range)
      && UnicodeData.asciiHost(string(range)) != nil
  }

  private func hasTopLevelDomain(_ range: Range<Int>) -> Bool {
    guard let dot = scalars[range].lastIndex(where: \.isLabelSeparator) else { return false }
    return UnicodeData.asciiHost(string(dot + 1..<range.upperBound)).map(TopLevelDomains.contains) ?? false
  }
}
