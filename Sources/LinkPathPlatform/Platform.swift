// All that differs between systems is in this file.

#if canImport(Glibc)
  @_exported import Glibc

  /// Has a mapping's pages supplied at once.
  let populatingMapFlag: Int32 = MAP_POPULATE

  func adviseHugePages(at memory: UnsafeMutableRawPointer, byteCount: Int) { madvise(memory, byteCount, MADV_HUGEPAGE) }
#elseif canImport(Darwin)
  @_exported import Darwin

  let populatingMapFlag: Int32 = 0

  func adviseHugePages(at memory: UnsafeMutableRawPointer, byteCount: Int) {}
#else
  #error("LinkPath's text and layout modules need Glibc or Darwin")
#endif
