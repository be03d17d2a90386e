/// The answers to a question. The question is its post's text.
public struct Poll: Hashable, Sendable {
  /// One answer.
  public struct Option: Hashable, Sendable {
    /// Its words.
    public var text: String
    /// How many have picked it, or `nil` while the totals are hidden.
    public var votes: Int?

    /// Creates an answer.
    public init(_ text: String, votes: Int? = nil) {
      self.text = text
      self.votes = votes
    }
  }

  /// The answers, in order.
  public var options: [Option]
  /// How many have voted. Where each may pick several answers, that is fewer than the votes.
  public var voters: Int?
  /// The addresses of the custom emoji in the answers, by shortcode.
  public var emojiURLs: [String: String]

  /// Creates a poll.
  public init(options: [Option], voters: Int? = nil, emojiURLs: [String: String] = [:]) {
    self.options = options
    self.voters = voters
    self.emojiURLs = emojiURLs
  }

  /// For each answer, the share of the voters who picked it, from 0 to 1. `nil` while any total is hidden.
  package var shares: [Double]? {
    let votes = options.compactMap { $0.votes.map { Double(max($0, 0)) } }
    guard votes.count == options.count else { return nil }
    let total = voters.map(Double.init).flatMap { $0 >= votes.max() ?? 0 ? $0 : nil } ?? votes.reduce(0, +)
    return votes.map { $0 / max(total, 1) }
  }
}
