import LinkPathRendering

package enum PictureFormat: String, CaseIterable, Sendable {
  case svg, png, pdf, html

  package func bytes(of picture: Picture) throws(LinkPathError) -> [UInt8] {
    switch self {
    case .png: try picture.png()
    case .pdf: try picture.pdf()
    case .html: Array(picture.html().utf8)
    case .svg: Array(picture.svg().utf8)
    }
  }
}
