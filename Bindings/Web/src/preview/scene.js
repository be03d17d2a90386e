import { liftInto } from '../hold/lift.js'
import { Stage, addElement, addLayer, addPath, shadowAt } from '../hold/stage.js'
import { LinkColors } from '../page/colors.js'
import { parentOf, windowOf } from '../page/dom.js'
import { screenOf } from '../page/screen.js'
import { Card } from './card.js'
import { Menu } from './menu.js'
import { mountNear } from './mount.js'
import { properties, rules } from './styles.js'

/** @typedef {import('../hold/gesture.js').MenuFrame} MenuFrame */

/** The room that the gesture leaves at the screen's edges, and between the card and the menu. */
const spacing = 8
/** How far a browser's own focus ring lies beyond its link. */
const focusRingReach = 3

/** The DOM of one opening of a menu: the blurred page, the bubble on its way to a card, and the menu. */
export class Scene {
  /**
   * @param {import('../hold/link.js').TrackedLink} link
   * @param {import('./address.js').Address} address
   * @param {import('./menu.js').Row[][]} sections
   */
  constructor(link, address, sections) {
    this.link = link
    this.stage = new Stage('linkpath-preview', link.element.ownerDocument, rules)
    mountNear(link.element, this.stage)
    const { shadow } = this.stage
    this.page = addLayer(shadow, 'page')
    this.eraser = addPath(this.page, 'shape eraser')
    this.probe = addLayer(this.page, 'probe safe-area')
    this.backdrop = addElement(shadow, { part: 'backdrop' })

    // A link's own direction may only be that of the address that it spells.
    this.direction = getComputedStyle(parentOf(link.element) || link.element).direction
    const label = address.site || address.parts.join('')
    this.screen = addLayer(shadow, 'screen')
    this.dialog = addElement(this.screen, { 'role': 'dialog', 'aria-modal': 'true', 'aria-label': label })
    /** In the dialog, which is only as large as the card, but with the screen's coordinates. */
    this.parts = addLayer(this.dialog, 'parts')
    /** It casts the card's shadow, which must lie under the menu. */
    this.underlay = addLayer(this.parts, 'underlay')
    this.preview = addLayer(this.parts, 'preview')
    this.coats = {
      plate: addPath(this.underlay, 'shape plate'),
      tint: addPath(this.preview, 'shape tint'),
      card: addPath(this.preview, 'shape solid'),
    }
    this.clipped = addLayer(this.preview, 'clipped')
    this.source = addElement(this.clipped, { 'class': 'layer source', 'aria-hidden': 'true' })
    this.card = new Card(this.clipped, address, this.direction)
    this.rim = addPath(this.preview, 'shape rim')
    this.menu = new Menu(this.parts, sections, { label, direction: this.direction })
    this.preview.before(this.menu.element)

    /** @type {{look: string, isCopied: boolean} | null} */
    this.lifted = null
    this.takeTheme()
  }

  /** @returns {HTMLElement} */
  get host() { return this.stage.host }

  /** @returns {boolean} False once the page has hidden the dialog that it is in, or opened a modal one over it. */
  isWithinReach() { return this.stage.shadow.elementsFromPoint(1, 1).includes(this.backdrop) }

  /** @returns {import('../hold/gesture.js').MenuMeasures & {wantedHeight: number}} */
  measure() {
    const { marginTop, marginLeft, marginBottom, marginRight } = getComputedStyle(this.probe)
    const safeArea = [marginTop, marginLeft, marginBottom, marginRight].map(inset => parseFloat(inset) || 0)
    const [top, left, bottom, right] = safeArea
    const screen = screenOf(windowOf(this.host))
    const room = Math.max(screen.width - left - right - 2 * spacing, 1)
    const menu = this.menu.measure(room)
    const card = this.card.measure(room)
    // Placement would shrink a card that is too tall evenly, but its words should keep their size.
    const spare = screen.height - top - bottom - 3 * spacing
    const height = Math.max(Math.min(card.height, Math.max(spare - menu.height, 0.4 * spare)), 1)
    const isMirrored = this.direction === 'rtl'
    return { safeArea, isMirrored, menu, card: { ...card, height }, wantedHeight: card.height }
  }

