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
    Option("revealSpoilers", "", "show spoilers, and a post under a content warning", syntax: .toggle) {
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
      try read(author: value, into: &to.picture.options.byline)
    },
    Option("date", "TEXT", "a card's date, as it is to be shown", syntax: .text) { to, value throws(LinkPathError) in
      to.picture.options.byline.date = try value.asString()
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

  private static func read(author: JSONValue, into byline: inout Byline) throws(LinkPathError) {
    guard let members = author.members else {
      byline.name = try author.asString()
      return
    }
    let keys: [String: WritableKeyPath<Byline, String?>] = ["name": \.name, "handle": \.handle, "avatar": \.avatarURL]
    for member in members {
      guard let path = keys[member.key], member.value.string != nil || member.value.isNull else {
        throw author.mismatch("a name, or an object with the strings \"name\", \"handle\" and \"avatar\"")
      }
      byline[keyPath: path] = member.value.string
    }
  }
}
