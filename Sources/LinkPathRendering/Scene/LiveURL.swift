/// The target as it may be written into a file, or `nil` unless it is relative or its scheme is known to be harmless.
func liveURL(_ url: String) -> String? {
  let parts = URLParts(url)
  guard ["", "http:", "https:", "mailto:", "tel:"].contains(parts.scheme.lowercased()) else { return nil }
  return parts.string.percentEncoded { (0x21..<0x7F).contains($0) && !"\"'<>\\`".utf8.contains($0) }
}
