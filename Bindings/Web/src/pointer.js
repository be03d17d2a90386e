import { documentOf, isElement } from './dom.js'

/** How far a pointer may drift during a hold, in pixels. */
const allowedMovement = 10

/** Watches which link is hovered and which is held. It only listens, so the page gets each event as before. */
export class LinkPointer {
  /**
   * @param {Document | Element | ShadowRoot} root
   * @param {{selector: string, holdDuration: number, onChange: () => void, onLift: (link: Element) => void}} setup
   */
  constructor(root, setup) {
    this.root = root
    this.setup = setup
    /** @type {Element | null} */
    this.hovered = null
    /** @type {Element | null} */
    this.lifted = null
    /** @type {{x: number, y: number, timer: ReturnType<typeof setTimeout>} | null} */
    this.pendingHold = null
    this.listening = new AbortController()

    // A move within a shadow root sends no `pointerover` out of it.
    this.listen(root, ['pointerover', 'pointermove'], event => this.hover(event))
    this.listen(root, ['pointerout'], () => this.show(null, this.lifted))
    this.listen(root, ['pointerdown'], event => this.press(event))
    const page = documentOf(root).defaultView || documentOf(root)
    this.listen(page, ['pointermove'], event => this.drift(event))
    this.listen(page, ['pointerup', 'pointercancel', 'dragstart'], () => this.release())
    this.listen(page, ['keydown'], event => event.key === 'Escape' && this.release())
    this.listen(page, ['blur'], event => event.target === page && this.release())
  }

  /** @returns {void} */
  stop() {
    this.listening.abort()
    this.cancelHold()
  }

  /**
   * @private
   * @param {EventTarget} target
   * @param {string[]} types
   * @param {(event: any) => unknown} listener
   * @returns {void}
   */
  listen(target, types, listener) {
    const options = { capture: true, passive: true, signal: this.listening.signal }
    for (const type of types) target.addEventListener(type, listener, options)
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {Element | null}
   */
  linkUnder(event) {
    const path = event.composedPath()
    const withinRoot = path.slice(0, path.indexOf(this.root) + 1)
    return withinRoot.filter(isElement).find(element => element.matches(this.setup.selector)) || null
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  hover(event) {
    if (event.pointerType !== 'touch') this.show(this.linkUnder(event), this.lifted)
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  press(event) {
    this.release()
    const link = this.linkUnder(event)
    if (!link || !event.isPrimary || event.button !== 0) return
    const timer = setTimeout(() => this.lift(link), this.setup.holdDuration * 1000)
    this.pendingHold = { x: event.clientX, y: event.clientY, timer }
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  drift(event) {
    const hold = this.pendingHold
    if (hold && Math.hypot(event.clientX - hold.x, event.clientY - hold.y) > allowedMovement) this.cancelHold()
  }

  /**
   * @private
   * @param {Element} link
   * @returns {void}
   */
  lift(link) {
    this.pendingHold = null
    if (!link.isConnected) return
    this.show(this.hovered, link)
    this.setup.onLift(link)
  }

  /**
   * @private
   * @returns {void}
   */
  release() {
    this.cancelHold()
    this.show(this.hovered, null)
  }

  /**
   * @private
   * @returns {void}
   */
  cancelHold() {
    if (this.pendingHold) clearTimeout(this.pendingHold.timer)
    this.pendingHold = null
  }

  /**
   * @private
   * @param {Element | null} hovered
   * @param {Element | null} lifted
   * @returns {void}
   */
  show(hovered, lifted) {
    if (hovered === this.hovered && lifted === this.lifted) return
    this.hovered = hovered
    this.lifted = lifted
    this.setup.onChange()
  }
}
