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
