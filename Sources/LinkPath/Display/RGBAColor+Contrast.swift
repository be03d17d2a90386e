import LinkPathPlatform

extension RGBAColor {
  /// WCAG's least for text.
  package static let readableContrast: Double = 4.5
  static let black: RGBAColor = RGBAColor(hex: 0)
  static let white: RGBAColor = RGBAColor(hex: 0xFFFFFF)

  /// Black or white, of which at least one can be read on any colour.
  func pole(preferring own: RGBAColor) -> RGBAColor {
    own.contrast(on: self) >= Self.readableContrast ? own : own == .white ? .black : .white
  }

  /// Itself if it can be read on a ground. If not, it is mixed with black or white until its contrast is `aim`.
  func readable(on ground: RGBAColor, toward pole: RGBAColor, aim: Double) -> RGBAColor {
    guard contrast(on: ground) < Self.readableContrast else { return self }
    func mixed(_ share: Int) -> RGBAColor { pole.faded(to: Double(share) / 255).over(over(ground)) }
    return mixed(partitionPoint(in: 0..<255) { mixed($0).contrast(on: ground) >= aim })
  }

  /// How it looks over an opaque colour.
  package func over(_ ground: RGBAColor) -> RGBAColor {
    func mixed(_ own: UInt8, _ behind: UInt8) -> UInt8 {
      let share = Double(alpha) / 255
      return UInt8((Double(own) * share + Double(behind) * (1 - share)).rounded())
    }
    return RGBAColor(red: mixed(red, ground.red), green: mixed(green, ground.green), blue: mixed(blue, ground.blue))
  }

  /// WCAG's ratio, from 1 to 21, for text of this colour on an opaque one.
  package func contrast(on ground: RGBAColor) -> Double {
    let (own, behind) = (over(ground).luminance, ground.luminance)
    return (max(own, behind) + 0.05) / (min(own, behind) + 0.05)
  }

  private var luminance: Double {
    func linear(_ channel: UInt8) -> Double {
      let value = Double(channel) / 255
      return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }
}
