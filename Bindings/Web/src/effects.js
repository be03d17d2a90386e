import { selfAndAncestors } from './dom.js'

/**
 * How much the `zoom` of CSS enlarges an element. Its client rects include that, and its computed lengths do not.
 * @param {Element & {currentCSSZoom?: number}} element
 * @returns {number}
 */
export function zoomOf(element) {
  return element.currentCSSZoom || 1
}

/**
 * How much zoom and transforms together stretch an element on its way to the screen.
 * @param {Element} element
 * @returns {{x: number, y: number}}
 */
export function scaleOf(element) {
  const { a, b, c, d } = transformOf(element).scale(zoomOf(element))
  return { x: Math.hypot(a, b), y: Math.hypot(c, d) }
}

/**
 * @param {Element} element
 * @returns {DOMMatrix} Its transforms and those of its ancestors, right in all but the translation and `rotate`.
 */
function transformOf(element) {
  const matrix = new DOMMatrix()
  for (const ancestor of selfAndAncestors(element)) {
    const style = getComputedStyle(ancestor)
    if (style.display === 'inline' || style.display === 'contents') continue
    const factors = style.getPropertyValue('scale').split(' ', 2).map(parseFloat).filter(Number.isFinite)
    matrix.preMultiplySelf(new DOMMatrix().scale(...factors).multiply(new DOMMatrix(style.transform)))
  }
  return matrix
}
