/// A drawing as plain marks, from back to front. Every picture format draws one, and so can a host's own renderer.
public struct DisplayList: Hashable, Sendable {
  /// One thing to draw.
  @nonexhaustive
  public enum Mark: Hashable, Sendable {
    /// An area, filled by the nonzero rule.
    case fill(Outline, RGBAColor)
    /// A line along an outline, with round joins. Dashes and the gaps between them are 2 points long.
    case stroke(Outline, RGBAColor, width: Double, isDashed: Bool = false)
    /// Glyphs. Colour glyphs keep their own colours.
    case glyphs(GlyphRun, RGBAColor)
    /// An image, stretched over a rect.
    case image(DisplayImage, Rect)
    /// Marks that are moved, clipped or faded together.
    case group(Group)
    /// An area, filled and then blurred. `blur` is the Gaussian's standard deviation. A renderer may skip it.
    case shadow(Outline, RGBAColor, blur: Double)
    /// The part of a blurred picture that lies inside an outline. With an opacity of 0 it is about to show.
    case backdrop(Backdrop, in: Outline, opacity: Double)
  }

  /// Marks that are drawn together. The clip and the fade are in the marks' own coordinates.
  public struct Group: Hashable, Sendable {
    /// What it holds.
    public let marks: [Mark]
    /// From the marks' coordinates to those around the group.
    public let transform: Transform2D
    /// The only area in which the marks show, if there is one.
    public let clip: Outline?
    /// From 0 to 1, applied after the marks have been drawn over one another.
    public let opacity: Double
    /// Edges toward which the marks fade out, if there are any.
    public let fade: Fade?
    /// All that it may draw on, in the coordinates around it, or `nil` if it draws nothing.
    public let bounds: Rect?

    /// Creates a group.
    public init(
      _ marks: [Mark], transform: Transform2D = Transform2D(), clip: Outline? = nil, opacity: Double = 1,
      fade: Fade? = nil
    ) {
      self.marks = marks
      self.transform = transform
      self.clip = clip
      self.opacity = opacity > 0 ? min(opacity, 1) : 0
      self.fade = fade
      var drawn = opacity > 0 ? DisplayList(marks).bounds : nil
      if let clip { drawn = clip.bounds.flatMap { drawn?.intersection($0) } }
      bounds = drawn?.applying(transform)
    }
  }

  /// A fade to nothing at the top and the bottom of a frame.
  public struct Fade: Hashable, Sendable {
    /// The frame.
    public var frame: Rect
    /// How far below its top the marks show fully.
    public var top: Double
    /// How far above its bottom they show fully.
    public var bottom: Double

    /// Creates a fade.
    package init(frame: Rect, top: Double, bottom: Double) {
      self.frame = frame
      self.top = top
      self.bottom = bottom
    }

    /// The opacity at fractions of the frame's height, as a linear gradient takes them.
    package var stops: [(offset: Double, opacity: Double)] {
      [
        (0, top > 0 ? 0 : 1), (min(top / frame.height, 0.5), 1), (max(1 - bottom / frame.height, 0.5), 1),
        (1, bottom > 0 ? 0 : 1),
      ]
    }
  }

  /// The marks, from back to front.
  public var marks: [Mark]

  /// Creates a display list.
  public init(_ marks: [Mark] = []) { self.marks = marks }

  /// All that it may draw on, or `nil` if it draws nothing.
  public var bounds: Rect? { Rect(around: marks.compactMap(\.bounds)) }
}

extension DisplayList.Mark {
  /// In standard deviations, how far a blur spreads enough to be seen.
  package static let blurReach: Double = 2.5

  /// All that it may draw on, or `nil` if it draws nothing.
  public var bounds: Rect? {
    switch self {
    case .fill(let outline, _): outline.bounds
    case .stroke(let outline, _, let width, _): outline.bounds?.outsetBy(dx: width / 2, dy: width / 2)
    case .glyphs(let run, _): run.inkBounds
    case .image(_, let frame): frame
    case .group(let group): group.bounds
    case .shadow(let outline, let color, let blur):
      color.alpha > 0 ? outline.bounds?.outsetBy(dx: Self.blurReach * blur, dy: Self.blurReach * blur) : nil
    case .backdrop(let backdrop, let outline, let opacity):
      opacity > 0 ? outline.bounds?.intersection(backdrop.frame) : nil
    }
  }

  package static func group(_ marks: [Mark], movedTo corner: Point) -> Mark {
    .group(DisplayList.Group(marks, transform: .translation(dx: corner.x, dy: corner.y)))
  }
}

package typealias Mark = DisplayList.Mark
