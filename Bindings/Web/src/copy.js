import { contentsOf, isElement, leavesIn, parentOf, selfAndAncestors } from './dom.js'
import { zoomOf } from './effects.js'

/** All that decides how a piece of text on one line looks. */
const textProperties = `
  color direction font-family font-feature-settings font-kerning font-optical-sizing font-size font-stretch font-style
  font-synthesis font-variant font-variation-settings font-weight letter-spacing text-orientation text-rendering
  text-shadow text-transform text-underline-offset word-spacing writing-mode -webkit-font-smoothing
`.trim().split(/\s+/)

/** Each letter is measured, so a longer link would hold up a frame. */
const longestCopy = 1000

/** @typedef {{text: string, rect: DOMRect, parent: Element}} Piece Text of one style on one line. */

/**
 * Fills a layer with a copy of a link's text, each piece exactly over its original. A clone of the link would lose the
 * page's styles, and fetch its images again.
 * @param {Element} link
 * @param {HTMLElement} layer Its coordinates are the viewport's.
 * @returns {boolean} False, with the layer left empty, if the copy would not look like the link.
 */
export function copyText(link, layer) {
  layer.replaceChildren()
  const leaves = Array.from(leavesIn(contentsOf(link)))
  if (leaves.some(isElement) || !isPlain(link) || (link.textContent || '').length > longestCopy) return false
  const pieces = leaves.flatMap(leaf => piecesOf(/** @type {Text} */ (leaf)))
  if (pieces.length > 0 && pieces.every(piece => place(piece, layer))) return true
  layer.replaceChildren()
  return false
}

/**
 * Whether a link draws nothing but its text.
 * @param {Element} link
 * @returns {boolean}
 */
function isPlain(link) {
  return [link, ...link.querySelectorAll('*')].every(element => {
    const style = getComputedStyle(element)
    const adds = ['::before', '::after'].some(part => getComputedStyle(element, part).content !== 'none')
    return !adds && !element.shadowRoot && style.backgroundImage === 'none' && style.borderStyle === 'none' &&
      style.backgroundColor === 'rgba(0, 0, 0, 0)' && style.visibility === 'visible' && style.opacity === '1'
  })
}

/**
 * Cuts a text node wherever its next letter is not beside the last.
 * @param {Text} node
 * @returns {Piece[]}
 */
function piecesOf(node) {
  const parent = /** @type {Element} */ (parentOf(node))
  const range = contentsOf(node)
  const pieces = []
  let start = 0
  let end = 0
  for (const letter of node.data) {
    range.setStart(node, start)
    range.setEnd(node, end + letter.length)
    if (drawnRects(range).length > 1) {
      pieces.push([start, end])
      start = end
    }
    end += letter.length
  }
  return [...pieces, [start, end]].flatMap(([from, to]) => {
    const spaces = /** @type {RegExpMatchArray} */ (node.data.slice(from, to).match(/^(\s*)(.*?)\s*$/s))
    range.setStart(node, from + spaces[1].length)
    range.setEnd(node, from + spaces[1].length + spaces[2].length)
    return drawnRects(range).map(rect => ({ text: spaces[2], rect, parent }))
  })
}

/**
 * @param {Range} range
 * @returns {DOMRect[]}
 */
function drawnRects(range) {
  return Array.from(range.getClientRects()).filter(rect => rect.width > 0 && rect.height > 0)
}

/**
 * @param {Piece} piece
 * @param {HTMLElement} layer
 * @returns {boolean} Whether the copy is as large as the original.
 */
function place({ text, rect, parent }, layer) {
  const holder = layer.appendChild(layer.ownerDocument.createElement('div'))
  const copy = holder.appendChild(layer.ownerDocument.createElement('div'))
  const style = getComputedStyle(parent)
  for (const name of textProperties) copy.style.setProperty(name, style.getPropertyValue(name))
  copy.style.setProperty('zoom', String(zoomOf(parent)))
  copy.style.whiteSpace = ['normal', 'nowrap', 'pre-line'].includes(style.whiteSpace) ? 'nowrap' : 'pre'
  copy.style.textDecoration = decorationOf(parent)
  copy.lang = (parent.closest('[lang]') || copy).getAttribute('lang') || ''
  copy.textContent = text
  holder.style.position = 'absolute'

  const drawn = contentsOf(copy).getBoundingClientRect()
  holder.style.transform = `translate(${rect.x - drawn.x}px, ${rect.y - drawn.y}px)`
  return Math.abs(drawn.width - rect.width) < 1 && Math.abs(drawn.height - rect.height) < 1
}

/**
 * An underline is not inherited, but is drawn through all that its element holds.
 * @param {Element} element
 * @returns {string}
 */
function decorationOf(element) {
  for (const ancestor of selfAndAncestors(element)) {
    const style = getComputedStyle(ancestor)
    if (style.textDecorationLine !== 'none') return style.textDecoration
  }
  return 'none'
}
