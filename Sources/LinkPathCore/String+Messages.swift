extension String {
  /// The candidate with the fewest edits from this word, if it is close enough to be what was meant.
  package func closestMatch(in candidates: [String]) -> String? {
    guard utf8.count <= 64 else { return nil }
    let word = Array(lowercased().utf8)
    let scored = candidates.map { (name: $0, edits: editDistance(word, Array($0.lowercased().utf8))) }
    if let best = scored.min(by: { $0.edits < $1.edits }), best.edits <= Swift.max(2, word.count / 3) {
      return best.name
    }
    return word.count < 3 ? nil : candidates.first { $0.lowercased().utf8.starts(with: word) }
  }

  /// A clause that suggests the closest candidate, or nothing.
  package func suggestion(from candidates: [String]) -> String {
    closestMatch(in: candidates).map { "; did you mean \"\($0)\"?" } ?? ""
  }

  /// The string in quotes and cut short, for a message.
  package var quoted: String { quoted(limit: 60) }

  package func quoted(limit: Int) -> String {
    let head = unicodeScalars.prefix(limit)
    return "\"\(String(head))\(head.endIndex == endIndex ? "" : "…")\""
  }
}

private func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
  var row = Array(0...second.count)
  for (index, letter) in first.enumerated() {
    var diagonal = row[0]
    row[0] = index + 1
    for column in second.indices {
      let cost = min(diagonal + (letter == second[column] ? 0 : 1), row[column] + 1, row[column + 1] + 1)
      diagonal = row[column + 1]
      row[column + 1] = cost
    }
  }
  return row[second.count]
}

extension Int {
  /// With a comma after the thousands and the millions.
  package var grouped: String {
    self < 1000 ? String(self) : "\((self / 1000).grouped),\(String(self % 1000 + 1000).dropFirst())"
  }
}
