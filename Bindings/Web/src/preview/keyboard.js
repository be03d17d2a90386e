import { Listeners, swallow } from '../page/listeners.js'

/** @type {Record<string, import('../hold/gesture.js').EventName>} */
const keyEvents = {
  'ArrowUp': 'up', 'ArrowDown': 'down', 'Home': 'down', 'End': 'up', 'Enter': 'enter', ' ': 'enter', 'Escape': 'escape',
}
const scrollingKeys = ['ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown']

/** Opens a focused link's menu, and has all the keys while a menu is open. */
export class MenuKeyboard {
  /** @param {import('./previews.js').Previews} previews */
  constructor(previews) {
    this.previews = previews
    this.hold = previews.hold
    this.listeners = new Listeners()
    this.listeners.add(this.hold.settings.root, 'keydown', event => this.openByKey(event), { mayCancel: true })
    this.listeners.add(this.hold.page, 'keydown', event => this.useKey(event), { mayCancel: true })
  }

  /** @returns {void} */
  stop() { this.listeners.stop() }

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
    if (this.hold.phase !== 'open') return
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
    if (!opening || this.hold.phase !== 'open') return
    event.stopImmediatePropagation()
    const name = eventOfKey(event)
    if (name || scrollingKeys.includes(event.key) && !event.altKey && !event.metaKey) event.preventDefault()
    if (!name) return
    // With no row highlighted, a step leads to the first or the last.
    if (event.key === 'Home' || event.key === 'End') this.hold.send('abandonPress')
    this.hold.send(name, name === 'pick' ? { amount: opening.items.indexOf(opening.copyItem) } : {})
    this.hold.drawNow()
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {import('../hold/gesture.js').EventName | undefined} The one item that a key picks is Copy Link.
 */
function eventOfKey({ altKey, code, ctrlKey, key, metaKey, shiftKey }) {
  // A keyboard with no Latin letters copies by the key that would have the C.
  const isC = /^[ -~]$/.test(key) ? key.toLowerCase() === 'c' : code === 'KeyC'
  if (altKey || ctrlKey || metaKey) return isC && !altKey && !shiftKey ? 'pick' : undefined
  return key === 'Tab' ? (shiftKey ? 'up' : 'down') : keyEvents[key]
}
