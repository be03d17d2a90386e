/// A paragraph cut into runs, with what those refer to.
struct ParagraphItems {
  var runs: [TextRun]
  let styles: [ShapingStyle]
  /// The cells that no font has.
  let missing: [Int32]
  let borrowedMarks: [BorrowedMark]
  var rubies: [PreparedRuby] = []

  @inline(__always)
  func lend(text: GraphemeView, faces: borrowing [FontFace], to body: (ShapingParagraph) -> Void) {
    runs.withUnsafeBufferPointer { runs in
      styles.withUnsafeBufferPointer { styles in
        faces.withUnsafeBufferPointer { faces in
          body(ShapingParagraph(text: text, runs: runs, styles: styles, faces: faces, borrowedMarks: borrowedMarks))
        }
      }
    }
  }
}
