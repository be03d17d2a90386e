internal import CHarfBuzz

/// Calls one of HarfBuzz's listing functions twice: for the count, and then for the values.
func harfBuzzList(_ read: (UnsafeMutablePointer<UInt32>?, UnsafeMutablePointer<UInt32>?) -> UInt32) -> [UInt32] {
  var count = read(nil, nil)
  var values = [UInt32](repeating: 0, count: Int(count))
  _ = read(&count, &values)
  return values
}

/// The members, in order, of a HarfBuzz set that `fill` adds to.
func harfBuzzSet(_ fill: (OpaquePointer?) -> Void) -> [UInt32] {
  let set = hb_set_create()
  defer { hb_set_destroy(set) }
  fill(set)
  var members = [UInt32](repeating: 0, count: Int(hb_set_get_population(set)))
  let beforeTheFirst = UInt32.max
  hb_set_next_many(set, beforeTheFirst, &members, UInt32(members.count))
  return members
}
