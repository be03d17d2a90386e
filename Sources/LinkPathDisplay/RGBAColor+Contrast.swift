internal import LinkPathPlatform

extension RGBAColor {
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
