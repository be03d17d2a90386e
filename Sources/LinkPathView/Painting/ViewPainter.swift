/// Puts a view's frames together, and tells how each differs from the last.
final class ViewPainter {
  /// All that one frame shows.
  struct State {
    let page: Page
    let style: ViewStyle
    let size: Size
    let scrollOffset: Double
    let selection: PageSelection?
    let focus: PageTarget?
    let highlight: MenuFrame.Highlight?
    /// From back to front.
    let menus: [(scene: MenuScene, frame: MenuFrame.OpenMenu)]
  }

  let labels: LabelSetter
  private let pagePainter: PagePainter
  private var last: DisplayList = DisplayList()

  init(engine: LayoutEngine) {
    labels = LabelSetter(engine: engine)
    pagePainter = PagePainter(labels: labels)
  }

  /// Call when the page or the style has changed.
  func forgetPage() { pagePainter.forget() }

  func frame(of state: State, at time: Double) -> ViewFrame {
    let bounds = Rect(x: 0, y: 0, width: state.size.width, height: state.size.height)
    let visible = bounds.offsetBy(dx: 0, dy: state.scrollOffset)
    let grounds = pagePainter.grounds(of: state.page, in: visible).map {
      TitleTint.Layer(frame: $0.frame.offsetBy(dx: 0, dy: -state.scrollOffset), color: $0.color)
    }
    var marks =
      [Mark.fill(Outline(bounds), state.style.theme.background)] + grounds.map { .fill(Outline($0.frame), $0.color) }
    marks += highlightMarks(of: state)
    marks += pageMarks(of: state, in: visible).map { .group([$0], movedTo: Point(x: 0, y: -state.scrollOffset)) }
    if let dimming = state.menus.map(\.frame.progress).max() {
      marks.append(.fill(Outline(bounds), state.style.theme.veil.faded(to: dimming)))
    }
    for (scene, menu) in state.menus {
      let panel = PanelPainter(labels: labels, style: state.style, isMirrored: scene.isMirrored, grounds: grounds)
      marks += panel.panel(of: menu) + scene.accessoryMarks(of: menu)
      marks.append(scene.preview(of: menu, labels: labels, style: state.style, at: time))
      marks += panel.secondaryItems(of: menu)
    }

    let list = DisplayList(marks)
    defer { last = list }
    return ViewFrame(displayList: list, changed: list.changedRect(since: last)?.intersection(bounds))
  }

  private func highlightMarks(of state: State) -> [Mark] {
    guard let highlight = state.highlight, let outline = highlight.link.outline,
      let target = highlight.link.id.base as? PageTarget
    else { return [] }
    return [.fill(outline.applying(highlight.transform), theme(of: target, in: state).highlight)]
  }

  private func pageMarks(of state: State, in visible: Rect) -> [Mark] {
    var marks =
      state.selection.map { pagePainter.selectionMarks($0, on: state.page, in: visible, style: state.style) } ?? []
    marks += pagePainter.textMarks(of: state.page, in: visible, style: state.style)
    if let focus = state.focus, let ring = state.page.preview(of: focus, style: state.style.bubble)?.bubble {
      marks.append(.stroke(ring, theme(of: focus, in: state).link, width: 2))
    }
    return marks
  }

  private func theme(of target: PageTarget, in state: State) -> ViewTheme {
    state.style.theme.suited(to: state.page[target.textID]?.placed.background)
  }
}
