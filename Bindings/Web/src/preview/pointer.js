import { Listeners, swallow } from '../page/listeners.js'

/** For so many milliseconds after a press has ended, a browser may still make a click of it. */
const clickDelay = 600
/** A wheel's step, if it counts in lines or in pages. */
const wheelUnits = [1, 16, 400]

/** Opens menus by the secondary button, and keeps what pointers do in an open menu from the page. */
export class MenuPointer {
  /**
   * @param {import('./previews.js').Previews} previews
   * @param {import('../hold/pointer.js').LinkPointer} pointer
   */
  constructor(previews, pointer) {
    this.previews = previews
    this.hold = previews.hold
    this.pointer = pointer
    /** @type {PointerEvent | null} A press whose clicks, drags and scrolls are the menu's and not the page's. */
    this.ownedPress = null
    /** It stays so until then, once it has ended. */
    this.ownsPressUntil = 0
    this.listeners = new Listeners()

    const { page, settings: { root } } = this.hold
    /** @type {(target: EventTarget, types: string, listener: (event: any) => unknown) => void} */
    const listen = (target, types, listener) => this.listeners.add(target, types, listener, { mayCancel: true })
    listen(root, 'contextmenu', event => this.openByButton(event))
    listen(page, 'pointerdown', event => this.press(event))
    listen(page, 'pointerup pointercancel', event => event.isPrimary && event.isTrusted && this.endPress())
    listen(page, 'click auxclick dblclick', event => this.click(event))
    listen(page, 'contextmenu', event => (this.isOpen || this.ownsPress) && swallow(event))
    listen(page, 'mousedown dragstart selectstart', event => this.isOwnedPressDown && swallow(event))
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
   * Gives a menu that has just opened the press that is down, the wheel, and the ways back.
   * @param {import('./opening.js').Opening} opening
   * @returns {void}
   */
  attach({ life: { signal }, link, scene: { backdrop, host } }) {
    const { press } = this.pointer
    this.ownedPress = press
    if (!press) this.ownsPressUntil = performance.now() + clickDelay
    if (press) takeOver(press, link.element, backdrop)
    host.addEventListener('wheel', event => this.wheel(event), { passive: false, signal })
    host.addEventListener('touchend', this.holdStill, { passive: false })
    this.hold.page.addEventListener('popstate', () => this.hold.send('close'), { signal })
    const { CloseWatcher } = /** @type {any} */ (this.hold.page)
    if (CloseWatcher) new CloseWatcher({ signal }).onclose = () => this.hold.send('close')
  }

  /** @returns {boolean} */
  get isOpen() { return this.hold.phase === 'open' }

  /** @returns {boolean} */
  get isOwnedPressDown() { return this.ownedPress !== null && this.ownedPress === this.pointer.press }

  /** @returns {boolean} */
  get ownsPress() { return this.isOwnedPressDown || performance.now() < this.ownsPressUntil }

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
    if (this.isOpen) event.stopPropagation()
    if (!event.isPrimary) return
    this.ownsPressUntil = 0
    this.ownedPress = this.isOpen ? event : null
    if (this.isOpen) this.pointer.begin(event.button === 0 ? 'press' : 'secondaryPress', event, null)
  }

  /**
   * @private
   * @returns {void}
   */
  endPress() {
    if (this.ownedPress) this.ownsPressUntil = performance.now() + clickDelay
    this.ownedPress = null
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
}

/**
 * Ends a press for the page, as a browser does when it starts to scroll. Its release then goes to the backdrop.
 * @param {PointerEvent} press
 * @param {Element} link
 * @param {Element} backdrop
 * @returns {void}
 */
function takeOver({ pointerId, pointerType = 'mouse' }, link, backdrop) {
  const init = { bubbles: true, composed: true, isPrimary: true, pointerId, pointerType }
  link.dispatchEvent(new PointerEvent('pointercancel', init))
  try {
    if (pointerType !== 'mouse') backdrop.setPointerCapture(pointerId)
  } catch {
    // The finger has lifted already.
  }
}
