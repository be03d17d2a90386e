import LinkPathDocuments
import LinkPathImages
import LinkPathJSON
import LinkPathPlatform

/// The images that `--images` lists. Each is read when a document first names it, and kept for the next while there is room.
final class ImageFiles: Sendable {
  private struct Cache {
    var images: [String: Result<DisplayImage, LinkPathError>] = [:]
    var bytes: Int = 0
  }

  private static let largestFile: Int = 64 << 20
  /// Of decoded pixels: for those that are kept, and again for those of one picture.
  private static let mostBytes: Int = 256 << 20
  private static let mostWarnings: Int = 20

  private let listPath: String
  private let paths: [String: String]
  private let cache: Locked<Cache> = Locked(Cache())

  init(listedIn path: String) throws(LinkPathError) {
    let bytes = try Descriptor.contents(ofFile: path, atMost: Self.largestFile)
    let folder = path[..<(path.lastIndex(of: "/").map(path.index(after:)) ?? path.startIndex)]
    var paths: [String: String] = [:]
    do throws(LinkPathError) {
      let list = try bytes.withUnsafeBufferPointer { bytes throws(LinkPathError) in
        try InputFormat.json.input(from: bytes, isExact: true).json ?? .null
      }
      guard let members = list.members else { throw list.mismatch("an object from URLs to files") }
      for member in members {
        guard let file = member.value.string else {
          throw member.value.mismatch("a file's name").located(at: member.key.quoted)
        }
        paths[member.key] = file.first == "/" ? file : folder + file
      }
    } catch { throw LinkPathError(.invalidOption, "--images \(path): \(error.message)") }
    self.paths = paths
    listPath = path
  }

  func size(of url: String) -> Size? {
    (try? image(url).get()).map { Size(width: Double($0.width), height: Double($0.height)) }
  }

  /// Those of some URLs that can be had, and warnings about the others.
  func images(of urls: [String]) -> (images: [String: DisplayImage], warnings: [LinkPathWarning]) {
    var images: [String: DisplayImage] = [:]
    var warnings: [LinkPathWarning] = []
    var seen: Set<String> = []
    var bytes = 0
    for url in urls where seen.insert(url).inserted {
      let result =
        bytes < Self.mostBytes
        ? image(url) : .failure(LinkPathError(.limitExceeded, "the picture's images already take 256 MiB"))
      switch result {
      case .success(let image):
        images[url] = image
        bytes += image.bytes.count
      case .failure(let error) where warnings.count < Self.mostWarnings:
        warnings.append(.noImage(for: url, because: error.message))
      case .failure: break
      }
    }
    return (images, warnings)
  }

  private func image(_ url: String) -> Result<DisplayImage, LinkPathError> {
    guard let path = paths[url] else { return .failure(LinkPathError(.invalidImage, "\(listPath) does not list it")) }
    return cache.withLock { cache in
      if let known = cache.images[path] { return known }
      if cache.bytes > Self.mostBytes { cache = Cache() }
      let result = Result { () throws(LinkPathError) in try Self.read(path) }
      cache.images[path] = result
      cache.bytes += (try? result.get().bytes.count) ?? 0
      return result
    }
  }

  private static func read(_ path: String) throws(LinkPathError) -> DisplayImage {
    let bytes = try Descriptor.contents(ofFile: path, atMost: largestFile)
    do { return try DisplayImage(decoding: bytes) } catch { throw error.located(at: path) }
  }
}
