import CLinkPath
import LinkPathDocuments
import LinkPathView

/// A view with the requests that C has not taken yet.
final class ViewHandle: Handle {
  struct Request {
    let kind: Int
    var text: String?
    var link: MenuLink?
    var url: String?
    var textID: AnyHashable?
    var areaID: String?
    var code: String?
  }

  static let name: String = "linkpath_view"

  let view: LinkView
  let frames: ViewFrames = ViewFrames()
  var options: ViewOptions = ViewOptions()
  /// As they were when they were last counted.
  var elements: [AccessibleElement] = []
  var elementStrings: LentStrings = LentStrings()
  private var lastLabel: AttributedText?
  private var requests: ArraySlice<Request> = []
  private var requestStrings: LentStrings = LentStrings()

  init(engine: LayoutEngine, size: Size) {
    view = LinkView(engine: engine, size: size)
    view.configureMenu = { [unowned self] menu in
      let subject = Request(kind: LINKPATH_REQUEST_MENU_ITEM, link: menu.link)
      menu.sections += MenuEntry.sections(of: options.menuItems, pick: asking(subject))
    }
    view.configureMessageMenu = { [unowned self] id, menu in
      let subject = Request(kind: LINKPATH_REQUEST_MENU_ITEM, textID: id)
      menu.sections += MenuEntry.sections(of: options.messageItems, pick: asking(subject))
    }
  }

  /// An action that adds a request, with the text that it is given.
  func asking(_ request: Request) -> (String?) -> Void {
    { [unowned self] text in
      var request = request
      request.text = text
      requests.append(request)
    }
  }

  func add(_ answers: [ViewRequest]) { requests += answers.compactMap(Request.init) }

  func add(_ warnings: [LinkPathWarning], about id: AnyHashable) {
    requests += warnings.map {
      Request(kind: LINKPATH_REQUEST_WARNING, text: $0.message, textID: id, code: $0.code.rawValue)
    }
  }

  /// The label that an element's range is in. A text's elements come together, so it is read once for all of them.
  func label(holding element: AccessibleElement) throws(LinkPathError) -> AttributedText {
    if let lastLabel, lastLabel.string.utf8.count == element.textLabel.utf8.count, lastLabel.string == element.textLabel
    {
      return lastLabel
    }
    let label = try AttributedText(element.textLabel)
    lastLabel = label
    return label
  }

  func takeRequest() -> linkpath_request? {
    guard let next = requests.popFirst() else { return nil }
    if requests.isEmpty { requests = [] }
    requestStrings = LentStrings()
    return linkpath_request(
      struct_size: 0, kind: Int32(next.kind), text: requestStrings[next.text],
      url: requestStrings[next.link?.url ?? next.url],
      text_id: (next.textID ?? next.link?.textID)?.base as? UInt64 ?? 0, link_index: next.link?.index ?? .noIndex,
      area_id: requestStrings[next.areaID], code: requestStrings[next.code])
  }
}

extension ViewHandle.Request {
  /// Gives `nil` for what C's menus cannot lead to.
  fileprivate init?(_ request: ViewRequest) {
    switch request {
    case .open(let link): self.init(kind: LINKPATH_REQUEST_OPEN, link: link)
    case .openMedia(let media, let id):
      self.init(kind: LINKPATH_REQUEST_OPEN_MEDIA, text: media.id, url: media.url, textID: id)
    case .openQuote(let quote, let id):
      self.init(kind: LINKPATH_REQUEST_OPEN_QUOTE, text: quote.id?.value, url: quote.url, textID: id)
    case .copy(let text): self.init(kind: LINKPATH_REQUEST_COPY, text: text)
    case .reaction(let emoji, let id): self.init(kind: LINKPATH_REQUEST_REACTION, text: emoji, textID: id)
    case .haptic: self.init(kind: LINKPATH_REQUEST_HAPTIC)
    case .cursor(let cursor):
      self.init(kind: LINKPATH_REQUEST_CURSOR, text: [.hand: "pointer", .text: "text"][cursor] ?? "default")
    case .needsFrames: self.init(kind: LINKPATH_REQUEST_NEEDS_FRAMES)
    case .needsCard(let link): self.init(kind: LINKPATH_REQUEST_NEEDS_CARD, link: link)
    case .needsOlder(let id): self.init(kind: LINKPATH_REQUEST_NEEDS_OLDER, textID: id)
    case .expanded(let id): self.init(kind: LINKPATH_REQUEST_EXPANDED, textID: id)
    case .cannotShow(let id, let error):
      self.init(kind: LINKPATH_REQUEST_CANNOT_SHOW, text: error.message, textID: id, code: error.code.rawValue)
    case .drag(let text): self.init(kind: LINKPATH_REQUEST_DRAG, text: text)
    case .passThrough: self.init(kind: LINKPATH_REQUEST_PASS_THROUGH)
    default: return nil
    }
  }
}

extension ViewEvent {
  init(_ event: linkpath_event) throws(LinkPathError) {
    let point = Point(x: try Argument.finite(event.point.x, "x"), y: try Argument.finite(event.point.y, "y"))
    let pointer: ViewPointer = event.finger == 0 ? .mouse : .finger(Int(event.finger))
    switch Int(event.kind) {
    case LINKPATH_EVENT_TICK: self = .tick
    case LINKPATH_EVENT_PRESS: self = .press(point, pointer)
    case LINKPATH_EVENT_SECONDARY_PRESS: self = .secondaryPress(point)
    case LINKPATH_EVENT_MOVE: self = .move(point, pointer)
    case LINKPATH_EVENT_RELEASE: self = .release(point, pointer)
    case LINKPATH_EVENT_LEAVE: self = .leave
    case LINKPATH_EVENT_WHEEL:
      let (down, right) = try (Argument.finite(event.distance, "distance"), Argument.finite(event.sideways, "sideways"))
      self = abs(right) > abs(down) ? .sidewaysWheel(right, at: point) : .wheel(down, at: point)
    case LINKPATH_EVENT_KEY:
      self = .key(try Argument.string(event.key, "key"), MenuShortcut.Modifiers(rawValue: Int(event.modifiers)))
    case LINKPATH_EVENT_CANCEL: self = .cancel
    default: throw .invalidArgument("\(event.kind) is no kind of event")
    }
  }
}
