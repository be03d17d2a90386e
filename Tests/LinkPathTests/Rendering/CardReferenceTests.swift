import Foundation
import LinkPathJSON
import Testing

/// Posts of every kind as cards, against pictures that were looked at.
struct CardReferenceTests {
  @Test func cardsLookAsTheyDid() throws {
    let script = """
      cd $ROOT/Tests/Fixtures/cards
      linkpath render posts.jsonl --jsonl --images images.json --view card --defaults '{"canvas": "600x315"}' --format png
      """
    let cards = try Shell(script).jsonLines
    #expect(try cards.count == fixtureLines("cards/posts.jsonl").count)
    for card in cards {
      let png = try #require(Data(base64Encoded: card["picture"]?.string ?? ""))
      try expect(Array(png), looksLike: "cards/\(try #require(card["id"]?.string)).png")
    }
  }
}
