import LinkPathDocuments

/// Completion scripts, one for each shell.
enum Completions: String, CaseIterable {
  case bash, zsh, fish

  var script: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  private static var commandNames: String { (Command.names + Request.otherCommands).joined(separator: " ") }

  private static var bashScript: String {
    var seen: Set<String> = []
    let values = Command.allCases.flatMap(\.options).filter { $0.choices != nil && seen.insert($0.flag).inserted }
    let flags = Command.allCases.map {
      "      \($0.rawValue)) words='\($0.options.map { "--" + $0.flag }.joined(separator: " ")) --help' ;;"
    }
    return """
      _linkpath() {
        local word=${COMP_WORDS[COMP_CWORD]} words=
        if ((COMP_CWORD == 1)); then
          words='\(commandNames) --help --version'
        elif [[ $word == -* ]]; then
          case ${COMP_WORDS[1]} in
      \(flags.joined(separator: "\n"))
          esac
        else
          case ${COMP_WORDS[COMP_CWORD - 1]} in
      \(values.map { "      --\($0.flag)) words='\($0.choices ?? "")' ;;" }.joined(separator: "\n"))
            completions) words='\(names.joined(separator: " "))' ;;
          esac
        fi
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
      }
      complete -o default -F _linkpath linkpath

      """
  }

  private static var zshScript: String {
    let branches = Command.allCases.map { command in
      let specs = command.options.map { option in
        let action = option.choices.map { "(\($0))" } ?? (option.placeholder == "FILE" ? "_files" : " ")
        return quoted("*--\(option.flag)[\(option.help)]" + (option.syntax == .toggle ? "" : ":value:\(action)"))
      }
      return
        "  \(command.rawValue)) _arguments \\\n    \(specs.joined(separator: " \\\n    ")) \\\n    '*:file:_files' ;;"
    }
    return """
      #compdef linkpath
      if ((CURRENT == 2)); then
        compadd \(commandNames)
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(branches.joined(separator: "\n"))
        completions) compadd \(names.joined(separator: " ")) ;;
      esac

      """
  }

  private static var fishScript: String {
    Command.allCases.map { command in
      let flags = command.options.map { option in
        let argument = option.choices.map { " -x -a '\($0)'" } ?? (option.syntax == .toggle ? "" : " -r")
        return
          "complete -c linkpath -n '__fish_seen_subcommand_from \(command.rawValue)' -l \(option.flag)\(argument) -d \(quoted(option.help))\n"
      }
      return "complete -c linkpath -f -n __fish_use_subcommand -a \(command.rawValue) -d \(quoted(command.summary))\n"
        + flags.joined()
    }.joined()
  }

  private static func quoted(_ text: String) -> String {
    "'" + text.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }
}

extension OptionInfo {
  fileprivate var choices: String? { if case .choice(let words) = syntax { words.joined(separator: " ") } else { nil } }
}
