import LinkPathJSON

extension JSONWriter {
  package mutating func members(of result: LayoutResult) {
    var layout: TextLayout { result.layout }
    member(id: result.document.id)
    member("text", result.document.text.string)
    if let warning = result.document.text.contentWarning { member("contentWarning", warning) }
    if result.document.settings.reading.isPost {
      members(author: result.document.byline, embeds: result.document.text.embeds)
    }
    member("unit", result.document.unit.rawValue)
    key("size")
    open("{")
    member("width", layout.size.width)
    member("height", layout.size.height)
    close("}")
    member("fontSize", layout.fontSize)
    if result.detail == .runs {
      member("minimumWidth", layout.preparedText.minimumWidth)
      member("maximumWidth", layout.preparedText.maximumWidth)
    }
    objects("lines", layout.lines) { $0.members(of: $1, in: result) }
    objects("links", layout.links.indices) {
      $0.members(of: layout.links[$1], result.outlined(linkAt: $1), in: result)
    }
    objects("blocks", layout.blocks) { $0.members(of: $1, in: result) }
    if result.detail == .runs { member("contentBounds", layout.contentBounds) }
    if let box = result.trailingBox {
      key("trailingBox")
      open("{")
      member("rect", box.frame)
      member("onLastLine", box.isOnLastLine)
      member("bounds", box.bounds)
      close("}")
    }
    if !result.document.settings.ranges.isEmpty {
      objects("ranges", result.ranges) { $0.members(of: $1, in: result) }
    }
    objects("attachments", result.document.text.attachments) { writer, placed in
      writer.member(id: placed.id)
      writer.member("range", result.offsets(ofGraphemes: placed.graphemes))
      writer.member("rect", layout.frame(of: placed))
      writer.member("url", placed.box.url)
    }
    if !result.document.text.rubies.isEmpty {
      objects("rubies", result.document.text.rubies) { writer, ruby in
        writer.member("annotation", ruby.annotation)
        writer.member("range", result.offsets(ofGraphemes: ruby.graphemes))
      }
    }
    members(ofTruncationIn: result)
    if result.detail == .hits { objects("hits", result.hits) { $0.members(of: $1.hit, at: $1.point, in: result) } }
    if result.document.settings.morph != nil { member(frames: result.frames) }
    member(warnings: result.warnings)
  }

  private mutating func members(of line: TextLine, in result: borrowing LayoutResult) {
    member("range", result.offsets(ofGraphemes: line.graphemes))
    member("rect", line.rect)
    member("baseline", line.baseline)
    guard result.detail == .runs else { return }
    member("direction", line.direction.rawValue)
    objects("runs", line.runs) { $0.members(of: $1, in: result) }
    let rubyRuns = line.rubyRuns
    if !rubyRuns.isEmpty { objects("rubyRuns", rubyRuns) { $0.members(of: $1, in: result) } }
  }

  private mutating func members(of block: TextBlock, in result: borrowing LayoutResult) {
    member("kind", block.kind.rawValue)
    member("depth", block.depth)
    member("range", result.offsets(ofGraphemes: block.graphemes))
    member("rect", result.layout.frame(of: block))
    if let level = block.role.level { member("level", level) }
    if block.kind == .code { member("language", block.role.language) }
    if let isChecked = block.role.isChecked { member("checked", isChecked) }
    if block.role.isHeader { member("header", true) }
    if let alignment = block.role.alignment { member("align", alignment.rawValue) }
  }

  private mutating func members(of link: TextLink, _ outlined: LayoutResult.Outlined, in result: borrowing LayoutResult)
  {
    if link.id != nil { member(id: link.id) }
    member("url", link.url)
    member("kind", link.kind.rawValue)
    member("text", link.text)
    member("range", result.offsets(ofGraphemes: link.graphemes))
    if link.isDeceptive { member("deceptive", true) }
    if result.layout.hasSpoiler(in: link.graphemes) { member("spoiler", true) }
    member("rects", outlined.rects)
    members(of: outlined.preview)
  }

  private mutating func members(
    of range: Range<String.Index>, in result: borrowing LayoutResult
  ) {
    let outlined = result.outlined(range)
    member("text", result.layout.selectedText(in: range))
    member("range", result.offsets(range))
    member("rects", outlined.rects)
    member("selectionRects", result.layout.selectionRects(of: range))
    members(of: outlined.preview)
  }

  private mutating func members(ofTruncationIn result: borrowing LayoutResult) {
    key("token")
    guard result.layout.isTruncated else { return null() }
    open("{")
    member("rects", result.layout.tokenRects)
    close("}")
    list("visibleRanges", result.layout.visibleRanges) { $0.value(result.offsets($1)) }
  }

  private mutating func members(of hit: Hit, at point: Point, in result: borrowing LayoutResult) {
    let layout = result.layout
    member("point", point)
    member("target", hit.target.rawValue)
    member("linkIndex", hit.linkIndex)
    member("range", hit.range.map { result.offsets($0) })
    member("caret", layout.text.offset(of: hit.caret.index, in: result.document.unit))
    member("anchor", hit.anchor)
    member("spoiler", hit.isSpoiler)
    member("affinity", hit.caret.affinity.rawValue)
    member("caretRect", layout.rect(of: hit.caret))
    member("line", hit.line)
    member("blockIndex", layout.block(at: point)?.index)
    member("wordRange", layout.wordRange(at: point).map { result.offsets($0) })
    member("lineRange", result.offsets(layout.lineRange(at: point)))
    member("paragraphRange", result.offsets(layout.paragraphRange(at: point)))
  }

  private mutating func members(of run: GlyphRun, in result: borrowing LayoutResult) {
    let isInText = !run.isToken && !run.isRuby
    member("text", run.text)
    member("range", isInText ? result.offsets(run.text.startIndex..<run.text.endIndex) : nil)
    member("linkIndex", run.linkIndex)
    member("rect", run.rect)
    member("direction", run.direction.rawValue)
    member("orientation", run.orientation.rawValue)
    member(style: run.style)
    member("inkBounds", run.inkBounds)
    if run.style.isUnderlined == true { list("underlines", result.layout.underlines(of: run)) { $0.value($1) } }
    key("font")
    open("{")
    member("family", run.face.family)
    member("weight", run.face.weight)
    member("italic", run.face.isItalic)
    member("stretch", run.face.stretch)
    member("syntheticBold", run.face.synthesis.contains(.bold))
    member("syntheticOblique", run.face.synthesis.contains(.oblique))
    member("size", run.fontSize)
    member("variations", tagged: run.face.variations)
    close("}")
    objects("glyphs", run.glyphs) { writer, glyph in
      writer.member("id", Int(glyph.id))
      writer.member("x", glyph.position.x)
      writer.member("y", glyph.position.y)
      writer.member("advance", glyph.advance)
      writer.member("cluster", isInText ? result.offsets(glyph.cluster) : nil)
    }
  }
}
