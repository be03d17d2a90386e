#if hasFeature(Embedded)
  /// Embedded Swift has no `Codable`, so there the conformances stand for nothing.
  public protocol Codable {}
#endif
