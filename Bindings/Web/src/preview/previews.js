import { unexpected } from '../error.js'
import { suppressCallout } from '../hold/callout.js'
import { Hold } from '../hold/hold.js'
import { LinkPointer } from '../hold/pointer.js'
import { readHoldSettings } from '../hold/settings.js'
import { OptionReader } from '../options.js'
import { addressOf } from './address.js'
import { MenuKeyboard } from './keyboard.js'
import { Opening } from './opening.js'
import { MenuPointer } from './pointer.js'

/**
 * What a page supplies, with the defaults filled in.
 * @typedef {object} Supplies
 * @property {((link: Element, options: {signal: AbortSignal}) => unknown) | null} card
 * @property {(link: Element) => unknown} menu
 * @property {{open: string, copyLink: string}} words
 */

/** @type {Previews[]} The latest first. */
const everyPreviews = []

/** Gives the links under one root their cards and menus. */
export class Previews {
  /**
   * @param {import('../hold/settings.js').Root} root
   * @param {unknown} options
   */
  constructor(root, options) {
    const reader = new OptionReader(options)
    const settings = readHoldSettings(root, reader, ['card', 'menu', 'words'])
    this.supplies = readSupplies(reader)
    /** @type {Opening | null} */
    this.opening = null
    /** @type {Opening | null} One that is still on its way back while another opens. */
    this.departing = null
    this.hold = new Hold(settings, {
      accepts: (link, path) => this.accepts(link, path),
      onHeld: link => this.open(link),
      onAnswer: answer => this.act(answer),
      drawMenus: frame => this.draw(frame),
      keepsTint: true,
    })
    this.linkPointer = new LinkPointer(this.hold)
    this.menuPointer = new MenuPointer(this, this.linkPointer)
    this.keyboard = new MenuKeyboard(this)
    this.restoreCallout = suppressCallout(settings)
    everyPreviews.unshift(this)
  }

  /** @returns {void} */
  remove() {
    if (this.hold.isStopped) return
    everyPreviews.splice(everyPreviews.indexOf(this), 1)
    this.restoreCallout()
    for (const part of [this.keyboard, this.menuPointer, this.linkPointer, this.hold]) part.stop()
  }

  /**
   * @param {import('../hold/link.js').TrackedLink} link
   * @returns {void}
   */
  open(link) {
    link.follow()
    const address = addressOf(link.element)
    if (!address || !link.preview.bubble) return
    const opening = new Opening(this.hold, link, address, this.supplies)
    // The page's own `menu` may have removed it all.
    if (this.hold.isStopped) return opening.remove()
    if (this.departing) this.departing.remove()
    this.departing = this.opening
    this.opening = opening
    this.menuPointer.attach(opening)
    opening.present()
  }

  /**
   * A link in an editor keeps the browser's menu. One under two roots is the nearer one's.
   * @private
   * @param {Element} link
   * @param {EventTarget[]} path
   * @returns {boolean}
   */
  accepts(link, path) {
    if (/** @type {HTMLElement} */ (link).isContentEditable || !addressOf(link)) return false
    const owners = path.slice(path.indexOf(link)).flatMap(node =>
      everyPreviews.filter(({ hold: { settings } }) => settings.root === node && link.matches(settings.selector)))
    return owners[0] === this
  }

  /**
   * @private
   * @param {import('../hold/gesture.js').Answer} answer
   * @returns {void}
   */
  act({ activated, phase, picked }) {
    const { opening } = this
    if (!opening || !opening.isOpen || phase === 'open') return
    opening.close()
    if (picked !== undefined) opening.items[picked].action(opening.link.element)
    else if (activated !== undefined) opening.follow()
  }

  /**
   * @private
   * @param {import('../hold/gesture.js').Frame} frame
   * @returns {void}
   */
  draw({ menu, departingMenu }) {
    const { opening, departing } = this
    if (!departingMenu) this.departing = null
    if (!menu) this.opening = null
    if (departing) departing.show(departingMenu)
    if (opening) opening.show(menu)
  }
}

/**
 * @param {OptionReader} reader
 * @returns {Supplies}
 */
function readSupplies(reader) {
  const given = reader.read('words', {})
  const words = { open: 'Open', copyLink: 'Copy Link' }
  for (const [key, word] of Object.entries(given)) {
    if (!(key in words)) throw unexpected('words', 'the keys open and copyLink', key)
    if (typeof word !== 'string') throw unexpected(`words: ${key}`, 'a string', word)
  }
  return {
    card: reader.options.card ? reader.read('card', () => null) : null,
    menu: reader.read('menu', () => []),
    words: { ...words, ...given },
  }
}
