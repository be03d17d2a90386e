import LinkPathDocuments

/// The text of `--help`.
enum Help {
  static let purpose: String = "lay out text, find its links, and build the paths around them"

  static let input: String = """
    Input is FILE, standard input (- or no FILE) or --text: plain text, Markdown, HTML, a JSON
    document, or posts from Mastodon, Bluesky or Telegram. The options of the text and its look
    are also a document's keys: --line-height is "lineHeight". A flag beats the key.
    """

  static let exitStatus: String = "0 when done (a miss is done), 1 for bad input, 2 for a bad command line."

  static var overview: String {
    """
    linkpath: \(purpose)

    Usage: linkpath COMMAND [FILE] [options]

    Commands:
    \(Command.allCases.map { row($0.rawValue, $0.summary, column: 10) }.joined(separator: "\n"))

    \(input)

    Examples:
    \(Command.allCases.map { "  " + $0.examples[0] }.joined(separator: "\n"))

    More:
    \(row("linkpath COMMAND --help", "a command's options"))
    \(row("linkpath completions SHELL", "a completion script for bash, zsh or fish"))
    \(row("linkpath manual", "the manual page"))
    \(row("linkpath --version", "the version"))

    Exit status: \(exitStatus)

    """
  }

  static func text(for command: Command) -> String {
    let sections = command.sections.map { title, options in
      "\(title):\n" + options.map { row($0.synopsis, $0.help) + "\n" }.joined()
    }
    return """
      linkpath \(command.rawValue): \(command.summary)

      Usage: linkpath \(command.rawValue) [FILE] [options]
      \(command.readsText ? "\n\(input)\n" : "")
      Examples:
      \(command.examples.map { "  " + $0 }.joined(separator: "\n"))

      \(sections.joined(separator: "\n"))
      """
  }

  private static func row(_ name: String, _ text: String, column: Int = 30) -> String {
    let gap =
      name.count < column
      ? String(repeating: " ", count: column - name.count) : "\n" + String(repeating: " ", count: column + 2)
    return "  \(name)\(gap)\(text)"
  }
}

extension OptionInfo {
  var synopsis: String {
    (flag == "output" ? "-o, " : "") + "--" + flag + (placeholder.isEmpty ? "" : " " + placeholder)
  }
}
