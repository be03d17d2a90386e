import { contentsOf, parentOf } from './dom.js'
import { clientRects } from './zoom.js'

/** @typedef {{text: string, rect: DOMRect, node: Text, parent: Element}} Piece Text of one style on one line. */
/** @typedef {{start: number, end: number}} Stretch Offsets in a text node. */

/**
 * Cuts a text node wherever its next letter is not beside the last.
 * @param {Text} node
 * @returns {Piece[]}
 */
export function piecesOf(node) {
  const parent = /** @type {Element} */ (parentOf(node))
  const collapses = ['normal', 'nowrap', 'pre-line'].includes(getComputedStyle(parent).whiteSpace)
  return stretchesOf(node).flatMap(stretch => withSpacesApart(node, stretch)).flatMap(stretch => {
    const written = node.data.slice(stretch.start, stretch.end)
    const text = collapses ? written.replace(/[ \t\r\n]+/g, ' ') : written.replace(/[\r\n]/g, '')
    return drawnRects(node, stretch).map(rect => ({ text, rect, node, parent }))
  })
}

/**
 * @param {Text} node
 * @returns {Stretch[]} Each the longest that has one rect, found by halving.
 */
function stretchesOf(node) {
  const letters = Array.from(node.data)
  /** @type {(count: number) => number} */
  const offsetAfter = count => letters.slice(0, count).join('').length
  const stretches = []
  for (let done = 0; done < letters.length;) {
    const start = offsetAfter(done)
    let [fits, tooMany] = [done + 1, letters.length + 1]
    while (tooMany - fits > 1) {
      const middle = Math.floor((fits + tooMany) / 2)
      if (drawnRects(node, { start, end: offsetAfter(middle) }).length > 1) tooMany = middle
      else fits = middle
    }
    stretches.push({ start, end: offsetAfter(fits) })
    done = fits
  }
  return stretches
}

/**
 * A space at either end takes its direction from its neighbours, which a copy lacks. So it is placed by itself.
 * @param {Text} node
 * @param {Stretch} stretch
 * @returns {Stretch[]}
 */
function withSpacesApart(node, { start, end }) {
  const text = node.data.slice(start, end)
  const wordsStart = end - text.trimStart().length
  const wordsEnd = wordsStart + text.trim().length
  return [{ start, end: wordsStart }, { start: wordsStart, end: wordsEnd }, { start: wordsEnd, end }]
}

/**
 * @param {Text} node
 * @param {Stretch} stretch
 * @returns {DOMRect[]}
 */
function drawnRects(node, { start, end }) {
  const range = contentsOf(node)
  range.setStart(node, start)
  range.setEnd(node, end)
  const rects = start < end ? clientRects(/** @type {Element} */ (parentOf(node)), range) : []
  return rects.filter(rect => rect.width > 0 && rect.height > 0)
}
