// Plays holds on a window full of posts, one a line on standard input, and times each frame from its event to its pixels.
// For a link and for a message, it prints the median and the slowest frame in milliseconds, how many took 8 or more, and how
// many there were: first with every frame drawn whole, and then with only what has changed.
import LinkPathFonts
import LinkPathRendering
import LinkPathView

let size: Size = Size(width: 800, height: 900)
let scale: Int = 2
let rowBytes: Int = 4 * scale * Int(size.width)
let engine: LayoutEngine = LayoutEngine(fonts: .bundled)
let container: Container = Container(width: size.width, insets: Insets(top: 6, left: 16, bottom: 6, right: 16))
let layouts: [TextLayout] = try AnyIterator { readLine() }.map {
  try engine.layout(AttributedText($0).detectingLinks(), in: container)
}
let photoBytes: [UInt8] = (0..<3_024_000).map { (index: Int) in index % 4 == 3 ? 255 : UInt8(index % 251) }
let photo: DisplayImage = try DisplayImage(width: 1200, height: 630, bytes: photoBytes)
let card: LinkCard = LinkCard(
  title: "Winter timetable", description: "Six crossings a day, December to March", image: photo)

/// The frames of one hold at 60 a second, in a new window: the press, the opening, the card's picture arriving, and the
/// closing. Frames in which nothing moves are left out.
@MainActor func frameTimes(holding role: AccessibleElement.Role, drawsAll: Bool) throws -> [Double] {
  let view = LinkView(engine: engine, size: size)
  view.texts = PlacedText.column(layouts)
  view.reactions = ["❤️", "👍", "🎉", "😂", "😮"]
  view.configureMenu = { menu in
    menu.sections.append(MenuSection(items: ["Read Later", "Share", "Report"].map { MenuItem($0) {} }))
  }
  let held = view.elements.first {
    $0.role == role && $0.frame.y > size.height / 3 && $0.url?.hasPrefix("http") != false
  }
  guard let held else { throw LinkPathError(.invalidDocument, "the posts have no \(role) to hold") }
  let renderer = DisplayRenderer()
  var pixels = [UInt8](repeating: 0, count: rowBytes * scale * Int(size.height))
  var times: [Double] = []
  for step in 0..<180 {
    let now = Double(step) / 60
    let start = ContinuousClock.now
    switch step {
    case 1: _ = view.handle(.press(held.anchor, .finger(1)), at: now)
    case 80: _ = view.setCard(card, forURL: held.url ?? "", at: now)
    case 130: _ = view.handle(.release(held.anchor, .finger(1)), at: now)
    case 131: _ = view.handle(.key("Escape"), at: now)
    default: _ = view.handle(.tick, at: now)
    }
    let frame = view.frame(at: now)
    guard let changed = frame.changed else { continue }
    try pixels.withUnsafeMutableBytes {
      try renderer.draw(
        frame.displayList, into: $0, width: rowBytes / 4, bytesPerRow: rowBytes, scale: Double(scale),
        only: drawsAll ? nil : changed)
    }
    // The first frame is the page before the hold.
    if step > 0 { times.append((.now - start) / .milliseconds(1)) }
  }
  return times
}

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

for role in [AccessibleElement.Role.link, .text] {
  for drawsAll in [true, false] {
    let holds = try (0..<9).map { _ in try frameTimes(holding: role, drawsAll: drawsAll) }
    // A frame's time is the median of its times in several holds.
    let frames = holds[0].indices.map { frame in median(holds.map { $0[frame] }) }
    print(median(frames), frames.max() ?? 0, frames.count { $0 >= 8 }, frames.count)
  }
}
