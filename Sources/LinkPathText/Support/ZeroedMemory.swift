#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Memory for a table whose empty entry is all zeros.
package struct ZeroedMemory<Entry: ~Copyable>: ~Copyable {
  /// How the system should supply the pages. A fault for each costs more than all else that a small table does.
  package enum Use {
    /// Each when it is first touched.
    case sparse
    /// All at once.
    case dense
    /// In huge pages, for memory that fills from its start.
    case growing
  }

  package let start: UnsafeMutablePointer<Entry>
  private let byteCount: Int

  package init(count: Int, use: Use) {
    byteCount = count * MemoryLayout<Entry>.stride
    var flags = MAP_PRIVATE | MAP_ANON
    #if os(Linux)
      if use == .dense { flags |= MAP_POPULATE }
    #endif
    guard let memory = mmap(nil, byteCount, PROT_READ | PROT_WRITE, flags, -1, 0), memory != MAP_FAILED else {
      fatalError("out of memory")
    }
    #if os(Linux)
      if use == .growing { madvise(memory, byteCount, MADV_HUGEPAGE) }
    #endif
    start = memory.bindMemory(to: Entry.self, capacity: count)
  }

  deinit { munmap(start, byteCount) }
}
