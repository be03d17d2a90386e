import CSDL
import LinkPathRendering

struct SDLError: Error, CustomStringConvertible {
  let description: String = String(cString: SDL_GetError())
}

/// A picture on the graphics card, with its place in the layout that it was drawn from.
final class Sprite {
  let texture: OpaquePointer?
  let frame: Rect

  init(_ picture: Picture, in window: Window) throws {
    let pixels = try picture.pixels()
    // SDL's software renderer cannot blend premultiplied colours, so they are divided out again.
    var bytes = pixels.bytes
    for start in stride(from: 0, to: bytes.count, by: 4) where (1..<255).contains(bytes[start + 3]) {
      for channel in start..<start + 3 {
        bytes[channel] = UInt8(clamping: Int(bytes[channel]) * 255 / Int(bytes[start + 3]))
      }
    }
    frame = picture.canvas.frame
    texture = SDL_CreateTexture(
      window.renderer, SDL_PIXELFORMAT_ARGB8888.rawValue, Int32(SDL_TEXTUREACCESS_STATIC.rawValue), Int32(pixels.width),
      Int32(pixels.height))
    guard SDL_UpdateTexture(texture, nil, bytes, Int32(4 * pixels.width)) == 0 else { throw SDLError() }
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND)
  }

  deinit { SDL_DestroyTexture(texture) }
}

/// The few things that the viewer asks of SDL's window and renderer.
final class Window {
  private let handle: OpaquePointer?
  fileprivate let renderer: OpaquePointer?

  init(title: String, width: Int32, height: Int32) throws {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear")
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
    guard SDL_Init(UInt32(SDL_INIT_VIDEO)) == 0 else { throw SDLError() }
    let anywhere = Int32(SDL_WINDOWPOS_UNDEFINED_MASK)
    handle = SDL_CreateWindow(title, anywhere, anywhere, width, height, SDL_WINDOW_RESIZABLE.rawValue)
    renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC.rawValue)
    guard renderer != nil else { throw SDLError() }
    SDL_SetWindowMinimumSize(handle, 260, 300)
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND)
  }

  var bounds: Rect {
    var (width, height): (Int32, Int32) = (0, 0)
    SDL_GetWindowSize(handle, &width, &height)
    return Rect(x: 0, y: 0, width: Double(width), height: Double(height))
  }

  func fill(_ rect: Rect, _ color: RGBAColor, opacity: Double = 1) {
    var box = SDL_FRect(rect)
    SDL_SetRenderDrawColor(renderer, color.red, color.green, color.blue, UInt8(Double(color.alpha) * opacity))
    SDL_RenderFillRectF(renderer, &box)
  }

  func draw(_ sprite: Sprite, _ transform: Transform2D, opacity: Double = 1) {
    var frame = sprite.frame.applying(transform)
    // At rest, a sprite is crisp only on whole pixels.
    if transform.a == 1 { (frame.x, frame.y) = (frame.x.rounded(), frame.y.rounded()) }
    var box = SDL_FRect(frame)
    SDL_SetTextureAlphaMod(sprite.texture, UInt8(255 * opacity))
    SDL_RenderCopyF(renderer, sprite.texture, nil, &box)
  }

  func clipped(to rect: Rect, _ body: () throws -> Void) rethrows {
    var box = SDL_Rect(x: Int32(rect.x), y: Int32(rect.y), w: Int32(rect.width), h: Int32(rect.height))
    SDL_RenderSetClipRect(renderer, &box)
    defer { SDL_RenderSetClipRect(renderer, nil) }
    try body()
  }

  func present() { SDL_RenderPresent(renderer) }
}

extension SDL_FRect {
  fileprivate init(_ rect: Rect) {
    self.init(x: Float(rect.x), y: Float(rect.y), w: Float(rect.width), h: Float(rect.height))
  }
}
