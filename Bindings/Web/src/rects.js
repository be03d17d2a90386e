import {
  contentsOf, isElement, leavesIn, parentOf, replacedElements, selfAndAncestors, zoomOf,
} from './dom.js'

/** @typedef {import('./wrap.js').Rect} Rect */
/** @typedef {'text' | 'line'} RectHeight */

/**
 * An element's boxes. Those of an inline one are only as tall as its font, so its images add their own.
 * @param {Element} element
 * @param {RectHeight} height
 * @returns {Rect[]}
 */
export function elementRects(element, height) {
  const display = getComputedStyle(element).display
  if (display === 'contents') return rangeRects(contentsOf(element), height)
  const boxes = Array.from(element.getClientRects())
  if (display !== 'inline' || element.matches(replacedElements)) return boxes
  const images = Array.from(element.querySelectorAll(replacedElements))
  return [...withHeight(height, boxes, element), ...images.flatMap(image => Array.from(image.getClientRects()))]
}

/**
 * The rects of a range's text and images. Its own `getClientRects` would add the whole of each paragraph within it.
 * @param {Range} range
 * @param {RectHeight} height
 * @returns {Rect[]}
 */
export function rangeRects(range, height) {
  return Array.from(leavesIn(range)).flatMap(leaf => {
    if (isElement(leaf)) return Array.from(leaf.getClientRects())
    const part = contentsOf(leaf)
    if (leaf === range.startContainer) part.setStart(leaf, range.startOffset)
    if (leaf === range.endContainer) part.setEnd(leaf, range.endOffset)
    const parent = parentOf(leaf)
    return parent && !part.collapsed ? withHeight(height, Array.from(part.getClientRects()), parent) : []
  })
}

/**
 * @param {RectHeight} height
 * @param {Rect[]} rects
 * @param {Element} element Whose lines they are on.
 * @returns {Rect[]}
 */
function withHeight(height, rects, element) {
  if (height === 'text') return rects
  const style = getComputedStyle(element)
  // A `normal` line is as tall as its text, and has no number.
  const lineHeight = (parseFloat(style.lineHeight) || 0) * zoomOf(element)
  const isVertical = style.writingMode !== 'horizontal-tb'
  return rects.map(({ x, y, width, height }) => {
    const leading = Math.max(0, lineHeight - (isVertical ? width : height))
    return isVertical
      ? { x: x - leading / 2, y, width: width + leading, height }
      : { x, y: y - leading / 2, width, height: height + leading }
  })
}

/**
 * The parts of an element's rects that its scrolling and clipping ancestors let through. A hidden rect becomes empty.
 * @param {Rect[]} rects
 * @param {Element} element
 * @returns {Rect[]}
 */
export function visibleParts(rects, element) {
  return clipsAround(element).reduce((parts, clip) => parts.map(rect => {
    const x = Math.max(rect.x, clip.left)
    const y = Math.max(rect.y, clip.top)
    const width = Math.max(0, Math.min(rect.x + rect.width, clip.right) - x)
    const height = Math.max(0, Math.min(rect.y + rect.height, clip.bottom) - y)
    return { x, y, width, height }
  }), rects)
}

/**
 * @param {Element} element
 * @returns {{left: number, top: number, right: number, bottom: number}[]}
 */
function clipsAround(element) {
  const { body, documentElement } = element.ownerDocument
  const [, ...ancestors] = selfAndAncestors(element)
  const clips = []
  let position = getComputedStyle(element).position
  for (const ancestor of ancestors) {
    // The overflow of the body and the root belongs to the viewport, and a fixed box escapes all others.
    if (ancestor === body || ancestor === documentElement || position === 'fixed') break
    const style = getComputedStyle(ancestor)
    if (position === 'absolute' && style.position === 'static') continue
    position = style.position
    if (style.display === 'inline' || style.display === 'contents') continue
    const box = ancestor.getBoundingClientRect()
    const { left, right } = style.overflowX === 'visible' ? { left: -Infinity, right: Infinity } : box
    const { top, bottom } = style.overflowY === 'visible' ? { top: -Infinity, bottom: Infinity } : box
    clips.push({ left, top, right, bottom })
  }
  return clips
}
