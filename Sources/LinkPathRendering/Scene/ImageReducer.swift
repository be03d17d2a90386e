/// Gives images no more pixels than their frames have use for, so that a photo does not swell a small picture's file.
struct ImageReducer {
  /// Pixels for each point: enough for print, and for a screen that is zoomed in on.
  private static let usualDensity: Double = 4
  /// A card on a canvas is made for a screen, so an image wider than an avatar has less there.
  private static let onCard: (density: Double, widerThan: Double) = (2, 100)

  private let scale: Double
  private let isOnCard: Bool
  /// By the serial number of the original.
  private var reduced: [UInt64: DisplayImage] = [:]

  init(on card: FittedCard?, options: PictureOptions) {
    // Any other drawing is fitted to its canvas later, and is seldom smaller than 100 points.
    scale = card?.scale ?? options.scale ?? options.canvasSize.map { max($0.width, $0.height) / 100 } ?? 1
    isOnCard = card != nil
  }

  /// Those of a layout's attachments, each reduced for its largest frame.
  mutating func reduce(_ images: [String: DisplayImage], for layout: TextLayout) -> [String: DisplayImage] {
    var sizes: [String: Size] = [:]
    for attachment in images.isEmpty ? [] : layout.text.attachments {
      guard let name = attachment.imageName, let frame = layout.frame(of: attachment) else { continue }
      sizes[name] = Size(
        width: max(sizes[name]?.width ?? 0, frame.width), height: max(sizes[name]?.height ?? 0, frame.height))
    }
    var own: [String: DisplayImage] = [:]
    for (name, size) in sizes.sorted(by: { $0.key < $1.key }) { own[name] = images[name].map { reduce($0, for: size) } }
    return own
  }

  mutating func reduce(_ marks: [Mark]) -> [Mark] {
    marks.map { mark in
      switch mark {
      case .image(let image, let frame): .image(reduce(image, for: frame.size), frame)
      case .group(let group):
        .group(
          DisplayList.Group(reduce(group.marks), transform: group.transform, clip: group.clip, opacity: group.opacity))
      default: mark
      }
    }
  }

  /// An image that is drawn again, and no larger, is in the file once.
  private mutating func reduce(_ image: DisplayImage, for size: Size) -> DisplayImage {
    let density = max(scale, isOnCard && size.width > Self.onCard.widerThan ? Self.onCard.density : Self.usualDensity)
    let needed = Size(width: size.width * density, height: size.height * density)
    if let known = reduced[image.serialNumber], Double(known.width) >= min(needed.width, Double(image.width)) {
      return known
    }
    let smaller = image.reduced(toCover: needed)
    reduced[image.serialNumber] = smaller
    return smaller
  }
}
