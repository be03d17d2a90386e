/// How one paint goes over another, as in the W3C's Compositing and Blending. The raw values are OpenType's.
enum CompositeMode: Int {
  case clear, source, destination, sourceOver, destinationOver, sourceIn, destinationIn, sourceOut, destinationOut
  case sourceAtop, destinationAtop, xor, plus
  case screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight, difference, exclusion, multiply
  case hue, saturation, color, luminosity

  private typealias RGB = SIMD3<Float>

  func combine(_ source: PaintColor, with backdrop: PaintColor) -> PaintColor {
    if let shares = shares(sourceAlpha: source.w, backdropAlpha: backdrop.w) {
      return pointwiseMin(source * shares.source + backdrop * shares.backdrop, .one)
    }
    let apart = source * (1 - backdrop.w) + backdrop * (1 - source.w)
    guard source.w > 0, backdrop.w > 0 else { return apart }
    func straight(_ color: PaintColor) -> RGB { RGB(color.x, color.y, color.z) / color.w }
    return apart + PaintColor(blend(straight(source), with: straight(backdrop)), 1) * source.w * backdrop.w
  }

  /// How much of each side one of Porter and Duff's modes keeps. The others blend.
  private func shares(sourceAlpha: Float, backdropAlpha: Float) -> (source: Float, backdrop: Float)? {
    switch self {
    case .clear: (0, 0)
    case .source: (1, 0)
    case .destination: (0, 1)
    case .sourceOver: (1, 1 - sourceAlpha)
    case .destinationOver: (1 - backdropAlpha, 1)
    case .sourceIn: (backdropAlpha, 0)
    case .destinationIn: (0, sourceAlpha)
    case .sourceOut: (1 - backdropAlpha, 0)
    case .destinationOut: (0, 1 - sourceAlpha)
    case .sourceAtop: (backdropAlpha, 1 - sourceAlpha)
    case .destinationAtop: (1 - backdropAlpha, sourceAlpha)
    case .xor: (1 - backdropAlpha, 1 - sourceAlpha)
    case .plus: (1, 1)
    default: nil
    }
  }

  private func blend(_ source: RGB, with backdrop: RGB) -> RGB {
    switch self {
    case .hue: Self.lit(Self.saturated(source, like: backdrop), like: backdrop)
    case .saturation: Self.lit(Self.saturated(backdrop, like: source), like: backdrop)
    case .color: Self.lit(source, like: backdrop)
    case .luminosity: Self.lit(backdrop, like: source)
    default:
      RGB(blend(source.x, with: backdrop.x), blend(source.y, with: backdrop.y), blend(source.z, with: backdrop.z))
    }
  }

  private func blend(_ top: Float, with under: Float) -> Float {
    switch self {
    case .screen: return top + under - top * under
    case .overlay: return CompositeMode.hardLight.blend(under, with: top)
    case .darken: return min(top, under)
    case .lighten: return max(top, under)
    case .colorDodge: return under <= 0 ? 0 : top >= 1 ? 1 : min(under / (1 - top), 1)
    case .colorBurn: return under >= 1 ? 1 : top <= 0 ? 0 : 1 - min((1 - under) / top, 1)
    case .hardLight: return top <= 0.5 ? 2 * top * under : CompositeMode.screen.blend(2 * top - 1, with: under)
    case .softLight:
      let lightened = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : under.squareRoot()
      return under + (2 * top - 1) * (top <= 0.5 ? under * (1 - under) : lightened - under)
    case .difference: return abs(top - under)
    case .exclusion: return top + under - 2 * top * under
    default: return top * under
    }
  }

  private static func saturated(_ color: RGB, like model: RGB) -> RGB {
    let spread = color.max() - color.min()
    return spread > 0 ? (color - color.min()) * (model.max() - model.min()) / spread : .zero
  }

  /// The colour with the model's luminosity, drawn toward grey as far as it takes to keep its channels in range.
  private static func lit(_ color: RGB, like model: RGB) -> RGB {
    let weights = RGB(0.3, 0.59, 0.11)
    let grey = (model * weights).sum()
    let tint = color - (color * weights).sum()
    let belowZero = grey + tint.min() < 0 ? grey / -tint.min() : 1
    let aboveOne = grey + tint.max() > 1 ? (1 - grey) / tint.max() : 1
    return grey + tint * min(belowZero, aboveOne)
  }
}
