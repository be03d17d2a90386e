import LinkPathDocuments
import LinkPathView

/// A text that is shaped once, and wrapped again for each width.
public struct Post {
  let text: PreparedText
  var container: Container
  var background: RGBAColor?
  var message: Message?

  /// Prepares a document from a file.
  public init(_ document: LayoutDocument, engine: LayoutEngine) throws {
    text = try engine.prepare(document.text, options: document.options)
    container = document.container
  }

  init(_ text: AttributedText, maxLines: Int? = nil, background: RGBAColor? = nil, engine: LayoutEngine) throws {
    self.text = try engine.prepare(text, options: TextOptions(lineHeight: .multiple(1.5)))
    self.background = background
    container = Container(width: nil, maxLines: maxLines)
    container.token = try AttributedText("… more")
  }

  /// Posts one under another.
  public static func column(_ posts: [Post], width: Double) throws -> [PlacedText] {
    let layouts = try posts.map { post in
      var container = post.container
      container.width = width
      container.insets = Insets(top: 10, left: 20, bottom: 10, right: 20)
      if let message = post.message { container.insets = message.insets }
      return try post.text.layout(in: container)
    }
    var texts = PlacedText.column(layouts)
    for index in texts.indices {
      texts[index].background = posts[index].background
      posts[index].message?.dress(&texts[index])
    }
    return texts
  }
}
