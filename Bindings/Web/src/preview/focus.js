import { selfAndAncestors } from '../page/dom.js'

const focusable = 'a[href], button, input, summary, [tabindex]'

/**
 * @param {Element} near Its own tree is looked into, even if that is a closed shadow root.
 * @returns {Element | null} What has the focus, within open shadow roots too.
 */
export function focusedNear(near) {
  const { activeElement, body } = near.ownerDocument
  let focused = /** @type {Partial<ShadowRoot>} */ (near.getRootNode()).activeElement || activeElement
  while (focused && focused.shadowRoot && focused.shadowRoot.activeElement) focused = focused.shadowRoot.activeElement
  return focused === body ? null : focused
}

/**
 * @param {Element} element
 * @returns {boolean} Whether it has the focus now.
 */
export function giveFocus(element) {
  if (focusedNear(element) !== element) /** @type {HTMLElement} */ (element).focus({ preventScroll: true })
  return focusedNear(element) === element
}

/**
 * A link in a dropdown may have hidden when it lost the focus. Its button gets that first, which shows it again.
 * @param {Element} element
 * @returns {void}
 */
export function returnFocus(element) {
  for (const around of selfAndAncestors(element)) {
    if (around === element.ownerDocument.body || giveFocus(element) || element.getClientRects().length > 0) return
    const first = around.querySelector(focusable)
    if (first && giveFocus(first)) return void giveFocus(element)
  }
}
