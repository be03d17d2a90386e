/// A GSUB or GPOS table. This and its parts use the OpenType specification's names, and read only what LinkPath needs.
struct LayoutTable {
  enum Kind: String, CaseIterable {
    case substitution = "GSUB"
    case positioning = "GPOS"

    var tag: UInt32 { openTypeTag(rawValue) }
  }

  let kind: Kind
  let view: TableView

  private var minorVersion: Int { view.uint16(at: 2) }
  private var lookupList: TableView { view.table(atOffsetIn: 8) }

  /// Whether some axis values give a feature other lookups than those that it lists.
  var hasFeatureVariations: Bool { minorVersion >= 1 && view.uint32(at: 10) != 0 }

  func lookup(at index: Int) -> Lookup {
    Lookup(kind: kind, view: lookupList.table(atOffsetIn: TableView.uint16Size * (1 + index)))
  }
}

struct Lookup {
  private static let ignoreBaseGlyphs: Int = 0x0002

  let kind: LayoutTable.Kind
  let view: TableView

  private var lookupType: Int { view.uint16(at: 0) }
  private var lookupFlag: Int { view.uint16(at: 2) }

  /// Such a lookup can reach across anything.
  var ignoresBaseGlyphs: Bool { lookupFlag & Self.ignoreBaseGlyphs != 0 }

  /// With extension subtables followed to those that they stand for.
  var subtables: [Subtable] {
    let isExtension = lookupType == (kind == .substitution ? 7 : 9)
    return view.tables(countedIn: 4).map { table in
      guard isExtension else { return Subtable(table, of: kind, lookupType: lookupType) }
      let extensionLookupType = table.uint16(at: 2)
      let extensionOffset = table.uint32(at: 4)
      return Subtable(table.advanced(by: extensionOffset), of: kind, lookupType: extensionLookupType)
    }
  }
}

struct Coverage {
  private static let rangeRecordSize: Int = 3 * TableView.uint16Size

  let view: TableView

  private var coverageFormat: Int { view.uint16(at: 0) }

  /// In the order of their coverage indices.
  var glyphRanges: [ClosedRange<Int>] {
    let count = view.uint16(at: 2)
    if coverageFormat == 1 { return view.uint16Array(at: 4, count: count).map { $0...$0 } }
    return (0..<count).map { index in
      let record = view.advanced(by: 4 + index * Self.rangeRecordSize)
      let startGlyphID = record.uint16(at: 0)
      let endGlyphID = record.uint16(at: 2)
      return startGlyphID...max(startGlyphID, endGlyphID)
    }
  }
}
