/// The colours of text that sets none, and of what is drawn around it.
package struct TextColors: Hashable, Sendable {
  private struct Ground: Hashable {
    let color: RGBAColor
    let pole: RGBAColor
  }

  /// With less contrast than this to be had on a ground, there is none to spare for a panel.
  private static let ampleContrast: Double = 7

  package let text: RGBAColor
  package let link: RGBAColor
  /// The truncation token, the covers of spoilers and the boxes of attachments.
  package let muted: RGBAColor
  /// Behind code, a table's headers and placeholders.
  private(set) var panel: RGBAColor
  /// A panel that stands out.
  package private(set) var accent: RGBAColor
  /// If it is set, all text is made readable on its colour, by mixing in its pole: black or white.
  private var ground: Ground?

  package init(text: RGBAColor, link: RGBAColor, muted: RGBAColor) {
    self.text = text
    self.link = link
    self.muted = muted
    panel = muted.faded(to: 0.14)
    accent = link.faded(to: 0.22)
  }

  var rim: RGBAColor { muted.faded(to: 0.35) }

  /// Whether a link needs a line under it to be told from the text.
  package var hideLinks: Bool {
    zip([text.red, text.green, text.blue], [link.red, link.green, link.blue]).allSatisfy { abs(Int($0) - Int($1)) < 72 }
  }

  /// These colours, each changed no more than it must be to be read on an opaque ground and on its panels.
  package func readable(on ground: RGBAColor) -> TextColors {
    let pole = ground.pole(preferring: text.luma > 0.5 ? .white : .black)
    let opposite: RGBAColor = pole == .white ? .black : .white
    let isAmple = pole.contrast(on: ground) >= Self.ampleContrast
    // Where contrast is scarce, a panel leans away from the text, and so only adds to it.
    let panel = isAmple ? pole.faded(to: 0.075) : opposite.faded(to: 0.22)
    func fitted(_ color: RGBAColor, aim: Double = RGBAColor.readableContrast) -> RGBAColor {
      [ground, panel.over(ground)].reduce(color) { $0.readable(on: $1, toward: pole, aim: aim) }
    }
    var colors = TextColors(text: fitted(text, aim: 12), link: fitted(link), muted: fitted(muted))
    colors.panel = panel
    if !isAmple || pole.contrast(on: colors.accent.over(ground)) < RGBAColor.readableContrast {
      colors.accent = opposite.faded(to: 0.45)
    }
    colors.ground = Ground(color: ground, pole: pole)
    return colors
  }

  /// A tint for behind the text, made fainter until that and its links can be read on it. Failing that, it is a panel.
  package func behindText(_ tint: RGBAColor) -> RGBAColor {
    [1, 0.8, 0.6, 0.4].lazy.map(tint.faded).first { faded in [text, link].allSatisfy { ink($0, on: faded) == $0 } }
      ?? panel
  }

  /// Any colour as text has it, where that lies on a tint.
  package func ink(_ color: RGBAColor, on tint: RGBAColor) -> RGBAColor {
    guard let ground else { return color }
    let behind = tint.over(ground.color)
    return color.readable(on: behind, toward: behind.pole(preferring: ground.pole), aim: RGBAColor.readableContrast)
  }
}
