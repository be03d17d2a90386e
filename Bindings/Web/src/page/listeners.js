/** Event listeners that all end together. They capture, so that a page cannot keep an event from them. */
export class Listeners {
  constructor() {
    /** @private */
    this.life = new AbortController()
  }

  /**
   * @param {EventTarget} target
   * @param {string} types With spaces between them.
   * @param {(event: any) => unknown} listener
   * @param {{mayCancel?: boolean}} options
   * @returns {void}
   */
  add(target, types, listener, { mayCancel = false } = {}) {
    const options = { capture: true, passive: !mayCancel, signal: this.life.signal }
    for (const type of types.split(' ')) target.addEventListener(type, listener, options)
  }

  /** @returns {void} */
  stop() { this.life.abort() }
}

/**
 * Keeps an event from both the page and the browser.
 * @param {Event} event
 * @returns {void}
 */
export function swallow(event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}
