extension AttributedText {
  /// No label of a host is longer.
  private static let longestLabel: Int = 63

  /// Marks the links that spell a host only together with what touches them, and lead elsewhere.
  /// Call it whenever links come, go or change their targets.
  ///
  /// - Complexity: O(*n*).
  mutating func judgeTouchingLinks() {
    var start = 0
    for index in links.indices {
      if links[index].helpsNameAnotherHost { links[index].helpsNameAnotherHost = false }
      let endsApart = isSpaceOrEdge(at: links[index].graphemes.upperBound)
      guard endsApart || index + 1 == links.count || !touchesNextLink(index) else { continue }
      let row = start..<index + 1
      start = index + 1
      if row.count == 1, endsApart, isSpaceOrEdge(at: links[index].graphemes.lowerBound - 1) { continue }
      let (before, after) = plainName(around: row)
      if row.count > 1 || !before.isEmpty || !after.isEmpty { judge(row, between: before, and: after) }
    }
    judgeReorderedLinks()
  }

  private func isSpaceOrEdge(at grapheme: Int) -> Bool {
    !(0..<graphemes.count).contains(grapheme) || graphemes.entries[grapheme].traits.contains(.space)
  }

  private func gap(after link: Int) -> Substring {
    string[links[link].text.endIndex..<(link + 1 < links.count ? links[link + 1].text.startIndex : string.endIndex)]
  }

  /// Whether nothing but a dot can be seen between the two.
  private func touchesNextLink(_ link: Int) -> Bool {
    gap(after: link).unicodeScalars.allSatisfy { $0 == "." || $0.imitatesDot || $0.isInvisible }
  }

  /// The unlinked ASCII on either side of some links that could be more of a host.
  private func plainName(around row: Range<Int>) -> (before: String, after: String) {
    func isInHost(_ byte: UInt8) -> Bool { byte < 0x80 && (Unicode.Scalar(byte).isInName || byte == UInt8(ascii: ".")) }
    let left = row.lowerBound > 0 ? gap(after: row.lowerBound - 1) : string[..<links[0].text.startIndex]
    let before = left.utf8.reversed().prefix(while: isInHost).prefix(Self.longestLabel)
    let after = gap(after: row.upperBound - 1).utf8.prefix(while: isInHost).prefix(Self.longestLabel)
    // A dot ends a sentence if nothing follows it, or a capital does.
    let endsSentence = after.first == UInt8(ascii: ".") && (0x41...0x5A).contains(after.dropFirst().first ?? 0x41)
    return (String(decoding: Array(before.reversed()), as: UTF8.self), endsSentence ? "" : String(Substring(after)))
  }

  private mutating func judge(_ row: Range<Int>, between before: String, and after: String) {
    var whole = TextAsRead(before[...])
    var places: [Range<Int>] = []
    for index in row {
      let start = whole.scalars.count
      whole.append(links[index].text)
      places.append(start..<whole.scalars.count)
      whole.append(index + 1 < row.upperBound ? gap(after: index) : after[...])
    }
    for address in whole.addresses {
      let named = whole.rangeUpToPath(of: address)
      let first = places.firstIndex(in: places.indices) { $0.upperBound > named.lowerBound }
      let end = places.firstIndex(in: first..<places.count) { $0.lowerBound >= named.upperBound }
      let parts = (first..<end).shifted(by: row.lowerBound)
      // A host within one link is judged with that link, and so are links that each name one, as in a menu bar.
      let isSplit =
        parts.count == 1
        ? named.clamped(to: places[first]) != named : parts.contains { TextAsRead(links[$0].text).addresses.isEmpty }
      guard isSplit else { continue }
      let host = URLParts(address.url).comparableHost
      for index in parts where !Deception.isHandle(links[index].text, of: links[index].kind) {
        guard let target = links[index].url.map(URLParts.init), !target.isLocal else { continue }
        if target.comparableHost != host { links[index].helpsNameAnotherHost = true }
      }
    }
  }
}
