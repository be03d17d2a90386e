#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A thread that is running.
struct SystemThread {
  private final class Work {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) { self.run = run }

    static func finish(_ retained: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
      if let retained { Unmanaged<Work>.fromOpaque(retained).takeRetainedValue().run() }
      return nil
    }
  }

  /// The main thread's, on Linux. Darwin would give others a sixteenth of it, too little for deeply nested JSON.
  private static let stackBytes: Int = 8 << 20

  private let handle: pthread_t

  /// Gives `nil` if the system has no more threads.
  init?(_ run: @escaping @Sendable () -> Void) {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, Self.stackBytes)

    // A thread's handle is a number on Linux and a pointer on Darwin, so neither's empty value can be named here.
    let slot = UnsafeMutableRawPointer.allocate(
      byteCount: MemoryLayout<pthread_t>.size, alignment: MemoryLayout<pthread_t>.alignment)
    defer { slot.deallocate() }
    let work = Unmanaged.passRetained(Work(run))
    guard pthread_create(.init(OpaquePointer(slot)), &attributes, { Work.finish($0) }, work.toOpaque()) == 0 else {
      work.release()
      return nil
    }
    handle = slot.load(as: pthread_t.self)
  }

  func join() { pthread_join(handle, nil) }
}

/// Runs `work` on `count` threads, this one among them, and waits for all. Fewer run if the system has no more.
func runInParallel(count: Int, _ work: @escaping @Sendable (_ thread: Int) -> Void) {
  let others = (1..<count).compactMap { index in SystemThread { work(index) } }
  work(0)
  for thread in others { thread.join() }
}

/// Hands items on in the order of their tickets, which count from 0. A thread that gets too far ahead waits.
final class OrderedQueue<Item>: @unchecked Sendable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private let capacity: Int
  private let handle: (Item) -> Void
  private var early: [Int: Item] = [:]
  private var next: Int = 0

  init(capacity: Int, handle: @escaping (Item) -> Void) {
    (self.capacity, self.handle) = (capacity, handle)
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(changed, nil)
  }

  deinit {
    mutex.deallocate()
    changed.deallocate()
  }

  func add(_ item: Item, ticket: Int) {
    pthread_mutex_lock(mutex)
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

func secondsNow() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_MONOTONIC, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}
