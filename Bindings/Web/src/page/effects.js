import { selfAndAncestors } from './dom.js'
import { zoomOf } from './zoom.js'

/**
 * How much zoom and transforms together stretch an element on its way to the screen.
 * @param {Element} element
 * @returns {{x: number, y: number}}
 */
export function scaleOf(element) {
  const { a, b, c, d } = transformOf(element).scale(zoomOf(element))
  return { x: Math.hypot(a, b), y: Math.hypot(c, d) }
}

/** Each changes how all that an element holds is painted, unless it has this value. */
const noEffects = { filter: 'none', opacity: '1', 'mix-blend-mode': 'normal', 'mask-image': 'none', rotate: 'none' }

/**
 * Whether an element is blurred, faded, masked or turned, by its own style or by an ancestor's.
 * @param {Element} element
 * @returns {boolean}
 */
export function hasEffects(element) {
  const { a, b, c, d } = transformOf(element)
  const isUpright = a > 0 && d > 0 && b === 0 && c === 0
  return !isUpright || !Array.from(selfAndAncestors(element)).every(ancestor => hasStyle(ancestor, noEffects))
}

/**
 * @param {Element} element
 * @param {Record<string, string>} values A property that the browser does not know counts as a match.
 * @returns {boolean}
 */
function hasStyle(element, values) {
  const style = getComputedStyle(element)
  return Object.entries(values).every(([name, value]) => [value, ''].includes(style.getPropertyValue(name)))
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
