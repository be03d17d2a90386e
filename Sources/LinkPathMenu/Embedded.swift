#if hasFeature(Embedded)
  /// Embedded Swift has no `AnyHashable`, so there a link's id is a number.
  public typealias AnyHashable = Int
#endif
