import { visibleParts } from '../page/clips.js'
import { backgroundOf } from '../page/colors.js'
import { descendantsOf, parentOf } from '../page/dom.js'
import { elementRects } from '../page/rects.js'
import { ChangeWatcher } from '../page/watcher.js'
import { boundingRect } from '../page/zoom.js'
import { wrap } from '../paths/wrap.js'

/** @typedef {import('../paths/wrap.js').Rect} Rect */

/** A framework has this many milliseconds to put back a link that it has taken out, and so many pixels of leeway. */
const remountTime = 500
const remountDistance = 200

let linkCount = 0

/** A link that is hovered, held or open, followed through scrolling, reflow and a framework's remounting it. */
export class TrackedLink {
  /**
   * @param {Element} element
   * @param {import('./settings.js').HoldSettings} settings
   * @param {() => void} onChange Called when it should be followed again.
   */
  constructor(element, settings, onChange) {
    this.id = ++linkCount
    this.element = element
    this.settings = settings
    this.watcher = new ChangeWatcher(element, onChange)
    /** The paths around what can be seen of it, in the viewport's coordinates. */
    this.preview = wrap([])
    this.isWhole = false
    /** Where it was last seen, and so where its card returns to. */
    this.lastBubble = ''
    this.lastCenter = { x: 0, y: 0 }
    /** It changes with all that a drawing of the link depends on. */
    this.look = ''
    this.missingSince = Infinity
    this.follow()
  }

  /** @returns {void} */
  stop() { this.watcher.stop() }

  /** @returns {boolean} Whether it has left the page, and is not coming back. */
  isLost() { return performance.now() - this.missingSince > remountTime }

  /** @returns {boolean} Whether it has changed, or is missing. */
  follow() {
    if (!this.element.isConnected) this.findSuccessor()
    const { element, settings } = this
    if (element.isConnected) this.missingSince = Infinity
    else this.missingSince = Math.min(this.missingSince, performance.now())

    const rects = elementRects(element, settings.rectHeight)
    const visible = visibleParts(rects, element)
    const { color, textDecoration } = getComputedStyle(element)
    const grounds = [element, parentOf(element)].map(backgroundOf)
    const look = JSON.stringify([visible, color, textDecoration, grounds, element.textContent])
    if (look === this.look) return !element.isConnected && !this.isLost()

    this.look = look
    this.preview = wrap(visible, settings.bubble)
    this.isWhole = areaOf(rects) - areaOf(visible) < 1
    if (this.preview.center) [this.lastBubble, this.lastCenter] = [this.preview.bubble, this.preview.center]
    this.watcher.notePlace()
    return true
  }

  /**
   * Takes the nearest link that has its target, or its text if it has none.
   * @private
   * @returns {void}
   */
  findSuccessor() {
    const { root, selector } = this.settings
    /** @type {(link: Element) => string | null} */
    const nameOf = link => link.getAttribute('href') || link.textContent
    const name = nameOf(this.element)
    const [nearest] = Array.from(descendantsOf(root))
      .filter(link => link.isConnected && link.matches(selector) && nameOf(link) === name)
      .map(link => {
        const { x, y, width, height } = boundingRect(link)
        return { link, distance: Math.hypot(x + width / 2 - this.lastCenter.x, y + height / 2 - this.lastCenter.y) }
      })
      .sort((first, second) => first.distance - second.distance)
    if (!nearest || nearest.distance > remountDistance) return
    this.element = nearest.link
    this.look = ''
    this.watcher.stop()
    this.watcher = new ChangeWatcher(nearest.link, this.watcher.onChange)
  }
}

/**
 * @param {Rect[]} rects
 * @returns {number}
 */
function areaOf(rects) {
  return rects.reduce((sum, rect) => sum + rect.width * rect.height, 0)
}
