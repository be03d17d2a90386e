import LinkPathJSON
import LinkPathMarkup

extension OptionTable {
  package static let pictures: [Option<Settings>] = [
    Option("view", "what to draw (highlight)") { $0.picture.options.view = $1 },
    link,
    Option("theme", "the colours (light, or dark on a dark background)") { (to, theme: PictureSettings.Theme) in
      to.picture.theme = theme
    },
    Option("background", "COLOR", "a colour such as #fff, or transparent", syntax: .text) {
      to, value throws(LinkPathError) in
      to.picture.options.background = try value.asColor()
    },
    Option("scale", "N", "pixels for each point (2 for PNG, otherwise 1)") { to, value throws(LinkPathError) in
      guard try value.asNumber() > 0 else { throw value.mismatch("a number above 0") }
      to.picture.options.scale = value.number
    },
    Option("canvas", "WxH", "a fixed size in pixels, with the text fitted and centred") {
      to, value throws(LinkPathError) in
      let size = try (value.string.map(JSONValue.init(listing:)) ?? value).asSize()
      guard size.width >= 1, size.height >= 1 else { throw value.mismatch("a width and a height of 1 or more") }
      to.picture.options.canvasSize = size
    },
    Option("revealSpoilers", "", "show spoilers, sensitive media and a post under a warning", syntax: .toggle) {
      to, value throws(LinkPathError) in
      to.picture.options.revealsSpoilers = try value.asBool()
    },
    Option("textColor", "COLOR", "the colour of text that sets none (the theme's)", syntax: .text) {
      to, value throws(LinkPathError) in
      to.picture.textColor = try value.asColor()
    },
    Option("linkColor", "COLOR", "the colour of links (the theme's)", syntax: .text) {
      to, value throws(LinkPathError) in
      to.picture.linkColor = try value.asColor()
    },
    Option("highlightColor", "COLOR", "the colour of bubbles and of marked ranges (the theme's)", syntax: .text) {
      to, value throws(LinkPathError) in
      to.picture.highlightColor = try value.asColor()
    },
    Option("underlineLinks", "", "draw a line under links", syntax: .toggle) { to, value throws(LinkPathError) in
      to.picture.options.underlinesLinks = try value.asBool()
    },
    Option("title", "TEXT", "the title of an HTML page or a PDF (the first heading)", syntax: .text) {
      to, value throws(LinkPathError) in
      to.picture.options.title = try value.asString()
    },
    Option("author", "NAME|JSON", "a card's author: a name, or {name, handle, avatar}", syntax: .textOrObject) {
      to, value throws(LinkPathError) in
      try value.read(
        into: &to.picture.options.byline, name: \.name, others: ["handle": \.handle, "avatar": \.avatarURL])
    },
    Option("date", "TEXT", "a card's date, as it is to be shown", syntax: .text) { to, value throws(LinkPathError) in
      to.picture.options.byline.date = try value.asString()
    },
    Option("site", "NAME|JSON", "the site that makes a card: a name, or {name, logo}", syntax: .textOrObject) {
      to, value throws(LinkPathError) in
      try value.read(into: &to.picture.options, name: \.siteName, others: ["logo": \.siteLogo])
    },
    Option("words", "JSON", "a card's own words, such as {\"sensitive\": \"Heikel\"}") {
      to, value throws(LinkPathError) in
      try value.read(words: PostWords.keys, into: &to.picture.options.words)
    },
  ]

  package static let link: Option<Settings> = Option(
    "link", "N", "the link to highlight, lift or morph, from 0; --at picks one too"
  ) { to, value throws(LinkPathError) in
    to.picture.options.linkIndex = try value.asInteger()
  }

  /// Only a program can set it, and no document.
  package static let page: Option<Settings> = Option(
    "page", "WxH|a4|letter", "break a PDF into pages of this size, in points", syntax: .text
  ) { to, value throws(LinkPathError) in
    to.picture.options.pageSize = try value.asPageSize()
  }
}

extension PostWords {
  package static var keys: [String: WritableKeyPath<PostWords, String>] {
    [
      "sensitive": \.sensitive, "withheld": \.withheld, "image": \.image, "video": \.video, "audio": \.audio,
      "file": \.file,
    ]
  }
}

extension JSONValue {
  /// Reads a name, or an object with that and other strings.
  fileprivate func read<Target>(
    into target: inout Target, name: WritableKeyPath<Target, String?>,
    others: [String: WritableKeyPath<Target, String?>]
  ) throws(LinkPathError) {
    guard let members else { return target[keyPath: name] = try asString() }
    for member in members {
      guard let path = member.key == "name" ? name : others[member.key], member.value.isString || member.value.isNull
      else {
        throw mismatch(
          "a name, or an object with the strings \((["name"] + others.keys.sorted()).map(\.quoted).joined(separator: ", "))"
        )
      }
      target[keyPath: path] = member.value.string
    }
  }

  package func read<Target>(words keys: [String: WritableKeyPath<Target, String>], into target: inout Target)
    throws(LinkPathError)
  {
    let known = keys.keys.sorted()
    guard let members else { throw mismatch("an object with some of \(known.joined(separator: ", "))") }
    for member in members {
      guard let path = keys[member.key] else {
        throw LinkPathError(.invalidOption, "\(member.key.quoted) is not one of \(known.joined(separator: ", "))")
      }
      target[keyPath: path] = try member.value.asString()
    }
  }
}
