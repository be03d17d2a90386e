import LinkPathDocuments
import LinkPathJSON
import LinkPathMenu

/// The input of `place`.
struct PlacementRequest: Sendable {
  var screen: Size?
  var safeArea: Insets = Insets()
  var keyboard: Double = 0
  var source: Rect?
  var preview: Size?
  var menu: Size?
  var alignment: MenuPlacement.Alignment = .automatic
  var direction: WritingDirection = .leftToRight
  var accessories: [MenuAccessory] = []
  /// The accessories' keys that mean nothing, whether they came in a document or a flag.
  var unknownAccessoryKeys: [String] = []

  var isComplete: Bool { screen != nil && source != nil && menu != nil }

  static let accessoryKeys: [String] = ["width", "height", "location", "edge", "alignment", "offset"]

  static let options: [Option<PlacementRequest>] = [
    Option("screen", "WxH", "the size of the screen or window") { to, value throws(LinkPathError) in
      to.screen = try value.asSize()
    },
    Option("safeArea", "N|T,L,B,R", "room to keep clear at its edges (0)") { to, value throws(LinkPathError) in
      to.safeArea = try value.asInsets()
    },
    Option("keyboard", "N", "how much of its bottom is covered (0)") { to, value throws(LinkPathError) in
      to.keyboard = try value.asNumber()
    },
    Option("source", "X,Y,W,H", "where the link is") { to, value throws(LinkPathError) in to.source = try value.asRect()
    },
    Option("preview", "WxH", "the preview's size (the source's)") { to, value throws(LinkPathError) in
      to.preview = try value.asSize()
    },
    Option("menu", "WxH", "the menu's size") { to, value throws(LinkPathError) in to.menu = try value.asSize() },
    Option("menuAlignment", "how the menu lines up with the preview (automatic)") { $0.alignment = $1 },
    Option("direction", "rtl mirrors everything (ltr)") { $0.direction = $1 },
    Option("accessories", "JSON", "a view such as a reaction bar; repeats", flag: "accessory", syntax: .repeated) {
      to, value throws(LinkPathError) in
      to.unknownAccessoryKeys = (value.array ?? []).flatMap { $0.members ?? [] }.map(\.key).filter {
        !accessoryKeys.contains($0)
      }
      to.accessories = try value.asList { entry throws(LinkPathError) in
        MenuAccessory(
          size: try entry.asSize(), location: try entry["location"]?.choice() ?? .preview,
          edge: try entry["edge"]?.choice() ?? .top,
          alignment: try entry["alignment"]?.choice() ?? .center, offset: try entry["offset"]?.asPoint() ?? .zero)
      }
    },
  ]
}
