import { visibleParts } from './clips.js'
import { backgroundOf } from './colors.js'
import { coversOver } from './covers.js'
import { documentOf } from './dom.js'
import { unexpected } from './error.js'
import { OptionReader, bubbleKeys } from './options.js'
import { Overlay } from './overlay.js'
import { LinkPointer } from './pointer.js'
import { elementRects } from './rects.js'
import { wrap } from './wrap.js'

/**
 * @template {Element} [Link=HTMLAnchorElement] What `selector` finds.
 * @typedef {object} LinkOptions
 * @property {string} [selector] Which elements are links. The default is `a[href]`.
 * @property {'line' | 'text'} [rectHeight] As for `outline`, but the default is `line`.
 * @property {string} [highlightColor] The hover bubble's CSS colour. The default is a tint of the link's own.
 * @property {string} [liftedBubbleColor] The lifted bubble's CSS colour. The default is the one behind the link.
 * @property {number} [holdDuration] The seconds until a pressed link lifts. The default is 0.45.
 * @property {(link: Link, preview: import('./wrap.js').Preview) => void} [onLift] Called when a link lifts.
 */

/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {import('./options.js').BubbleOptions & LinkOptions<Link>} DecorationOptions
 */

const linkKeys = ['selector', 'rectHeight', 'highlightColor', 'liftedBubbleColor', 'holdDuration', 'onLift']
const entrance = { duration: 160, easing: 'ease-out' }

/**
 * Gives the links under `root`, and any that come later, a bubble on hover and a lift on hold.
 * @template {Element} [Link=HTMLAnchorElement]
 * @param {Document | Element | ShadowRoot} [root]
 * @param {DecorationOptions<Link>} [options]
 * @returns {{remove: () => void}} `remove` takes it all off again.
 * @throws {import('./error.js').LinkPathError}
 */
export function decorateLinks(root = globalThis.document, options = {}) {
  if (!root || !root.querySelector) throw unexpected('root', 'a document, an element or a shadow root', root)
  const decoration = new Decoration(root, readSettings(root, options))
  return { remove: () => decoration.remove() }
}

/**
 * Bad options are refused here, and not at the first hover.
 * @param {ParentNode} root
 * @param {unknown} options
 * @returns {Required<LinkOptions<Element>> & {bubble: import('./options.js').BubbleOptions}}
 */
function readSettings(root, options) {
  const reader = new OptionReader(options)
  /** @type {(key: string) => string} */
  const readColor = key => {
    const color = reader.read(key, '')
    if (color && !CSS.supports('color', color)) throw unexpected(key, 'a CSS colour', color)
    return color
  }
  const settings = {
    bubble: reader.bubble(),
    selector: reader.read('selector', 'a[href]'),
    rectHeight: reader.choose('rectHeight', ['line', 'text']),
    highlightColor: readColor('highlightColor'),
    liftedBubbleColor: readColor('liftedBubbleColor'),
    holdDuration: reader.read('holdDuration', 0.45),
    onLift: reader.read('onLift', () => {}),
  }
  // Only the geometry knows which values it takes.
  wrap([], settings.bubble)
  const { holdDuration, selector } = settings
  if (!(holdDuration >= 0 && holdDuration <= 60)) throw unexpected('holdDuration', '0 to 60 seconds', holdDuration)
  try {
    root.querySelector(selector)
  } catch {
    throw unexpected('selector', 'a CSS selector', selector)
  }
  for (const { message } of reader.warnings([...bubbleKeys, ...linkKeys])) console.warn(`linkpath: ${message}`)
  return settings
}

/** Keeps the overlay on the link that is hovered or held. While there is none, it has no element and does no work. */
class Decoration {
  /**
   * @param {Document | Element | ShadowRoot} root
   * @param {ReturnType<typeof readSettings>} settings
   */
  constructor(root, settings) {
    this.document = documentOf(root)
    this.settings = settings
    this.frameRequest = 0
    /** @type {{overlay: Overlay, link: Element, isLifted: boolean, fingerprint: string} | null} */
    this.shown = null
    this.pointer = new LinkPointer(root, {
      selector: settings.selector,
      holdDuration: settings.holdDuration,
      onChange: () => this.requestFrame(),
      onLift: link => this.lift(link),
    })
  }

  /** @returns {void} */
  remove() {
    this.pointer.stop()
    cancelAnimationFrame(this.frameRequest)
    this.hide()
  }

  /**
   * The lift is drawn first, so that a dialog or a popover that `onLift` opens lies over it.
   * @param {Element} link
   * @returns {void}
   */
  lift(link) {
    this.drawFrame()
    this.settings.onLift(link, this.measure(link).preview)
  }

  /** @returns {void} */
  hide() {
    if (this.shown) this.shown.overlay.remove()
    this.shown = null
  }

  /** @returns {void} */
  requestFrame() {
    cancelAnimationFrame(this.frameRequest)
    this.frameRequest = requestAnimationFrame(() => this.drawFrame())
  }

  /**
   * No event tells of every scroll, zoom, reflow and animation, so a link that shows is measured in each frame.
   * @returns {void}
   */
  drawFrame() {
    const link = this.pointer.lifted || this.pointer.hovered
    if (!link || !link.isConnected) return this.hide()
    this.requestFrame()

    const isLifted = link === this.pointer.lifted
    if (this.shown && (this.shown.link !== link || this.shown.isLifted !== isLifted)) this.hide()
    const isNew = !this.shown
    this.shown = this.shown || { overlay: new Overlay(this.document), link, isLifted, fingerprint: '' }

    const { preview, isWhole } = this.measure(link)
    const covered = wrap(coversOver(link, preview.rects)).mask
    const colors = [getComputedStyle(link).color, backgroundOf(link)]
    const fingerprint = [preview.mask, covered, colors, link.textContent].join()
    if (fingerprint === this.shown.fingerprint) return
    this.shown.fingerprint = fingerprint

    const mayMove = !matchMedia('(prefers-reduced-motion: reduce)').matches
    const { highlightColor, liftedBubbleColor } = this.settings
    const { overlay } = this.shown
    overlay.reset(covered)
    const drawn = isLifted
      ? overlay.drawLift(link, preview, { color: liftedBubbleColor, mayCopy: isWhole, mayGrow: mayMove })
      : overlay.drawHover(link, preview, highlightColor)
    if (isNew && mayMove) drawn.animate([isLifted ? { transform: 'none' } : { opacity: 0 }, {}], entrance)
  }

  /**
   * @param {Element} link
   * @returns {{preview: import('./wrap.js').Preview, isWhole: boolean}} The paths around what can be seen of it.
   */
  measure(link) {
    const rects = elementRects(link, this.settings.rectHeight)
    const visible = visibleParts(rects, link)
    /** @type {(list: import('./wrap.js').Rect[]) => number} */
    const area = list => list.reduce((sum, rect) => sum + rect.width * rect.height, 0)
    return { preview: wrap(visible, this.settings.bubble), isWhole: area(rects) - area(visible) < 1 }
  }
}
