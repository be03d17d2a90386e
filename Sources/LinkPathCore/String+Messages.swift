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
  package var quoted: String {
    let head = unicodeScalars.prefix(60)
    return "\"\(String(head))\(head.endIndex == endIndex ? "" : "…")\""
  }

  /// The string with every character that could steer a terminal spelled out.
  package var terminalSafe: String {
    var result = ""
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x0A: result += "\\n"
      case 0x09: result += "\\t"
      case 0..<0x20, 0x7F...0x9F, 0x061C, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069:
        result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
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
