import LinkPathDocuments
import LinkPathRendering

/// A document's picture as its options ask for it, with the result for the layout that is drawn.
package struct DrawnDocument {
  package let picture: Picture
  package let result: LayoutResult

  package init(_ document: LayoutDocument, _ source: TextLayout, format: PictureFormat?, images: [String: DisplayImage])
    throws(LinkPathError)
  {
    guard document.settings.picture.page == nil || format == .pdf else {
      throw LinkPathError(.invalidOption, "only a PDF has pages")
    }
    var options = PictureOptions(document.settings, for: format)
    options.images = images
    let layout = try Picture.layout(for: source, options: options)
    result = try LayoutResult(document, layout, detail: .links)
    options.ranges = result.ranges
    if options.linkIndex == nil, let (point, hit) = result.hits.first {
      guard let index = hit.linkIndex else {
        throw LinkPathError(
          .invalidOption,
          "there is no link at \(point.x.decimalText),\(point.y.decimalText); give a slop, or the link's number")
      }
      options.linkIndex = index
    }
    picture = try Picture(fitted: layout, options: options)
    let known = result.warnings
    result.warnings += picture.mastheadWarnings.filter { !known.contains($0) }
  }
}
