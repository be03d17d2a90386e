/// Keeps a large value on the heap, so that copying what holds it copies one pointer. It is still a value.
///
/// WebAssembly has no cheap way to copy a large struct, and spells out each copy field by field.
@propertyWrapper
struct Boxed<Value> {
  private final class Box {
    var value: Value

    init(_ value: Value) { self.value = value }
  }

  private var box: Box

  init(wrappedValue: Value) { box = Box(wrappedValue) }

  var wrappedValue: Value {
    _read { yield box.value }
    _modify {
      if !isKnownUniquelyReferenced(&box) { copyBox() }
      yield &box.value
    }
  }

  @inline(never)
  private mutating func copyBox() { box = Box(box.value) }
}
