/// Everything besides its text that the shape of a word with no features of its own depends on.
struct ShapingContext: Equatable {
  /// The face with its axes, the script, the direction, and whether optional ligatures are off.
  private let font: UInt64
  private let language: UInt64

  init(_ job: borrowing ShapingJob) {
    let dropsLigatures = job.style.spacing != 0 && !job.run.isCursive
    let switches: UInt64 = (job.run.isRightToLeft ? 1 : 0) | (dropsLigatures ? 2 : 0)
    font = UInt64(job.run.face.index) << 32 | UInt64(job.run.script) << 2 | switches
    language = UInt64(UInt(bitPattern: job.style.language?.handle))
  }

  /// Where a word's hash starts.
  var seed: UInt64 { font &* Mixing.golden ^ language }
}

/// Odd multipliers that spread a key's bits over the high bits of the product.
enum Mixing {
  static var golden: UInt64 { 0x9E37_79B9_7F4A_7C15 }
  static var xorshift: UInt64 { 0x2545_F491_4F6C_DD1D }
}
