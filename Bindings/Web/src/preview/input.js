import { Listeners } from '../page/listeners.js'

/** For so many milliseconds after a press has ended, a browser may still make a click of it. */
const clickDelay = 600
/** A wheel's step, if it counts in lines or in pages. */
const wheelUnits = [1, 16, 400]

/** @type {Record<string, import('../hold/gesture.js').EventName>} */
const keyEvents = { 'ArrowUp': 'up', 'ArrowDown': 'down', 'Enter': 'enter', ' ': 'enter', 'Escape': 'escape' }
const scrollingKeys = ['ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown', 'Home', 'End']

/** Opens menus by the secondary button and the keyboard, and keeps an open menu's events from the page. */
export class MenuInput {
  /**
   * @param {import('./previews.js').Previews} previews
   * @param {import('../hold/pointer.js').LinkPointer} pointer
   */
  constructor(previews, pointer) {
    this.previews = previews
    this.hold = previews.hold
    this.pointer = pointer
    /** Until then, what comes of the last press is the menu's and not the page's. */
    this.ownsPressUntil = 0
    this.listeners = new Listeners()

    const { page, settings: { root } } = this.hold
    /** @type {(target: EventTarget, types: string, listener: (event: any) => unknown) => void} */
    const listen = (target, types, listener) => this.listeners.add(target, types, listener, { mayCancel: true })
    listen(root, 'contextmenu', event => this.openByButton(event))
    listen(root, 'keydown', event => this.openByKey(event))
    listen(page, 'keydown', event => this.useKey(event))
    listen(page, 'pointerdown', event => this.press(event))
    listen(page, 'pointerup pointercancel', event => event.isPrimary && this.endPress())
    listen(page, 'click auxclick dblclick', event => this.click(event))
    listen(page, 'contextmenu', event => (this.isOpen || this.ownsPress) && swallow(event))
    listen(page, 'mousedown dragstart selectstart', event => this.ownsPressUntil === Infinity && swallow(event))
    // Whether a finger can be kept from scrolling is settled as it lands, so this cannot wait for a menu.
    this.holdStill = (/** @type {TouchEvent} */ event) => this.ownsPress && event.cancelable && event.preventDefault()
    listen(root, 'touchmove touchend', this.holdStill)
    // A touch stays with the node that it landed on, even once a framework has taken that out of the page.
    this.listeners.add(root, 'touchstart', event => this.followTouch(event.composedPath()[0]))
    this.touchListeners = new Listeners()
  }

  /** @returns {void} */
  stop() {
    this.listeners.stop()
    this.touchListeners.stop()
  }

  /**
   * Gives a menu that has just opened the press that is down, the wheel, and a phone's way back.
   * @param {import('./opening.js').Opening} opening
   * @returns {void}
   */
  attach({ life: { signal }, scene: { backdrop, host } }) {
    const { press } = this.pointer
    this.ownsPressUntil = press ? Infinity : performance.now() + clickDelay
    // Or else its release would go to the link, which a page may take for a tap.
    if (press && press.pointerType === 'touch' && press.type === 'pointerdown') capture(backdrop, press.pointerId)
    host.addEventListener('wheel', event => this.wheel(event), { passive: false, signal })
    host.addEventListener('touchend', this.holdStill, { passive: false })
    const { CloseWatcher } = /** @type {any} */ (this.hold.page)
    if (CloseWatcher) new CloseWatcher({ signal }).onclose = () => this.hold.send('close')
  }

  /** @returns {boolean} */
  get isOpen() { return this.hold.phase === 'open' }

  /** @returns {boolean} */
  get ownsPress() { return performance.now() < this.ownsPressUntil }

  /**
   * @private
   * @param {EventTarget} target
   * @returns {void}
   */
  followTouch(target) {
    this.touchListeners.stop()
    this.touchListeners = new Listeners()
    if (this.pointer.press) this.touchListeners.add(target, 'touchmove touchend', this.holdStill, { mayCancel: true })
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  press(event) {
    if (event.isPrimary) this.ownsPressUntil = this.isOpen ? Infinity : 0
    if (!this.isOpen) return
    event.stopPropagation()
    if (event.isPrimary) this.pointer.begin(event.button === 0 ? 'press' : 'secondaryPress', event, null)
  }

  /**
   * @private
   * @returns {void}
   */
  endPress() {
    this.ownsPressUntil = Math.min(this.ownsPressUntil, performance.now() + clickDelay)
  }

  /**
   * @private
   * @param {MouseEvent} event
   * @returns {void}
   */
  click(event) {
    // One with no count is a key's, a screen reader's or a script's, as is that of Open.
    if (this.ownsPress && event.detail > 0) return swallow(event)
    const { opening } = this.previews
    if (!opening || !this.isOpen || !event.composedPath().includes(opening.scene.host)) return
    swallow(event)
    const position = opening.scene.menu.items.findIndex(item => event.composedPath().includes(item))
    if (position >= 0) this.hold.send('pick', { amount: position })
    else if (event.composedPath().includes(opening.scene.backdrop)) this.hold.send('close')
  }

  /**
   * @private
   * @param {WheelEvent} event
   * @returns {void}
   */
  wheel(event) {
    this.hold.send('wheel', { at: event, amount: event.deltaY * wheelUnits[event.deltaMode] })
    if (this.isOpen) event.preventDefault()
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @returns {void}
   */
  openByButton(event) {
    const link = event.shiftKey || this.isOpen ? null : this.hold.linkUnder(event)
    if (!link) return
    // A phone sends this for a long press of its own, which may be shorter than ours.
    if (this.hold.phase === 'pressing' || event.buttons === 0) this.previews.open(link)
    else this.pointer.begin('secondaryPress', event, link)
    if (this.isOpen) swallow(event)
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  openByKey(event) {
    const asksForMenu = event.key === (event.shiftKey ? 'F10' : 'ContextMenu')
    const link = asksForMenu && !(event.altKey || event.ctrlKey || event.metaKey) ? this.hold.linkUnder(event) : null
    if (!link) return
    link.element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: /** @type {any} */ ('instant') })
    this.previews.open(link)
    if (!this.isOpen) return
    swallow(event)
    this.hold.send('down')
    this.hold.drawNow()
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  useKey(event) {
    const { opening } = this.previews
    if (!opening || !this.isOpen) return
    event.stopImmediatePropagation()
    const name = eventOfKey(event)
    if (name || scrollingKeys.includes(event.key) && !event.altKey && !event.metaKey) event.preventDefault()
    if (!name) return
    this.hold.send(name, { amount: opening.items.indexOf(opening.copyItem) })
    this.hold.drawNow()
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {import('../hold/gesture.js').EventName | undefined} The one item that a key picks is Copy Link.
 */
function eventOfKey({ altKey, ctrlKey, key, metaKey, shiftKey }) {
  if (altKey || ctrlKey || metaKey) return key === 'c' && !altKey ? 'pick' : undefined
  return key === 'Tab' ? (shiftKey ? 'up' : 'down') : keyEvents[key]
}

/**
 * @param {Event} event
 * @returns {void}
 */
function swallow(event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * @param {Element} element
 * @param {number} pointerId
 * @returns {void}
 */
function capture(element, pointerId) {
  try {
    element.setPointerCapture(pointerId)
  } catch {
    // The pointer is gone already.
  }
}
