import { visibleParts } from '../page/clips.js'
import { backgroundOf } from '../page/colors.js'
import { parentOf } from '../page/dom.js'
import { elementRects } from '../page/rects.js'
import { ChangeWatcher } from '../page/watcher.js'
import { zoomOf } from '../page/zoom.js'
import { wrap } from '../paths/wrap.js'
import { contextOf, successorOf } from './successor.js'

/** @typedef {import('../paths/wrap.js').Rect} Rect */

/** A framework has this many milliseconds to put back a link that it has taken out. */
const remountTime = 500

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
    /** The words around it when it was last seen. */
    this.context = ''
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
    if (!this.element.isConnected) this.takeSuccessor()
    const { element, settings } = this
    this.missingSince = element.isConnected ? Infinity : Math.min(this.missingSince, performance.now())
    if (element.isConnected) this.context = contextOf(element)

    const rects = elementRects(element, settings.rectHeight)
    const visible = visibleParts(rects, element)
    const { color, textDecoration } = getComputedStyle(element)
    const grounds = [element, parentOf(element)].map(backgroundOf)
    const look = JSON.stringify([visible, color, textDecoration, grounds, element.textContent])
    if (look === this.look) return !element.isConnected && !this.isLost()

    this.look = look
    this.preview = wrap(visible, bubbleFor(element, settings))
    this.isWhole = areaOf(rects) - areaOf(visible) < 1
    if (this.preview.center) [this.lastBubble, this.lastCenter] = [this.preview.bubble, this.preview.center]
    this.watcher.notePlace()
    return true
  }

  /**
   * @private
   * @returns {void}
   */
  takeSuccessor() {
    const successor = successorOf(this, this.watcher.justAdded())
    if (!successor) return
    this.element = successor
    this.look = ''
    this.watcher.stop()
    this.watcher = new ChangeWatcher(successor, this.watcher.onChange)
  }
}

/**
 * @param {Element} link
 * @param {import('./settings.js').HoldSettings} settings
 * @returns {import('../options.js').BubbleOptions} Unless the page has chosen a radius, a pill's bubble is a pill.
 */
function bubbleFor(link, { bubble, hasOwnRadius }) {
  const own = Math.min(parseFloat(getComputedStyle(link).borderTopLeftRadius) * zoomOf(link) || 0, 1000)
  return hasOwnRadius || own === 0 ? bubble : { ...bubble, radius: Math.max(bubble.radius, own + bubble.padding[1]) }
}

/**
 * @param {Rect[]} rects
 * @returns {number}
 */
function areaOf(rects) {
  return rects.reduce((sum, rect) => sum + rect.width * rect.height, 0)
}
