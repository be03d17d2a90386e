import { visibleParts } from './clips.js'
import { contentsOf, isElement, isVisible, leavesIn, parentOf, replacedElements, selfAndAncestors } from './dom.js'
import { scaleOf } from './effects.js'
import { clientRects } from './zoom.js'

/** @typedef {import('../paths/wrap.js').Rect} Rect */
/** @typedef {'text' | 'line'} RectHeight */

/**
 * An element's boxes. Those of an inline one are only as tall as its font, so its images and badges add their own.
 * @param {Element} element
 * @param {RectHeight} height
 * @returns {Rect[]}
 */
export function elementRects(element, height) {
  const display = getComputedStyle(element).display
  if (display === 'contents' || !isVisible(element)) return rangeRects(contentsOf(element), height)
  const boxes = clientRects(element)
  if (display !== 'inline' || element.matches(replacedElements)) return boxes
  const innerBoxes = Array.from(element.querySelectorAll('*')).filter(isBoxOnLine)
    .flatMap(inner => visibleParts(clientRects(inner), inner, element))
  return [...withHeight(height, boxes, element), ...innerBoxes]
}

/**
 * @param {Element} element
 * @returns {boolean}
 */
function isBoxOnLine(element) {
  const isBox = element.matches(replacedElements) || getComputedStyle(element).display.startsWith('inline-')
  return isBox && isVisible(element)
}

/**
 * The rects of a range's text and images. Its own `getClientRects` would add the whole of each paragraph within it.
 * @param {Range} range
 * @param {RectHeight} height
 * @returns {Rect[]}
 */
export function rangeRects(range, height) {
  return Array.from(leavesIn(range)).flatMap(leaf => {
    const rects = isElement(leaf) ? clientRects(leaf) : textRects(leaf, range, height)
    return visibleParts(rects, leaf, range.commonAncestorContainer)
  })
}

/**
 * @param {Text} text
 * @param {Range} range The part of the text that counts.
 * @param {RectHeight} height
 * @returns {Rect[]}
 */
function textRects(text, range, height) {
  const part = contentsOf(text)
  if (text === range.startContainer) part.setStart(text, range.startOffset)
  if (text === range.endContainer) part.setEnd(text, range.endOffset)
  const parent = parentOf(text)
  return parent && !part.collapsed ? withHeight(height, clientRects(parent, part), parent) : []
}

/**
 * @param {RectHeight} height
 * @param {Rect[]} rects
 * @param {Element} element Whose lines they are on.
 * @returns {Rect[]}
 */
function withHeight(height, rects, element) {
  if (height === 'text') return rects
  const isVertical = getComputedStyle(element).writingMode !== 'horizontal-tb'
  const lineHeight = lineHeightOf(element) * scaleOf(element)[isVertical ? 'x' : 'y']
  return rects.map(({ x, y, width, height }) => {
    const leading = Math.max(0, lineHeight - (isVertical ? width : height))
    return isVertical
      ? { x: x - leading / 2, y, width: width + leading, height }
      : { x, y: y - leading / 2, width, height: height + leading }
  })
}

/**
 * A line is at least as tall as each element around its text asks, up to the paragraph.
 * @param {Element} element
 * @returns {number}
 */
function lineHeightOf(element) {
  let tallest = 0
  for (const ancestor of selfAndAncestors(element)) {
    const { display, lineHeight } = getComputedStyle(ancestor)
    // A `normal` line is as tall as its text, and has no number.
    tallest = Math.max(tallest, parseFloat(lineHeight) || 0)
    if (display !== 'inline' && display !== 'contents') break
  }
  return tallest
}
