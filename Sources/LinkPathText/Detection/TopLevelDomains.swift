/// The top-level domains that a bare host may end in, in their ASCII forms.
package enum TopLevelDomains {
  /// Searches the sorted table as it stands, since building a set would take longer than most runs of the command.
  package static func contains(_ name: String) -> Bool {
    var table = table
    return table.withUTF8 { bytes in
      func entry(at position: Int) -> Slice<UnsafeBufferPointer<UInt8>> {
        bytes[(bytes[..<position].lastIndex(of: UInt8(ascii: " ")).map { $0 + 1 } ?? 0)...].prefix {
          $0 != UInt8(ascii: " ")
        }
      }
      let found = partitionPoint(in: bytes.indices) { !entry(at: $0).lexicographicallyPrecedes(name.utf8) }
      return entry(at: found).elementsEqual(name.utf8)
    }
  }
}
