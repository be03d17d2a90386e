/// Counts the bytes of link targets. A reference or a shortcode can repeat one long URL far beyond its document's size.
struct TargetBudget {
  private var spent: Int = 0

  static var exceeded: LinkPathError {
    LinkPathError(.limitExceeded, "the links' targets add up to more than 32 MiB; shorten them or repeat them less")
  }

  mutating func spend(_ bytes: Int) throws(LinkPathError) {
    spent += bytes
    if spent > 2 * Limits.documentBytes { throw Self.exceeded }
  }
}
