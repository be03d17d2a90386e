import { visibleParts } from '../page/clips.js'
import { contentsOf, isElement, leavesIn, selfAndAncestors } from '../page/dom.js'
import { hasEffects } from '../page/effects.js'
import { piecesOf } from '../page/pieces.js'
import { boundingRect, zoomOf } from '../page/zoom.js'
import { boxesOf, hasPicture } from './boxes.js'

/** @typedef {import('../page/pieces.js').Piece} Piece */

/** All that decides how a piece of text on one line looks. */
const textProperties = `
  color direction font-family font-feature-settings font-kerning font-optical-sizing font-size font-stretch font-style
  font-synthesis font-variant font-variation-settings font-weight letter-spacing text-orientation text-rendering
  text-shadow text-transform text-underline-offset word-spacing writing-mode -webkit-font-smoothing
  -webkit-text-fill-color -webkit-text-stroke-color -webkit-text-stroke-width
`.trim().split(/\s+/)

/** A longer link would hold up a frame. */
const longestCopy = 1000

/**
 * Fills a layer with a copy of a link's text and boxes, each exactly over its original. A clone of the link would lose
 * the page's styles, and fetch its images again.
 * @param {Element} link
 * @param {HTMLElement} layer Its coordinates are the viewport's.
 * @returns {boolean} False, with the layer left empty, if the copy would not look like the link.
 */
export function copyLink(link, layer) {
  const leaves = Array.from(leavesIn(contentsOf(link)))
  if (leaves.some(isElement)) return false
  const texts = /** @type {Text[]} */ (leaves)
  if (texts.reduce((sum, text) => sum + text.length, 0) > longestCopy) return false
  const pieces = texts.flatMap(piecesOf)
  const elements = Array.from(new Set([link, ...link.querySelectorAll('*'), ...pieces.map(piece => piece.parent)]))
  if (pieces.length === 0 || !elements.every(canBeCopied) || pieces.some(isCut)) return false
  layer.append(...elements.flatMap(boxesOf))
  if (place(pieces, layer)) return true
  layer.replaceChildren()
  return false
}

/**
 * @param {Element} element
 * @returns {boolean}
 */
function canBeCopied(element) {
  const adds = ['::before', '::after'].some(part => getComputedStyle(element, part).content !== 'none')
  return !adds && !element.shadowRoot && !element.closest('svg') && !hasPicture(element) && !hasEffects(element)
}

/**
 * Whether a box hides some of a piece. A tall font may overhang a tight line, so only half its height need show.
 * @param {Piece} piece
 * @returns {boolean}
 */
function isCut({ rect, node, parent }) {
  const [shown] = visibleParts([rect], node)
  /** @type {('width' | 'height')[]} */
  const [along, across] = getComputedStyle(parent).writingMode === 'horizontal-tb'
    ? ['width', 'height']
    : ['height', 'width']
  return shown[along] < rect[along] - 1 || shown[across] < rect[across] / 2
}

/**
 * All are added, then measured, then moved, so that the page is laid out only once.
 * @param {Piece[]} pieces
 * @param {HTMLElement} layer
 * @returns {boolean} Whether each copy is as large as its original.
 */
function place(pieces, layer) {
  const holders = pieces.map(holderOf)
  layer.append(...holders)
  const drawn = holders.map(({ children: [copy] }) => boundingRect(copy, contentsOf(copy)))
  return pieces.every(({ rect }, index) => {
    const { x, y, width, height } = drawn[index]
    holders[index].style.transform = `translate(${rect.x - x}px, ${rect.y - y}px)`
    return Math.abs(width - rect.width) < 1 && Math.abs(height - rect.height) < 1
  })
}

/**
 * @param {Piece} piece
 * @returns {HTMLElement} A box that is free of the text's zoom, around the copy.
 */
function holderOf({ text, parent }) {
  const holder = parent.ownerDocument.createElement('div')
  holder.style.position = 'absolute'
  const copy = holder.appendChild(parent.ownerDocument.createElement('div'))
  const style = getComputedStyle(parent)
  for (const name of textProperties) copy.style.setProperty(name, style.getPropertyValue(name))
  copy.style.setProperty('zoom', String(zoomOf(parent)))
  copy.style.whiteSpace = 'pre'
  copy.style.textDecoration = decorationOf(parent)
  const withLanguage = Array.from(selfAndAncestors(parent)).find(element => element.hasAttribute('lang'))
  if (withLanguage) copy.lang = withLanguage.getAttribute('lang') || ''
  copy.textContent = text
  return holder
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
