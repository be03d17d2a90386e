/// A face's position among those that one `FontSelector` has opened.
struct FaceID: Hashable, BitwiseCopyable {
  let index: Int32
}

/// A fallback chain's position among those of one `FontSelector`.
struct ChainID: Hashable, BitwiseCopyable {
  let index: Int32
}

/// A shaping style's position among those of one paragraph.
struct StyleID: Hashable, BitwiseCopyable {
  let index: Int32

  /// The style of text that sets none.
  static var base: StyleID { StyleID(index: 0) }
}

extension [FontFace] {
  subscript(id: FaceID) -> FontFace { self[Int(id.index)] }
}

extension [ShapingStyle] {
  subscript(id: StyleID) -> ShapingStyle { self[Int(id.index)] }
}
