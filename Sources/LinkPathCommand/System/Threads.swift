#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Runs `work` on `count` threads, this one among them, and waits for all. Fewer run if the system has no more.
func runInParallel(count: Int, _ work: @escaping @Sendable (_ thread: Int) -> Void) {
  final class Box {
    let work: () -> Void

    init(_ work: @escaping () -> Void) { self.work = work }
  }
  let boxes = (1..<count).map { thread in Box { work(thread) } }
  let threads = boxes.compactMap { box in
    var thread = pthread_t()
    let start: @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? = { box in
      if let box { Unmanaged<Box>.fromOpaque(box).takeUnretainedValue().work() }
      return nil
    }
    return pthread_create(&thread, nil, start, Unmanaged.passUnretained(box).toOpaque()) == 0 ? thread : nil
  }
  work(0)
  withExtendedLifetime(boxes) { for thread in threads { pthread_join(thread, nil) } }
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
