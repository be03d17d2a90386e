public import Foundation

/// The attributes in which an `AttributedString` keeps what Foundation has no key for on every platform.
public enum LinkPathAttributes {
  /// A link's target or an attachment's box, with its identifier.
  public struct Identified<Value: Hashable & Sendable>: Hashable, Sendable {
    /// The target or the box.
    public var value: Value
    /// The identifier of its span.
    public var id: SpanID?
    /// Tells equal neighbours apart, which Foundation would join.
    private let start: Int

    /// Creates an attribute's value.
    public init(_ value: Value, id: SpanID? = nil) { self.init(value, id: id, start: 0) }

    init(_ value: Value, id: SpanID?, start: Int) {
      self.value = value
      self.id = id
      self.start = start
    }
  }

  /// Emphasis, code and every other style but the language.
  public enum Style: AttributedStringKey {
    /// The style.
    public typealias Value = TextStyle
    /// The key's name.
    public static let name: String = "LinkPath.style"
  }

  /// A link with its kind, even if it has no URL.
  public enum Target: AttributedStringKey {
    /// The target.
    public typealias Value = Identified<LinkTarget>
    /// The key's name.
    public static let name: String = "LinkPath.target"
  }

  /// An inline box.
  public enum Attachment: AttributedStringKey {
    /// The box.
    public typealias Value = Identified<AttachmentBox>
    /// The key's name.
    public static let name: String = "LinkPath.attachment"
  }
}
