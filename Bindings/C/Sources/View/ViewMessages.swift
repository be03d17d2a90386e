import CLinkPath
import LinkPathDocuments
import LinkPathView

/// What a caller's function has made for a layout.
final class BubbleHandle: Handle {
  static let name: String = "linkpath_bubble"

  let layout: TextLayout
  var bubble: MessageBubble?

  init(for layout: TextLayout) { self.layout = layout }
}

extension MessageBubble {
  /// With no outline it hugs the text.
  init(for layout: TextLayout, color: UnsafePointer<CChar>?, outline: OpaquePointer?, marks: OpaquePointer?)
    throws(LinkPathError)
  {
    let (color, marks) = try (Argument.color(color, "the bubble's colour"), MarksHandle.list(marks))
    self =
      OutlineHandle.borrowing(outline).map { MessageBubble($0.outline, color: color, marks: marks) }
      ?? MessageBubble(around: layout, color: color, marks: marks)
  }
}

extension linkpath_message {
  /// A source past a limit is its writer's doing and not the caller's, so it gives an empty document and the cause.
  fileprivate func document(in bytes: UnsafeBufferPointer<UInt8>, insets: Insets) throws -> (
    LayoutDocument, LinkPathError?
  ) {
    func read(_ bytes: UnsafeBufferPointer<UInt8>, as format: UnsafePointer<CChar>?) throws -> LayoutDocument {
      try .only(LayoutDocument.documents(in: bytes, format: format, options: options, messageInsets: insets))
    }
    do { return (try read(bytes, as: format), nil) } catch let error as LinkPathError {
      guard error.code == .limitExceeded else { throw error }
      return (try read(UnsafeBufferPointer(start: nil, count: 0), as: "text"), error)
    }
  }
}

extension ViewMessage {
  fileprivate init(_ given: linkpath_message) throws {
    let hasBubble = given.bubble_color != nil || given.make_bubble != nil
    let bytes = try Argument.text(given.input, given.length == 0 ? .noIndex : given.length, "input")
    let insets = hasBubble ? Self.bubbleInsets : Self.usualInsets
    let (document, tooLarge) = try given.document(in: bytes, insets: insets)
    try self.init(
      document.text, id: given.id, options: document.options, side: given.side.map { try Argument.choice($0, "side") })
    (container, failure) = (document.container, tooLarge)
    images = try Argument.images(given.images, given.image_count)
    background = try given.background.map { try Argument.color($0, "background") }
    if let color = try given.bubble_color.map({ try Argument.color($0, "bubble_color") }) {
      bubble = { MessageBubble(around: $0, color: color) }
    }
    guard let make = given.make_bubble else { return }
    bubble = { [id = given.id, context = given.context, unit = document.unit] layout in
      let (lent, made) = (LayoutHandle(layout, unit: unit), BubbleHandle(for: layout))
      guard lent.lending({ layout in made.lending { make(context, id, layout, $0) } }) else {
        throw LinkPathError.invalidArgument("its bubble could not be made")
      }
      return made.bubble ?? MessageBubble(around: layout, color: .clear)
    }
  }

  /// A caller that gives no images at all is told only of its post's pictures, and not of avatars and emoji.
  fileprivate var warnings: [LinkPathWarning] {
    let wanted = images.isEmpty ? text.embeds.pictureNames(revealed: true) : text.imageNames(revealed: true)
    return text.warnings + wanted.withoutRepeats.filter { images[$0] == nil }.map { .noImage(for: $0) }
  }
}

private func change(
  _ view: OpaquePointer?, with given: UnsafePointer<linkpath_message>?, _ error: ErrorSlot,
  by body: (LinkView, ViewMessage) throws -> Void
) -> Bool {
  attempting(error) {
    let (handle, message) = try (ViewHandle.from(view), ViewMessage(linkpath_message(reading: given)))
    try body(handle.view, message)
    handle.add(message.warnings, about: message.id)
  }
}

@c @implementation
public func linkpath_bubble_set(
  _ bubble: OpaquePointer?, _ color: UnsafePointer<CChar>?, _ outline: OpaquePointer?, _ marks: OpaquePointer?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try BubbleHandle.from(bubble)
    handle.bubble = try MessageBubble(for: handle.layout, color: color, outline: outline, marks: marks)
  }
}

@c @implementation
public func linkpath_view_append(
  _ view: OpaquePointer?, _ message: UnsafePointer<linkpath_message>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  change(view, with: message, error) { try $0.append($1) }
}

@c @implementation
public func linkpath_view_prepend(
  _ view: OpaquePointer?, _ message: UnsafePointer<linkpath_message>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  change(view, with: message, error) { try $0.prepend($1) }
}

@c @implementation
public func linkpath_view_insert_before(
  _ view: OpaquePointer?, _ message: UnsafePointer<linkpath_message>?, _ id: UInt64,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  change(view, with: message, error) { try $0.insert($1, before: id) }
}

@c @implementation
public func linkpath_view_insert_after(
  _ view: OpaquePointer?, _ message: UnsafePointer<linkpath_message>?, _ id: UInt64,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  change(view, with: message, error) { try $0.insert($1, after: id) }
}

@c @implementation
public func linkpath_view_update(
  _ view: OpaquePointer?, _ message: UnsafePointer<linkpath_message>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  change(view, with: message, error) { try $0.update($1) }
}

@c @implementation
public func linkpath_view_remove(_ view: OpaquePointer?, _ id: UInt64, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> Bool
{
  attempting(error) { try ViewHandle.from(view).view.remove(id) }
}

@c @implementation
public func linkpath_view_text(_ view: OpaquePointer?, _ id: UInt64, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> OpaquePointer?
{
  making(error) { try BufferHandle(ViewHandle.from(view).view.text(of: id).string.utf8) }
}
