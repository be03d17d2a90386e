import { parentOf, selfAndAncestors, viewportSize } from './dom.js'
import { hasEffects } from './effects.js'
import { boundingRect } from './zoom.js'

/** Text and a background whose lightness differs by less cannot be what the page shows. */
const leastContrast = 0.2

/** The colours of a link's bubbles, as they would be in the link's own style. */
export class LinkColors {
  /**
   * @param {Element} link
   * @param {HTMLElement} probe An empty element of the overlay, in which to try colours.
   */
  constructor(link, probe) {
    this.link = link
    this.style = getComputedStyle(link)
    this.probe = probe
    probe.style.color = this.style.color
    probe.style.colorScheme = this.style.colorScheme
  }

  /**
   * @param {string} color It may use `currentColor`, `light-dark()` and the link's custom properties.
   * @returns {string} A colour that means the same everywhere.
   */
  resolve(color) {
    for (const name of color.match(/--[^\s,)]+/g) || []) {
      this.probe.style.setProperty(name, this.style.getPropertyValue(name))
    }
    this.probe.style.backgroundColor = color
    return getComputedStyle(this.probe).backgroundColor
  }

  /**
   * A highlight lies over the text, so an opaque one is blended to look as if it lay under it.
   * @param {string} wanted
   * @returns {{fill: string, blendMode: string}}
   */
  highlight(wanted) {
    const fill = this.resolve(wanted || `color-mix(in srgb, ${this.ink()} 14%, transparent)`)
    if (!isOpaque(fill)) return { fill, blendMode: 'normal' }
    return { fill, blendMode: lightnessOf(fill) > lightnessOf(this.style.color) ? 'multiply' : 'screen' }
  }

  /**
   * @private
   * @returns {string} What the link stands out by: its letters' colour, or a pill's own. Clear letters have none.
   */
  ink() {
    const around = lightnessOf(this.resolve(backgroundOf(parentOf(this.link))))
    const { backgroundColor, color } = this.style
    /** @type {(ink: string) => number} */
    const contrast = ink => Math.abs(lightnessOf(ink) - around)
    if (isOpaque(backgroundColor) && contrast(backgroundColor) > contrast(color)) return backgroundColor
    return color === 'rgba(0, 0, 0, 0)' ? 'grey' : color
  }

  /** @returns {string | null} The colour around the link, or null if a picture or a filter must be hiding it. */
  background() {
    const underText = this.resolve(backgroundOf(this.link))
    const isLegible = this.style.backgroundImage !== 'none'
      || Math.abs(lightnessOf(underText) - lightnessOf(this.style.color)) >= leastContrast
    return isLegible && !hasEffects(this.link) ? this.resolve(backgroundOf(parentOf(this.link))) : null
  }

  /** @returns {boolean} Whether the page is dark. A chat's bubble, or some other small box, does not count. */
  isPageDark() {
    const viewport = viewportSize(this.link.ownerDocument)
    const page = Array.from(selfAndAncestors(this.link)).find(element => {
      const { width, height } = boundingRect(element)
      return width * height >= viewport.width * viewport.height / 2 || element === element.ownerDocument.body
    })
    const ground = Array.from(selfAndAncestors(page || null), element => getComputedStyle(element))
      .find(style => isOpaque(style.backgroundColor) || style.backgroundImage !== 'none')
    // A picture or a gradient is as dark as the text on it is light.
    if (page && ground && ground.backgroundImage !== 'none') return lightnessOf(getComputedStyle(page).color) > 0.5
    return lightnessOf(this.resolve(ground ? ground.backgroundColor : 'Canvas')) < 0.5
  }
}

/**
 * @param {Element | null} element
 * @returns {string} Its own background if that is opaque, or the nearest behind it that is, or else the page's.
 */
export function backgroundOf(element) {
  const colors = Array.from(selfAndAncestors(element), ancestor => getComputedStyle(ancestor).backgroundColor)
  return colors.find(isOpaque) || 'Canvas'
}

/**
 * @param {string} color As computed, so with an alpha only if that is less than 1.
 * @returns {boolean}
 */
function isOpaque(color) {
  return !color.startsWith('rgba') && !color.includes('/')
}

/**
 * @param {string} color In any colour space, which is why it is painted and not parsed.
 * @returns {number} From 0 for black to 1 for white.
 */
function lightnessOf(color) {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })
  if (!context) return 0
  context.fillStyle = color
  context.fillRect(0, 0, 1, 1)
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data
  return (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255
}
