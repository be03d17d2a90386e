import LinkPathJSON

/// The labels on a post and on its author's account. Two cover it whatever the reader has chosen, and some its media.
struct BlueskyLabels {
  private struct Label: Hashable {
    let source: String
    let subject: String
    let value: String
  }

  /// The graver first.
  private static let warnings: [(value: String, text: String)] = [
    ("!hide", "Hidden by moderators"), ("!warn", "Flagged by moderators"),
  ]

  private static let aboutMedia: Set<String> = ["porn", "sexual", "nudity", "graphic-media", "gore"]

  /// When each label was last put on or taken off, and which.
  private var latest: [Label: (time: String, isOn: Bool)] = [:]

  var contentWarning: String? {
    Self.warnings.first { warning in latest.contains { $0.key.value == warning.value && $0.value.isOn } }?.text
  }

  var coversMedia: Bool { latest.contains { Self.aboutMedia.contains($0.key.value) && $0.value.isOn } }

  /// Whether a label on an account, or on its profile, covers its picture.
  static func coverAvatar(of author: JSONValue?) -> Bool {
    var labels = BlueskyLabels()
    labels.add(from: author, withProfile: true)
    return labels.coversMedia || labels.contentWarning != nil
  }

  /// Takes those that an author has put into a record, which can take back no one else's.
  mutating func add(ownOf record: JSONValue) {
    for json in (record["labels"]?["values"] ?? record["labels"])?.array ?? [] {
      latest[Label(source: "self", subject: "self", value: json.string("val"))] = ("", true)
    }
  }

  /// Takes those of a view or an author.
  mutating func add(from holder: JSONValue?, withProfile: Bool = false) {
    guard let labels = holder?["labels"] else { return }
    for json in (labels["values"] ?? labels).array ?? [] {
      let label = Label(source: json.string("src"), subject: json.string("uri"), value: json.string("val"))
      let time = json.string("cts")
      // A label on a profile is about its picture and its name.
      let isOnProfile = label.subject.hasSuffix("/app.bsky.actor.profile/self")
      guard withProfile || !isOnProfile, time >= latest[label]?.time ?? "" else { continue }
      latest[label] = (time, json["neg"]?.bool != true)
    }
  }
}
