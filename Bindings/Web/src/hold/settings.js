import { unexpected } from '../error.js'
import { swift } from '../module.js'
import { bubbleKeys } from '../options.js'
import { wrap } from '../paths/wrap.js'

/**
 * @typedef {object} HoldOptions
 * @property {string} [selector] Which elements are links. The default is `a[href]`.
 * @property {'line' | 'text'} [rectHeight] As for `outline`, but the default is `line`.
 * @property {string} [highlightColor] The hover bubble's CSS colour. The default is a tint of the link's own.
 * @property {string} [liftedBubbleColor] The lifted bubble's CSS colour. The default is the one behind the link.
 * @property {number} [holdDuration] The seconds that a link must be held. The default is 0.45.
 */

/** @typedef {Document | Element | ShadowRoot} Root */
/**
 * @typedef {Required<HoldOptions> & {root: Root, hasOwnRadius: boolean,
 *   bubble: ReturnType<import('../options.js').OptionReader['bubble']>}} HoldSettings
 */

const holdKeys = ['selector', 'rectHeight', 'highlightColor', 'liftedBubbleColor', 'holdDuration']

/**
 * Bad options are refused here, and not at the first hover.
 * @param {Root} root
 * @param {import('../options.js').OptionReader} reader
 * @param {string[]} otherKeys Those that the caller reads itself.
 * @returns {HoldSettings}
 */
export function readHoldSettings(root, reader, otherKeys) {
  if (!root || !root.querySelector) throw unexpected('root', 'a document, an element or a shadow root', root)
  /** @type {(key: string) => string} */
  const readColor = key => {
    const color = reader.read(key, '')
    if (color && !CSS.supports('color', color)) throw unexpected(key, 'a CSS colour', color)
    return color
  }
  const settings = {
    root,
    bubble: reader.bubble(),
    hasOwnRadius: typeof reader.options.radius === 'number',
    selector: reader.read('selector', 'a[href]'),
    rectHeight: reader.choose('rectHeight', ['line', 'text']),
    highlightColor: readColor('highlightColor'),
    liftedBubbleColor: readColor('liftedBubbleColor'),
    holdDuration: reader.read('holdDuration', swift().usual_hold_duration()),
  }
  // Only the geometry knows which values it takes.
  wrap([], settings.bubble)
  const { holdDuration, selector } = settings
  if (!(holdDuration >= 0 && holdDuration <= 60)) throw unexpected('holdDuration', '0 to 60 seconds', holdDuration)
  try {
    root.querySelector(selector)
  } catch {
    throw unexpected('selector', 'a CSS selector', selector)
  }
  for (const { message } of reader.warnings([...bubbleKeys, ...holdKeys, ...otherKeys])) {
    console.warn(`linkpath: ${message}`)
  }
  return settings
}
