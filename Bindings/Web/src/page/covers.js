import { selfAndAncestors } from './dom.js'
import { boundingRect } from './zoom.js'

/** @typedef {import('../paths/wrap.js').Rect} Rect */

/**
 * The boxes that float over a link, such as a sticky header or a card. The overlay lies over them, so it must leave
 * them out. A page tells only what is at a point, so each rect is tried at its middle and its corners.
 * @param {Element} link
 * @param {Rect[]} rects
 * @returns {Rect[]}
 */
export function coversOver(link, rects) {
  const root = /** @type {Document | ShadowRoot} */ (link.getRootNode())
  const around = new Set(selfAndAncestors(link))
  const covers = rects.flatMap(pointsIn).flatMap(([x, y]) => {
    const topmost = root.elementFromPoint(x, y)
    const chain = topmost ? Array.from(selfAndAncestors(topmost)) : []
    return chain.includes(link) ? [] : chain.filter(element => !around.has(element) && floats(element)).slice(0, 1)
  })
  return Array.from(new Set(covers), cover => boundingRect(cover))
}

/**
 * @param {Rect} rect
 * @returns {number[][]}
 */
function pointsIn({ x, y, width, height }) {
  const [left, top, right, bottom] = [x + 1, y + 1, x + width - 1, y + height - 1]
  return [[x + width / 2, y + height / 2], [left, top], [right, top], [left, bottom], [right, bottom]]
}

/**
 * @param {Element} element
 * @returns {boolean}
 */
function floats(element) {
  return ['absolute', 'fixed', 'sticky'].includes(getComputedStyle(element).position)
}
