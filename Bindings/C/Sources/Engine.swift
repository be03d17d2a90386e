import CLinkPath
import LinkPathDocuments
import LinkPathFonts
import LinkPathHyphenation
import LinkPathSystemFonts

final class FontsHandle: Handle {
  static let name: String = "linkpath_fonts"

  private var earlier: FontCollection = FontCollection(faces: [])
  /// Files that are added one after another form families together.
  var faces: [FontFace] = []

  var collection: FontCollection { earlier.fallingBack(to: FontCollection(faces: faces)) }

  func add(_ fallback: FontCollection) {
    earlier = collection.fallingBack(to: fallback)
    faces = []
  }
}

final class EngineHandle: Handle {
  static let name: String = "linkpath_engine"

  private struct Options {
    var usesSystemHyphens: Bool = false
    var limits: LayoutLimits = LayoutLimits()
  }

  private static let options: [Option<Options>] = [
    Option("systemHyphens", "", "") { to, value throws(LinkPathError) in to.usesSystemHyphens = try value.asBool() },
    Option("limitBytes", "", "") { to, value throws(LinkPathError) in
      to.limits.bytes = try value.asCount(in: 1...Limits.documentBytes)
    },
    Option("limitLines", "", "") { to, value throws(LinkPathError) in
      to.limits.lines = try value.asCount(in: 1...Limits.lines)
    },
    Option("limitLinks", "", "") { to, value throws(LinkPathError) in
      to.limits.links = try value.asCount(in: 0...Limits.links)
    },
  ]

  let engine: LayoutEngine

  init(fonts: FontCollection, options json: UnsafePointer<CChar>?) throws(LinkPathError) {
    let options = try OptionResolver(Self.options, initial: Options()).overridden(by: Argument.options(json)).base
    var engine =
      options.usesSystemHyphens
      ? LayoutEngine(fonts: fonts, hyphenator: SystemHyphenator()) : LayoutEngine(fonts: fonts)
    engine.limits = options.limits
    self.engine = engine
  }
}

@c @implementation
public func linkpath_fonts_new() -> OpaquePointer? {
  FontsHandle().retained()
}

@c @implementation
public func linkpath_fonts_add_file(
  _ fonts: OpaquePointer?, _ path: UnsafePointer<CChar>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) { try FontsHandle.from(fonts).faces += FontFace.faces(atPath: Argument.string(path, "path")) }
}

@c @implementation
public func linkpath_fonts_add_bytes(
  _ fonts: OpaquePointer?, _ bytes: UnsafeRawPointer?, _ length: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    try FontsHandle.from(fonts).faces += FontFace.faces(in: Array(Argument.bytes(bytes, length, "bytes")))
  }
}

@c @implementation
public func linkpath_fonts_add_bundled(_ fonts: OpaquePointer?, _ error: UnsafeMutablePointer<OpaquePointer?>?) -> Bool
{
  attempting(error) { try FontsHandle.from(fonts).add(.separatelyBundled()) }
}

@c @implementation
public func linkpath_fonts_add_system(_ fonts: OpaquePointer?, _ error: UnsafeMutablePointer<OpaquePointer?>?) -> Bool {
  attempting(error) { try FontsHandle.from(fonts).add(.system) }
}

@c @implementation
public func linkpath_fonts_free(_ fonts: OpaquePointer?) {
  FontsHandle.release(fonts)
}

@c @implementation
public func linkpath_engine_new(
  _ fonts: OpaquePointer?, _ options: UnsafePointer<CChar>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) { try EngineHandle(fonts: FontsHandle.borrowing(fonts)?.collection ?? .bundled, options: options) }
}

@c @implementation
public func linkpath_engine_free(_ engine: OpaquePointer?) {
  EngineHandle.release(engine)
}
