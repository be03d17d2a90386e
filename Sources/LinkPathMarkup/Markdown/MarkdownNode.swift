internal import CMarkGFM

/// A node of cmark-gfm's tree. It is valid until it, or a node around it, is freed.
struct MarkdownNode: Equatable {
  enum Step {
    case enter(MarkdownNode)
    /// Only a node that can have children is left.
    case leave(MarkdownNode)
  }

  let handle: OpaquePointer

  init?(_ handle: OpaquePointer?) {
    guard let handle else { return nil }
    self.handle = handle
  }

  var type: cmark_node_type { cmark_node_get_type(handle) }
  /// The type's name, which is all that tells the extensions' nodes apart.
  var typeName: String { String(cString: cmark_node_get_type_string(handle)) }
  var url: String { cmark_node_get_url(handle).map { String(cString: $0) } ?? "" }
  var parent: MarkdownNode? { MarkdownNode(cmark_node_parent(handle)) }
  var next: MarkdownNode? { MarkdownNode(cmark_node_next(handle)) }
  var previous: MarkdownNode? { MarkdownNode(cmark_node_previous(handle)) }
  var firstChild: MarkdownNode? { MarkdownNode(cmark_node_first_child(handle)) }
  var lastChild: MarkdownNode? { MarkdownNode(cmark_node_last_child(handle)) }
  var children: [MarkdownNode] { firstChild.map { Array(sequence(first: $0, next: \.next)) } ?? [] }
  var literal: String { cmark_node_get_literal(handle).map { String(cString: $0) } ?? "" }
  var isHTML: Bool { type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK }

  var isLeaf: Bool {
    switch type {
    case CMARK_NODE_TEXT, CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK, CMARK_NODE_THEMATIC_BREAK, CMARK_NODE_CODE,
      CMARK_NODE_CODE_BLOCK, CMARK_NODE_HTML_INLINE, CMARK_NODE_HTML_BLOCK:
      true
    default: false
    }
  }

  var isIndentedCode: Bool {
    var (length, offset, mark) = (Int32(), Int32(), CChar())
    return type == CMARK_NODE_CODE_BLOCK && cmark_node_get_fenced(handle, &length, &offset, &mark) == 0
  }

  /// Frees both nodes.
  func replace(withChildrenOf other: MarkdownNode) {
    for child in other.children { cmark_node_insert_before(handle, child.handle) }
    other.free()
    free()
  }

  /// Frees it with all that it holds.
  func free() { cmark_node_free(handle) }

  /// Visits all that it holds, in document order.
  func walk<Failure>(_ visit: (Step) throws(Failure) -> Void) throws(Failure) {
    let iterator = cmark_iter_new(handle)
    defer { cmark_iter_free(iterator) }
    while true {
      let event = cmark_iter_next(iterator)
      if event == CMARK_EVENT_DONE { return }
      guard let node = MarkdownNode(cmark_iter_get_node(iterator)), node != self else { continue }
      try visit(event == CMARK_EVENT_ENTER ? .enter(node) : .leave(node))
    }
  }
}
