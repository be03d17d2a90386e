import LinkPathDocuments

/// One of the things that `linkpath` does with its input.
enum Command: String, CaseIterable {
  case links, hit, layout, wrap, render, place

  var summary: String {
    switch self {
    case .links: "print every link's rects, mask, bubble and center"
    case .hit: "print what lies at each point, with the link's geometry"
    case .layout: "print the links, and each line's runs and glyphs"
    case .wrap: "print the mask, bubble and center for rects from any other engine"
    case .render: "draw a picture: SVG, PNG, PDF or HTML"
    case .place: "print frames for a link's preview, its menu and accessories"
    }
  }

  var examples: [String] {
    switch self {
    case .links:
      [
        "linkpath links --text 'Read https://example.com/guide today' --width 160",
        "linkpath links notes.md --json", "linkpath links --jsonl --jobs 2 < posts.jsonl",
      ]
    case .hit:
      [
        "linkpath hit --text 'Go to example.com' --at 70,10 --at 300,10",
        "linkpath hit post.json --at 40,12 --slop 8 --json",
      ]
    case .layout: ["linkpath layout --text 'go שלום example.com'", "linkpath layout page.html --width none --json"]
    case .wrap:
      [
        #"echo '{"rects": [[60, 0, 80, 20], [0, 20, 90, 20]]}' | linkpath wrap"#,
        "linkpath wrap rects.json --corners continuous --json", "linkpath wrap rects.json --morph 0,60,300,170",
      ]
    case .render:
      [
        "linkpath render --text 'See example.com/guide' -o guide.png",
        "linkpath render notes.md --view preview --link 0 -o lifted.svg",
        "linkpath render timeline.json --view card --canvas 1200x630 -o 'cards/{id}.png'",
        "linkpath render notes.md --page a4 -o notes.pdf",
      ]
    case .place:
      ["linkpath place --screen 390x844 --source 20,300,180,48 --menu 250x176", "linkpath place request.json --json"]
    }
  }

  var readsText: Bool { self != .wrap && self != .place }

  /// The options that it takes as flags, under their headings.
  var sections: [(title: String, options: [OptionInfo])] {
    let input = ("Input and output", RunOptions.common.map(\.info) + [EngineSettings.limitBytes.info])
    let bubble = ("Bubble", OptionTable.bubble.map(\.info))
    let text = [
      ("Text", RunOptions.reading.map(\.info) + EngineSettings.forText.map(\.info) + OptionTable.reading.map(\.info)),
      ("Layout", OptionTable.layout.map(\.info)), bubble,
    ]
    let points = OptionTable.points.map(\.info)
    let ranges = OptionTable.ranges.map(\.info)
    let morph = OptionTable.morph.map(\.info)
    let picture = RunOptions.drawing.map(\.info) + ([OptionTable.page] + OptionTable.pictures).map(\.info)
    return switch self {
    case .links, .layout: [input] + text + [("Ranges", ranges), ("Morph", morph + [OptionTable.link.info] + points)]
    case .hit: [("Points and ranges", points + ranges), input] + text + [("Morph", morph + [OptionTable.link.info])]
    case .wrap: [input, bubble, ("Morph", morph)]
    case .render:
      [("Picture", picture + points + ranges), input] + text
    case .place: [("Placement", PlacementRequest.options.map(\.info)), input]
    }
  }

  var options: [OptionInfo] { sections.flatMap(\.options) }
}
