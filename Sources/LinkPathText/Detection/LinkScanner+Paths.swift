extension LinkScanner {
  private enum Part { case path, query, fragment, directive }

  /// Where a URL ends, by the termination algorithm of UTS #58.
  func urlEnd(afterHost hostEnd: Int) -> Int {
    var safeEnd = hostEnd
    if self[hostEnd] == ":" {
      let portEnd = end(from: hostEnd + 1) { ("0"..."9").contains($0) }
      if (2...6).contains(portEnd - hostEnd) { safeEnd = portEnd }
    }
    var index = self[safeEnd] == "." ? safeEnd + 1 : safeEnd
    guard self[index] == "/" || self[index] == "?" || self[index] == "#" else { return safeEnd }

    var part = Part.path
    var openers: [Unicode.Scalar] = []
    while index < scalars.count {
      let scalar = scalars[index]
      switch (part, scalar) {
      case (.path, "?"): (part, openers) = (.query, [])
      case (.path, "#"), (.query, "#"): (part, openers) = (.fragment, [])
      case (.fragment, ":") where self[index + 1] == "~" && self[index + 2] == ":": (part, openers) = (.directive, [])
      case (.path, "/"), (.query, "="), (.query, "&"), (.directive, "="), (.directive, "&"), (.directive, ","):
        openers.removeAll()
      default: break
      }
      index += 1
      switch scalar.termination {
      case .hard: return safeEnd
      case .soft: continue
      case .include: break
      case .open where openers.count == 125: return safeEnd
      case .open: openers.append(scalar)
      case .close(let opener): if openers.popLast() != opener { return safeEnd }
      }
      safeEnd = index
    }
    return safeEnd
  }
}
