// Plays a hold on one of the sample's links with no window, and writes each frame as a PNG file.
// Usage: record FOLDER [LABEL [WIDTH HEIGHT]]. It draws the README's animation, and lets you step through any lift.
import Foundation
import LinkPathFonts
import LinkPathRendering
import LinkPathView
import Sample

let framesASecond: Double = 50
let arguments: [String] = Array(CommandLine.arguments.dropFirst())
let sides: [Double] = arguments.dropFirst(2).compactMap(Double.init)
let size: Size = sides.count == 2 ? Size(width: sides[0], height: sides[1]) : Size(width: 400, height: 450)
let engine: LayoutEngine = LayoutEngine(fonts: .bundled)
let menus: SampleMenus = SampleMenus(engine: engine) { print($0) }
let renderer: DisplayRenderer = DisplayRenderer()
let view: LinkView = LinkView(engine: engine, size: size)
view.responder = menus
view.configureMenu = menus.configure
view.texts = try Post.column(Post.samples(engine: engine), width: size.width)

let label: String = arguments.dropFirst().first ?? "the winter"
guard let folder = arguments.first, let link = view.accessibleElements.first(where: { $0.label.hasPrefix(label) })
else {
  print("usage: record FOLDER [LABEL [WIDTH HEIGHT]], where a link of the sample starts with LABEL")
  exit(2)
}

var frameCount: Int = 0
var now: Double = 0

@MainActor func play(_ event: ViewEvent, for seconds: Double) throws {
  _ = view.handle(event, at: now)
  for _ in 0..<Int(seconds * framesASecond) {
    _ = view.handle(.tick, at: now)
    let png = try renderer.png(of: view.frame(at: now).displayList, size: size, scale: 1.5)
    try Data(png).write(to: URL(filePath: folder).appending(path: String(format: "%03d.png", frameCount)))
    frameCount += 1
    now = Double(frameCount) / framesASecond
  }
}

try play(.tick, for: 0.4)
try play(.press(link.anchor), for: 1.5)
_ = view.setCard(try .timetable(), forURL: "https://example.com/timetable", at: now)
try play(.tick, for: 1)
for item in view.accessibleElements.suffix(5).prefix(2) { try play(.move(item.anchor), for: 0.5) }
try play(.release(.zero), for: 0)
try play(.key("Escape"), for: 0.8)
