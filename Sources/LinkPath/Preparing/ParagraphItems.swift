/// A paragraph cut into runs, with what those refer to.
struct ParagraphItems {
  var runs: [TextRun]
  var styles: [ShapingStyle]
  /// The cells that no font has.
  let missing: [Int32]
  let borrowedMarks: [BorrowedMark]
  /// Runs that are set alike share one.
  var extents: [LineExtent] = []
  var rubies: [PreparedRuby] = []

  subscript(extentOf run: Int) -> LineExtent {
    get { extents[Int(runs[run].extent)] }
    set {
      runs[run].extent = Int32(extents.count)
      extents.append(newValue)
    }
  }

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
