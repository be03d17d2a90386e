import LinkPathMenu

/// One `MenuInteraction`, which the script knows by its address.
private final class Gesture {
  var interaction: MenuInteraction = MenuInteraction()
  /// Those of the menu that was opened last. The script knows each by its position.
  var items: [MenuItem] = []

  static func at(_ address: UnsafeRawPointer) -> Gesture { Unmanaged.fromOpaque(address).takeUnretainedValue() }

  /// A browser lets only an event's own handler copy or open a tab, so a picked item runs at once, with no flash.
  func answer(_ effects: [MenuEffect], at time: Double, to output: AnswerWriter) {
    let due = interaction.phase == .flashing ? interaction.handle(.tick, at: time) : []
    output.write(effects + due, phase: interaction.phase, needsFrames: interaction.needsFrames, items: items)
  }
}

/// In the order of `eventNames` in gesture.js.
private enum EventName: Int32 {
  case press, secondaryPress, move, release, wheel, pick, linkMoved, cardResized
  case up, down, enter, escape, tick, close, abandonPress
}

/// The seconds that a hold takes, unless the page says otherwise.
@_expose(wasm, "usual_hold_duration") @c
public func usualHoldDuration() -> Double { MenuGesture().holdDuration }

/// Creates an idle gesture, which lives until `destroy_gesture`.
@_expose(wasm, "create_gesture") @c
public func createGesture(_ holdDuration: Double) -> UnsafeMutableRawPointer {
  let gesture = Gesture()
  gesture.interaction.gesture.holdDuration = holdDuration
  gesture.interaction.gesture.flashDuration = 0
  return Unmanaged.passRetained(gesture).toOpaque()
}

/// Frees a gesture.
@_expose(wasm, "destroy_gesture") @c
public func destroyGesture(_ address: UnsafeRawPointer) { Unmanaged<Gesture>.fromOpaque(address).release() }

/// Says whether the reader wants things to fade in their places.
@_expose(wasm, "reduce_motion") @c
public func reduceMotion(_ address: UnsafeRawPointer, _ isReduced: Bool) {
  Gesture.at(address).interaction.gesture.reducesMotion = isReduced
}

/// Answers with the effects of an event. The input is its link's id and outline, or empty if it has none.
///
/// `amount` is a wheel's distance, an item's position or a card's height.
@_expose(wasm, "send_event") @c
public func sendEvent(
  _ address: UnsafeRawPointer, _ name: Int32, _ time: Double, _ pointer: Int32, _ x: Double, _ y: Double,
  _ amount: Double
) -> Int32 {
  let gesture = Gesture.at(address)
  let point = Point(x: x, y: y)
  let link = Call.input.isEmpty ? nil : MenuLink(numbers: Call.input[...])
  let event: MenuEvent? =
    switch EventName(rawValue: name) {
    case .press: .press(point, link: link)
    case .secondaryPress: .secondaryPress(point, link: link)
    case .move: .move(point, link: link)
    case .release: .release(point)
    case .wheel: .wheel(amount, at: point)
    case .pick: .pick(gesture.items[Int(amount)].id)
    case .linkMoved: link.map(MenuEvent.linkMoved) ?? .tick
    case .cardResized: .cardResized(height: amount)
    case .up: .key(.up)
    case .down: .key(.down)
    case .enter: .key(.return)
    case .escape: .key(.escape)
    case .tick, nil: .tick
    case .close: .close
    case .abandonPress: nil
    }
  let effects =
    event.map { gesture.interaction.handle($0, from: Int(pointer), at: time) }
    ?? gesture.interaction.abandonPress(at: time)
  return Call.answer { gesture.answer(effects, at: time, to: $0) }
}

/// Opens the menu that the input describes, or puts the open one where the input has it. Answers as an event does.
@_expose(wasm, "present_menu") @c
public func presentMenu(_ address: UnsafeRawPointer, _ time: Double, _ isOpenAlready: Bool) -> Int32 {
  let gesture = Gesture.at(address)
  return Call.answer { output throws(LinkPathError) in
    let measured = MeasuredMenu(numbers: Call.input[...])
    let presentation = try measured.presentation()
    gesture.items = measured.sections.flatMap { $0.items }
    let effects =
      isOpenAlready
      ? gesture.interaction.place(presentation, at: time) : gesture.interaction.open(presentation, at: time)
    gesture.answer(effects, at: time, to: output)
  }
}

/// Answers with what to draw.
@_expose(wasm, "gesture_frame") @c
public func gestureFrame(_ address: UnsafeRawPointer, _ time: Double) -> Int32 {
  Call.answer { $0.write(Gesture.at(address).interaction.frame(at: time)) }
}
