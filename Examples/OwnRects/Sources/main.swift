// Wraps the line rects that another text engine gave. This needs no font and no C library.
import LinkPathGeometry

let rects: [Rect] = [Rect(x: 60, y: 0, width: 80, height: 20), Rect(x: 0, y: 20, width: 90, height: 20)]
let preview: LinkPreview = try LinkPreview(rects: rects, style: BubbleStyle(radius: 0))

print("mask:", preview.mask.svgData)
print("bubble:", preview.bubble.svgData)
if let center = preview.center { print("center:", center.x, center.y) }
print("the corner is on the link:", preview.mask.contains(Point(x: 5, y: 5)))
