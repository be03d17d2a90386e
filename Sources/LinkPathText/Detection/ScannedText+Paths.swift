extension ScannedText {
  private enum Part { case path, query, fragment, directive }

  /// UTS #58's limit.
  private static let mostOpenBrackets: Int = 125

  /// Where a URL ends, with its port, path, query and fragment.
  func urlEnd(afterHost hostEnd: Int) -> Int {
    var authorityEnd = hostEnd
    if self[hostEnd] == ":" {
      let portEnd = end(from: hostEnd + 1, while: \.isASCIIDigit)
      if (2...6).contains(portEnd - hostEnd) { authorityEnd = portEnd }
    }
    let pathStart = self[authorityEnd] == "." ? authorityEnd + 1 : authorityEnd
    guard "/?#".unicodeScalars.contains(self[pathStart]) else { return authorityEnd }
    return pathEnd(from: pathStart) ?? authorityEnd
  }

  /// Where a path, query and fragment end, by the termination algorithm of UTS #58, or `nil` if they hold nothing.
  func pathEnd(from start: Int) -> Int? {
    var safeEnd: Int?
    var part = Part.path
    var openers: [Unicode.Scalar] = []
    for index in start..<max(start, count) {
      let scalar = scalars[index]
      if let next = self.part(startingAt: index, after: part) {
        part = next
        openers.removeAll()
      }
      switch scalar.termination {
      case .hard: return safeEnd
      case .soft: continue
      case .include: break
      case .open where openers.count == Self.mostOpenBrackets: return safeEnd
      case .open: openers.append(scalar)
      case .close(let opener): if openers.popLast() != opener { return safeEnd }
      }
      safeEnd = index + 1
    }
    return safeEnd
  }

  /// The kind of part that starts at `index`, if one does. Brackets pair only within a part.
  private func part(startingAt index: Int, after current: Part) -> Part? {
    switch (current, scalars[index]) {
    case (.path, "?"): .query
    case (.path, "#"), (.query, "#"): .fragment
    case (.fragment, ":") where has(":~:", at: index): .directive
    case (.path, "/"), (.query, "="), (.query, "&"), (.directive, "="), (.directive, "&"), (.directive, ","): current
    default: nil
    }
  }
}
