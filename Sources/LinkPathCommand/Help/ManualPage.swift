import LinkPathDocuments

/// The manual page, in roff.
enum ManualPage {
  static var text: String {
    var lines = [
      #".TH LINKPATH 1 "" "linkpath \#(linkPathVersion)""#, ".SH NAME", "linkpath \\- \(Help.purpose)", ".SH SYNOPSIS",
      #"\fBlinkpath\fR \fICOMMAND\fR [\fIFILE\fR] [\fIoptions\fR]"#, ".SH DESCRIPTION", escaped(Help.input),
      ".SH COMMANDS",
    ]
    for command in Command.allCases { lines += [".TP", ".B \(command.rawValue)", escaped(command.summary)] }
    lines += [".TP", ".B completions bash|zsh|fish", "print a completion script", ".SH OPTIONS"]
    var seen: Set<String> = []
    for (title, options) in Command.allCases.flatMap(\.sections) {
      let unseen = options.filter { seen.insert($0.flag).inserted }
      if !unseen.isEmpty { lines.append(".SS \(title)") }
      for option in unseen {
        let owners = Command.allCases.filter { $0.options.contains { $0.flag == option.flag } }.map(\.rawValue)
        let scope = owners.count == Command.allCases.count ? "" : " [\(owners.joined(separator: ", "))]"
        lines += [".TP", #"\fB\#(escaped(option.synopsis))\fR"#, escaped(option.help + scope)]
      }
    }
    lines +=
      [".SH EXIT STATUS", Help.exitStatus, ".SH EXAMPLES", ".nf"] + Command.allCases.flatMap(\.examples).map(escaped)
      + [".fi"]
    return lines.joined(separator: "\n") + "\n"
  }

  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { scalar in
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return switch scalar {
      case "-": #"\-"#
      case "'": #"\(aq"#
      case "\\": #"\e"#
      default:
        scalar.isASCII ? String(scalar) : #"\[u\#(String(repeating: "0", count: max(4 - digits.count, 0)))\#(digits)]"#
      }
    }.joined()
  }
}
