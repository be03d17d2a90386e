import Foundation
import LinkPathJSON
import LinkPathMarkup
import LinkPathRendering
import Testing

/// HTML and PDF as things to read.
struct DocumentTests {
  private static let markdown = """
    # Winter (2) é

    Trains run **every** half hour, as [the new timetable](https://example.com) says.

    שלום עולם יפה

    - [x] done

    | day | time |
    |---|---|
    | | noon |
    """

  private func picture(_ markdown: String = markdown, _ change: (inout PictureOptions) -> Void = { _ in }) throws
    -> Picture
  {
    var options = PictureOptions(view: .text)
    change(&options)
    return try Picture(grid(AttributedText(markdown: markdown), width: 120) { $1.language = "en-GB" }, options: options)
  }

  private func read(_ pdf: [UInt8], with command: String) throws -> String {
    let shell = try Shell(command, files: ["a.pdf": pdf])
    #expect(shell.status == 0, "\(shell.errors)")
    #expect(shell.errors.isEmpty, "\(shell.errors)")
    return shell.output
  }

  @Test(.enabled(if: exists("/usr/bin/chromium"), "make test-browser installs Chromium"))
  func aBrowserFindsTheTextOverItsGlyphsAndTellsItsStructure() throws {
    let picture = try picture()
    // `computedRole` and `computedName` are read from the accessibility tree.
    let probe = """
      <script>
      const parts = [...document.querySelectorAll("main *")].filter(each => !each.dataset.length && !each.matches(".flow"));
      const roles = parts.map(each => each.computedRole).filter(role => !["", "none", "generic", "rowgroup"].includes(role));
      const names = ["h1", "a"].map(name => document.querySelector(`main ${name}`).computedName.trim());
      const found = ["run every half hour, as the new timetable says", "עולם יפה"].map(words => find(words));
      getSelection().removeAllRanges();
      find("every");
      const { x, y, width, height } = getSelection().getRangeAt(0).getBoundingClientRect();
      const direction = document.querySelector("p[dir=rtl]").textContent.trim();
      document.title = JSON.stringify([roles.join(" "), names, found, [x, y + height / 2, width], direction, document.documentElement.lang]);
      </script>
      """
    let report = try browserReport(on: picture.html() + probe)
    #expect(
      report[0]?.string == "heading paragraph link paragraph list listitem checkbox paragraph "
        + "table row columnheader paragraph columnheader paragraph row cell cell paragraph")
    #expect(report[1]?.text == #"["Winter (2) é","the new timetable"]"#)
    #expect(report[2]?.text == "[true,true]")
    let layout = try #require(picture.layout)
    let word = try layout.rects(of: layout.text.range(of: "every"))[0].rect.applying(picture.canvas.transform)
    for (found, wanted) in zip(report[3]?.array ?? [], [word.x, word.center.y, word.width]) {
      #expect(abs((found.number ?? 0) - wanted) < 2)
    }
    #expect(report[4]?.string == "שלום עולם יפה")
    #expect(report[5]?.string == "en-GB")
  }

  @Test(.enabled(if: exists("/usr/bin/pdfinfo"), "make test installs poppler"))
  func aPDFIsTaggedAndHasItsTitleAndLanguage() throws {
    let pdf = try picture().pdf()
    let info = try read(pdf, with: "pdfinfo a.pdf")
    #expect(info.contains(/Title: +Winter \(2\) é\n/))
    #expect(info.contains(/Tagged: +yes/))
    let tags = try read(pdf, with: "pdfinfo -struct a.pdf").matches(of: /(?m)^ *([A-Z]\w*)/).map(\.1)
    #expect(
      tags.filter { $0 != "Span" && $0 != "Object" }.joined(separator: " ")
        == "Part H1 P Link Link P L LI LBody P Table TR TH P TH P TR TD TD P")
    // That is en-GB in UTF-16.
    #expect(String(decoding: pdf, as: UTF8.self).contains("/Lang <FEFF0065006E002D00470042>"))
  }

  @Test(
    .enabled(if: exists("/usr/bin/pdftotext"), "make test installs poppler"), arguments: ["שלום עולם", "مرحبا بكم"])
  func rightToLeftTextComesOutInReadingOrder(words: String) throws {
    #expect(
      try read(picture(words).pdf(), with: "pdftotext a.pdf -").unicodeScalars.firstRange(of: words.unicodeScalars)
        != nil)
  }

  @Test(.enabled(if: exists("/usr/bin/pdfinfo"), "make test installs poppler"))
  func pagesBreakBetweenLinesAndALinkIsLiveOnBoth() throws {
    // Lines are 20 high, and the margins leave room for two and a half.
    let paged = try picture("one\\\n[two\\\nthree](https://example.com)\\\nfour\\\nfive") {
      $0.pageSize = Size(width: 200, height: 74)
    }
    #expect(paged.pageCanvases.map { ($0.origin.y - paged.canvas.origin.y).rounded() } == [0, -40, -80])
    let pdf = try paged.pdf()
    let pages = try read(pdf, with: "pdftotext a.pdf -").split(separator: "\u{C}").map { $0.split(separator: "\n") }
    #expect(pages == [["one", "two"], ["three", "four"], ["five"]])
    #expect(try read(pdf, with: "pdfinfo -url a.pdf").matches(of: /(\d) +Annotation/).map(\.1) == ["1", "2"])
  }

  @Test(.enabled(if: exists("/usr/bin/pdftotext"), "make test installs poppler"))
  func aHeadingStaysWithItsText() throws {
    let pdf = try picture("a\n\n###### b\n\nc") { $0.pageSize = Size(width: 200, height: 90) }.pdf()
    #expect(try read(pdf, with: "pdftotext a.pdf -").filter { $0 != "\n" } == "a\u{C}bc\u{C}")
  }

  @Test func titlesAndBylinesStayText() throws {
    let trap = #"</title>"><b id=x>"#
    let page = try picture("a") { options in
      options.view = .card
      options.title = trap
      options.byline = Byline(name: trap, handle: trap, date: trap)
    }
    #expect(!page.html().contains("<b id"))
    #expect(!page.svg().contains("<b id"))
  }

  private func letters(_ text: String) -> [Unicode.Scalar] {
    text.decomposedStringWithCompatibilityMapping.unicodeScalars.filter(\.properties.isAlphabetic)
  }

  @Test(arguments: 0..<40)
  func anyLayoutIsReadWholeAndInOrder(seed: Int) throws {
    var dice = Dice(seed: seed)
    let layout = try dice.layout()
    var options = PictureOptions(view: dice.pick([.text, .card, .debug]))
    options.pageSize = dice.pick([nil, Size(width: 120, height: 90)])
    let picture = try Picture(layout, options: options)
    let main = try #require(picture.html().firstMatch(of: /(?s)<main.*<\/main>/)).0
    let inPage = letters(String(main).replacing(/<[^>]*>/.matchingSemantics(.unicodeScalar), with: ""))
    if !layout.isTruncated { #expect(inPage == letters(layout.text.string)) }
    // Poppler orders right-to-left and vertical text in its own way.
    let drawn = try #require(picture.layout).lines.flatMap { $0.runs + $0.rubyRuns }.map(\.text).joined()
    let legend = /line|rect|mask|bubble|center|anchor/
    let inPDF = try read(picture.pdf(), with: "pdftotext -raw a.pdf -").replacing(legend, with: "")
    #expect(letters(inPDF).sorted() == letters(drawn).sorted())
  }

  @Test func aLinkToAPlaceInTheTextGoesThere() throws {
    let markdown = "[a](#the-fares) [b](#End) [c](#nowhere) [d](#)\n\nx\n\n###### The fares!\n\ny\n\n<p id=End>z</p>"
    let paged = try picture(markdown) { $0.pageSize = Size(width: 200, height: 90) }
    let pdf = try paged.pdf()
    let pages = try read(pdf, with: "pdftotext a.pdf -").split(separator: "\u{C}")
    let wanted = try ["The fares", "z", "a b"].map { words in try #require(pages.firstIndex { $0.contains(words) }) + 1
    }
    #expect(Set(wanted).count == 3)
    let destinations = try read(pdf, with: "pdfinfo -dests a.pdf").matches(of: /(\d+) \[.*"to-(\d)"/)
    #expect(destinations.map { "\($0.2) on \($0.1)" }.sorted() == zip([0, 1, 3], wanted).map { "\($0) on \($1)" })
    #expect(try !read(pdf, with: "pdfinfo -url a.pdf").contains("#"))
    let page = try picture(markdown).html()
    #expect(page.contains(##"href="#to-1""##))
    #expect(page.contains(#"id="to-1""#))
  }

  @Test(arguments: ["aaaa bbbb cccc dddd eeee gggg", "aaaa bbbb cccc [dddd](/a) eeee", "שלום עולם יפה מאוד היום ומחר"])
  func theSpaceAtALinesEndIsInThePDFsText(words: String) throws {
    let picture = try picture(words)
    #expect(picture.layout?.lines.count == 2)
    // Unlike pdftotext, this prints the spaces that are there and makes up none.
    let pieces = try read(picture.pdf(), with: "pdfinfo -struct-text a.pdf").matches(of: /"(.*)"/).map(\.1)
    #expect(pieces.joined().count { $0 == " " } == words.count { $0 == " " })
  }

  @Test func aPDFHoldsAnImageOnceHoweverOftenItShows() throws {
    let pdf = try picture("🎉 a 🎉\n\n# 🎉").pdf()
    #expect(String(decoding: pdf, as: UTF8.self).matches(of: /\/x\d+ \d+ 0 R/).count <= 1)
    let listing = try read(pdf, with: "pdfimages -list a.pdf")
    let objects = listing.matches(of: /\d image .* (\d+) +0\s/).map(\.1)
    #expect(objects.count == 3)
    #expect(Set(objects).count == 1)
  }

  /// The font's `a` is a square, and half as wide at `wdth` 50.
  @Test(arguments: [(100.0, 400), (50, 200)]) func aPDFKeepsAVariableFontsAxes(width: Double, area: Int) throws {
    let engine = try LayoutEngine(fonts: FontCollection(paths: [fixtureFont("axes.ttf")]))
    let text = try AttributedText("a", style: TextStyle().with(\.variations, ["wdth": width, "opsz": 12]))
    let layout = try engine.layout(text, in: Container(width: 50), options: TextOptions(fontSize: 20))
    let script = "pdftoppm -r 720 -gray a.pdf | tr -cd '\\000-\\177' | wc -c"
    let dark = try #require(Int(read(Picture(layout).pdf(), with: script).dropLast()))
    #expect(abs(dark / 100 - area) < 20)
  }
}
