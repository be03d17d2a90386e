import { LinkColors } from '../page/colors.js'
import { copyLink } from './copy.js'

/** It shows on any background. */
const neutralTint = 'rgb(128 128 128 / 30%)'

/**
 * A link as it is drawn while it is off the page.
 * @typedef {object} Lift
 * @property {string} plate The colour of its bubble.
 * @property {{fill: string, blendMode: string}} highlight
 * @property {boolean} isCopied If not, the link itself must show through its bubble.
 * @property {string | null} eraser The colour that hides the link itself while its copy is elsewhere, if one can.
 */

/**
 * @param {import('./link.js').TrackedLink} link
 * @param {HTMLElement} layer It gets the copy, and must have the viewport's coordinates meanwhile.
 * @param {HTMLElement} probe An empty element in which to try colours.
 * @returns {Lift}
 */
export function liftInto({ element, isWhole, settings }, layer, probe) {
  const colors = new LinkColors(element, probe)
  const background = colors.background()
  const plate = settings.liftedBubbleColor ? colors.resolve(settings.liftedBubbleColor) : background
  layer.replaceChildren()
  const isCopied = plate !== null && isWhole && copyLink(element, layer)
  const highlight = colors.highlight(settings.highlightColor)
  return { plate: plate || neutralTint, highlight, isCopied, eraser: isCopied ? background : null }
}
