import LinkPathDocuments
import LinkPathJSON
import Testing

/// Replays the link rects that `make record-chromium` took from Chromium.
struct ChromiumTests {
  @Test(arguments: try fixtureLines("chromium.jsonl"))
  func linksLieWhereChromiumPutsThem(line: String) throws {
    let record = try JSONValue(parsing: line)
    let post = try JSONValue(parsing: fixtureLines("posts.jsonl")[try #require(record["post"]?.integer)])
    let members = try #require(post.members) + #require(record["options"]?.members)
    let keys = members.map { "\"\($0.key)\": \($0.value.text)" }.joined(separator: ", ")
    let document = try LayoutDocument(
      json: #"{\#(keys), "lineBreaks": "browser", "lineHeight": 1.5, "rectHeight": "text"}"#)
    let layout = try document.layout(with: engine)
    let isVertical = layout.writingMode != .horizontal
    #expect(try abs((isVertical ? layout.size.width : layout.size.height) - #require(record["depth"]?.number)) < 0.01)

    let links = try #require(record["links"]?.array)
    try #require(!links.isEmpty)
    try #require(links.count == layout.links.count)
    for (link, recorded) in zip(layout.links, links) {
      let theirs = try #require(recorded.array).map { $0.array?.compactMap(\.number) ?? [] }
      let ours = layout.rects(of: link)
      try #require(ours.map(\.line) == theirs.map { Int($0[0]) })
      for (rect, other) in zip(ours.map(\.rect), theirs.map { Rect($0[1], $0[2], $0[3], $0[4]) }) {
        let across = max(abs(rect.x - other.x), abs(rect.maxX - other.maxX))
        let down = max(abs(rect.y - other.y), abs(rect.maxY - other.maxY))
        #expect((isVertical ? down : across) <= 0.5, "\(rect) against \(other)")
        // Chromium rounds a font's ascent and its descent to whole pixels, and rounds the leading above them down.
        #expect((isVertical ? across : down) <= 1, "\(rect) against \(other)")
      }
    }
  }
}
