import LinkPathJSON
import Testing

struct CommandTests {
  @Test(arguments: [
    ("", "name a command"), ("lnks", #"did you mean "links""#), ("links --widht 3", #"did you mean "--width""#),
    ("links --width", "needs a value"),
    ("links --width -5", "0 or more"), ("links --align centre", #"did you mean "center""#),
    ("links --at 1,2", "it is for hit, render"),
    ("links a b", "one FILE"), ("hit --at 5", "x, y"), ("render --text a", "-o FILE"),
    ("render -o a.gif", ".svg, .png, .pdf, .html"),
    ("render -o - --text a", "--format"), (#"links --defaults '{"font": 1}'"#, "not an option"),
    ("links --encoding nope", "not a known encoding"),
  ])
  func aBadCommandLineExitsWith2(arguments: String, message: String) throws {
    let shell = try Shell("linkpath \(arguments)")
    #expect(shell.status == 2, "\(shell.errors)")
    #expect(shell.errors.contains(message), "\(shell.errors)")
    #expect(shell.output.isEmpty, "\(shell.errors)")
  }

  @Test(arguments: [
    ("links none.txt", "cannot read none.txt"), ("links --text a --font none.ttf", "invalid-font"),
    ("hit --text a", "--at X,Y"),
    (#"links --from json --text '{"text": "a",}'"#, "column 14"),
    (#"links --from json --text '{"txet": "a"}'"#, #"did you mean "text""#),
    (
      #"links --from json --text '{"text": "a", "spans": [{"start": 0, "end": 1, "bold": 1}]}'"#,
      "spans[0]: bold: expected true or false"
    ),
    ("links --text a --line-height 24 --strict", #""24pt""#), ("links --text a >/dev/full", "No space left"),
    ("render --text a.com --at 200,5 -o a.png", "no link at"), ("place --text '{}'", #""screen""#),
  ])
  func badInputExitsWith1(arguments: String, message: String) throws {
    let shell = try Shell("linkpath \(arguments)")
    #expect(shell.status == 1, "\(shell.errors)")
    #expect(shell.errors.contains(message), "\(shell.errors)")
  }

  @Test func aFlagBeatsAKeyWhichBeatsADefault() throws {
    let document = #"{"text": "a", "align": "right", "width": 100, "insets": 1, "points": [[1, 1], [2, 2]]}"#
    let result = try Shell(
      #"linkpath hit --json --at 7,8 --insets 0,0,0,10 --defaults '{"width": 50, "lineHeight": "30pt"}'"#,
      input: document
    ).json
    let rect = try #require(result["lines"]?[0]?["rect"])
    #expect(abs((rect["x"]?.number ?? 0) + (rect["width"]?.number ?? 0) - 90) < 0.001)
    #expect(rect["height"]?.number == 30)
    #expect(result["hits"]?.array?.map { $0["point"]?.text } == [#"{"x":7,"y":8}"#])
  }

  @Test func aFailedLineDoesNotStopTheOthers() throws {
    let input =
      #"{"id": 1e2, "text": "a"}\#r\#n\#r\#n{"id": {"k": [1]}, "text": 5}\#r\#nnope\#n{"text": "b", "colour": 1}"#
    let shell = try Shell("linkpath links --jsonl", input: input)
    #expect(try shell.jsonLines.map { $0["id"]?.text } == ["1e2", #"{"k":[1]}"#, nil, nil])
    #expect(
      try shell.jsonLines.map { ($0["error"] ?? $0["warnings"]?[0])?["code"]?.string } == [
        nil, "invalid-document", "invalid-json", "unknown-key",
      ])
    #expect(shell.status == 1)
    #expect(shell.errors.contains("line 3:"))
    #expect(shell.errors.contains("line 4:"))
  }

  @Test func anEmptyReplyIsAnEmptyList() throws {
    #expect(try Shell("linkpath links --json", input: "[]\n").output == "[]\n")
  }

  @Test func anOverlongLineCostsOnlyItself() throws {
    let shell = try Shell(
      #"{ head -c 17000000 /dev/zero | tr '\0' a; echo; echo '{"text": "b"}'; } | linkpath links --jsonl"#)
    #expect(try shell.jsonLines.map { ($0["error"]?["code"] ?? $0["text"])?.string } == ["limit-exceeded", "b"])
  }

  @Test func jobsKeepTheOrder() throws {
    let input = (0..<3000).map { #"{"id": \#($0), "text": "\#(String(repeating: "ab ", count: $0 % 20))"}"# }.joined(
      separator: "\n")
    #expect(
      try Shell("linkpath links --jsonl --jobs 4", input: input).jsonLines.map { $0["id"]?.integer } == Array(0..<3000))
  }

  @Test func largeLinesAndBadOnesKeepTheirPlacesAmongOthers() throws {
    // The table has 600 cells, which is more than is laid out together with other lines.
    let table = "|a|a|a|\\n|-|-|-|\\n" + String(repeating: "a\\n", count: 199)
    let kinds = [#""text": "a""#, #""markdown": "\#(table)""#, #""text": "a", "width": -1"#, #""text": "a\nb""#]
    let input = (0..<12).map { #"{"id": \#($0), \#(kinds[$0 % 4])}"# }.joined(separator: "\n")
    let results = try Shell("linkpath links --jsonl", input: input).jsonLines
    #expect(results.map { $0["id"]?.integer } == Array(0..<12))
    #expect(results.map { $0["lines"]?.array?.count } == (0..<12).map { [1, 600, nil, 2][$0 % 4] })
  }

  @Test func anUnknownKeyOfBothTheTokensSpansAndTheTextsIsReportedOnce() throws {
    let spans = #""spans": [{"start": 0, "end": 1, "zz": 1}]"#
    let input = #"{"text": "a", "token": {"text": "m", \#(spans)}, \#(spans)}"#
    #expect(try Shell("linkpath links --jsonl", input: input).jsonLines.first?["warnings"]?.array?.count == 1)
  }

  @Test func resultsTooLargeToHoldComeWholeAndInOrder() throws {
    // Each result is over a megabyte, and each line is a batch of its own.
    let input = (0..<4).map { #"{"id": \#($0), "text": "\#(String(repeating: "\\n", count: 17_000))"}"# }
    let results = try Shell("linkpath links --jsonl --jobs 3", input: input.joined(separator: "\n")).jsonLines
    #expect(results.map { $0["id"]?.integer } == [0, 1, 2, 3])
    #expect(results.allSatisfy { $0["lines"]?.array?.count == 17_001 })
  }

  @Test func aServerCanLowerTheLimits() throws {
    let input = [#"{"text": "a"}"#, #"{"text": "a\nb\nc"}"#, ##"{"text": "#a #b"}"##, #"{"text": "a very long one"}"#]
    let shell = try Shell(
      "linkpath links --jsonl --limit-bytes 20 --limit-lines 2 --limit-links 1", input: input.joined(separator: "\n"))
    #expect(
      try shell.jsonLines.map { $0["error"]?["code"]?.string } == [nil] + repeatElement("limit-exceeded", count: 3))
    #expect(["lines: the limit is 2", "links: the limit is 1", "20 bytes"].allSatisfy(shell.errors.contains))
    #expect(try Shell("linkpath links --limit-bytes 3", input: "abcd").status == 1)
    #expect(try Shell("linkpath links --limit-lines 1000001", input: "a").status == 2)
  }

  @Test func aProgramThatWritesOneLineAndWaitsGetsItsAnswer() throws {
    let script =
      #"coproc linkpath links --jsonl --jobs 2; for id in 1 2; do echo "{\"id\": $id, \"text\": \"a\"}" >&${COPROC[1]}; read -t 60 -ru ${COPROC[0]} line; echo "$line"; done"#
    #expect(try Shell(script).jsonLines.map { $0["id"]?.integer } == [1, 2])
  }

  @Test func aClosedPipeEndsItQuietly() throws {
    let shell = try Shell(
      #"yes '{"text": "a"}' 2>/dev/null | linkpath links --jsonl | head -1 >/dev/null; echo ${PIPESTATUS[1]}"#)
    #expect(shell.output == "0\n")
    #expect(shell.errors.isEmpty)
  }

  @Test func controlCharactersNeverReachTheTerminalRaw() throws {
    let document =
      #"{"text": "a\u001b[2J\u009b\u202e", "\u001b": 1, "spans": [{"start": 0, "end": 7, "link": "\u001b]0;", "kind": "\u0007"}]}"#
    let shell = try Shell(
      "tee in.json | linkpath layout; linkpath hit in.json --at 1,1; linkpath links in.json --json", input: document)
    #expect(
      !(shell.output + shell.errors).unicodeScalars.contains { $0 != "\n" && $0.properties.generalCategory == .control }
    )
    #expect(shell.output.contains(#"\u{1B}[2J"#))
  }

  @Test(arguments: [
    ("txt", "é a.com\nb"), ("md", "é [a](b)\n\n    c\n    d"), ("html", "<pre>é\n<a href=b>a</a></pre>"),
    ("json", "{\n\"text\": \"é a.com\"}"), ("jsonl", "{\"text\": \"é\"}\n{\"text\": \"b\"}"),
  ])
  func aFileReadsTheSameHoweverItWasSaved(ending: String, clean: String) throws {
    let windows = clean.replacing("\n", with: "\r\n") + "\r\n"
    let (little, big) = (
      windows.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] },
      windows.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
    )
    let widest: [UInt8] = windows.unicodeScalars.flatMap { [UInt8($0.value & 255), UInt8($0.value >> 8), 0, 0] }
    let forms = [
      Array(clean.utf8), [0xEF, 0xBB, 0xBF] + windows.utf8, Array(clean.replacing("\n", with: "\r").utf8),
      [0xFF, 0xFE] + little, [0xFE, 0xFF] + big,
      [0xFF, 0xFE, 0, 0] + widest,
    ]
    let files = Dictionary(
      uniqueKeysWithValues: forms.enumerated().map { ("\($0).\($0 == 1 ? ending.uppercased() : ending)", $1) })
    let shell = try Shell(
      "for file in *; do linkpath links $file --json | cksum; done; linkpath links 0.* --json >&2", files: files)
    #expect(Set(shell.output.split(separator: "\n")).count == 1, "\(shell.output)")
    #expect(shell.errors.contains(#""text":"é"#), "\(shell.output)")
  }

  @Test(
    arguments: [
      ("windows-1252", [0x63, 0x61, 0x66, 0xE9], "café"),
      ("windows-1251", [0xEF, 0xF0, 0xE8, 0xE2, 0xE5, 0xF2], "привет"), ("shift_jis", [0x82, 0xA9, 0x82, 0xC8], "かな"),
      ("windows-1251", [0xFB, 0xEE, 0x28], "ыо("), ("utf-16le", [0x68, 0, 0x69, 0], "hi"),
      ("utf-16be", [0, 0x68, 0, 0x69], "hi"),
    ] as [(String, [UInt8], String)])
  func otherEncodingsAreRefusedUntilTheyAreNamed(name: String, bytes: [UInt8], text: String) throws {
    let shell = try Shell(
      "linkpath links a.txt; linkpath links a.txt --encoding \(name) --json", files: ["a.txt": bytes])
    #expect(shell.errors.contains("is not UTF-8 text; name the encoding with --encoding"))
    #expect(try shell.json["text"]?.string == text)
  }

  @Test func aByteOrderMarkWinsOverTheFlag() throws {
    let shell = try Shell(
      "linkpath links a.txt --encoding windows-1252 --json", files: ["a.txt": Array("\u{FEFF}café".utf8)])
    #expect(try shell.json["text"]?.string == "café")
  }

  @Test func verticalTextIsNotCutAtAWidthThatNobodyGave() throws {
    let text = String(repeating: "語", count: 100)
    let shell = try Shell(
      "linkpath links --text \(text) --writing-mode vertical-rl --height 16 --line-height 20pt --json")
    #expect(try shell.json["size"]?["width"]?.number == 2000)
  }

  @Test func picturesAreNumberedAndWrittenWholeOrNotAtAll() throws {
    let script = """
      linkpath render posts.json -o 'cards/{index}.svg'
      echo old >kept.png
      linkpath render posts.json -o kept.png
      (export LLVM_PROFILE_FILE=/dev/null; ulimit -f 1; linkpath render --text 'a long enough line' -o kept.png)
      find . -type f | sort; cat kept.png
      linkpath render --text a -o - --format png | head -c 4 | tail -c 3
      """
    let shell = try Shell(script, files: ["posts.json": Array(#"[{"text": "a"}, {"rects": [[0, 0, 9, 9]]}]"#.utf8)])
    #expect(shell.output == "./cards/0.svg\n./cards/1.svg\n./kept.png\n./posts.json\nold\nPNG")
    #expect(shell.errors.contains("cannot write kept.png"))
  }

  @Test func bashCompletesFlagsAndTheirValues() throws {
    let script =
      #"source <(linkpath completions bash); try() { COMP_WORDS=(linkpath "$@"); COMP_CWORD=$#; _linkpath; echo "${COMPREPLY[*]}"; }; try la; try links --line-; try render --view de"#
    #expect(try Shell(script).output == "layout\n--line-height --line-breaks --line-break-strictness\ndebug\n")
  }

  @Test func aPictureGoesWhereItsNameLeads() throws {
    let script = """
      echo old >log; linkpath render --text a --format svg -o /dev/stdout >>log; head -c 8 log; echo
      mkdir far; ln -s far/new.svg link.svg; linkpath render --text a -o link.svg; readlink link.svg; ls -A far
      linkpath render --text a -o $(printf 'x%.0s' {1..251}).svg; ls x* | wc -c
      ln -s loop.svg loop.svg; linkpath render --text a -o loop.svg
      """
    let shell = try Shell(script)
    #expect(shell.output == "old\n<svg\nfar/new.svg\nnew.svg\n256\n")
    #expect(shell.errors.contains("circle"))
  }

  @Test func aSignalLeavesNoDraft() throws {
    let script = """
      for round in 1 2 3 4 5; do
        yes '{"text": "a"}' 2>/dev/null | linkpath render --jsonl --jobs 4 -o "$round/{index}.svg" >/dev/null &
        until [ -e $round/20.svg ]; do sleep 0.01; done
        kill $!; wait $!; echo -n "$? "
      done
      find . -type f ! -name '*.svg'
      """
    #expect(try Shell(script).output == "143 143 143 143 143 ")
  }

  @Test func aMisspeltKeyInTheAccessoryFlagGetsAWarning() throws {
    let shell = try Shell(
      #"linkpath place --screen 390x844 --source 0,0,9,9 --menu 9x9 --accessory '{"width": 1, "height": 1, "egde": "top"}'"#
    )
    #expect(shell.errors.contains(#"did you mean "edge""#))
  }
}
