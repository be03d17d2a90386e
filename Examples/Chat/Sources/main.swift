// A conversation with names, times and an answer that arrives a few letters at a time. It writes the picture to the
// path that it is given.
import Foundation
import LinkPathDisplay
import LinkPathFonts
import LinkPathMarkup
import LinkPathRendering

let answer: String = """
  ## Ferries on Sunday

  There are **three** crossings, by [the winter timetable](https://example.com/winter):

  | Leaves | Boat | Fare |
  |:-|:-|-:|
  | 07:15 | [the early freight boat](https://example.com/freight) | €4.50 |
  | 12:00 | Foot passengers only | €12.00 |
  | 18:40 | Cars too | €12.00 |

  Ask for the next one with `curl`:

  ```sh
  curl example.com/next?day=sun
  ```

  > Boats stay in port above force 8.

  - [x] Book the car
  - [ ] Bring a coat
  """

let engine: LayoutEngine = LayoutEngine(fonts: .bundled)

func message(from name: String? = nil, _ markdown: String, isPartial: Bool = false) throws -> AttributedText {
  let body = try AttributedText(markdown: markdown, options: MarkdownOptions(softBreaks: .line, isPartial: isPartial))
  guard let name else { return body }
  return try AttributedText(name + "\n", style: TextStyle(fontSize: 13, weight: 700, color: RGBAColor(hex: 0xB3541E)))
    + body
}

var question: AttributedText = try message("When do the ferries run on *Sunday*?")
try question.append(" (edited)", style: TextStyle(fontSize: 12, color: RGBAColor(hex: 0x6E7781)))

var streamed: Bubble?
for count in stride(from: 1, to: answer.count, by: 4) {
  let text = try message(from: "Harbour bot", String(answer.prefix(count)), isPartial: true)
  streamed = try Bubble(text, time: "09:41", engine: engine, earlier: streamed)
  if count % 60 == 1 {
    print("after \(count): …\(String(text.string.suffix(28)).debugDescription), \(text.links.count) links")
  }
}

let conversation: [(bubble: Bubble, isOwn: Bool)] = [
  (try Bubble(question, time: "09:40", engine: engine), true),
  (try Bubble(message(from: "Harbour bot", answer), time: "09:41", engine: engine, earlier: streamed), false),
  (try Bubble(message("Thanks! 🎉"), time: "09:42", engine: engine), true),
  (try Bubble(message("תודה, נתראה ביום ראשון"), time: "09:43", engine: engine), true),
]

let width: Double = 420
let margin: Double = 12
var marks: [DisplayList.Mark] = []
var y: Double = margin
for (bubble, isOwn) in conversation {
  let corner = Point(x: isOwn ? width - margin - bubble.frame.width : margin, y: y)
  marks.append(bubble.mark(at: corner, color: RGBAColor(hex: isOwn ? 0xD9ECFF : 0xFFFFFF)))
  y += bubble.frame.height + margin / 2
  let kinds = bubble.layout.blocks.filter { $0.depth == 0 }.map(\.kind.rawValue).joined(separator: " ")
  print("\(kinds); the time is \(bubble.stamp.isOnLastLine ? "on" : "under") the last line")
}
let size: Size = Size(width: width, height: y + margin / 2)
marks.insert(.fill(Outline(Rect(x: 0, y: 0, width: size.width, height: size.height)), RGBAColor(hex: 0xEDF0F3)), at: 0)
let picture: [UInt8] = try DisplayRenderer().png(of: DisplayList(marks), size: size, scale: 2)
try Data(picture).write(to: URL(filePath: CommandLine.arguments.dropFirst().first ?? "chat.png"), options: .atomic)
