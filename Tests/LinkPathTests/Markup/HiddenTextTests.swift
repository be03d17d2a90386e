import LinkPathMarkup
import Testing

/// What a browser does not show is not text.
struct HiddenTextTests {
  @Test(arguments: [
    "a <script/>secret()</script> c", "a <style/>secret</STYLE\n> c", "a <script></scripts>secret</script> c",
    "a <span hidden/>secret</span> c", "a <b hidden><p>secret</p></b> c",
    "a <svg><path/><title/>secret</svg> c", "a <svg/> c", "a <dialog>secret</dialog> c",
    "a <video><source>secret</video> c", "a <i style='visibility : collapse'>secret</i> c",
    "<table><tr hidden><td>secret</tr><tr><td>a<td hidden>secret<td>c</table>",
    "<noscript>secret<img></noscript>a c", "<noscript><p>secret</noscript>a c", "<dialog><p>secret</dialog>a c",
    "a <svg><title>secret</title\n></svg\n> c", "a <svg></></svg> c", "a <b id id hidden>secret</b> c",
    "a <x-a hidden></x-b>secret<x-c></x-a> c",
    "<noscript><a href=a><div hidden></noscript>a&#32;c", "a c<x-a hidden></x-b>secret",
    "<x-a hidden><p>secret</x-a>a&#32;c", "a <b a a/hidden>secret</b> c",
    "<ul hidden><pre>secret</pre><li>secret</ul>a c", "<div hidden/>secret</div>a c",
    "a <svg>\(String(repeating: "<g/>", count: 300))</svg> c",
  ])
  func inHTML(html: String) throws {
    let text = try AttributedText(html: html)
    #expect(text.string.replacing("\t", with: " ") == "a c")
    #expect(text.warnings.isEmpty)
  }

  @Test(arguments: [
    ("a <script>secret()</script> c", "a c"), ("a <style>*secret* <b></style> c", "a c"),
    ("a <textarea>[secret](x)</textarea> c", "a c"), ("a <span hidden/>secret</span> c", "a c"),
    ("a <script>secret *x</script> c*", "a c"), ("a <script>secret\n\n- secret\n\nsecret</script> c", "a c"),
    ("a\n\n<div hidden>\n\nsecret\n\n<div>\n\n1. secret\n\n</div>\n\nsecret\n\n</div>\n\nc", "a\n\nc"),
    ("<textarea>\nsecret\n\nsecret\n\n</textarea>\n\nc", "c"),
    ("<div>a <div hidden>\n\nsecret\n\n</div> b <div hidden>\n\nsecret\n\n</div> c</div>", "a b c"),
    ("a <span hidden>secret\n\n- secret\n\n***\n\nsecret</span> c", "a\n\nc"), ("a <select id=b>secret\n\nc", "a\n\nc"),
    ("<div><!-- secret\n\nc", "c"), ("<div title='secret\n\nc", "c"), ("a <b hidden>secret\n\nc", "a\n\nc"),
    ("a <my-tag hidden>secret</my-tag> c", "a c"), ("<p hidden>\n\nsecret\n\n</p>\n\nc", "c"),
    ("a <svg/> <wbr hidden> c", "a c"),
    ("<!-- <script> -->\n\nc", "c"), ("<div>\n<a href=\"secret\n\nc", "c"),
    ("a <i hidden>secret <b hidden>secret</i> secret</b> c", "a c"),
  ])
  func inMarkdown(markdown: String, shown: String) throws {
    let text = try AttributedText(markdown: markdown)
    #expect(text.string == shown)
    #expect(text.links.isEmpty)
    #expect(text.warnings.isEmpty)
  }

  @Test func whatAnUnclosedElementHidesIsReported() throws {
    let html = try AttributedText(html: "a <script src=x />secret")
    #expect(html.string == "a")
    #expect(html.warnings.map(\.code) == [.unreadContent])
    let markdown = try AttributedText(markdown: "*a <script>secret* secret\n\nc")
    #expect(markdown.string == "a\n\nc")
    #expect(markdown.warnings.map(\.code) == [.unreadContent])
  }

  @Test(arguments: ["<tg-spoiler>b</tg-spoiler>", "<span class=tg-spoiler>b</span>", "<span data-mx-spoiler>b</span>"])
  func aChatsSpoilerStaysOne(html: String) throws {
    let text = try AttributedText(html: "a \(html)")
    #expect(try text.style(of: "b").isSpoiler == true)
    #expect(try text.style(of: "a").isSpoiler == nil)
  }
}
