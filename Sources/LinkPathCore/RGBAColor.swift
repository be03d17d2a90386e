/// An sRGB colour with straight (not premultiplied) alpha.
public struct RGBAColor: Hashable, Sendable {
  /// The red channel.
  public var red: UInt8
  /// The green channel.
  public var green: UInt8
  /// The blue channel.
  public var blue: UInt8
  /// The opacity: 0 is clear and 255 is opaque.
  public var alpha: UInt8

  /// Creates a colour from its channels.
  public init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// Creates a colour from a number such as `0x0A66C2`.
  public init(hex: UInt32, alpha: UInt8 = 255) {
    self.init(red: UInt8(hex >> 16 & 255), green: UInt8(hex >> 8 & 255), blue: UInt8(hex & 255), alpha: alpha)
  }

  /// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, `transparent` or a basic CSS colour name; `nil` for all else.
  package init?(css: String) {
    let name = css.lowercased()
    if name == "transparent" {
      self = .clear
    } else if let hex = Self.names[name] {
      self.init(hex: hex)
    } else {
      var digits = name.dropFirst().compactMap { $0.isASCII ? $0.hexDigitValue : nil }
      guard name.first == "#", digits.count == name.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
      if digits.count <= 4 { digits = digits.flatMap { [$0, $0] } }
      let channels = stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] * 16 + digits[$0 + 1]) } + [255]
      self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
    }
  }

  /// No colour at all.
  public static let clear: RGBAColor = RGBAColor(hex: 0, alpha: 0)

  /// The colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque.
  package var css: String {
    let channels = alpha == 255 ? [red, green, blue] : [red, green, blue, alpha]
    return "#" + channels.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }

  /// How light it is by the weights of Rec. 709, from 0 to 1.
  package var luma: Double { (0.2126 * Double(red) + 0.7152 * Double(green) + 0.0722 * Double(blue)) / 255 }

  package func faded(to opacity: Double) -> RGBAColor {
    RGBAColor(red: red, green: green, blue: blue, alpha: UInt8((Double(alpha) * opacity.clamped(0, 1)).rounded()))
  }

  private static let names: [String: UInt32] = [
    "black": 0, "silver": 0xC0C0C0, "gray": 0x808080, "grey": 0x808080, "white": 0xFFFFFF, "maroon": 0x800000,
    "red": 0xFF0000, "purple": 0x800080, "fuchsia": 0xFF00FF, "green": 0x008000, "lime": 0x00FF00,
    "olive": 0x808000, "yellow": 0xFFFF00, "navy": 0x000080, "blue": 0x0000FF, "teal": 0x008080,
    "aqua": 0x00FFFF, "orange": 0xFFA500,
  ]
}
