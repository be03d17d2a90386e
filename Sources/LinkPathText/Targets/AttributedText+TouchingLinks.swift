extension AttributedText {
  /// Marks the links that spell an address only together with their neighbours, and lead elsewhere.
  /// Call it whenever links come, go or change their targets.
  ///
  /// - Complexity: O(*n*).
  mutating func judgeTouchingLinks() {
    var start = 0
    for index in links.indices {
      if links[index].helpsNameAnotherHost { links[index].helpsNameAnotherHost = false }
      guard index + 1 == links.count || !touch(links[index].graphemes, links[index + 1].graphemes) else { continue }
      if start < index { judgeRow(start..<index + 1) }
      start = index + 1
    }
  }

  /// Whether nothing but a dot can be seen between two ranges.
  private func touch(_ first: Range<Int>, _ second: Range<Int>) -> Bool {
    (first.upperBound..<second.lowerBound).allSatisfy { grapheme in
      graphemes.substring(grapheme..<grapheme + 1).unicodeScalars.allSatisfy {
        $0.isLabelSeparator || $0.imitatesDot || $0.isInvisible
      }
    }
  }

  private mutating func judgeRow(_ row: Range<Int>) {
    var whole = TextAsRead()
    var places: [Range<Int>] = []
    for index in row {
      if index > row.lowerBound {
        whole.append(graphemes.substring(links[index - 1].graphemes.upperBound..<links[index].graphemes.lowerBound))
      }
      let start = whole.scalars.count
      whole.append(links[index].text)
      places.append(start..<whole.scalars.count)
    }
    for address in whole.addresses {
      let first = places.firstIndex(in: places.indices) { $0.upperBound > address.range.lowerBound }
      let end = places.firstIndex(in: first..<places.count) { $0.lowerBound >= address.range.upperBound }
      let parts = (first..<end).shifted(by: row.lowerBound)
      // Links that each name an address, as those of a menu bar may, are judged alone.
      guard parts.count > 1, parts.contains(where: { TextAsRead(links[$0].text).addresses.isEmpty }) else { continue }
      let host = URLParts(address.url).comparableHost
      for index in parts {
        guard let target = links[index].url.map(URLParts.init), !target.isLocal else { continue }
        if target.comparableHost != host { links[index].helpsNameAnotherHost = true }
      }
    }
  }
}
