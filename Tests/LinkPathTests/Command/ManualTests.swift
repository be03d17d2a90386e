import Foundation
import LinkPathDocuments
import LinkPathJSON
import Testing

/// Keeps the manual true. Its Swift is built by `make test-manual`.
struct ManualTests {
  static let pages =
    ["README.md", "CHANGELOG.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: "\(projectRoot)/docs")) ?? []).filter {
      $0.hasSuffix(".md")
    }.map { "docs/\($0)" }

  private static func consoleBlocks(of page: String) throws -> [Substring] {
    try contents(of: page).matches(of: /(?s)```console\n(.*?)\n```/).map(\.1)
  }

  @Test func itIsShort() throws {
    #expect(Self.pages.contains("docs/view.md"))
    #expect(Self.pages.count { $0.hasPrefix("docs/") } <= 20)
    let words = try Self.pages.flatMap { try contents(of: $0).split(whereSeparator: \.isWhitespace) }
    #expect(words.count <= 18_000)
  }

  /// A block that is indented, or fenced in another way, would never be run.
  @Test func everyCommandIsInABlockThatIsRun() throws {
    let run = try Self.pages.flatMap(Self.consoleBlocks).joined(separator: "\n").matches(of: /(?m)^\$\s/)
    let written = try Self.pages.map(contents).joined().matches(of: /(?m)^[ >]*\$\s/)
    #expect(run.count == written.count)
    #expect(run.count >= 10)
  }

  @Test(arguments: try pages.flatMap(consoleBlocks))
  func commandsPrintWhatThePageShows(block: Substring) throws {
    let lines = block.split(separator: "\n", omittingEmptySubsequences: false)
    let commands = lines.filter { $0.hasPrefix("$ ") }.map { $0.dropFirst(2) }
    let shell = try Shell("set -e; ln -s $ROOT/Examples .; mkdir .build\n" + commands.joined(separator: "\n"))
    #expect(shell.status == 0)
    #expect(shell.errors == "")
    #expect(shell.output == lines.filter { !$0.hasPrefix("$ ") }.map { $0 + "\n" }.joined())
  }

  @Test(arguments: pages)
  func linksLeadSomewhere(page: String) throws {
    let text = try contents(of: page)
    let targets = try AttributedText(markdown: text, detecting: []).links.compactMap(\.url)
    let prose = text.replacing(/(?s)```.*?```/, with: "")
    #expect(targets.count == prose.ranges(of: "](").count - prose.ranges(of: "![").count)
    for target in targets + text.matches(of: /images\/[\w.]+/).map({ (page.hasPrefix("docs") ? "" : "docs/") + $0.0 }) {
      let parts = target.split(separator: "#")
      let path = (page.hasPrefix("docs") ? "docs/" : "") + parts[0]
      #expect(exists("\(projectRoot)/\(path)"), "\(target)")
      if parts.count > 1 {
        #expect(try contents(of: path).lowercased().contains("# \(parts[1].replacing("-", with: " "))\n"), "\(target)")
      }
    }
  }

  @Test func theReadmeLeadsToEveryPage() throws {
    let readme = try contents(of: "README.md")
    for page in Self.pages.dropFirst() { #expect(readme.contains("(\(page))")) }
  }

  @Test func everyOptionIsInTheManualAndTheSchema() throws {
    let schema = try JSONValue(parsing: contents(of: "docs/schemas/document.schema.json"))
    let keys = schema["$defs"]?["document"]?["properties"]?.members?.map(\.key) ?? []
    let page = try contents(of: "docs/json.md")
    #expect(keys == ["id", "text", "markdown", "html", "rects", "spans"] + OptionTable.all.map(\.info.key))
    for key in keys { #expect(page.contains("`\(key)`")) }
  }

  @Test(.enabled(if: exists("/usr/lib/python3/dist-packages/jsonschema"), "make test installs jsonschema"))
  func realInputAndOutputFitTheSchemas() throws {
    let documents = try ["layout", "label", "input"].flatMap { try fixtureLines("cases/\($0).jsonl") }
      .compactMap { try JSONValue(parsing: $0)["input"] }.filter {
        $0["content"] ?? $0["facets"] ?? $0["caption"] == nil
      }
    let script = """
      check() { cat >all.json; /usr/bin/python3 -m jsonschema -i all.json $ROOT/docs/schemas/$1.schema.json && grep -o '"error"' all.json | wc -l; }
      check document <documents.json
      linkpath layout documents.json --json --range 0,2 | check result
      linkpath hit $ROOT/Tests/Fixtures/services.jsonl --json --at 30,5 --at 999,999 --morph 0,0,99,99 | check result
      linkpath links $ROOT/Tests/Fixtures/cards/posts.jsonl --json | check result
      linkpath render $ROOT/Tests/Fixtures/cards/posts.jsonl --json --view card --list-images | check result
      linkpath wrap --text '[[0, 0, 9, 9]]' --morph 0,0,99,99 --json | check result
      linkpath render --text a.com -o a.svg --json | check result
      linkpath place --screen 390x844 --source 20,300,180,48 --menu 250x176 --json | check result
      """
    let shell = try Shell(script, files: ["documents.json": Array(JSONValue.array(documents).text.utf8)])
    // Four documents are rects, one has a negative width and one is nested too deep.
    #expect(shell.output == "0\n6\n0\n0\n0\n0\n0\n0\n", "\(shell.errors.suffix(600))")
  }
}
