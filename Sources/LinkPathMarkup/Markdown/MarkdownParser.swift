internal import CMarkGFM

/// cmark-gfm, with strikethrough and with the paths of bare URLs kept whole.
struct MarkdownParser {
  typealias Node = OpaquePointer

  /// cmark-gfm keeps its extensions' trigger characters in a global table while it parses, so parses take turns.
  private static let shared: Locked<MarkdownParser> = Locked(MarkdownParser())

  private let extensions: [OpaquePointer?]

  private init() {
    cmark_gfm_core_extensions_ensure_registered()
    let paths = cmark_syntax_extension_new("url-paths")
    let slash = UnsafeMutableRawPointer(bitPattern: UInt(UInt8(ascii: "/")))
    cmark_syntax_extension_set_special_inline_chars(
      paths, cmark_llist_append(cmark_get_default_mem_allocator(), nil, slash))
    cmark_syntax_extension_set_match_inline_func(paths) { _, _, _, character, parser in
      character == UInt8(ascii: "/") ? MarkdownParser.takePath(from: parser) : nil
    }
    extensions = [cmark_find_syntax_extension("strikethrough"), paths]
  }

  /// The document's tree, which the caller frees.
  static func parse(_ markdown: String) throws(LinkPathError) -> MarkdownNode {
    let handle = shared.withLock { shared in
      let parser = cmark_parser_new(CMARK_OPT_DEFAULT)
      defer { cmark_parser_free(parser) }
      for syntax in shared.extensions { cmark_parser_attach_syntax_extension(parser, syntax) }
      cmark_parser_feed(parser, markdown, markdown.utf8.count)
      return cmark_parser_finish(parser)
    }
    guard let root = MarkdownNode(handle) else {
      throw LinkPathError(.invalidDocument, "the Markdown cannot be parsed")
    }
    return root
  }

  /// Takes the path after a host as plain text, so that its underscores and asterisks start no emphasis.
  ///
  /// Finding the link is left to our own detection, which cmark-gfm's autolinks would disagree with.
  private static func takePath(from parser: OpaquePointer?) -> Node? {
    let start = cmark_inline_parser_get_offset(parser)
    func byte(_ position: Int32) -> UInt8 { position < 0 ? 0 : cmark_inline_parser_peek_at(parser, position) }
    var label = start - 1
    while byte(label).isASCIILetter { label -= 1 }
    let followsScheme = byte(start - 1) == UInt8(ascii: ":") && byte(start + 1) == UInt8(ascii: "/")
    guard followsScheme || start - label > 2 && byte(label) == UInt8(ascii: ".") else { return nil }

    var path: [UInt8] = []
    while case let next = byte(start + Int32(path.count)), (0x21..<0x7F).contains(next), !"<>[]`\\".utf8.contains(next)
    {
      path.append(next)
    }
    while let last = path.last, "*_~.,:;!?)'\"".utf8.contains(last) { path.removeLast() }
    cmark_inline_parser_set_offset(parser, start + Int32(path.count))
    let node = cmark_node_new(CMARK_NODE_TEXT)
    let pieces = String(decoding: path, as: UTF8.self).split(separator: "&amp;", omittingEmptySubsequences: false)
    cmark_node_set_literal(node, pieces.joined(separator: "&"))
    return node
  }
}
