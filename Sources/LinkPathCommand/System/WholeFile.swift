import LinkPathDocuments
import LinkPathPlatform

/// Writes a file whole or not at all: beside its place first, and then renamed into it.
enum WholeFile {
  /// As many symbolic links as Linux follows.
  private static let mostLinks: Int = 40

  private enum Destination {
    /// A descriptor that the program was handed, named as `/dev/stdout` or `/dev/fd/3` is.
    case descriptor(Int32)
    /// The end of any symbolic links, which need not exist yet.
    case path(String)
  }

  static func write(_ bytes: [UInt8], to path: String, makesFolders: Bool) throws(LinkPathError) {
    if makesFolders { makeFolders(above: path) }
    switch try destination(of: path) {
    case .descriptor(let number): try Descriptor(number: number, name: path).write(bytes)
    case .path(let target):
      var status = stat()
      let exists = stat(path, &status) == 0
      if exists, status.st_mode & S_IFMT != S_IFREG {
        try writeInPlace(bytes, to: path)
      } else {
        try replace(target, with: bytes, mode: exists ? status.st_mode & 0o777 : nil, named: path)
      }
    }
  }

  private static func makeFolders(above path: String) {
    for slash in path.utf8.indices where path.utf8[slash] == UInt8(ascii: "/") { mkdir(String(path[..<slash]), 0o777) }
  }

  private static func destination(of path: String) throws(LinkPathError) -> Destination {
    var path = path
    for _ in 0..<mostLinks {
      let (folder, name) = split(path)
      if let number = Int32(name), let real = realPath(folder + "."), real == realPath("/dev/fd") {
        return .descriptor(number)
      }
      var buffer = [UInt8](repeating: 0, count: Int(PATH_MAX))
      let length = readlink(path, &buffer, buffer.count)
      guard length > 0 else { return .path(path) }
      let target = String(decoding: buffer[..<length], as: UTF8.self)
      path = target.utf8.first == UInt8(ascii: "/") ? target : folder + target
    }
    throw LinkPathError(.inputOutput, "cannot write \(path): its symbolic links lead in a circle")
  }

  /// A device or a pipe cannot be replaced.
  private static func writeInPlace(_ bytes: [UInt8], to path: String) throws(LinkPathError) {
    let file = Descriptor(number: open(path, O_WRONLY), name: path)
    guard file.number >= 0 else { throw file.failure("write") }
    defer { close(file.number) }
    try file.write(bytes)
  }

  private static func replace(_ target: String, with bytes: [UInt8], mode: mode_t?, named name: String)
    throws(LinkPathError)
  {
    // The draft's name is short, since the target's may be as long as names can be.
    let draft = "\(split(target).folder).linkpath-\(String(UInt64.random(in: .min ... .max), radix: 36))"
    let file = try Drafts.create(draft, for: name)
    defer {
      close(file.number)
      Drafts.remove(draft)
    }
    try file.write(bytes)
    if let mode { fchmod(file.number, mode) }
    guard fsync(file.number) == 0 || errno == EINVAL, rename(draft, target) == 0 else { throw file.failure("write") }
  }

  /// The folder keeps its final slash, and is empty for a bare name.
  private static func split(_ path: String) -> (folder: String, name: String) {
    let start = path.utf8.lastIndex(of: UInt8(ascii: "/")).map(path.utf8.index(after:)) ?? path.startIndex
    return (String(path[..<start]), String(path[start...]))
  }

  private static func realPath(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }
}
