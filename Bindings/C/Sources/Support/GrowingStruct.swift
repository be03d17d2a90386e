import CLinkPath
import LinkPathDocuments

/// A struct of the header that starts with its own size. A caller may have been compiled when it was shorter, or longer.
protocol GrowingStruct {
  init()
}

extension GrowingStruct where Self: BitwiseCopyable {
  /// What the caller's version lacks reads as 0.
  init(reading pointer: UnsafeRawPointer?) throws(LinkPathError) {
    let (start, size) = try Self.sharedPart(of: pointer)
    self.init()
    withUnsafeMutableBytes(of: &self) { $0.copyMemory(from: UnsafeRawBufferPointer(start: start, count: size)) }
  }

  /// The caller's structs may be of another size than ours, which the first one tells.
  static func list(_ first: UnsafePointer<Self>?, _ count: Int, _ name: String) throws(LinkPathError) -> [Self] {
    let start = try UnsafeRawPointer(Argument.list(first, count, name).baseAddress)
    let stride = count == 0 ? 0 : try sharedPart(of: start).start.load(as: Int.self)
    return try (0..<count).map { index throws(LinkPathError) in try Self(reading: start?.advanced(by: index * stride)) }
  }

  /// Writes all but the size.
  @inline(__always)
  func write(to pointer: UnsafeMutablePointer<Self>?) throws(LinkPathError) {
    let (start, size) = try Self.sharedPart(of: pointer)
    let skipped = MemoryLayout<Int>.size
    withUnsafePointer(to: self) { own in
      UnsafeMutableRawPointer(mutating: start + skipped).copyMemory(
        from: UnsafeRawPointer(own) + skipped, byteCount: size - skipped)
    }
  }

  @inline(__always)
  private static func sharedPart(of pointer: UnsafeRawPointer?) throws(LinkPathError) -> (
    start: UnsafeRawPointer, size: Int
  ) {
    guard let pointer else { throw .invalidArgument("the struct is NULL") }
    let size = pointer.load(as: Int.self)
    guard size > MemoryLayout<Int>.size else {
      throw .invalidArgument("struct_size is not set; start the struct with LINKPATH_INIT")
    }
    return (pointer, min(size, MemoryLayout<Self>.size))
  }
}

extension linkpath_summary: GrowingStruct {}
extension linkpath_warning: GrowingStruct {}
extension linkpath_post: GrowingStruct {}
extension linkpath_media: GrowingStruct {}
extension linkpath_poll_option: GrowingStruct {}
extension linkpath_line: GrowingStruct {}
extension linkpath_link: GrowingStruct {}
extension linkpath_block: GrowingStruct {}
extension linkpath_attachment: GrowingStruct {}
extension linkpath_hit: GrowingStruct {}
extension linkpath_geometry: GrowingStruct {}
extension linkpath_canvas: GrowingStruct {}
extension linkpath_run: GrowingStruct {}
extension linkpath_glyph: GrowingStruct {}
extension linkpath_bitmap: GrowingStruct {}
extension linkpath_placed_text: GrowingStruct {}
extension linkpath_message: GrowingStruct {}
extension linkpath_mark: GrowingStruct {}
extension linkpath_area: GrowingStruct {}
extension linkpath_event: GrowingStruct {}
extension linkpath_request: GrowingStruct {}
extension linkpath_accessible: GrowingStruct {}
