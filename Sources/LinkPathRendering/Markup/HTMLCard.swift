/// The card that a held link grows into in an HTML picture. It shows where the link really leads.
struct HTMLCard {
  private static let size: Size = Size(width: 260, height: 120)

  let frame: Rect
  let html: String

  /// The page goes on to the right of the picture and below it, but not above or to the left.
  init(_ address: LinkAddress, over source: Rect, in picture: Rect) {
    let room = picture.outsetBy(dx: -8, dy: -8)
    frame = Rect(
      x: (source.center.x - Self.size.width / 2).clamped(room.x, room.maxX - Self.size.width),
      y: max(source.center.y - Self.size.height / 2, room.y), width: Self.size.width, height: Self.size.height)
    let host = address.host.xmlEscaped
    let warning = address.isDeceptive ? "<strong>\(LinkAddress.warning)</strong>" : ""
    html = """
      <div dir="ltr"><big>\(address.site.xmlEscaped)</big>\(warning)\
      <small>\(address.beforeHost.xmlEscaped)<b>\(host)</b>\(address.afterHost.xmlEscaped)</small></div>
      """
  }

  var outline: Outline { Outline(frame, radius: 14) }
}
