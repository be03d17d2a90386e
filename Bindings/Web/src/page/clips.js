import { isElement, parentOf, selfAndAncestors } from './dom.js'
import { boundingRect } from './zoom.js'

/** @typedef {import('../paths/wrap.js').Rect} Rect */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Edges */

/**
 * The parts of a node's rects that its scrolling and clipping ancestors let through. A hidden rect becomes empty.
 * @param {Rect[]} rects
 * @param {Element | Text} node
 * @param {Node | null} within Only the ancestors inside this one count.
 * @returns {Rect[]}
 */
export function visibleParts(rects, node, within = null) {
  return clipsAround(node, within).reduce((parts, clip) => parts.map(rect => {
    const x = Math.max(rect.x, clip.left)
    const y = Math.max(rect.y, clip.top)
    const width = Math.max(0, Math.min(rect.x + rect.width, clip.right) - x)
    const height = Math.max(0, Math.min(rect.y + rect.height, clip.bottom) - y)
    return { x, y, width, height }
  }), rects)
}

/**
 * @param {Element | Text} node
 * @param {Node | null} within
 * @returns {Edges[]}
 */
function clipsAround(node, within) {
  const parent = parentOf(node)
  if (!parent || node === within) return []
  const clips = []
  let position = isElement(node) ? getComputedStyle(node).position : 'static'
  for (const ancestor of selfAndAncestors(parent)) {
    // A fixed box escapes every clip, and an absolute one those of static boxes.
    if (ancestor === within || position === 'fixed' || lendsOverflowToViewport(ancestor)) break
    const style = getComputedStyle(ancestor)
    if (position === 'absolute' && style.position === 'static') continue
    position = style.position
    if (style.overflow === 'visible' || style.display === 'inline' || style.display === 'contents') continue
    const box = boundingRect(ancestor)
    const { left, right } = style.overflowX === 'visible' ? { left: -Infinity, right: Infinity } : box
    const { top, bottom } = style.overflowY === 'visible' ? { top: -Infinity, bottom: Infinity } : box
    clips.push({ left, top, right, bottom })
  }
  return clips
}

/**
 * The viewport takes the root's `overflow`, or the body's if the root has none.
 * @param {Element} element
 * @returns {boolean}
 */
function lendsOverflowToViewport(element) {
  const { body, documentElement } = element.ownerDocument
  return element === documentElement || (element === body && getComputedStyle(documentElement).overflow === 'visible')
}
