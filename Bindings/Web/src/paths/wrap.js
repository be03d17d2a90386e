import { unexpected } from '../error.js'
import { callSwift } from '../module.js'
import { OptionReader, areNumbers, bubbleKeys } from '../options.js'

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */

/**
 * Some rects with the paths around them. With no rects, the paths are empty, and what can be null is.
 * @typedef {object} Preview
 * @property {unknown} id The `id` among the options, or null.
 * @property {Rect[]} rects The rects, without the empty ones.
 * @property {Rect | null} bounds The smallest rect that holds them all.
 * @property {Point | null} center The middle of `bounds`. For a wrapped link it may lie off the link.
 * @property {Point | null} anchor The middle of the largest rect, so always on the link.
 * @property {string} mask The union of the rects, as SVG path data.
 * @property {string} bubble The padded and rounded outline around them, as SVG path data.
 * @property {import('../options.js').Warning[]} warnings One for each option that is not known.
 */

/**
 * Builds the paths around rects, which may come in any order, overlap, or lie apart.
 * @param {Iterable<Rect | readonly number[]>} rects Each is a `DOMRect` or the like, or `[x, y, width, height]`.
 * @param {import('../options.js').BubbleOptions & {id?: unknown}} [options]
 * @returns {Preview}
 * @throws {import('../error.js').LinkPathError}
 */
export function wrap(rects, options = {}) {
  const reader = new OptionReader(options)
  const { padding, radius, corners, minStep } = reader.bubble()
  const paths = callSwift(numbersOf(rects), geometry =>
    geometry.wrap(padding[0], padding[1], radius, corners === 'continuous', minStep))
  const id = options.id === undefined ? null : options.id
  return { id, ...paths, warnings: reader.warnings([...bubbleKeys, 'id']) }
}

/**
 * @param {any} rects
 * @returns {number[]}
 */
function numbersOf(rects) {
  if (typeof rects !== 'object' || rects === null || !(Symbol.iterator in rects)) {
    throw unexpected('rects', 'a list', rects, 'invalid-document')
  }
  return Array.from(rects).flatMap((rect, index) => {
    const numbers = Array.isArray(rect) ? rect : ['x', 'y', 'width', 'height'].map(key => Object(rect)[key])
    if (areNumbers(numbers, 4)) return numbers
    throw unexpected(`rects: entry ${index}`, 'the numbers x, y, width, height', rect, 'invalid-document')
  })
}
