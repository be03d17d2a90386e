import LinkPathJSON
import Testing

struct MorphCommandTests {
  private let square = "--padding 0 --radius 0 --json"
  /// On a grid of 6 by 20, the links are at 0 and 18, and 12 wide.
  private let links = "--from markdown --text '[aa](/a) [bb](/b)' --family monospace --font-size 10 --line-height 2"

  private func frames(_ command: String) throws -> [String]? {
    try JSONValue(parsing: Shell("linkpath \(command) \(square)").output)["frames"]?.array?.compactMap(\.string)
  }

  @Test func wrapListsTheFramesThatAreAskedFor() throws {
    let document = #"{"rects": [[0, 0, 10, 10]], "morph": {"card": [20, 20, 30, 30], "radius": 0, "at": [0.5, 1]}}"#
    #expect(try frames("wrap --text '\(document)'") == ["M10 10L10 30L30 30L30 10Z", "M20 20L20 50L50 50L50 20Z"])
    #expect(try frames("wrap --text '[[0, 0, 10, 10]]' --morph 20,20,30,30")?.count == 5)
  }

  @Test(arguments: [("links", 0), ("links --link 1", 18), ("links --at 20,5", 18), ("hit --at 99,5 --at 20,5", 18)])
  func theLinkThatIsPickedMorphs(command: String, left: Int) throws {
    let first = try #require(frames("\(command) \(links) --morph 0,0,99,99")?.first)
    #expect(first.hasPrefix("M\(left) 0L"))
  }

  @Test func aHitThatMissesHasNoFrames() throws {
    #expect(try Shell("linkpath hit --at 99,5 \(links) --morph 0,0,99,99 --json").output.contains(#""frames":null"#))
  }

  @Test(arguments: [
    ("--morph 0,0,9", "x, y, width, height"), ("--morph 0,0,0,9", "no area"), (#"--morph '{"at": [1]}'"#, "card"),
    (#"--morph '{"card": [0, 0, 9, 9], "at": [50]}'"#, "from 0 to 1"),
    (#"--morph '{"card": [0, 0, 9, 9], "r": 1}'"#, "\"r\""),
    ("--morph 0,0,9,9 --link 2", "no visible link 2"), ("--morph 0,0,9,9 --at 99,5", "no link at"),
  ])
  func aMistakeIsNamed(flags: String, cause: String) throws {
    let shell = try Shell("linkpath links \(links) \(flags)")
    #expect(shell.status != 0)
    #expect(shell.errors.contains(cause), "\(shell.errors)")
  }
}
