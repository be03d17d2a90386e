import { OptionReader } from '../options.js'
import { suppressCallout } from './callout.js'
import { Hold } from './hold.js'
import { LinkPointer } from './pointer.js'
import { readHoldSettings } from './settings.js'

/**
 * `onLift` is called when a link has been held for long enough.
 * @template {Element} [Link=HTMLAnchorElement] What `selector` finds.
 * @typedef {import('../options.js').BubbleOptions & import('./settings.js').HoldOptions
 *   & {onLift?: (link: Link, preview: import('../paths/wrap.js').Preview) => void}} DecorationOptions
 */

/**
 * Gives the links under `root`, and any that come later, a bubble on hover and a lift on hold.
 *
 * Letting go still clicks the link, and a phone still opens its own menu, unless you cancel `click` and `contextmenu`.
 * iOS has no event to cancel, so with `onLift` its menu is turned off.
 *
 * A bubble is a `<linkpath-overlay>` at the end of `<html>`, in the top layer. It follows its link through scrolling,
 * zoom and reflow, in vertical text too, and draws no frames while nothing moves. It leaves out a header or a card
 * that floats over the link, but cannot see one that has `pointer-events: none`, as many tooltips do.
 *
 * What grows in a lift is a copy of the link's text, backgrounds and borders. If a copy would not look right, the link
 * itself shows through, and the bubble is a rim around it. That happens when the link:
 *
 * - has an image, a background picture or `::before`;
 * - is cut off, by an ellipsis or by a box that scrolls;
 * - is scaled, turned, faded or filtered;
 * - could not be read on the colour behind it, as with white text on a picture;
 * - has more than 1,000 characters.
 * @template {Element} [Link=HTMLAnchorElement]
 * @param {Document | Element | ShadowRoot} [root]
 * @param {DecorationOptions<Link>} [options]
 * @returns {{remove: () => void}} `remove` takes it all off again.
 * @throws {import('../error.js').LinkPathError}
 */
export function decorateLinks(root = globalThis.document, options = {}) {
  const reader = new OptionReader(options)
  const settings = readHoldSettings(root, reader, ['onLift'])
  const onLift = reader.read('onLift', /** @type {Required<DecorationOptions<Element>>['onLift']} */ (() => {}))
  const hold = new Hold(settings, {
    onHeld({ element, preview }) {
      // The lift is drawn first, so that a dialog or a popover that `onLift` opens lies over it.
      hold.drawNow()
      if (element.isConnected) onLift(element, preview)
    },
  })
  const pointer = new LinkPointer(hold)
  // A page that does nothing with the hold keeps the phone's own menu.
  const restoreCallout = options.onLift ? suppressCallout(settings) : () => {}
  return {
    remove() {
      restoreCallout()
      pointer.stop()
      hold.stop()
    },
  }
}
