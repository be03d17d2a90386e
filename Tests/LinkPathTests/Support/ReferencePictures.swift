import Foundation
import LinkPathImages
import Testing

/// Compares a picture with one in `Tests/Fixtures` that was looked at. `make record-pictures` replaces that first.
func expect(_ png: [UInt8], looksLike name: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
  let path = "\(projectRoot)/Tests/Fixtures/\(name)"
  if ProcessInfo.processInfo.environment["LINKPATH_RECORD"] != nil { try Data(png).write(to: URL(filePath: path)) }
  let (reference, drawn) = try (DisplayImage(decoding: bytes(at: path)).bytes, DisplayImage(decoding: png).bytes)
  try #require(reference.count == drawn.count, sourceLocation: sourceLocation)
  // Other versions of cairo and FreeType smooth edges a little differently. A thing that has moved differs by more.
  let gaps = reference == drawn ? [] : zip(reference, drawn).map { max($0, $1) - min($0, $1) }
  #expect(gaps.count { $0 > 64 } < 60, "\(name)", sourceLocation: sourceLocation)
  #expect(gaps.count { $0 > 4 } < drawn.count / 200, "\(name)", sourceLocation: sourceLocation)
}
