export { LinkPathError } from './error.js'
export { decorateLinks } from './hold/decorate-links.js'
export { outline } from './page/outline.js'
export { morph } from './paths/morph.js'
export { wrap } from './paths/wrap.js'
export { previewLinks } from './preview/preview-links.js'

/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {import('./hold/decorate-links.js').DecorationOptions<Link>} DecorationOptions
 */
/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {import('./preview/preview-links.js').PreviewOptions<Link>} PreviewOptions
 */
/** @typedef {import('./preview/supplied.js').CardContent} CardContent */
/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {import('./preview/supplied.js').MenuItem<Link>} MenuItem
 */
/** @typedef {import('./paths/morph.js').Morph} Morph */
/** @typedef {import('./options.js').BubbleOptions} BubbleOptions */
/** @typedef {import('./options.js').Warning} Warning */
/** @typedef {import('./page/outline.js').OutlineOptions} OutlineOptions */
/** @typedef {import('./paths/wrap.js').Point} Point */
/** @typedef {import('./paths/wrap.js').Preview} Preview */
/** @typedef {import('./paths/wrap.js').Rect} Rect */
