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
 * @property {(frame: import('./gesture.js').Frame) => void} [draw] Draws the menus, into which the bubble grows.
 */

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
    this.frameRequest = 0
    this.isStopped = false
  }

  /** @returns {void} */
  stop() {
    if (this.isStopped) return
    this.isStopped = true
    this.phase = 'idle'
    this.page.cancelAnimationFrame(this.frameRequest)
    this.draw({})
    this.gesture.destroy()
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
    if (!this.isStopped) this.act(this.gesture.send(name, details), true)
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

  /** @returns {void} */
  requestFrame() {
    if (this.frameRequest || this.isStopped) return
    this.frameRequest = this.page.requestAnimationFrame(() => {
      this.frameRequest = 0
      this.advance()
    })
  }

  /**
   * Draws this moment, without waiting for a frame.
   * @returns {void}
   */
  drawNow() {
    if (!this.isStopped) this.draw(this.gesture.frame())
  }

  /**
   * @private
   * @returns {void}
   */
  advance() {
    for (const link of this.links.values()) {
      if (link.follow()) this.send('linkMoved', { link })
      if (link.isLost()) this.send('close')
    }
    if (!this.isStopped) this.act(this.gesture.send('tick', {}), false)
    this.drawNow()
  }

  /**
   * @private
   * @param {import('./gesture.js').Frame} frame
   * @returns {void}
   */
  draw(frame) {
    const shown = [frame.highlight, frame.menu, frame.departingMenu].map(part => part && part.link)
    for (const link of this.links.values()) {
      if (shown.includes(link.id)) continue
      link.stop()
      this.links.delete(link.id)
    }
    this.drawHighlight(frame.highlight)
    if (this.use.draw) this.use.draw(frame)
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
    const options = { keepsTint: Boolean(this.use.draw), fadesIn: !this.gesture.reducedMotion.matches }
    this.highlight = this.highlight || new Highlight(link, options)
    this.highlight.draw(frame)
  }
}
