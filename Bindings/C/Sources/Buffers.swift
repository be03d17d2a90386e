import CLinkPath
import LinkPathDocuments

final class BufferHandle: Handle {
  static let name: String = "linkpath_buffer"

  let start: UnsafeMutablePointer<CChar>
  let length: Int
  /// Those of a picture.
  let warnings: [(code: BufferHandle, message: BufferHandle)]

  var string: linkpath_string { linkpath_string(bytes: start, length: length) }

  init(_ bytes: some Collection<UInt8>, warnings: [LinkPathWarning] = []) {
    self.warnings = warnings.map { (BufferHandle($0.code.rawValue.utf8), BufferHandle($0.message.utf8)) }
    length = bytes.count
    start = .allocate(capacity: length + 1)
    UnsafeMutableRawBufferPointer(start: start, count: length).copyBytes(from: bytes)
    start[length] = 0
  }

  deinit { start.deallocate() }
}

final class ErrorHandle: Handle {
  static let name: String = "linkpath_error"

  let code: BufferHandle
  let message: BufferHandle

  init(_ thrown: any Error) {
    assert(thrown is LinkPathError, "the library throws nothing else")
    let error = thrown as? LinkPathError ?? .invalidArgument("\(thrown)")
    code = BufferHandle(error.code.rawValue.utf8)
    message = BufferHandle(error.message.utf8)
  }
}

nonisolated(unsafe) private let version: BufferHandle = BufferHandle(linkPathVersion.utf8)

@c @implementation
public func linkpath_version() -> UnsafePointer<CChar>? {
  UnsafePointer(version.start)
}

@c @implementation
public func linkpath_error_code(_ error: OpaquePointer?) -> UnsafePointer<CChar>? {
  UnsafePointer(ErrorHandle.borrowing(error)?.code.start)
}

@c @implementation
public func linkpath_error_message(_ error: OpaquePointer?) -> UnsafePointer<CChar>? {
  UnsafePointer(ErrorHandle.borrowing(error)?.message.start)
}

@c @implementation
public func linkpath_error_free(_ error: OpaquePointer?) {
  ErrorHandle.release(error)
}

@c @implementation
public func linkpath_buffer_bytes(_ buffer: OpaquePointer?) -> UnsafePointer<CChar>? {
  UnsafePointer(BufferHandle.borrowing(buffer)?.start)
}

@c @implementation
public func linkpath_buffer_length(_ buffer: OpaquePointer?) -> Int {
  BufferHandle.borrowing(buffer)?.length ?? 0
}

@c @implementation
public func linkpath_buffer_free(_ buffer: OpaquePointer?) {
  BufferHandle.release(buffer)
}
