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
 *
 * A link under two roots belongs to the nearer, and one in `contenteditable` keeps the browser's menu. If `card` fails
 * or never settles, the plain card stays. The menu closes if its link changes its `href` or leaves the page, unless a
 * framework replaces it within half a second by one with the same `href` among the same words.
 *
 * An open card is a `<linkpath-preview>` at the end of `<html>`, or in its link's dialog or popover. Its shadow root
 * holds a modal `dialog` with a `menu` of `menuitem`s. It stays inside the visual viewport, or the link's frame, and
 * keeps its size however far the reader has pinched in.
 *
 * - A browser starts to drag a link sooner than a hand stops wobbling, so a drag that starts within 10 pixels of the
 *   press is cancelled. A quick drag, one with Control, Command or Alt down, and one in an element with
 *   `draggable="true"` still start.
 * - When a menu takes over a press, the link gets a `pointercancel`. The page gets no `contextmenu` from its links,
 *   and no keys while a menu is open.
 * - On iOS, links get `-webkit-touch-callout: none` from a style sheet, and an element that is a root gets a
 *   `data-linkpath-…` attribute. Links in a shadow root need a call of their own for that.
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
