#if hasFeature(Embedded)
  /// Embedded Swift has no `AnyHashable`, so there a link's id must be an `Int`.
  public struct AnyHashable: Hashable {
    package let number: Int

    init(_ id: some Hashable) {
      guard let number = id as? Int else { preconditionFailure("a link's id is not an Int") }
      self.number = number
    }
  }
#endif
