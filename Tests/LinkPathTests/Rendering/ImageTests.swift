import LinkPathImages
import Testing

func fixtureImage(_ name: String) throws -> [UInt8] { try bytes(at: "\(projectRoot)/Tests/Fixtures/images/\(name)") }

struct ImageTests {
  static let files = [
    "quarters.png", "quarters.webp", "animated.webp", "animated.gif", "interlaced.gif", "quarters.jpg", "deep.png",
    "sampled.jpg", "inks.jpg",
  ]
  // Blue, green, red and alpha.
  private let red = [0, 0, 255, 255]
  private let green = [0, 255, 0, 255]
  private let blue = [255, 0, 0, 255]
  private let black = [0, 0, 0, 255]

  /// The middle of each quarter, with what JPEG loses rounded away.
  private func quarters(of image: DisplayImage) -> [[Int]] {
    [(1, 1), (3, 1), (1, 3), (3, 3)].map { x, y in
      image.bytes[(4 * (y * image.height / 4 * image.width + x * image.width / 4))...].prefix(4).map {
        $0 > 250 ? 255 : $0 < 5 ? 0 : Int($0)
      }
    }
  }

  @Test(arguments: files) func eachFormatGivesItsFirstFrame(name: String) throws {
    let image = try DisplayImage(decoding: fixtureImage(name))
    #expect(image.width == 32)
    #expect(image.height == 16)
    #expect(quarters(of: image) == [red, green, blue, name.hasSuffix("jpg") ? black : [0, 0, 0, 0]])
  }

  @Test(arguments: ["turned.jpg", "turned.png", "turned.webp"]) func aPhotoIsTurnedUpright(name: String) throws {
    let image = try DisplayImage(decoding: fixtureImage(name))
    #expect(image.width == 16)
    #expect(quarters(of: image) == [blue, red, name.hasSuffix("jpg") ? black : [0, 0, 0, 0], green])
  }

  @Test func anInterlacedPNGOf16BitsHasEveryPixelRight() throws {
    let plain = try DisplayImage(decoding: fixtureImage("quarters.png"))
    #expect(try DisplayImage(decoding: fixtureImage("deep.png")).bytes == plain.bytes)
  }

  /// A fill byte before the EXIF data, stray bytes before the scan, and no marker at the end.
  @Test(
    arguments: [([0xFF, 0xE1], [0xFF, 0xFF, 0xE1]), ([0xFF, 0xDA], [0, 0, 0xFF, 0xDA]), ([0xFF, 0xD9], [])]
      as [([UInt8], [UInt8])])
  func anUntidyJPEGGivesTheTidyOnesPixels(marker: [UInt8], untidy: [UInt8]) throws {
    let file = try fixtureImage("turned.jpg")
    let changed = file.replacing(marker, with: untidy, maxReplacements: 1)
    #expect(changed != file)
    #expect(try DisplayImage(decoding: changed).bytes == DisplayImage(decoding: file).bytes)
  }

  @Test(arguments: ["quarters.jpg", "quarters.png"]) func aFileThatEndsAmongItsPixelsIsRefused(name: String) throws {
    #expect(errorCode { try DisplayImage(decoding: fixtureImage(name).dropLast(30)) } == .invalidImage)
  }

  @Test func coloursArePremultiplied() throws {
    #expect(try DisplayImage(decoding: fixtureImage("faint.png")).bytes == [20, 0, 51, 51])
  }

  @Test(arguments: files) func whatIsTooLargeOrCutShortIsRefused(name: String) throws {
    let file = try fixtureImage(name)
    #expect(errorCode { try DisplayImage(decoding: file, maxPixels: 511) } == .limitExceeded)
    for length in [0, 3, 14, 30] {
      #expect(errorCode { try DisplayImage(decoding: Array(file.prefix(length))) } == .invalidImage)
    }
  }

  @Test(arguments: files) func damageNeverTraps(name: String) throws {
    var dice = Dice(seed: 7)
    for _ in 0..<300 {
      var file = try fixtureImage(name)
      for _ in 0..<3 { file[dice.number(0...file.count - 1)] = UInt8(dice.number(0...255)) }
      let code = errorCode { try DisplayImage(decoding: file, maxPixels: 10_000) }
      #expect([nil, .invalidImage, .limitExceeded].contains(code))
    }
  }

  @Test func reducingAveragesAndKeepsEnough() throws {
    let image = try DisplayImage(decoding: fixtureImage("quarters.png"))
    #expect(image.reduced(toCover: Size(width: 17, height: 1)) === image)
    #expect(image.reduced(toCover: Size(width: 2, height: 1)).bytes == [128, 0, 128, 255, 0, 128, 0, 128])
  }

  @Test func anAttachmentShowsItsImageInProportion() throws {
    let image = try DisplayImage(decoding: fixtureImage("quarters.png"))
    let layout = try grid("x", spans: [TextSpan(0..<1, attachment: AttachmentBox(width: 20, height: 20, url: "a"))])
    let list = DisplayList(layout, text: .clear, link: .clear, muted: .clear, images: ["a": image])
    #expect(list.marks == [.image(image, Rect(x: 0, y: 5, width: 20, height: 10))])
  }
}
