#if canImport(CoreGraphics)
  import CoreGraphics

  extension LinkPreview {
    /// Creates the preview of rects from TextKit or Core Text.
    public init(cgRects: [CGRect], style: BubbleStyle = BubbleStyle()) throws(LinkPathError) {
      let rects = cgRects.filter { !$0.isNull }.map { Rect(x: $0.minX, y: $0.minY, width: $0.width, height: $0.height) }
      try self.init(rects: rects, style: style)
    }
  }

  extension Outline {
    /// The outline as a Core Graphics path.
    public var cgPath: CGPath {
      func converted(_ point: Point) -> CGPoint { CGPoint(x: point.x, y: point.y) }
      let path = CGMutablePath()
      for element in elements {
        switch element {
        case .move(let point): path.move(to: converted(point))
        case .line(let point): path.addLine(to: converted(point))
        case .curve(let point, let first, let second):
          path.addCurve(to: converted(point), control1: converted(first), control2: converted(second))
        case .close: path.closeSubpath()
        }
      }
      return path
    }
  }
#endif
