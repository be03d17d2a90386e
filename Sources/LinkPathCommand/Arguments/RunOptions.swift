import LinkPathDocuments
import LinkPathJSON

/// The settings that only flags can make, so that no document can make the program open a file.
struct RunOptions: Sendable {
  var printsJSON: Bool = false
  var isStream: Bool = false
  var isStrict: Bool = false
  var text: String?
  var encoding: String?
  var defaults: [JSONValue.Member] = []
  var jobs: Int = 1
  var format: InputFormat = .auto
  var fontPaths: [String] = []
  var fallbackFontPaths: [String] = []
  var usesSystemFonts: Bool = false
  var imageList: String?
  var listsImages: Bool = false
  var output: String?
  var pictureFormat: PictureFormat?

  static let common: [Option<RunOptions>] = [
    Option("text", "STRING", "read this instead of a file", syntax: .text) { $0.text = $1.string },
    Option("from", "the input's format (auto: by extension, or by its keys)") { $0.format = $1 },
    Option("json", "", "print JSON", syntax: .toggle) { to, value throws(LinkPathError) in
      to.printsJSON = try value.asBool()
    },
    Option("jsonl", "", "read and print JSON Lines, one answer for each line", syntax: .toggle) {
      to, value throws(LinkPathError) in
      to.isStream = try value.asBool()
    },
    Option("jobs", "N", "threads for --jsonl; the order is kept (1)") { to, value throws(LinkPathError) in
      to.jobs = try value.asCount(in: 1...256)
    },
    Option("defaults", "JSON", "options that documents may override") { to, value throws(LinkPathError) in
      guard let members = value.members else { throw value.mismatch(#"an object such as {"width": 280}"#) }
      to.defaults = members
    },
    Option("encoding", "NAME", "the encoding of input that has no byte-order mark (UTF-8)", syntax: .text) {
      to, value throws(LinkPathError) in
      _ = try Transcoder(encoding: value.asString())
      to.encoding = value.string
    },
    Option("strict", "", "make warnings errors", syntax: .toggle) { to, value throws(LinkPathError) in
      to.isStrict = try value.asBool()
    },
  ]

  static let reading: [Option<RunOptions>] = [
    Option("font", "FILE", "a font to use before the bundled ones; repeats", syntax: .repeatedText) { to, value in
      to.fontPaths = value.array?.compactMap(\.string) ?? []
    },
    Option("fallbackFont", "FILE", "a font to use after the bundled ones; repeats", syntax: .repeatedText) {
      to, value in
      to.fallbackFontPaths = value.array?.compactMap(\.string) ?? []
    },
    Option("systemFonts", "", "use installed fonts for families and as the last fallback", syntax: .toggle) {
      to, value throws(LinkPathError) in
      to.usesSystemFonts = try value.asBool()
    },
    Option("images", "FILE", "a JSON object from URLs to image files, which lie relative to it", syntax: .text) {
      $0.imageList = $1.string
    },
  ]

  static let drawing: [Option<RunOptions>] = [
    Option("output", "FILE", "where to write: - for standard output; {index} or {id} for a batch", syntax: .text) {
      $0.output = $1.string
    },
    Option("format", "the picture's format (by the file's extension)") { (to, format: PictureFormat) in
      to.pictureFormat = format
    },
    Option("listImages", "", "draw nothing, and print the images that the picture needs", syntax: .toggle) {
      to, value throws(LinkPathError) in
      to.listsImages = try value.asBool()
    },
  ]
}
