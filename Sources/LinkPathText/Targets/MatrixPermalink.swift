extension URLParts {
  /// The user or room that a `matrix.to` or `matrix:` target leads to, as people write it: `@name:example.org`.
  var matrixIdentifier: String? {
    func segments(of part: Substring) -> [String] {
      part.prefix { $0 != "?" }.split(separator: "/").map { String($0).percentDecoded }
    }
    if scheme.lowercased() == "matrix:" {
      let parts = segments(of: path)
      guard parts.count > 1, let sigil = ["u": "@", "r": "#", "roomid": "!"][parts[0]] else { return nil }
      return sigil + parts[1]
    }
    guard comparableHost == "matrix.to", let identifier = segments(of: fragment.dropFirst()).first else { return nil }
    return identifier.first.map("@#!".contains) == true ? identifier : nil
  }
}
