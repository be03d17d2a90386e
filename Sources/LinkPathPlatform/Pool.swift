/// Objects that are costly to make and not thread-safe, each lent to one caller at a time.
@usableFromInline
package struct Pool<Item: AnyObject>: Sendable {
  @usableFromInline let idle: Locked<[Item]> = Locked([])
  @usableFromInline let make: @Sendable () -> Item

  package init(_ make: @escaping @Sendable () -> Item) { self.make = make }

  package func isSame(as other: Pool) -> Bool { idle === other.idle }

  @inlinable package func take() -> Item { idle.withLock { $0.popLast() } ?? make() }
  @inlinable package func giveBack(_ item: Item) { idle.withLock { $0.append(item) } }

  package func withItem<Result>(_ body: (Item) -> Result) -> Result {
    let item = take()
    defer { giveBack(item) }
    return body(item)
  }
}
