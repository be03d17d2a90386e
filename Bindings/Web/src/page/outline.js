import { unexpected } from '../error.js'
import { OptionReader, bubbleKeys } from '../options.js'
import { elementRects, rangeRects } from './rects.js'
import { wrap } from '../paths/wrap.js'

/**
 * `rectHeight` is `text` for the browser's own rects, which is the default. With `line`, each is as tall as its line,
 * so that the rects of neighbouring lines meet.
 * @typedef {import('../options.js').BubbleOptions & {id?: unknown, rectHeight?: 'text' | 'line'}} OutlineOptions
 */

/**
 * Builds the paths around an element, a range or the selection, in the viewport's coordinates.
 * @param {Element | Range | Selection} target
 * @param {OutlineOptions} [options]
 * @returns {import('../paths/wrap.js').Preview}
 * @throws {import('../error.js').LinkPathError}
 */
export function outline(target, options = {}) {
  const reader = new OptionReader(options)
  const rects = rectsOf(target, reader.choose('rectHeight', ['text', 'line']))
  const preview = wrap(rects, { ...reader.bubble(), id: options.id })
  return { ...preview, warnings: reader.warnings([...bubbleKeys, 'id', 'rectHeight']) }
}

/**
 * @param {Element | Range | Selection} target
 * @param {import('./rects.js').RectHeight} height
 * @returns {import('../paths/wrap.js').Rect[]}
 */
function rectsOf(target, height) {
  // `instanceof` would refuse what comes from another frame.
  if (typeof target === 'object' && target !== null) {
    if ('tagName' in target) return elementRects(target, height)
    if ('commonAncestorContainer' in target) return rangeRects(target, height)
    if ('rangeCount' in target) {
      const ranges = Array.from({ length: target.rangeCount }, (_, index) => target.getRangeAt(index))
      return ranges.flatMap(range => rangeRects(range, height))
    }
  }
  throw unexpected('target', 'an element, a Range or a Selection', target)
}
