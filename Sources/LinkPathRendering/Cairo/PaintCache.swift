/// What a painter keeps from one drawing to the next.
final class PaintCache {
  /// Past this many glyphs, it starts again.
  private static let capacity: Int = 4096

  var shapes: GlyphShapes = GlyphShapes()
  var glyphImages: [Int: CairoSurface] = [:]
  /// Set for a window, which is drawn many times a second, and so trades a little exactness for speed.
  private(set) var sprites: GlyphSprites?
  /// By serial number.
  private var images: Recent<UInt64, CairoSurface> = Recent()
  private var backdrops: Recent<Backdrop, BlurredPicture> = Recent()
  /// The latest backdrop that filled the window, and what lay under it. Their memory serves for the next.
  var blurredSheet: Sheet?
  var sharpSheet: Sheet?

  init(isForWindow: Bool = false) { sprites = isForWindow ? GlyphSprites() : nil }

  func surface(of image: DisplayImage) -> CairoSurface {
    images.value(for: image.serialNumber) { CairoSurface(image) }
  }

  func picture(of backdrop: Backdrop) -> BlurredPicture {
    var known = backdrops
    defer { backdrops = known }
    return known.value(for: backdrop) {
      BlurredPicture(backdrop.marks, frame: backdrop.frame, blur: backdrop.blur, cache: self)
    }
  }

  /// Call between drawings.
  func trim() {
    images.trim()
    backdrops.trim()
    if let count = sprites?.count, count > 4 * Self.capacity { sprites = GlyphSprites() }
    guard shapes.count > Self.capacity else { return }
    shapes = GlyphShapes()
    glyphImages = [:]
  }
}

/// Values that are kept until a drawing needs new ones in their place.
private struct Recent<Key: Hashable, Value> {
  private var values: [Key: Value] = [:]
  private var used: Set<Key> = []
  private var hasGrown: Bool = false

  mutating func value(for key: Key, make: () -> Value) -> Value {
    used.insert(key)
    if let known = values[key] { return known }
    let value = make()
    values[key] = value
    hasGrown = true
    return value
  }

  mutating func trim() {
    if hasGrown { values = values.filter { [used] in used.contains($0.key) } }
    used = []
    hasGrown = false
  }
}
