internal import CHarfBuzz
import LinkPathPlatform

/// The bytes of a font file, which stay at one address for as long as this lives.
///
/// Threads may share it, since the blob is immutable and nothing writes to the bytes.
package final class FontData: @unchecked Sendable {
  let blob: OpaquePointer?
  package let bytes: UnsafeRawBufferPointer
  /// What messages call the font.
  let name: String

  private init(blob: OpaquePointer?, name: String) {
    hb_blob_make_immutable(blob)
    var length: UInt32 = 0
    let start = hb_blob_get_data(blob, &length)
    self.blob = blob
    self.name = name
    bytes = UnsafeRawBufferPointer(start: start, count: Int(length))
  }

  /// Maps the file, so that a large font costs only the pages that are read.
  package convenience init(path: String) throws(LinkPathError) {
    var status = stat()
    let problem = stat(path, &status) != 0 || access(path, R_OK) != 0 ? String(cString: strerror(errno)) : nil
    guard problem == nil, status.st_mode & S_IFMT == S_IFREG, let blob = hb_blob_create_from_file_or_fail(path) else {
      throw LinkPathError(.invalidFont, "cannot read the font \(path): \(problem ?? "it is empty or not a file")")
    }
    self.init(blob: blob, name: path)
  }

  /// - Parameter isPermanent: Whether the bytes outlive the program's use of them, and so need no copy.
  package convenience init(bytes: UnsafeRawBufferPointer, isPermanent: Bool, name: String) {
    let mode = isPermanent ? HB_MEMORY_MODE_READONLY : HB_MEMORY_MODE_DUPLICATE
    let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
    self.init(blob: hb_blob_create(start, UInt32(clamping: bytes.count), mode, nil, nil), name: name)
  }

  deinit { hb_blob_destroy(blob) }

  func invalid(_ reason: String) -> LinkPathError {
    LinkPathError(.invalidFont, "\(name) \(reason); use a whole TTF, OTF, TTC, WOFF or WOFF2 file")
  }
}

/// An OpenType tag such as `liga` as a number.
func openTypeTag(_ name: String) -> UInt32 { name.utf8.prefix(4).reduce(0) { $0 << 8 | UInt32($1) } }
