import LinkPathDocuments
import LinkPathJSON
import LinkPathView

/// An item of the host's, as JSON gives it.
struct MenuEntry: Sendable {
  private static let table: [Option<MenuEntry>] = [
    Option("id", "", "") { to, value throws(LinkPathError) in to.id = try value.asString() },
    Option("title", "", "") { to, value throws(LinkPathError) in to.title = try value.asString() },
    Option("subtitle", "", "") { to, value throws(LinkPathError) in to.subtitle = try value.asString() },
    Option("icon", "", "") { to, value throws(LinkPathError) in to.icon = .symbol(try value.asString()) },
    Option("shortcut", "", "") { to, value throws(LinkPathError) in to.shortcut = try shortcut(value) },
    Option("destructive", "", "") { to, value throws(LinkPathError) in to.isDestructive = try value.asBool() },
    Option("enabled", "", "") { to, value throws(LinkPathError) in to.isEnabled = try value.asBool() },
    Option("checked", "", "") { to, value throws(LinkPathError) in to.isChecked = try value.asBool() },
    Option("separated", "", "") { to, value throws(LinkPathError) in to.isSeparated = try value.asBool() },
    Option("items", "", "") { to, value throws(LinkPathError) in to.submenu = try list(value) },
  ]

  private var id: String?
  private var title: String = ""
  private var subtitle: String?
  private var icon: MenuIcon?
  private var shortcut: MenuShortcut?
  private var isDestructive: Bool = false
  private var isEnabled: Bool = true
  private var isChecked: Bool?
  /// Whether it starts a section.
  private var isSeparated: Bool = false
  private var submenu: [MenuEntry] = []

  static func list(_ json: JSONValue) throws(LinkPathError) -> [MenuEntry] {
    try json.asList { entry throws(LinkPathError) in
      guard let members = entry.members, entry["title"] != nil, entry["id"] ?? entry["items"] != nil
      else { throw entry.mismatch(#"an object with "id" and "title", or with "title" and "items""#) }
      return try OptionResolver(table, initial: MenuEntry()).overridden(by: members).base
    }
  }

  /// - Parameter pick: Is given the id of the item that is picked.
  static func sections(of entries: [MenuEntry], pick: @escaping (String?) -> Void) -> [MenuSection] {
    var sections: [MenuSection] = []
    for entry in entries {
      if sections.isEmpty || entry.isSeparated { sections.append(MenuSection(items: [])) }
      sections[sections.count - 1].items.append(entry.item(pick: pick))
    }
    return sections
  }

  func item(pick: @escaping (String?) -> Void) -> MenuItem {
    var item = MenuItem(title, shortcut: shortcut, isEnabled: isEnabled, isDestructive: isDestructive) { pick(id) }
    item.subtitle = subtitle
    item.icon = icon
    item.isChecked = isChecked
    item.submenu = Self.sections(of: submenu, pick: pick)
    return item
  }

  /// Such as `Ctrl+Shift+S`.
  private static func shortcut(_ json: JSONValue) throws(LinkPathError) -> MenuShortcut {
    let names: [String: MenuShortcut.Modifiers] = [
      "ctrl+": .control, "alt+": .option, "shift+": .shift, "super+": .command, "cmd+": .command,
    ]
    var key = try json.asString()[...]
    var modifiers: MenuShortcut.Modifiers = []
    while let (name, modifier) = names.first(where: { key.lowercased().hasPrefix($0.key) }) {
      modifiers.insert(modifier)
      key = key.dropFirst(name.count)
    }
    guard !key.isEmpty, !key.dropLast().contains("+") else {
      throw json.mismatch("a key after any of Ctrl+, Alt+, Shift+, Super+ and Cmd+")
    }
    return MenuShortcut(String(key), modifiers: modifiers)
  }
}
