import LinkPathDocuments
import Testing

struct OptionTests {
  @Test(arguments: [
    "for command in links hit layout wrap render place; do linkpath $command --help; done; linkpath --help",
    "linkpath manual | tr -d '\\\\'", "linkpath completions bash", "linkpath completions zsh",
    "linkpath completions fish | sed 's/ -l / --/'",
  ])
  func everyFlagIsOffered(script: String) throws {
    let shell = try Shell(script)
    #expect(shell.status == 0)
    #expect(OptionTable.all.map(\.info.flag).filter { !shell.output.contains("--\($0)") } == [])
  }

  @Test func allMeansEveryKindOfLink() throws {
    let shell = try Shell("linkpath links --json --detect all --text 'a.com a@b.com @c #d +44 20 7946 0958'")
    let kinds = try shell.json["links"]?.array?.map { $0["kind"]?.string }
    #expect(kinds == ["url", "email", "mention", "hashtag", "phone"])
  }

  @Test func chatOptionsReachTheResult() throws {
    let shell = try Shell(
      """
      linkpath links --json --from markdown --text '![a](i) @b' --family 'Noto Sans Mono' --font-size 10 --line-height 2 \\
        --image-sizes '{"i": [10.3, 8]}' --trailing-box 30x12 --pixel-scale 1 --detect mention \\
        --mention-url 'https://example.com/{}' --padding 1,0 --radius 0 --style-sheet '{"paragraph": {"padding": [0, 1, 0, 0]}}'
      """)
    let result = try shell.json
    // The image is from 10 to 20.3, then come a space and the link.
    #expect(result["links"]?[0]?["url"]?.string == "https://example.com/b")
    #expect(result["links"]?[0]?["bubble"]?.string == "M25 0L25 20L39 20L39 0Z")
    #expect(result["trailingBox"]?["rect"]?["x"]?.number == 46)
    #expect(result["trailingBox"]?["onLastLine"]?.bool == true)
  }

  @Test func aRunGivesBackTheKeysOfItsSpan() throws {
    let style =
      ##""background": "#00ff00", "baseline": "sub", "features": {"tnum": 1}, "fontScale": 2, "variations": {"wdth": 90}"##
    let shell = try Shell(
      "linkpath layout --json", input: #"{"text": "a", "spans": [{"start": 0, "end": 1, \#(style)}]}"#)
    let found = try #require(shell.json["lines"]?[0]?["runs"]?[0]?["style"]?.members)
    #expect(try found.sorted { $0.key < $1.key } == Shell("cat", input: "{\(style)}").json.members)
  }
}
