/// Gives spaces and punctuation the script before them, and a closing bracket that of its opener.
enum ScriptResolver {
  /// Older brackets than these are forgotten.
  private static let mostOpenBrackets: Int = 32

  static func resolve(_ text: GraphemeView, into classes: UnsafeMutableBufferPointer<GraphemeClass>) {
    assert(classes.count == text.count)
    var openers: [(closer: UInt32, script: UInt16)] = []
    var script = (0..<text.count).first { text.traits(of: $0).hasOwnScript }.map { text.traits(of: $0).script } ?? 0
    for index in 0..<text.count {
      let traits = text.traits(of: index)
      if traits.hasOwnScript {
        script = traits.script
      } else if traits.contains(.sharedByScripts) {
        let next = index + 1 < text.count ? text.traits(of: index + 1).script : 0
        script = UnicodeData.script(using: text.firstScalar(of: index), before: script, after: next)
      } else if traits.contains(.opensBracket) {
        if openers.count == mostOpenBrackets { openers.removeFirst() }
        openers.append((UnicodeData.pairedBracket(of: text.firstScalar(of: index)), script))
      } else if traits.contains(.closesBracket) {
        let scalar = text.firstScalar(of: index)
        if let match = openers.lastIndex(where: { $0.closer == scalar }) {
          script = openers[match].script
          openers.removeSubrange(match...)
        }
      }
      classes[index].script = script
    }
  }
}
