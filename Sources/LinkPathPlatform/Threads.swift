/// What a new thread is to do. The thread owns it.
final class ThreadWork {
  private let run: @Sendable () -> Void

  init(_ run: @escaping @Sendable () -> Void) { self.run = run }

  static func finish(_ retained: UnsafeMutableRawPointer) -> UnsafeMutableRawPointer? {
    Unmanaged<ThreadWork>.fromOpaque(retained).takeRetainedValue().run()
    return nil
  }
}

/// A thread that is running.
package struct SystemThread {
  /// The main thread's. Darwin would give others a sixteenth of it, too little for deeply nested JSON.
  private static let stackBytes: Int = 8 << 20

  private let handle: pthread_t

  /// Gives `nil` if the system has no more threads.
  package init?(_ run: @escaping @Sendable () -> Void) {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, Self.stackBytes)
    let work = Unmanaged.passRetained(ThreadWork(run))
    guard let handle = startThread(&attributes, argument: work.toOpaque()) else {
      work.release()
      return nil
    }
    self.handle = handle
  }

  func join() { pthread_join(handle, nil) }
}

/// Runs `work` on `count` threads, this one among them, and waits for all. Fewer run if the system has no more.
package func runInParallel(count: Int, _ work: @escaping @Sendable (_ thread: Int) -> Void) {
  let others = (1..<count).compactMap { index in SystemThread { work(index) } }
  work(0)
  for thread in others { thread.join() }
}

/// Hands items on in the order of their tickets, which count from 0. A thread that gets too far ahead waits.
///
/// `early` and `next` are touched only under the mutex, and `handle` runs on one thread at a time.
package final class OrderedQueue<Item>: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private let capacity: Int
  private let handle: (Item) -> Void
  private var early: [Int: Item] = [:]
  private var next: Int = 0

  package init(capacity: Int, handle: @escaping (Item) -> Void) {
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
  package func waitForTurn(of ticket: Int) {
    pthread_mutex_lock(mutex)
    while next < ticket { pthread_cond_wait(changed, mutex) }
    pthread_mutex_unlock(mutex)
  }

  /// Whether `waitForTurn(of:)` would return at once.
  package func isTurn(of ticket: Int) -> Bool {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return next == ticket
  }

  package func add(_ item: Item, ticket: Int) {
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

package func secondsNow() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_MONOTONIC, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}
