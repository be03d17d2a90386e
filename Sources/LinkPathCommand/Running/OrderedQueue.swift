import LinkPathPlatform

/// Hands items on in the order of their tickets, which count from 0. A thread that gets too far ahead waits.
///
/// `early` and `next` are touched only under the mutex, and `handle` runs on one thread at a time.
final class OrderedQueue<Item>: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private let capacity: Int
  private let handle: (Item) -> Void
  private var early: [Int: Item] = [:]
  private var next: Int = 0

  init(capacity: Int, handle: @escaping (Item) -> Void) {
    self.capacity = capacity
    self.handle = handle
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(changed, nil)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    pthread_cond_destroy(changed)
    mutex.deallocate()
    changed.deallocate()
  }

  /// Returns once all earlier items have been handled. Until it adds its own, the caller alone may do as `handle` does.
  func waitForTurn(of ticket: Int) {
    pthread_mutex_lock(mutex)
    while next < ticket { pthread_cond_wait(changed, mutex) }
    pthread_mutex_unlock(mutex)
  }

  /// Whether `waitForTurn(of:)` would return at once.
  func isTurn(of ticket: Int) -> Bool {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return next == ticket
  }

  func add(_ item: Item, ticket: Int) {
    pthread_mutex_lock(mutex)
    assert(ticket >= next && early[ticket] == nil, "each ticket comes once")
    while ticket >= next + capacity { pthread_cond_wait(changed, mutex) }
    early[ticket] = item
    while let due = early.removeValue(forKey: next) {
      // No other item is due until `next` moves on, so the other threads can add theirs meanwhile.
      pthread_mutex_unlock(mutex)
      handle(due)
      pthread_mutex_lock(mutex)
      next += 1
    }
    pthread_cond_broadcast(changed)
    pthread_mutex_unlock(mutex)
  }
}
