/// Objects that are costly to make and not thread-safe, each lent to one caller at a time.
package struct Pool<Item: AnyObject>: Sendable {
  private let idle: Locked<[Item]> = Locked([])
  private let make: @Sendable () -> Item

  package init(_ make: @escaping @Sendable () -> Item) { self.make = make }

  package func isSame(as other: Pool) -> Bool { idle === other.idle }

  package func take() -> Item { idle.withLock { $0.popLast() } ?? make() }
  package func giveBack(_ item: Item) { idle.withLock { $0.append(item) } }

  package func withItem<Result>(_ body: (Item) -> Result) -> Result {
    let item = take()
    defer { giveBack(item) }
    return body(item)
  }
}
