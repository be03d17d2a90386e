import LinkPathMenu

// gesture.js has the types of what these write.
extension AnswerWriter {
  /// Of the effects, only those that a page has a use for.
  func write(_ effects: [MenuEffect], phase: MenuInteraction.Phase, needsFrames: Bool, items: [MenuItem]) {
    begin(nil, "{")
    switch phase {
    case .pressing: begin("phase", #""pressing""#)
    case .open, .flashing: begin("phase", #""open""#)
    default: begin("phase", #""idle""#)
    }
    begin("needsFrames", needsFrames ? "true" : "false")
    for effect in effects {
      switch effect {
      case .needsMenu(let link): write("needsMenu", Double(link.id.number))
      case .activate(let link): write("activated", Double(link.id.number))
      case .perform(let item): write("picked", items.position(of: item.id))
      default: break
      }
    }
    end("}")
  }

  func write(_ frame: MenuFrame) {
    begin(nil, "{")
    if let highlight = frame.highlight {
      begin("highlight", "{")
      write("link", Double(highlight.link.id.number))
      write("scale", highlight.transform.a)
      write(PreviewShades(highlight))
      end("}")
    }
    write("menu", frame.menu)
    write("departingMenu", frame.departingMenu)
    end("}")
  }

  private func write(_ key: StaticString, _ menu: MenuFrame.OpenMenu?) {
    guard let menu else { return }
    begin(key, "{")
    write("link", Double(menu.link.id.number))
    write("dimming", menu.dimming)
    write("opacity", menu.preview.opacity)
    write("outline", menu.previewOutline)
    write(PreviewShades(menu, hasCard: true))
    write("sourceTransform", menu.sourceTransform)
    write("cardFrame", menu.cardFrame)
    write("cardTransform", menu.cardTransform)
    writePanel(of: menu)
    end("}")
  }

  private func writePanel(of menu: MenuFrame.OpenMenu) {
    begin("panel", "{")
    write("frame", menu.panel.frame)
    write("transform", menu.panel.transform)
    write("opacity", menu.panel.opacity)
    write("topFade", menu.fades.top)
    write("bottomFade", menu.fades.bottom)
    for index in menu.rows.indices {
      let position = menu.items.position(of: menu.rows[index].item.id)
      if menu.rows[index].isHighlighted { write("highlightedRow", position) }
      guard index == 0 else { continue }
      write("firstRow", position)
      write("firstRowTop", menu.rows[index].frame.y - menu.panel.frame.y)
    }
    end("}")
  }

  private func write(_ shades: PreviewShades) {
    begin("shades", "{")
    write("elevation", shades.elevation)
    write("plate", shades.plate)
    write("tint", shades.tint)
    write("card", shades.card)
    write("linkText", shades.linkText)
    write("cardContent", shades.cardContent)
    write("rim", shades.rim)
    end("}")
  }
}

extension [MenuItem] {
  fileprivate func position(of id: MenuItem.ID) -> Double { Double(indices.first { self[$0].id == id } ?? -1) }
}
