import LinkPathJSON
import LinkPathMarkup

/// Reads a document's `spans`.
struct SpanReader {
  private static let keys: [String] = [
    "start", "end", "link", "kind", "id", "bold", "weight", "italic", "fontSize", "family", "monospace", "code",
    "language", "letterSpacing", "features", "variations", "color", "underline", "strikethrough", "spoiler", "isolate",
    "paragraph", "attachment", "background", "baseline", "fontScale", "stretch", "ruby",
  ]

  var unknown: UnknownKeys

  mutating func spans(in json: JSONValue?) throws(LinkPathError) -> [TextSpan<Int>] {
    guard let json else { return [] }
    guard let values = json.array else {
      throw LinkPathError(.invalidDocument, "spans: \(json.mismatch("a list").message)")
    }
    var spans: [TextSpan<Int>] = []
    spans.reserveCapacity(values.count)
    for value in values {
      do { spans.append(try span(value)) } catch {
        let code = error.code == .limitExceeded ? error.code : .invalidDocument
        throw LinkPathError(code, "spans[\(spans.count)]: \(error.message)")
      }
    }
    return spans
  }

  /// An object of a span's style keys. Any other key is an error.
  static func style(_ members: [JSONValue.Member]) throws(LinkPathError) -> TextStyle {
    var reader = SpanReader(unknown: UnknownKeys())
    var span = TextSpan(start: 0, end: 0)
    for member in members where !member.value.isNull {
      do { try reader.read(member.key, member.value, into: &span) } catch { throw error.located(at: member.key) }
      guard reader.unknown.warnings.isEmpty, span == TextSpan(start: 0, end: 0, style: span.style) else {
        throw LinkPathError(.invalidOption, "\(member.key.quoted) is not a style\(member.key.suggestion(from: keys))")
      }
    }
    return span.style
  }

  private mutating func span(_ json: JSONValue) throws(LinkPathError) -> TextSpan<Int> {
    var span = TextSpan(start: 0, end: 0)
    var start: Int?
    var end: Int?
    for member in json.members ?? [] {
      if member.key.isSame(as: "start") {
        start = member.value.integer
      } else if member.key.isSame(as: "end") {
        end = member.value.integer
      } else if !member.value.isNull {
        do { try read(member.key, member.value, into: &span) } catch { throw error.located(at: member.key) }
      }
    }
    guard let start, let end else {
      throw LinkPathError(.invalidDocument, "a span is an object with the whole numbers \"start\" and \"end\"")
    }
    span.start = start
    span.end = end
    return span
  }

  private mutating func read(_ key: String, _ value: JSONValue, into span: inout TextSpan<Int>) throws(LinkPathError) {
    switch key {
    case "link": span.link = LinkTarget(url: try value.asString(), kind: span.link?.kind)
    case "bold":
      let weight = try value.asBool() ? 700 : 400
      span.style.weight = span.style.weight ?? weight
    case "italic": span.style.isItalic = try value.asBool()
    case "kind": span.link = LinkTarget(url: span.link?.url, kind: LinkKind(rawValue: try value.asString()))
    case "id": span.id = SpanID(json: value)
    case "weight": span.style.weight = try value.asInteger()
    case "fontSize": span.style.fontSize = try value.asNumber()
    case "family": span.style.family = try value.asString()
    case "monospace": span.style.isMonospace = try value.asBool()
    case "code": span.style.isCode = try value.asBool()
    case "language": span.style.language = try value.asString()
    case "letterSpacing": span.style.letterSpacing = try value.asNumber()
    case "features": span.style.features = try Self.tagged(value).mapValues { Int($0.clamped(0, 65535)) }
    case "variations": span.style.variations = try Self.tagged(value)
    case "color": span.style.color = try value.asColor()
    case "underline": span.style.isUnderlined = try value.asBool()
    case "strikethrough": span.style.isStruckThrough = try value.asBool()
    case "spoiler": span.style.isSpoiler = try value.asBool()
    case "background": span.style.background = try value.asColor()
    case "baseline": span.style.baseline = try value.choice() as TextStyle.Baseline
    case "fontScale": span.style.fontScale = try value.asNumber()
    case "stretch": span.style.stretch = try value.asNumber()
    case "ruby": span.ruby = try value.asString()
    case "isolate": span.isolate = try value.choice() as WritingDirection
    case "paragraph":
      try checkKeys(of: value, in: "paragraph", known: ["indent", "firstIndent", "direction"])
      span.paragraph = ParagraphStyle(
        indent: try value["indent"]?.asNumber() ?? 0, firstIndent: try value["firstIndent"]?.asNumber(),
        direction: try value["direction"]?.choice())
    case "attachment":
      try checkKeys(of: value, in: "attachment", known: ["width", "height", "descent", "url"])
      let size = try value.asSize()
      span.attachment = AttachmentBox(
        width: size.width, height: size.height, descent: try value["descent"]?.asNumber() ?? 0,
        url: try value["url"]?.asString())
    case "url", "href": unknown.note(key, in: " of a span, whose target is \"link\",", known: [])
    default: unknown.note(key, in: " of a span", known: Self.keys)
    }
  }

  private mutating func checkKeys(of json: JSONValue, in name: String, known: [String]) throws(LinkPathError) {
    guard let members = json.members else { throw json.mismatch("an object with \(known.joined(separator: ", "))") }
    for member in members where !known.contains(member.key) {
      unknown.note(member.key, in: " of \(name)", known: known)
    }
  }

  /// An object such as `{"liga": false, "ss01": 1}`, or a list such as `["-liga", "tnum"]`.
  private static func tagged(_ json: JSONValue) throws(LinkPathError) -> [String: Double] {
    var values: [String: Double] = [:]
    if let members = json.members {
      for member in members {
        values[member.key] = if let isOn = member.value.bool { isOn ? 1 : 0 } else { try member.value.asNumber() }
      }
      return values
    }
    for tag in try json.asList({ tag throws(LinkPathError) in try tag.asString() }) {
      values[String(tag.drop { $0 == "-" || $0 == "+" })] = tag.first == "-" ? 0 : 1
    }
    return values
  }
}
