internal import CImageFormats

extension Raster {
  init(gif file: [UInt8], maxPixels: Int) throws(LinkPathError) {
    let reader = try GIFReader(file)
    let clearIndex = try reader.readToFirstFrame()
    let frame = reader.file.pointee.Image
    // As in browsers, a first frame that reaches past the screen makes it larger.
    try self.init(
      width: Int(max(reader.file.pointee.SWidth, frame.Left + frame.Width)),
      height: Int(max(reader.file.pointee.SHeight, frame.Top + frame.Height)), maxPixels: maxPixels)
    guard let map = (frame.ColorMap ?? reader.file.pointee.SColorMap)?.pointee else {
      throw Self.damaged("GIF", "no colours")
    }
    let colors = UnsafeBufferPointer(start: map.Colors, count: Int(map.ColorCount))

    let passes = frame.Interlace ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
    var indices = [UInt8](repeating: 0, count: Int(frame.Width))
    for row in passes.flatMap({ first, step in stride(from: first, to: Int(frame.Height), by: step) }) {
      guard DGifGetLine(reader.file, &indices, frame.Width) == GIF_OK else { throw Self.damaged("GIF") }
      for (column, index) in indices.enumerated() where index != clearIndex && index < colors.count {
        let pixel = 4 * ((Int(frame.Top) + row) * width + Int(frame.Left) + column)
        bytes[pixel] = colors[Int(index)].Blue
        bytes[pixel + 1] = colors[Int(index)].Green
        bytes[pixel + 2] = colors[Int(index)].Red
        bytes[pixel + 3] = .max
      }
    }
    withExtendedLifetime(reader) {}
  }
}

/// A GIF that giflib is reading from memory.
private final class GIFReader {
  private final class Source {
    var rest: ArraySlice<UInt8> = []
  }

  let file: UnsafeMutablePointer<GifFileType>
  private let source: Source = Source()

  init(_ bytes: [UInt8]) throws(LinkPathError) {
    source.rest = bytes[...]
    let read: InputFunc = { file, buffer, wanted in
      guard let data = file?.pointee.UserData else { return 0 }
      let source = Unmanaged<Source>.fromOpaque(data).takeUnretainedValue()
      let count = UnsafeMutableBufferPointer(start: buffer, count: Int(wanted)).update(
        fromContentsOf: source.rest.prefix(Int(wanted)))
      source.rest.removeFirst(count)
      return Int32(count)
    }
    guard let opened = DGifOpen(Unmanaged.passUnretained(source).toOpaque(), read, nil) else {
      throw Raster.damaged("GIF")
    }
    file = opened
  }

  deinit { DGifCloseFile(file, nil) }

  /// - Returns: The index of the colour that is clear in that frame, or -1.
  func readToFirstFrame() throws(LinkPathError) -> Int32 {
    var control = GraphicsControlBlock()
    control.TransparentColor = NO_TRANSPARENT_COLOR
    var type = UNDEFINED_RECORD_TYPE
    while DGifGetRecordType(file, &type) == GIF_OK, type == EXTENSION_RECORD_TYPE {
      var code: Int32 = 0
      var block: UnsafeMutablePointer<GifByteType>?
      guard DGifGetExtension(file, &code, &block) == GIF_OK else { break }
      // A block starts with its length.
      if code == GRAPHICS_EXT_FUNC_CODE, let block { DGifExtensionToGCB(Int(block[0]), block + 1, &control) }
      while block != nil, DGifGetExtensionNext(file, &block) == GIF_OK {}
    }
    guard type == IMAGE_DESC_RECORD_TYPE, DGifGetImageDesc(file) == GIF_OK else { throw Raster.damaged("GIF") }
    return control.TransparentColor
  }
}