  /**
   * @param {MenuFrame} frame
   * @returns {void}
   */
  draw(frame) {
    if (!this.host.isConnected && this.link.element.isConnected) mountNear(this.link.element, this.stage)
    const { fromViewport } = screenOf(windowOf(this.host))
    const alignment = this.stage.alignment()
    this.page.style.transform = alignment.toString()
    this.screen.style.transform = alignment.multiply(fromViewport.inverse()).toString()
    this.backdrop.style.opacity = String(frame.dimming)
    const { isCopied } = this.lift(fromViewport)
    this.drawBubble(frame, isCopied)
    this.drawLink(frame, fromViewport)
    this.drawCard(frame)
    this.menu.place(frame.panel)
  }

  /**
   * @private
   * @param {MenuFrame} frame
   * @param {boolean} isCopied If not, the link shows through its bubble until the card has formed.
   * @returns {void}
   */
  drawBubble({ opacity, outline, shades }, isCopied) {
    const solidity = isCopied ? 1 : 1 - shades.linkText
    const { plate, tint, card } = this.coats
    for (const path of [plate, tint, card, this.rim]) path.setAttribute('d', outline)
    plate.style.opacity = String(shades.plate * solidity)
    tint.style.opacity = String(shades.card < 1 ? shades.tint * solidity : 0)
    card.style.opacity = String(shades.card)
    this.rim.style.opacity = String(shades.rim)
    const filter = shadowAt(shades.elevation, this.host.hasAttribute('dark') ? 0.43 : 0.18)
    Object.assign(this.underlay.style, { opacity, filter })
    this.preview.style.opacity = String(opacity)
    this.clipped.style.clipPath = `path("${outline}")`
  }

  /**
   * @private
   * @param {MenuFrame} frame
   * @param {DOMMatrix} fromViewport
   * @returns {void}
   */
  drawLink({ opacity, shades, sourceTransform }, fromViewport) {
    const transform = new DOMMatrix(sourceTransform).multiply(fromViewport)
    Object.assign(this.source.style, { opacity: shades.linkText, transform })
    // Or else a search of the page would find the link's text twice.
    this.source.hidden = shades.linkText === 0
    // A card that fades never brings the copy back, so the link itself must show again meanwhile. And once a router
    // has taken the link away, something else lies there.
    this.eraser.style.opacity = String(this.link.element.isConnected ? opacity : 0)
    this.eraser.style.strokeWidth = this.link.element.matches(':focus-visible') ? `${2 * focusRingReach}px` : '0'
  }

  /**
   * @private
   * @param {MenuFrame} frame
   * @returns {void}
   */
  drawCard({ cardFrame, cardTransform, shades }) {
    const [x, y, width, height] = [cardFrame.x, cardFrame.y, cardFrame.width, cardFrame.height].map(Math.round)
    Object.assign(this.dialog.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` })
    Object.assign(this.parts.style, { left: `${-x}px`, top: `${-y}px` })
    this.card.element.style.opacity = String(shades.cardContent)
    this.card.place({ ...cardFrame, x, y }, cardTransform)
  }

  /**
   * Copies the link anew if it has changed.
   * @private
   * @param {DOMMatrix} fromViewport
   * @returns {{isCopied: boolean}}
   */
  lift(fromViewport) {
    const { element, look, preview } = this.link
    if (this.lifted && (this.lifted.look === look || !element.isConnected)) return this.lifted
    this.source.hidden = false
    this.source.style.transform = fromViewport.toString()
    const { eraser, highlight, isCopied, plate } = liftInto(this.link, this.source, this.probe)
    this.eraser.setAttribute('d', preview.mask)
    Object.assign(this.eraser.style, { fill: eraser || 'none', stroke: eraser || 'none' })
    this.coats.plate.style.fill = plate
    this.coats.tint.style.fill = highlight.fill
    this.lifted = { look, isCopied }
    return this.lifted
  }

  /**
   * The custom properties are read in the link, so a part of a page can have its own.
   * @private
   * @returns {void}
   */
  takeTheme() {
    const { element } = this.link
    const style = getComputedStyle(element)
    for (const name of Object.keys(properties)) {
      this.host.style.setProperty(`--linkpath-${name}`, style.getPropertyValue(`--linkpath-${name}`))
    }
    // On a page that has not said which schemes it has, a browser's own menus follow the system too.
    const followsSystem = style.colorScheme === 'normal' && matchMedia('(prefers-color-scheme: dark)').matches
    this.host.toggleAttribute('dark', followsSystem || new LinkColors(element, this.probe).isPageDark())
  }
}
