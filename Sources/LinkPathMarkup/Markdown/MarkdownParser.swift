internal import CMarkGFM
import LinkPathPlatform

/// cmark-gfm, with strikethrough, tables and tasks, and with the paths of bare URLs kept whole.
struct MarkdownParser {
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
      character == UInt8(ascii: "/") ? BareURLPath(at: parser)?.take() : nil
    }
    extensions =
      ["strikethrough", "table", "tasklist"].map { (name: String) in cmark_find_syntax_extension(name) } + [paths]
  }

  /// The document's tree, which the caller frees.
  static func parse(_ markdown: String) throws(LinkPathError) -> MarkdownNode {
    let handle = shared.withLock { shared in
      let parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE)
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
}
