import LinkPathDocuments

/// Cuts the input into batches of whole lines. It never waits for more while it has a line to give.
struct LineReader {
  struct Line {
    let number: Int
    /// Its position among the lines that are not blank, from 0.
    let index: Int
    /// Its place in the batch's bytes, or why it could not be read.
    let content: Result<Range<Int>, LinkPathError>
  }

  struct Batch {
    let ticket: Int
    var bytes: [UInt8]
    var lines: [Line] = []
  }

  private var source: ByteSource
  private var unfinished: [UInt8] = []
  private var isOverlong: Bool = false
  private var followsReturn: Bool = false
  private var hasMore: Bool = true
  private var counts: (batches: Int, lines: Int, documents: Int) = (0, 0, 0)

  init(_ source: ByteSource) { self.source = source }

  mutating func next() -> Batch? {
    var batch = Batch(ticket: counts.batches, bytes: [])
    swap(&batch.bytes, &unfinished)
    while hasMore, batch.lines.isEmpty {
      let scanned = batch.bytes.count
      do {
        hasMore = try source.read(into: &batch.bytes)
      } catch {
        hasMore = false
        add(.failure(error), to: &batch)
        break
      }
      if !hasMore { batch.bytes.append(0x0A) }
      let consumed = takeLines(from: scanned, in: &batch)
      if batch.bytes.count - consumed > source.mostBytes {
        batch.bytes.removeSubrange(consumed...)
        isOverlong = true
      }
      if batch.lines.isEmpty { batch.bytes.removeFirst(consumed) } else { unfinished = Array(batch.bytes[consumed...]) }
    }
    guard !batch.lines.isEmpty else { return nil }
    counts.batches += 1
    return batch
  }

  /// Gives the number of bytes that are in whole lines.
  private mutating func takeLines(from scanned: Int, in batch: inout Batch) -> Int {
    var start = 0
    var next = scanned
    let bytes = batch.bytes
    while true {
      let end = bytes.withUnsafeBufferPointer { $0.firstControl(from: next, or: 0, 0, 0, 0) }
      guard end < bytes.count else { break }
      next = end + 1
      guard bytes[end] == 0x0A || bytes[end] == 0x0D else { continue }
      let line = bytes[start..<end]
      if isOverlong || line.count > source.mostBytes {
        add(.failure(Limits.tooLarge(limit: source.mostBytes)), to: &batch)
      } else if !line.dropFirst(line.starts(with: Transcoder.byteOrderMark) ? 3 : 0).allSatisfy({
        $0 == 0x20 || $0 == 0x09
      }) {
        add(.success(start..<end), to: &batch)
      } else if !(followsReturn && line.isEmpty && bytes[end] == 0x0A) {
        counts.lines += 1
      }
      start = end + 1
      isOverlong = false
      followsReturn = bytes[end] == 0x0D
    }
    return start
  }

  private mutating func add(_ content: Result<Range<Int>, LinkPathError>, to batch: inout Batch) {
    counts.lines += 1
    batch.lines.append(Line(number: counts.lines, index: counts.documents, content: content))
    counts.documents += 1
  }
}
