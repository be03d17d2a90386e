#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Memory for a table whose empty entry is all zeros. The system supplies each page when it is first used.
package func zeroedMemory<Entry: ~Copyable>(count: Int) -> UnsafeMutablePointer<Entry> {
  guard let memory = calloc(count, MemoryLayout<Entry>.stride) else { fatalError("out of memory") }
  return memory.bindMemory(to: Entry.self, capacity: count)
}

package func freeZeroedMemory<Entry>(_ memory: UnsafeMutablePointer<Entry>) { free(memory) }
