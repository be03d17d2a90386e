extension GraphemeView {
  /// For `keep-all`: takes away the breaks between letters and digits, but for those that a dictionary found.
  func keepWordsWhole(in cells: inout Cells) {
    func isKept(_ index: Int) -> Bool {
      let scalar = firstScalar(of: index)
      guard let character = Unicode.Scalar(scalar).map(Character.init) else { return false }
      return (character.isLetter || character.isNumber) && !UnicodeData.needsDictionary(scalar)
    }
    for index in (0..<count).dropFirst() where cells[index].flags.contains(.breakBefore) {
      if isKept(index - 1), isKept(index) { cells[index].flags.remove(.breakBefore) }
    }
  }

  /// For `auto-phrase`: ICU's dictionary can part a number, whose rest then reads as another, or take its counter away.
  func keepNumbersWhole(in cells: inout Cells) {
    func character(_ index: Int) -> Character? { Unicode.Scalar(firstScalar(of: index)).map(Character.init) }
    for index in (0..<count).dropFirst() where character(index - 1)?.isNumber == true {
      if character(index).map({ $0.isLetter || $0.isNumber }) == true { cells[index].flags.remove(.breakBefore) }
    }
  }

  /// For `break-all`: the text with every letter and digit spelled as an ideograph, as CSS defines it.
  func unitsWithLettersAsIdeographs(outside cells: borrowing Cells) -> [UInt16] {
    let ideograph: UInt16 = 0x4E00
    var respelled = copyOfUnits
    for index in 0..<count where !cells[index].flags.contains(.continuesBox) {
      let scalar = firstScalar(of: index)
      let isLetter =
        traits(of: index).isDisjoint(with: [.breaksUnlikeLetter, .mark]) && scalar != Self.objectReplacement
        || Unicode.Scalar(scalar).map { Character($0).isLetter || Character($0).isNumber } == true
      guard isLetter else { continue }
      let range = unitRange(index..<index + 1)
      for unit in range { respelled[unit] = unit == range.lowerBound ? ideograph : Self.paddingMark }
    }
    return respelled
  }
}
