/// Part of a text as a document has it: blocks in reading order, and passages inside them.
enum ReadingNode {
  case block(TextBlock, [ReadingNode])
  /// At least one. Straight inside an item, they are its marker.
  case passages([Passage])

  var passages: [Passage] {
    switch self {
    case .block(_, let children): children.flatMap(\.passages)
    case .passages(let passages): passages
    }
  }

  /// Its share of each page on which it has any. A row keeps all its cells on each.
  func split(by page: (Passage) -> Int) -> [Int: ReadingNode] {
    switch self {
    case .passages(let passages): return Dictionary(grouping: passages, by: page).mapValues(Self.passages)
    case .block(let block, let children):
      let shares = children.map { $0.split(by: page) }
      var found: [Int: [ReadingNode]] = [:]
      for (page, node) in shares.joined() { found[page, default: []].append(node) }
      for page in block.kind == .row ? Array(found.keys) : [] {
        found[page] = zip(children, shares).compactMap { child, share in share[page] ?? child.emptied }
      }
      return found.mapValues { .block(block, $0) }
    }
  }

  private var emptied: ReadingNode? { if case .block(let block, _) = self { .block(block, []) } else { nil } }
}

extension SceneText {
  /// Blocks that show nothing are left out, but for rules and a row's empty cells.
  var readingOrder: [ReadingNode] {
    let blocks = layout.blocks
    let tree = layout.text.blockTree
    var waiting = passages[...]
    func take(before end: Int) -> [ReadingNode] {
      let taken = waiting.prefix { $0.graphemes.lowerBound < end }
      waiting.removeFirst(taken.count)
      return taken.isEmpty ? [] : [.passages(Array(taken))]
    }
    func nodes(of siblings: [Int], upTo end: Int) -> [ReadingNode] {
      var found: [ReadingNode] = []
      for block in siblings.map({ blocks[$0] }) {
        found += take(before: block.graphemes.lowerBound)
        let waitedBefore = waiting.count
        let children = nodes(of: tree.isEmpty ? [] : tree.children(of: block.index), upTo: block.graphemes.upperBound)
        let isShownRule =
          block.kind == .rule && !covers.hideEverything && shown.count == layout.text.graphemes.count
          && layout.frame(of: block) != nil
        if waiting.count < waitedBefore || block.kind == .cell || isShownRule { found.append(.block(block, children)) }
      }
      return found + take(before: end)
    }
    return nodes(of: tree.isEmpty ? Array(blocks.indices) : tree.siblings(in: tree.indices), upTo: .max)
  }
}

extension Scene {
  private static let longestTitle: Int = 80

  /// The tag of the text's language, if it gives one.
  var language: String? { layout?.options.language.map { $0.replacing("_", with: "-") } }

  /// What a screen reader says for the drawing: the text that shows, without its spoilers.
  var spokenText: String {
    let warning = layout?.text.contentWarning.map { ["Content warning: \($0)"] } ?? []
    let written = texts.filter { $0.role != .contentWarning }.map(\.passages.text)
    return (warning + written + descriptions.map(\.words)).joined(separator: "\n")
  }

  /// The content warning, or else the first heading, or else the first words.
  var title: String {
    let nodes = texts.filter { $0.role == .main }.flatMap(\.readingOrder)
    let heading = nodes.first { if case .block(let block, _) = $0 { block.kind == .heading } else { false } }
    let source = layout?.text.contentWarning ?? (heading ?? nodes.first)?.passages.text ?? ""
    let firstLine = source.split(maxSplits: 1, whereSeparator: \.isNewline).first ?? ""
    let words = firstLine.prefix(Self.longestTitle + 1).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    guard firstLine.count > Self.longestTitle else { return words.isEmpty ? "Untitled" : words }
    return words[..<(words.lastIndex(of: " ") ?? words.endIndex)] + "…"
  }
}

extension [Passage] {
  var text: String { filter { $0.content != .annotation }.map { $0.text + $0.gap }.joined() }
}
