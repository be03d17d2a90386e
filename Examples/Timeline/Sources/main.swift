// Hit-tests a timeline: each post is shaped once, wrapped for each width, and asked what lies under a touch.
import LinkPathFonts
import LinkPathMarkup

let reply: String = """
  [{"id": "1", "content": "<p>Ferry times are in <a href='https://example.com/times'>the winter timetable</a> 🎉</p>"},
   {"id": "2", "content": "<p>תודה <a class='mention' href='https://example.com/@harbour'>@harbour</a></p>"}]
  """

let engine: LayoutEngine = LayoutEngine(fonts: .bundled)
let posts: [PreparedText] = try SocialPost.posts(inJSON: reply).map { post in
  try engine.prepare(post.text, options: TextOptions(lineHeight: .points(24), language: post.language))
}

/// The post under a touch on the timeline, and the touch in that post's own coordinates.
func locate(_ touch: Point, in layouts: [TextLayout]) -> (layout: TextLayout, point: Point)? {
  var top = 0.0
  for layout in layouts {
    if touch.y < top + layout.size.height { return (layout, Point(x: touch.x, y: touch.y - top)) }
    top += layout.size.height
  }
  return nil
}

for width in [400.0, 220] {
  let layouts = try posts.map { try $0.layout(in: Container(width: width, insets: Insets(all: 8))) }
  for touch in [Point(x: 170, y: 20), Point(x: 30, y: 44), Point(x: 140, y: 84)] {
    let place = "width \(Int(width)), touch \(Int(touch.x)),\(Int(touch.y))"
    guard let (layout, point) = locate(touch, in: layouts), let link = layout.hit(at: point, slop: 4).link else {
      print("\(place): no link")
      continue
    }
    print("\(place): \(link.kind.rawValue) \(link.url ?? ""), rects: \(try layout.preview(of: link).rects.count)")
  }
}
