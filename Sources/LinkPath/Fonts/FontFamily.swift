import LinkPathPlatform

/// What a style asks of a font.
struct FontRequest: Hashable {
  var family: String?
  var weight: Int
  var isItalic: Bool
  var isMonospace: Bool
  var variations: [String: Double]?
}

/// The weights and slants that share a name.
package struct FontFamily: Sendable {
  /// A face that is described at once but may be opened only when it is first needed.
  package struct Member: Sendable {
    let weights: ClosedRange<Int>
    let isItalic: Bool
    let open: @Sendable () -> FontFace?

    package init(weight: Int, isItalic: Bool, open: @escaping @Sendable () -> FontFace?) {
      let opened = Locked<FontFace??>(nil)
      weights = weight...weight
      self.isItalic = isItalic
      self.open = {
        opened.withLock { face in
          if face == nil { face = .some(open()) }
          return face ?? nil
        }
      }
    }

    init(_ face: FontFace) {
      let axis = face.typeface.axes.first { $0.tag == "wght" }?.range
      weights = axis.map { Int($0.lowerBound)...Int($0.upperBound) } ?? face.weight...face.weight
      isItalic = face.isItalic
      open = { face }
    }

    /// Lower is better. As in CSS, the slant counts first, and light requests lean lighter and bold ones bolder.
    fileprivate func mismatch(_ request: FontRequest) -> Int {
      let offered = request.weight.clamped(weights.lowerBound, weights.upperBound)
      let detour =
        switch request.weight {
        case offered: 0
        case ..<400: offered > request.weight ? 1 : 0
        case 400...500: offered > 500 ? 2 : offered < request.weight ? 1 : 0
        default: offered < request.weight ? 1 : 0
        }
      return (isItalic == request.isItalic ? 0 : 1_000_000) + detour * 100_000 + abs(offered - request.weight)
    }
  }

  let name: String
  let isMonospace: Bool
  let hasColor: Bool
  private(set) var members: [Member]

  package init(name: String, isMonospace: Bool = false, hasColor: Bool = false, members: [Member]) {
    self.name = name.lowercased()
    self.isMonospace = isMonospace
    self.hasColor = hasColor
    self.members = members
  }

  /// The families of `faces`, in order of first appearance.
  static func grouping(_ faces: [FontFace]) -> [FontFamily] {
    var families: [FontFamily] = []
    for face in faces {
      if let known = families.firstIndex(where: { $0.name == face.family.lowercased() }) {
        families[known].members.append(Member(face))
      } else {
        families.append(
          FontFamily(
            name: face.family, isMonospace: face.isMonospace, hasColor: face.typeface.hasColor, members: [Member(face)])
        )
      }
    }
    return families
  }

  func face(for request: FontRequest) -> FontFace? {
    members.min { $0.mismatch(request) < $1.mismatch(request) }?.open()?.instance(for: request)
  }
}

extension FontFace {
  /// A variable face moved to the weight, slant and axes asked for; any other face as it is.
  func instance(for request: FontRequest) -> FontFace {
    guard !typeface.axes.isEmpty else { return self }
    let implied = ["wght": Double(request.weight), "ital": request.isItalic ? 1 : 0]
    return FontFace(typeface, variations: implied.merging(request.variations ?? [:]) { $1 })
  }
}
