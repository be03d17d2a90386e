import { copyText } from './copy.js'
import { selfAndAncestors } from './dom.js'

/** @typedef {import('./wrap.js').Preview} Preview */

/** A lifted link grows by this many pixels along its longer side, but by no more than `largestScale`. */
const growth = 12
const largestScale = 1.12
/** Further out than any screen reaches. */
const everywhere = 'M-99999 -99999H99999V99999H-99999Z'

/** A layer over the page that draws one bubble. It takes no events and no focus, and screen readers pass it by. */
export class Overlay {
  /** @param {Document} document */
  constructor(document) {
    this.host = document.createElement('linkpath-overlay')
    this.host.setAttribute('aria-hidden', 'true')
    this.host.setAttribute('popover', 'manual')
    // Styles are set one by one, as a page's security policy may forbid style sheets.
    this.host.style.cssText = ['all: initial', 'position: fixed', 'left: 0', 'top: 0', 'width: 100px', 'height: 100px',
      'z-index: 2147483647', 'pointer-events: none', 'user-select: none', ''].join(' !important;')
    /** Its coordinates are the viewport's. */
    this.stage = this.host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'))
    this.stage.style.cssText = 'position: absolute; transform-origin: 0 0'
    document.documentElement.append(this.host)
    // In the top layer, it lies over dialogs too.
    const popover = /** @type {{showPopover?: () => void}} */ (this.host)
    if (popover.showPopover) popover.showPopover()
  }

  /** @returns {void} */
  remove() { this.host.remove() }

  /**
   * Undoes any zoom or transform of the page's root, and takes off what was drawn.
   * @private
   * @returns {void}
   */
  clear() {
    const box = this.host.getBoundingClientRect()
    this.stage.style.transform = `scale(${100 / box.width}) translate(${-box.x}px, ${-box.y}px)`
    this.stage.replaceChildren()
  }

  /**
   * @param {Preview} preview
   * @param {string} color
   * @returns {HTMLElement} What to animate.
   */
  drawHover(preview, color) {
    this.clear()
    return this.addShape(this.stage, 'highlight', preview.bubble, { fill: color })
  }

  /**
   * Draws a link on a raised bubble. Text is copied there, a little larger. All else shows through a hole in it.
   * @param {Element} link
   * @param {Preview} preview
   * @param {{color: string, mayGrow: boolean}} look
   * @returns {HTMLElement} What to animate.
   */
  drawLift(link, preview, { color, mayGrow }) {
    this.clear()
    const background = backgroundOf(link)
    // It decides what the colour `Canvas` is.
    this.stage.style.colorScheme = getComputedStyle(link.ownerDocument.documentElement).colorScheme
    const cover = this.addShape(this.stage, 'cover', preview.mask, { fill: background })
    const lifted = this.addLayer(this.stage, 'lift')
    this.addShape(lifted, 'bubble', preview.bubble, {
      fill: color || background,
      stroke: 'rgb(128 128 128 / 30%)',
      filter: 'drop-shadow(0 4px 10px rgb(0 0 0 / 30%))',
    })

    if (mayGrow && preview.bounds && preview.center && copyText(link, this.addLayer(lifted, 'text'))) {
      const length = Math.max(preview.bounds.width, preview.bounds.height)
      lifted.style.transformOrigin = `${preview.center.x}px ${preview.center.y}px`
      lifted.style.transform = `scale(${Math.min(largestScale, 1 + growth / length)})`
    } else {
      cover.remove()
      lifted.style.clipPath = `path(evenodd, "${everywhere}${preview.mask}")`
    }
    return lifted
  }

  /**
   * @private
   * @param {HTMLElement} parent
   * @param {string} name
   * @returns {HTMLElement}
   */
  addLayer(parent, name) {
    const layer = parent.appendChild(parent.ownerDocument.createElement('div'))
    layer.className = name
    layer.style.position = 'absolute'
    return layer
  }

  /**
   * @private
   * @param {HTMLElement} parent
   * @param {string} name
   * @param {string} pathData
   * @param {Partial<CSSStyleDeclaration>} style
   * @returns {HTMLElement}
   */
  addShape(parent, name, pathData, style) {
    const layer = this.addLayer(parent, name)
    const svg = layer.appendChild(parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'svg'))
    svg.style.cssText = 'position: absolute; overflow: visible; width: 1px; height: 1px'
    const path = svg.appendChild(parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'path'))
    path.setAttribute('d', pathData)
    Object.assign(path.style, style)
    return layer
  }
}

/**
 * The nearest opaque colour behind a link, or else the page's own.
 * @param {Element} link
 * @returns {string}
 */
function backgroundOf(link) {
  for (const element of selfAndAncestors(link)) {
    const color = getComputedStyle(element).backgroundColor
    if (!/^rgba|\//.test(color)) return color
  }
  return 'Canvas'
}
