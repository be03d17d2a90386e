/** Elements that are drawn as one box, with no text of the page inside. */
export const replacedElements = 'img, svg, video, canvas, iframe, embed, object, input, select, textarea'

/**
 * @param {Node} node
 * @returns {Document}
 */
export function documentOf(node) {
  return node.ownerDocument || /** @type {Document} */ (node)
}

/**
 * The element that a node is laid out in, through slots and shadow roots.
 * @param {Element | Text} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const root = /** @type {ShadowRoot | null} */ (node.parentNode)
  return node.assignedSlot || node.parentElement || (root && root.host) || null
}

/**
 * An element and all that it lies in, from the inside out.
 * @param {Element} element
 * @returns {Generator<Element>}
 */
export function* selfAndAncestors(element) {
  for (let next = /** @type {Element | null} */ (element); next; next = parentOf(next)) yield next
}

/**
 * The text nodes and the replaced elements that a range touches, in order.
 * @param {Range} range
 * @param {Node} node Where to look.
 * @returns {Generator<Text | Element>}
 */
export function* leavesIn(range, node = range.commonAncestorContainer) {
  if (node.nodeType === Node.TEXT_NODE) yield /** @type {Text} */ (node)
  else if (isElement(node) && node.matches(replacedElements) && node !== range.commonAncestorContainer) yield node
  else for (const child of node.childNodes) if (range.intersectsNode(child)) yield* leavesIn(range, child)
}

/**
 * @param {EventTarget} target
 * @returns {target is Element}
 */
export function isElement(target) {
  return /** @type {Node} */ (target).nodeType === Node.ELEMENT_NODE
}

/**
 * @param {Node} node
 * @returns {Range}
 */
export function contentsOf(node) {
  const range = documentOf(node).createRange()
  range.selectNodeContents(node)
  return range
}

/**
 * How much the `zoom` of CSS enlarges an element. Its client rects include that, and its computed lengths do not.
 * @param {Element & {currentCSSZoom?: number}} element
 * @returns {number}
 */
export function zoomOf(element) {
  return element.currentCSSZoom || 1
}
