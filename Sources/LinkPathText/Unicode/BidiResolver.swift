internal import CUnicode

/// The Unicode Bidirectional Algorithm, up to the resolved levels.
package final class BidiResolver {
  private let handle: OpaquePointer? = icu_bidi_open()

  package init() {}

  deinit { icu_bidi_close(handle) }

  /// The paragraph's level, and one level for each code unit, valid until the next call.
  package func resolve(
    _ text: UnsafeBufferPointer<UInt16>, direction: WritingDirection
  ) -> (base: UInt8, levels: UnsafePointer<UInt8>?) {
    let asked: Int32 = direction == .auto ? -1 : direction == .rightToLeft ? 1 : 0
    let levels = icu_bidi_levels(handle, text.baseAddress, Int32(text.count), asked)
    return (icu_bidi_base_level(handle), levels)
  }
}
