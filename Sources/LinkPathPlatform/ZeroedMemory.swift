/// Memory for a table whose empty entry is all zeros.
@usableFromInline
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

  /// The first of `count` entries, valid for as long as this lives.
  @usableFromInline package let start: UnsafeMutablePointer<Entry>
  @usableFromInline package let count: Int

  package init(count: Int, use: Use) {
    assert(count > 0, "an empty mapping is an error")
    let byteCount = count * MemoryLayout<Entry>.stride
    let flags = MAP_PRIVATE | MAP_ANON | (use == .dense ? populatingMapFlag : 0)
    guard let memory = mmap(nil, byteCount, PROT_READ | PROT_WRITE, flags, -1, 0), memory != MAP_FAILED else {
      fatalError("out of memory")
    }
    if use == .growing { adviseHugePages(at: memory, byteCount: byteCount) }
    start = memory.bindMemory(to: Entry.self, capacity: count)
    self.count = count
  }

  deinit { munmap(start, count * MemoryLayout<Entry>.stride) }

  @inlinable @inline(__always)
  package func pointer(to index: Int) -> UnsafeMutablePointer<Entry> {
    assert((0..<count).contains(index))
    return start + index
  }
}
