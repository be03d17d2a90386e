export { decorateLinks } from './decorate.js'
export { LinkPathError } from './error.js'
export { morph } from './morph.js'
export { outline } from './outline.js'
export { wrap } from './wrap.js'

/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {import('./decorate.js').DecorationOptions<Link>} DecorationOptions
 */
/** @typedef {import('./morph.js').Morph} Morph */
/** @typedef {import('./options.js').BubbleOptions} BubbleOptions */
/** @typedef {import('./options.js').Warning} Warning */
/** @typedef {import('./outline.js').OutlineOptions} OutlineOptions */
/** @typedef {import('./wrap.js').Point} Point */
/** @typedef {import('./wrap.js').Preview} Preview */
/** @typedef {import('./wrap.js').Rect} Rect */
