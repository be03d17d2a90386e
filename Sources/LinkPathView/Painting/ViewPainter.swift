/// Puts a view's frames together, and tells how each differs from the last.
final class ViewPainter {
  /// All that one frame shows.
  struct State {
    let window: PageWindow
    let selection: PageSelection?
    let handles: [SelectionHandle]
    let focus: PageTarget?
    let highlight: MenuFrame.Highlight?
    /// From back to front.
    let menus: [(scene: MenuScene, frame: MenuFrame.OpenMenu)]
    let reducesMotion: Bool
  }

  /// In points, enough that no word can be read.
  private static let blur: Double = 9
  /// From this far into a hold, the backdrop is listed, so that a renderer has blurred it before it shows.
  private static let backdropIsDueAt: Double = 0.4

  let labels: LabelSetter
  private let pagePainter: PagePainter
  private var held: Lift?
  private var backdrop: Backdrop?
  /// The last frame, and the tops of its rows.
  private var last: (list: DisplayList, tops: [(row: Row, top: Double)]) = (DisplayList(), [])

  init(engine: LayoutEngine) {
    labels = LabelSetter(engine: engine)
    pagePainter = PagePainter(labels: labels)
  }

  func frame(of state: State, at time: Double) -> ViewFrame {
    let window = state.window
    let theme = window.style.theme
    noteHold(in: state)
    let grounds = pagePainter.grounds(in: window)
    let page = pageMarks(of: state)
    var marks = [Mark.fill(Outline(window.bounds), theme.background)]
    let isDue = held != nil && state.highlight?.holdProgress ?? 0 >= Self.backdropIsDueAt
    let dims = (state.menus.map(\.scene.lift.target) + [isDue ? held?.target : nil]).contains {
      $0?.hasPlainMenu == false
    }
    let veil = dims ? theme.veil : .clear
    noteBackdrop(
      of: isDue || !state.menus.isEmpty ? marks + page + [.fill(Outline(window.bounds), veil)] : nil, in: window)

    let dimming = state.menus.map(\.frame.dimming).max() ?? 0
    // A backdrop that is not opaque would not hide the sharp page.
    marks +=
      theme.background.alpha < 255 && dimming > 0 ? [.group(DisplayList.Group(page, opacity: 1 - dimming))] : page
    if let backdrop, dims { marks.append(.backdrop(backdrop, in: Outline(window.bounds), opacity: dimming)) }
    if let held, let highlight = state.highlight { marks.append(held.marks(whileHeld: highlight, in: window)) }
    if let backdrop {
      let material = PanelPainter.Material(
        backdrop: backdrop, grounds: grounds + [TitleTint.Layer(frame: window.bounds, color: veil)])
      for (scene, menu) in state.menus {
        let panel = PanelPainter(labels: labels, style: window.style, isMirrored: scene.isMirrored, material: material)
        marks += scene.marks(of: menu, panel: panel, at: time)
      }
    }

    return frame(of: DisplayList(marks), in: window)
  }

  private func frame(of list: DisplayList, in window: PageWindow) -> ViewFrame {
    let inSight = window.shown.filter { $0.room.intersection(window.bounds) != nil }
    defer { last = (list, inSight.map { ($0.row, $0.top) }) }
    let moves = inSight.compactMap { shown in last.tops.first { $0.row === shown.row }.map { $0.top - shown.top } }
    guard !moves.isEmpty || inSight.isEmpty else { return ViewFrame(list, in: window.bounds) }
    // Rows on the two sides of a change move differently, and the page's scroll is that of most.
    let distance = moves.isEmpty ? 0 : (moves.sorted()[moves.count / 2] * 1e7).rounded() / 1e7
    return ViewFrame(list, in: window.bounds, after: last.list, scrolledBy: distance)
  }

  private func noteHold(in state: State) {
    let isHeld = !state.reducesMotion && state.highlight?.holdProgress ?? 0 > 0
    guard isHeld, let target = state.highlight?.link.target else { return held = nil }
    if held?.target != target || held?.isCurrent(in: state.window) == false { held = Lift(target, in: state.window) }
  }

  /// Keeps the same backdrop for as long as it would look the same.
  private func noteBackdrop(of marks: [Mark]?, in window: PageWindow) {
    guard marks != backdrop?.marks else { return }
    backdrop = marks.map { Backdrop($0, frame: window.bounds, blur: Self.blur) }
  }

  private func pageMarks(of state: State) -> [Mark] {
    let window = state.window
    // What only fades in, or leaves for good, leaves itself behind.
    let risen = state.menus.filter {
      $0.scene.lift.target.hasPlainMenu || !state.reducesMotion && $0.frame.expansion == 0
    }
    let lifted = (risen.map(\.scene.lift) + [held].compactMap(\.self)).filter { $0.isCurrent(in: window) }.map(\.target)
    var underText: [Mark] = []
    if held == nil, let link = state.highlight?.link, link.isLink, let outline = link.outline {
      underText.append(.fill(outline, theme(of: link.target, in: window).highlight))
    }
    for (scene, menu) in state.menus where state.reducesMotion && menu.link.isLink {
      let color = theme(of: scene.lift.target, in: window).highlight.faded(to: menu.highlightOpacity)
      if let outline = menu.link.outline { underText.append(.fill(outline, color)) }
    }
    var marks = pagePainter.marks(in: window, selection: state.selection, without: lifted, underText: underText)
    if let focus = state.focus, !lifted.contains(focus), let ring = window.preview(of: focus)?.bubble {
      marks.append(.stroke(ring, theme(of: focus, in: window).link, width: 2))
    }
    for handle in state.handles {
      // Its knob can reach past a bubble, onto a page of its own colour.
      if let ground = handle.shown.text.ground { marks.append(.stroke(handle.knob, ground, width: 2)) }
      marks += [handle.stem, handle.knob].map { .fill($0, handle.shown.text.theme(in: window.style).link) }
    }
    return marks + [window.bar(of: .page).map(window.style.theme.thumb)].compactMap(\.self)
  }

  private func theme(of target: PageTarget?, in window: PageWindow) -> PictureTheme {
    guard let row = target?.row, target?.part != .whole else { return window.style.theme }
    return window.page.text(of: row)?.theme(in: window.style) ?? window.style.theme
  }
}
