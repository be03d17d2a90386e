import LinkPathJSON

extension StyleSheet {
  private static let headingKeys: [String] = (1...6).map { "h\($0)" }
  private static let blockKeys: [String] = ["padding", "background", "lineColor"]

  init(json: JSONValue) throws(LinkPathError) {
    guard let members = json.members else { throw json.mismatch("an object of styles by kind") }
    self.init()
    for member in members {
      do { try read(member.value, as: member.key) } catch { throw error.located(at: member.key.quoted) }
    }
  }

  private mutating func read(_ json: JSONValue, as key: String) throws(LinkPathError) {
    guard json.isObject else { throw json.mismatch("an object") }
    if let kind = BlockRole.Kind(rawValue: key) {
      self[kind].text = try SpanReader.style(json, besides: Self.blockKeys)
      if let padding = json["padding"] { self[kind].padding = try padding.asInsets() }
      self[kind].background = try json["background"]?.asColor()
      self[kind].lineColor = try json["lineColor"]?.asColor()
    } else if let index = Self.headingKeys.firstIndex(of: key) {
      self[headingLevel: index + 1] = try SpanReader.style(json)
    } else if key == "inlineCode" {
      inlineCode = try SpanReader.style(json)
    } else if key == "link" {
      link = try SpanReader.style(json)
    } else {
      let known = BlockRole.Kind.names + Self.headingKeys + ["inlineCode", "link"]
      throw LinkPathError(.invalidOption, "nothing has this name\(key.suggestion(from: known))")
    }
  }
}
