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
 * @param {Node} node
 * @returns {Window & typeof globalThis}
 */
export function windowOf(node) {
  return documentOf(node).defaultView || window
}

/**
 * @param {Document} document
 * @returns {{width: number, height: number}} Without scroll bars.
 */
export function viewportSize(document) {
  const { clientWidth, clientHeight } = document.scrollingElement || document.documentElement
  return { width: clientWidth, height: clientHeight }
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
 * @param {Element | null} element
 * @returns {Generator<Element>}
 */
export function* selfAndAncestors(element) {
  for (let next = element; next; next = parentOf(next)) yield next
}

/**
 * All the elements under a node, those in open shadow roots too.
 * @param {ParentNode} node
 * @returns {Generator<Element>}
 */
export function* descendantsOf(node) {
  const { shadowRoot } = /** @type {Partial<Element>} */ (node)
  if (shadowRoot) yield* descendantsOf(shadowRoot)
  for (const element of node.querySelectorAll('*')) {
    yield element
    if (element.shadowRoot) yield* descendantsOf(element.shadowRoot)
  }
}

/**
 * @param {Element} element
 * @param {Node} root
 * @returns {boolean}
 */
export function isWithin(element, root) {
  return Array.from(selfAndAncestors(element)).some(ancestor => ancestor === root || ancestor.parentNode === root)
}

/**
 * The text nodes and the replaced elements that a range touches and that a reader can see, in order.
 * @param {Range} range
 * @param {Node} node Where to look.
 * @returns {Generator<Text | Element>}
 */
export function* leavesIn(range, node = range.commonAncestorContainer) {
  const isImage = isElement(node) && node.matches(replacedElements) && node !== range.commonAncestorContainer
  if (isImage || node.nodeType === Node.TEXT_NODE) {
    const leaf = /** @type {Text | Element} */ (node)
    if (isVisible(leaf)) yield leaf
    return
  }
  for (const child of shownChildren(node)) {
    // What fills a slot is in another tree, where the range cannot reach.
    const isSlotted = child.getRootNode() !== range.startContainer.getRootNode()
    if (isSlotted || range.intersectsNode(child)) yield* leavesIn(range, child)
  }
}

/**
 * @param {Node} node
 * @returns {Iterable<Node>}
 */
function shownChildren(node) {
  if (!isElement(node)) return node.childNodes
  if (node.matches('slot')) return /** @type {HTMLSlotElement} */ (node).assignedNodes({ flatten: true })
  if (node.matches('details:not([open])')) return node.querySelectorAll(':scope > summary')
  return hidesContents(node) ? [] : node.childNodes
}

/**
 * Text for screen readers alone is, by custom, put in a box of one pixel.
 * @param {Element} element
 * @returns {boolean}
 */
function hidesContents(element) {
  const style = getComputedStyle(element)
  const isSpeck = style.overflow !== 'visible' && parseFloat(style.width) <= 1 && parseFloat(style.height) <= 1
  return isSpeck || style.getPropertyValue('content-visibility') === 'hidden'
}

/**
 * @param {Element | Text} node
 * @returns {boolean} False if `visibility` hides it, which leaves it its rects.
 */
export function isVisible(node) {
  const element = isElement(node) ? node : parentOf(node)
  return element !== null && getComputedStyle(element).visibility === 'visible'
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
