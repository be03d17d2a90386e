// All that differs between systems is in this file.

#if canImport(Glibc)
  @_exported import Glibc

  /// Has a mapping's pages supplied at once.
  let populatingMapFlag: Int32 = MAP_POPULATE

  func adviseHugePages(at memory: UnsafeMutableRawPointer, byteCount: Int) { madvise(memory, byteCount, MADV_HUGEPAGE) }

  func startThread(_ attributes: inout pthread_attr_t, argument: UnsafeMutableRawPointer) -> pthread_t? {
    var handle = pthread_t()
    let status = pthread_create(&handle, &attributes, { $0.flatMap(ThreadWork.finish) }, argument)
    return status == 0 ? handle : nil
  }
#elseif canImport(Darwin)
  @_exported import Darwin

  let populatingMapFlag: Int32 = 0

  func adviseHugePages(at memory: UnsafeMutableRawPointer, byteCount: Int) {}

  func startThread(_ attributes: inout pthread_attr_t, argument: UnsafeMutableRawPointer) -> pthread_t? {
    var handle: pthread_t?
    let status = pthread_create(&handle, &attributes, { ThreadWork.finish($0) }, argument)
    return status == 0 ? handle : nil
  }
#else
  #error("LinkPath's text and layout modules need Glibc or Darwin")
#endif
