import { isElement, windowOf } from '../page/dom.js'
import { Gesture } from './gesture.js'
import { Highlight } from './highlight.js'
import { TrackedLink } from './link.js'

/** @typedef {import('./gesture.js').Answer} Answer */

/**
 * What is made of a hold.
 * @typedef {object} HoldUse
 * @property {(link: TrackedLink) => void} onHeld
 * @property {(link: Element, path: EventTarget[]) => boolean} [accepts] Whether a link under the root counts.
 * @property {(answer: Answer) => void} [onAnswer]
 * @property {(frame: import('./gesture.js').Frame) => void} [drawMenus]
 * @property {boolean} [keepsTint] Whether a lifted bubble keeps the hover's colour.
 */

/** After so many seconds with no frame, a release may still be on its way. It gets as long again to arrive. */
const longPause = 0.2

/** Runs the gesture on a page, and draws its highlight. While nothing changes, it asks for no frames. */
export class Hold {
  /**
   * @param {import('./settings.js').HoldSettings} settings
   * @param {HoldUse} use
   */
  constructor(settings, use) {
    this.settings = settings
    this.use = use
    this.page = windowOf(settings.root)
    this.gesture = new Gesture(this.page, settings.holdDuration)
    /** @type {Answer['phase']} */
    this.phase = 'idle'
    /** @type {Map<number, TrackedLink>} */
    this.links = new Map()
    /** @type {Highlight | null} */
    this.highlight = null
    /** @type {number | undefined} The id of the link that is hovered, held or open. */
    this.activeLink = undefined
    this.frameRequest = 0
    this.isStopped = false
  }

  /** @returns {void} */
  stop() {
    this.isStopped = true
    this.phase = 'idle'
    this.page.cancelAnimationFrame(this.frameRequest)
    this.gesture.destroy()
    this.drawNow()
  }

  /**
   * @param {Event} event One that was heard at the root.
   * @returns {TrackedLink | null}
   */
  linkUnder(event) {
    const { root, selector } = this.settings
    const path = event.composedPath()
    const withinRoot = path.slice(0, path.indexOf(root) + 1)
    const element = withinRoot.filter(isElement).find(candidate => candidate.matches(selector))
    if (!element || (this.use.accepts && !this.use.accepts(element, path))) return null
    const link = Array.from(this.links.values()).find(known => known.element === element)
      || new TrackedLink(element, this.settings, () => this.requestFrame())
    this.links.set(link.id, link)
    // The frame lets go of it again, if nothing comes of the event.
    this.requestFrame()
    return link
  }

  /**
   * @param {import('./gesture.js').EventName} name
   * @param {import('./gesture.js').Details} details
   * @returns {void}
   */
  send(name, details = {}) {
    this.act(this.gesture.send(name, details), true)
  }

  /**
   * @param {Answer} answer
   * @param {boolean} hasChanged
   * @returns {void}
   */
  act(answer, hasChanged) {
    this.phase = answer.phase
    if (hasChanged || answer.needsFrames) this.requestFrame()
    if (this.use.onAnswer) this.use.onAnswer(answer)
    const held = this.links.get(answer.needsMenu || 0)
    if (held && !this.isStopped) this.use.onHeld(held)
  }

  /**
   * @param {number} waitsUntil Until then, a press on a busy page may still turn out a tap.
   * @returns {void}
   */
  requestFrame(waitsUntil = 0) {
    if (this.frameRequest || this.isStopped) return
    const requested = this.gesture.now()
    this.frameRequest = this.page.requestAnimationFrame(() => {
      this.frameRequest = 0
      const now = this.gesture.now()
      const until = waitsUntil || (now - requested > longPause ? now + longPause : 0)
      if (this.phase === 'pressing' && now < until) this.requestFrame(until)
      else this.advance()
    })
  }

  /**
   * Draws this moment, without waiting for a frame.
   * @returns {void}
   */
  drawNow() {
    this.draw(this.gesture.frame())
  }

  /**
   * @private
   * @returns {void}
   */
  advance() {
    for (const link of this.links.values()) {
      if (link.follow()) this.send('linkMoved', { link })
      if (link.isLost() && link.id === this.activeLink) this.send('close')
    }
    this.act(this.gesture.send('tick', {}), false)
    this.drawNow()
  }

  /**
   * @private
   * @param {import('./gesture.js').Frame} frame
   * @returns {void}
   */
  draw(frame) {
    const active = this.phase === 'open' ? frame.menu : frame.highlight
    this.activeLink = active && active.link
    const shown = [frame.highlight, frame.menu, frame.departingMenu].map(part => part && part.link)
    for (const link of this.links.values()) {
      if (shown.includes(link.id)) continue
      link.stop()
      this.links.delete(link.id)
    }
    // A card that is on its way back is its link's bubble.
    const isReturning = frame.menu && frame.menu.link === this.activeLink && this.phase === 'idle'
    this.drawHighlight(isReturning ? undefined : frame.highlight)
    if (this.use.drawMenus) this.use.drawMenus(frame)
  }

  /**
   * @private
   * @param {import('./gesture.js').HighlightFrame | undefined} frame
   * @returns {void}
   */
  drawHighlight(frame) {
    const link = frame && this.links.get(frame.link)
    const isShown = link && link.element.isConnected
    if (this.highlight && !(isShown && this.highlight.link === link)) {
      this.highlight.remove()
      this.highlight = null
    }
    if (!isShown) return
    const options = { keepsTint: Boolean(this.use.keepsTint), fadesIn: !this.gesture.reducedMotion.matches }
    this.highlight = this.highlight || new Highlight(link, options)
    this.highlight.draw(frame)
  }
}
