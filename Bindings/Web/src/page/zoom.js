import { selfAndAncestors } from './dom.js'

/** @type {boolean | undefined} */
let rectsLackZoom

/**
 * How much the `zoom` of CSS enlarges an element. Its computed lengths do not include that.
 * @param {Element & {currentCSSZoom?: number}} element
 * @returns {number}
 */
export function zoomOf(element) {
  return element.currentCSSZoom || Array.from(selfAndAncestors(element))
    .reduce((zoom, ancestor) => zoom * (parseFloat(getComputedStyle(ancestor).getPropertyValue('zoom')) || 1), 1)
}

/**
 * `getClientRects`, in the viewport's pixels in every browser.
 * @param {Element} element
 * @param {Element | Range} target The element, or a range of its own text.
 * @returns {DOMRect[]}
 */
export function clientRects(element, target = element) {
  return inViewport(Array.from(target.getClientRects()), element)
}

/**
 * The same for `getBoundingClientRect`.
 * @param {Element} element
 * @param {Element | Range} target
 * @returns {DOMRect}
 */
export function boundingRect(element, target = element) {
  return inViewport([target.getBoundingClientRect()], element)[0]
}

/**
 * WebKit divides an element's rects by its zoom.
 * @param {DOMRect[]} rects
 * @param {Element} element
 * @returns {DOMRect[]}
 */
function inViewport(rects, element) {
  const zoom = rectsLackZoom === false ? 1 : zoomOf(element)
  if (zoom === 1) return rects
  if (rectsLackZoom === undefined) rectsLackZoom = leavesZoomOut(element.ownerDocument)
  if (!rectsLackZoom) return rects
  return rects.map(({ x, y, width, height }) => new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom))
}

/**
 * @param {Document} document
 * @returns {boolean} Whether a box of twice the zoom is said to be no wider.
 */
function leavesZoomOut(document) {
  const [plain, zoomed] = [1, 2].map(zoom => {
    const probe = document.documentElement.appendChild(document.createElement('linkpath-probe'))
    probe.style.cssText = `all: initial; position: fixed; width: 100px; zoom: ${zoom}`
    const { width } = probe.getBoundingClientRect()
    probe.remove()
    return width
  })
  return zoomed < 1.5 * plain
}
