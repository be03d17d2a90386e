import LinkPathJSON
import LinkPathMarkup

extension LayoutDocument {
  /// Reads a file as the `linkpath` command does: text, Markdown, HTML, documents or posts, alone or as JSON Lines.
  ///
  /// - Parameters:
  ///   - bytes: The file's contents, in UTF-8, or in UTF-16 or UTF-32 with a byte-order mark.
  ///   - name: Its name, whose extension tells the format. Without one, the contents tell.
  /// - Throws: The first error in it, naming the line or the post.
  public static func documents(in bytes: [UInt8], named name: String = "") throws(LinkPathError) -> [LayoutDocument] {
    let utf8 = try Transcoder(forFileStartingWith: bytes)?.decode(bytes, isLast: true).utf8.map(\.self) ?? bytes
    let resolver = OptionResolver(OptionTable.all, initial: Settings())
    guard InputFormat.holdsJSONLines(name) else {
      return try documents(in: utf8[...], as: InputFormat(fileName: name), resolver)
    }

    var all: [LayoutDocument] = []
    for (index, line) in utf8.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
      for part in line.split(separator: 0x0D) where part.contains(where: { $0 > 0x20 && $0 < 0x80 }) {
        do { all += try documents(in: part, as: .json, resolver) } catch {
          throw error.located(at: "line \(index + 1)")
        }
      }
    }
    return all
  }

  private static func documents(
    in bytes: ArraySlice<UInt8>, as format: InputFormat, _ resolver: OptionResolver<Settings>
  )
    throws(LinkPathError) -> [LayoutDocument]
  {
    let json = try Array(bytes).withUnsafeBufferPointer { raw throws(LinkPathError) in
      try format.json(from: raw, isExact: false)
    }
    guard let entries = SocialPost.entries(in: json) else { return [try LayoutDocument(json, resolver: resolver)] }
    var documents: [LayoutDocument] = []
    for (index, entry) in entries.enumerated() {
      do { documents.append(try LayoutDocument(entry, resolver: resolver)) } catch {
        throw error.located(at: "post \(index)")
      }
    }
    return documents
  }
}
