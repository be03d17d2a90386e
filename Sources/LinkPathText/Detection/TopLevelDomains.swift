/// The top-level domains that a bare host may end in, in their ASCII forms.
enum TopLevelDomains {
  static let all: Set<String> = Set(table.utf8.split(separator: 0x20).map { String(Substring($0)) })
}
