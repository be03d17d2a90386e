import LinkPathMarkup
import LinkPathView
import Testing

/// Code and tables that are wider than a view of 320 points.
struct WideBlockTests {
  private let host: ViewHost
  /// 600 points long, with 7.5 of padding at each side and 5 above and below.
  private let line = String(repeating: "0123456789", count: 10)
  private let table = "| \(String(repeating: "a", count: 60)) | [far](/far) |\n|-|-|"

  init() throws { host = try ViewHost() }

  private func left(of text: String) throws -> Double { try #require(host.inks.first { $0.text == text }).frame.x }

  @Test func codeKeepsItsLinesAndScrollsToItsEndAndNoFurther() throws {
    try host.view.append(message("above\n\n```\n\(line)\n```", id: 0))
    #expect(try host.view.rect(of: 0)?.height == 70)
    let (start, above) = try (left(of: line), left(of: "above"))
    host.send(.sidewaysWheel(50, at: Point(100, 10)), .sidewaysWheel(1000, at: Point(100, 50)))
    host.send(.sidewaysWheel(1, at: Point(100, 50)))
    #expect(try abs(start - left(of: line) - (615 - 320)) < 0.01)
    #expect(try left(of: "above") == above)
    #expect(host.log == ["passThrough", "passThrough"])
  }

  @Test func aFingerTheKeysAndTheThumbScrollItAndItStaysThroughAnUpdate() throws {
    try host.view.append(message("```\n\(line)\n```", id: 0))
    let start = try left(of: line)
    host.drag(from: Point(200, 10), to: Point(140, 14), .finger(1))
    host.send(.key("ArrowRight"))
    try host.view.update(message("```\n\(line)\nmore\n```", id: 0))
    #expect(try abs(start - left(of: line) - 100) < 0.01)
    host.drag(from: Point(120, 47), to: Point(0, 47))
    #expect(try left(of: line) == start)
  }

  @Test func ofAVeryLongLineOnlyWhatIsNearItsWindowIsDrawn() throws {
    try host.view.append(message("```\n\(String(repeating: "-", count: 20_000))end\n```", id: 0))
    #expect((54..<500).contains(host.drawnText.count))
    host.send(.sidewaysWheel(1e6, at: Point(100, 10)))
    #expect((54..<500).contains(host.drawnText.count))
    #expect(host.drawnText.hasSuffix("end"))
  }

  @Test func itsScrollOutlivesANewParagraphAboveIt() throws {
    try host.view.append(message("```\n\(line)\n```", id: 0))
    host.send(.sidewaysWheel(60, at: Point(100, 10)))
    let before = try left(of: line)
    try host.view.update(message("above\n\n```\n\(line)\n```", id: 0))
    #expect(try left(of: line) == before)
  }

  @Test func aSelectionTakesWhatShowsUnderTheMouse() throws {
    try host.view.append(message("```\n\(line)\n```", id: 0))
    host.send(.sidewaysWheel(24, at: Point(100, 10)))
    host.drag(from: Point(7.5, 10), to: Point(25.5, 10))
    #expect(host.view.selectedText == "456")
  }

  @Test func aTablesLinkIsLiveOnlyWhereItShowsAndTheFocusBringsItThere() throws {
    var narrow = try message(table, id: 0)
    narrow.container.insets.right = 100
    try host.view.append(narrow)
    host.send(.sidewaysWheel(120, at: Point(100, 10)))
    let hidden = try host.element("far").anchor
    #expect((220..<320).contains(hidden.x))
    host.tap(hidden)
    #expect(try host.color(at: Point(hidden.x, 5)) == PictureTheme.light.background)
    #expect(!host.log.contains("open /far"))
    host.send(.key("Tab"))
    #expect(try host.element("far").frame.maxX < 220)
    host.tap(try host.element("far").anchor)
    #expect(host.log.contains("open /far"))
  }

  @Test func aBubbleHugsTheWindowAndNotWhatRunsPastIt() throws {
    var wide = try message("> " + table.replacing("\n", with: "\n> ") + "\n\n```\n\(line)\n```", id: 0)
    wide.container.insets = Insets(all: 30)
    wide.bubble = { MessageBubble(around: $0, color: .clear) }
    try host.view.append(wide)
    #expect(host.view.elements[0].frame.x == 18)
    #expect(host.view.elements[0].frame.maxX == 302)
  }

  @Test func aTableFromTheRightRunsPastTheLeft() throws {
    try host.view.append(message("| \(String(repeating: "ש", count: 90)) | [סוף](/end) |\n|-|-|", id: 0))
    #expect(try host.element("סוף").frame.maxX < 0)
    host.send(.sidewaysWheel(-1000, at: Point(100, 10)))
    #expect(try abs(host.element("סוף").frame.x - 6.25) < 0.01)
  }
}
