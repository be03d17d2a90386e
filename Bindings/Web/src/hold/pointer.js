import { isElement } from '../page/dom.js'
import { Listeners, swallow } from '../page/listeners.js'

/** Tells the gesture what pointers do. It cancels only a drag that a wobble would start, and its click. */
export class LinkPointer {
  /** @param {import('./hold.js').Hold} hold */
  constructor(hold) {
    this.hold = hold
    /** @type {PointerEvent | null} The press that is down, on a link or anywhere while a menu is open. */
    this.press = null
    this.isHovering = false
    /** Whether the browser would have made a drag of the last press, and so no click. */
    this.wasKeptFromDragging = false
    this.listeners = new Listeners()

    const { page, settings: { root } } = hold
    // Only the root can tell the links in a closed shadow root, and a move within one sends no `pointerover` out.
    this.listeners.add(root, 'pointerover pointermove pointerout', event => this.hover(event))
    this.listeners.add(root, 'pointerdown', event => this.pressLink(event))
    this.listeners.add(page, 'pointermove', event => this.move(event))
    this.listeners.add(page, 'pointerup', event => this.release(event))
    this.listeners.add(page, 'pointercancel', event => event.isTrusted && this.isPressing(event) && this.abandon())
    this.listeners.add(page, 'blur', event => event.target === page && this.abandon())
    this.listeners.add(page, 'dragstart', event => this.judgeDrag(event), { mayCancel: true })
    this.listeners.add(page, 'pointerdown', () => { this.wasKeptFromDragging = false })
    this.listeners.add(page, 'click', event => this.judgeClick(event), { mayCancel: true })
    this.listeners.add(page, 'keydown', event => {
      if (event.key === 'Escape' && hold.phase === 'pressing') this.abandon()
    })
  }

  /** @returns {void} */
  stop() { this.listeners.stop() }

  /**
   * @param {'press' | 'secondaryPress'} name
   * @param {PointerEvent} event
   * @param {import('./link.js').TrackedLink | null} link
   * @returns {void}
   */
  begin(name, event, link) {
    this.abandon()
    this.press = event
    this.hold.send(name, { at: event, link })
  }

  /** @returns {void} */
  abandon() {
    if (!this.press) return
    this.press = null
    this.hold.send('abandonPress')
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {boolean}
   */
  isPressing(event) {
    return this.press !== null && event.isPrimary && event.pointerType === (this.press.pointerType || 'mouse')
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  hover(event) {
    if (event.pointerType === 'touch' || this.hold.phase === 'open') return
    const link = event.type === 'pointerout' ? null : this.hold.linkUnder(event)
    if (link || this.isHovering) this.hold.send('move', { at: event, link })
    this.isHovering = link !== null
  }

  /**
   * With a key down, a press is the browser's. So Control, Command or Alt still drags a link however slowly.
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  pressLink(event) {
    const isPlain = event.button === 0 && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
    const link = event.isPrimary && isPlain && this.hold.phase !== 'open' ? this.hold.linkUnder(event) : null
    if (link) this.begin('press', event, link)
    else if (this.hold.phase === 'pressing') this.abandon()
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  move(event) {
    // A button that came up over another frame was never heard of.
    if (this.isPressing(event) && event.buttons === 0 && event.pointerType === 'mouse') this.abandon()
    if (event.isPrimary && this.hold.phase !== 'idle') this.hold.send('move', { at: event })
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  release(event) {
    if (!this.isPressing(event)) return
    this.press = null
    // It was a wobble after all.
    if (this.hold.phase === 'pressing') this.wasKeptFromDragging = false
    this.hold.send('release', { at: event })
    // The mouse may still be on the link, and no event will say so until it moves.
    if (this.hold.phase === 'idle') this.hover(event)
  }

  /**
   * A browser drags a link after four or five pixels, which is less than a hand wobbles, and that ends the press.
   * @private
   * @param {DragEvent} event
   * @returns {void}
   */
  judgeDrag(event) {
    const source = event.composedPath().find(isElement)
    const isPagesOwn = source && source.closest('[draggable=true]')
    this.wasKeptFromDragging = this.hold.phase === 'pressing' && !isPagesOwn
    if (this.wasKeptFromDragging) event.preventDefault()
    else if (this.hold.phase !== 'open') this.abandon()
  }

  /**
   * @private
   * @param {MouseEvent} event
   * @returns {void}
   */
  judgeClick(event) {
    if (!this.wasKeptFromDragging || event.detail === 0) return
    this.wasKeptFromDragging = false
    swallow(event)
  }
}
