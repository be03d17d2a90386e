import CLinkPath
import LinkPathDocuments

final class RunsHandle: Handle {
  static let name: String = "linkpath_runs"

  let runs: [GlyphRun]
  /// `nil` for the run of a mark.
  let source: LayoutHandle?
  /// For the layers of a colour glyph that follow the text.
  private let markColor: RGBAColor?
  let strings: LentStrings = LentStrings()

  init(_ runs: [GlyphRun], of source: LayoutHandle?, color: RGBAColor? = nil) {
    markColor = color
    self.runs = runs
    self.source = source
  }

  func color(of run: GlyphRun) -> RGBAColor { markColor ?? run.style.color ?? RGBAColor(hex: 0) }

  func glyph(_ index: Int, ofRun runIndex: Int) throws(LinkPathError) -> (run: GlyphRun, glyph: Glyph) {
    let run = try Argument.element(runIndex, of: runs, "run")
    return (run, try Argument.element(index, of: run.glyphs, "glyph"))
  }
}

extension linkpath_run {
  fileprivate init(_ run: GlyphRun, strings: LentStrings) {
    let face = run.face
    let axes = face.variations.map { "\($0)=\($1.decimalText)" }.sorted().joined(separator: ",")
    let color = run.style.color?.packed
    self.init(
      struct_size: 0, text: strings[run.text], rect: linkpath_rect(run.rect), glyph_count: run.glyphs.count,
      link_index: run.linkIndex ?? .noIndex,
      family: strings[face.family], font_bytes: face.data.bytes.baseAddress, font_length: face.data.bytes.count,
      font_index: face.index,
      variations: strings[axes], font_size: run.fontSize, weight: Int32(clamping: face.weight),
      is_italic: face.isItalic,
      is_synthetic_bold: face.synthesis.contains(.bold), is_synthetic_oblique: face.synthesis.contains(.oblique),
      has_color: color != nil, color: color ?? 0,
      is_underlined: run.style.isUnderlined == true, is_struck_through: run.style.isStruckThrough == true,
      is_spoiler: run.style.isSpoiler == true,
      is_right_to_left: run.direction == .rightToLeft, is_token: run.isToken, is_ruby: run.isRuby)
  }
}

@c @implementation
public func linkpath_layout_line_runs(
  _ layout: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try LayoutHandle.from(layout)
    let line = try Argument.element(index, of: handle.layout.lines, "line")
    guard line.graphemes.count <= Limits.drawnGraphemes else {
      throw Limits.tooMany("graphemes on one line to list", limit: Limits.drawnGraphemes)
    }
    return RunsHandle(line.runs + line.rubyRuns, of: handle)
  }
}

@c @implementation
public func linkpath_layout_lifted_runs(
  _ layout: OpaquePointer?, _ range: linkpath_range, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try LayoutHandle.from(layout)
    return try RunsHandle(handle.layout.lift(of: handle.range(at: range)).runs, of: handle)
  }
}

@c @implementation
public func linkpath_layout_range_runs(
  _ layout: OpaquePointer?, _ range: linkpath_range, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try LayoutHandle.from(layout)
    return try RunsHandle(handle.layout.runs(in: handle.range(at: range)), of: handle)
  }
}

@c @implementation
public func linkpath_runs_underlines(
  _ runs: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try RunsHandle.from(runs)
    let run = try Argument.element(index, of: handle.runs, "run")
    let rects = handle.source?.layout.underlines(of: run) ?? []
    return try PreviewHandle(LinkPreview(computedRects: rects, style: BubbleStyle()))
  }
}

@c @implementation
public func linkpath_runs_count(_ runs: OpaquePointer?) -> Int {
  RunsHandle.borrowing(runs)?.runs.count ?? 0
}

@c @implementation
public func linkpath_runs_free(_ runs: OpaquePointer?) {
  RunsHandle.release(runs)
}

@c @implementation
public func linkpath_runs_get(
  _ runs: OpaquePointer?, _ index: Int, _ run: UnsafeMutablePointer<linkpath_run>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try RunsHandle.from(runs)
    try linkpath_run(Argument.element(index, of: handle.runs, "run"), strings: handle.strings).write(to: run)
  }
}

@c @implementation
public func linkpath_runs_glyph(
  _ runs: OpaquePointer?, _ runIndex: Int, _ glyphIndex: Int, _ glyph: UnsafeMutablePointer<linkpath_glyph>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let (run, found) = try RunsHandle.from(runs).glyph(glyphIndex, ofRun: runIndex)
    let source = try run.isToken || run.isRuby ? nil : RunsHandle.from(runs).source
    let cluster = source?.offsets(of: found.cluster) ?? linkpath_range()
    try linkpath_glyph(
      struct_size: 0, id: found.id, position: linkpath_point(found.position), advance: found.advance, cluster: cluster,
      transform: linkpath_transform(run.transform(of: found)), has_clip: found.clip != nil,
      clip: linkpath_rect(found.clip)
    ).write(to: glyph)
  }
}

@c @implementation
public func linkpath_runs_glyph_outline(
  _ runs: OpaquePointer?, _ runIndex: Int, _ glyphIndex: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let (run, found) = try RunsHandle.from(runs).glyph(glyphIndex, ofRun: runIndex)
    return OutlineHandle(run.face.outline(of: found.id).applying(run.transform(of: found)))
  }
}

@c @implementation
public func linkpath_runs_glyph_bitmap(
  _ runs: OpaquePointer?, _ runIndex: Int, _ glyphIndex: Int, _ bitmap: UnsafeMutablePointer<linkpath_bitmap>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let (run, found) = try RunsHandle.from(runs).glyph(glyphIndex, ofRun: runIndex)
    let pixels = run.face.colorBitmap(of: found.id, textColor: try RunsHandle.from(runs).color(of: run))
    try linkpath_bitmap(
      struct_size: 0, width: pixels?.image.width ?? 0, height: pixels?.image.height ?? 0,
      frame: linkpath_rect(pixels?.frame)
    ).write(to: bitmap)
    return BufferHandle(pixels?.image.bytes ?? [])
  }
}
