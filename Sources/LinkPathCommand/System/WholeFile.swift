import LinkPathDocuments

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Writes a file whole or not at all: beside its place first, and then renamed into it.
enum WholeFile {
  static func write(_ bytes: [UInt8], to path: String, makesFolders: Bool) throws(LinkPathError) {
    if makesFolders { for slash in path.indices where path[slash] == "/" { mkdir(String(path[..<slash]), 0o777) } }
    var status = stat()
    let exists = stat(path, &status) == 0
    // A device or a pipe cannot be replaced, and a symbolic link should go on pointing at the picture.
    let isSpecial = exists && status.st_mode & S_IFMT != S_IFREG
    let target =
      realpath(path, nil).map { resolved in
        defer { free(resolved) }
        return String(cString: resolved)
      } ?? path
    let draft = "\(target).\(String(UInt32.random(in: .min ... .max), radix: 36)).tmp"
    let file = Descriptor(
      number: isSpecial ? open(path, O_WRONLY) : open(draft, O_WRONLY | O_CREAT | O_EXCL, 0o666), name: path)
    guard file.number >= 0 else { throw file.failure("write") }
    defer {
      close(file.number)
      if !isSpecial { unlink(draft) }
    }
    try file.write(bytes)
    guard !isSpecial else { return }
    if exists { fchmod(file.number, status.st_mode & 0o777) }
    guard fsync(file.number) == 0 || errno == EINVAL, rename(draft, target) == 0 else { throw file.failure("write") }
  }
}
