extension LinkScanner {
  /// Whether a Latin word touches one of a script that is written without spaces, as in `请看example.com吧`.
  func isWordEdge(at index: Int) -> Bool {
    let (before, after) = (self[index - 1], self[index])
    guard before.isASCII != after.isASCII else { return false }
    let (latin, other) = before.isASCII ? (before, after) : (after, before)
    return latin.isLetterOrDigit && UnicodeData.isUnspaced(other.value)
  }

  /// The end of a run of labels joined by single dots. It never ends with a dot or a hyphen.
  func nameEnd(from start: Int, stopsAtWordEdges: Bool = true, limit: Int = .max) -> Int {
    var (index, end) = (start, start)
    while index - start < limit {
      let scalar = self[index]
      if scalar.isLabelSeparator {
        let (before, after) = (self[index - 1], self[index + 1])
        guard index > start, after.isInName, scalar == "." || before.isASCII == after.isASCII else { break }
      } else {
        guard scalar.isInName, !(stopsAtWordEdges && index > start && isWordEdge(at: index)) else { break }
        if scalar != "-" { end = index + 1 }
      }
      index += 1
    }
    return end
  }

  /// The end of the host in `name`, if it has one with a known top-level domain.
  func registeredHostEnd(in name: Range<Int>) -> Int? {
    var end = name.upperBound
    while end > name.lowerBound, self[end - 1] == "_" { end -= 1 }
    if isRegisteredHost(name.lowerBound..<end) { return end }
    // An ideographic full stop is a dot to IDNA, but more often it ends the sentence.
    let stop = scalars[name].firstIndex { $0.isLabelSeparator && $0 != "." }
    return stop.flatMap { isRegisteredHost(name.lowerBound..<$0) ? $0 : nil }
  }

  private func isRegisteredHost(_ range: Range<Int>) -> Bool {
    guard range.count <= 253, let dot = scalars[range].lastIndex(where: \.isLabelSeparator),
      !scalars[range].contains("_"), let ending = UnicodeData.asciiHost(text(dot + 1..<range.upperBound))
    else { return false }
    return TopLevelDomains.contains(ending) && UnicodeData.asciiHost(text(range)) != nil
  }

  /// The end of the host after a scheme, where `localhost` and IP addresses are hosts too.
  func explicitHostEnd(from start: Int) -> Int? {
    if self[start] == "[" {
      let close = end(from: start + 1) { $0 == ":" || $0 == "." || $0.properties.isASCIIHexDigit }
      return self[close] == "]" && close > start + 2 ? close + 1 : nil
    }
    if let end = registeredHostEnd(in: start..<nameEnd(from: start, stopsAtWordEdges: false, limit: 254)) { return end }
    let name = start..<nameEnd(from: start)
    if let end = registeredHostEnd(in: name) { return end }
    let hasEmptyLabel =
      self[name.upperBound] == "." && self[name.upperBound + 1] == "." && self[name.upperBound + 2].isInName
    return !hasEmptyLabel && UnicodeData.asciiHost(text(name)) != nil ? name.upperBound : nil
  }
}
