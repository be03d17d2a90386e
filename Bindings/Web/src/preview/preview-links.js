import { Previews } from './previews.js'

/** @typedef {import('./supplied.js').CardContent | null | undefined} MaybeCard */

/**
 * @template {Element} [Link=HTMLAnchorElement] What `selector` finds.
 * @typedef {object} PreviewSupplies
 * @property {(link: Link, options: {signal: AbortSignal}) => MaybeCard | PromiseLike<MaybeCard>} [card] Called as a
 *   card opens. The signal aborts when it closes.
 * @property {(link: Link) => (import('./supplied.js').MenuItem<Link> | false | null | undefined)[] | null} [menu]
 *   The items to show after Open and Copy Link.
 * @property {{open?: string, copyLink?: string}} [words] The titles of those two.
 */

/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {import('../options.js').BubbleOptions & import('../hold/settings.js').HoldOptions
 *   & PreviewSupplies<Link>} PreviewOptions
 */

/**
 * Makes the links under `root`, and any that come later, grow into a card with a menu when they are held or
 * right-clicked, or by the Menu key.
 * @template {Element} [Link=HTMLAnchorElement]
 * @param {Document | Element | ShadowRoot} [root]
 * @param {PreviewOptions<Link>} [options]
 * @returns {{remove: () => void}} `remove` takes it all off again.
 * @throws {import('../error.js').LinkPathError}
 */
export function previewLinks(root = globalThis.document, options = {}) {
  const previews = new Previews(root, options)
  return { remove: () => previews.remove() }
}
