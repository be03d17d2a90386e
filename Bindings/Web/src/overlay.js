import { copyText } from './copy.js'
import { selfAndAncestors } from './dom.js'

/** @typedef {import('./wrap.js').Preview} Preview */

/** A lifted link grows by this many pixels along its longer side, but by no more than `largestScale`. */
const growth = 12
const largestScale = 1.12
/** Further out than any screen reaches. */
const everywhere = 'M-99999 -99999H99999V99999H-99999Z'

/** The host is a square of this size, whose box on the screen shows how the page's root is zoomed or transformed. */
const hostSize = 100
/** A shadow root's `!important` beats every rule of the page, such as one that dims what is behind a popover. */
const hostRules = `
  :host {
    all: initial !important; position: fixed !important; left: 0 !important; top: 0 !important;
    width: ${hostSize}px !important; height: ${hostSize}px !important; z-index: 2147483647 !important;
    pointer-events: none !important; user-select: none !important;
  }
  :host::backdrop { display: none !important }
`

/** A layer over the page that draws one bubble. It takes no events and no focus, and screen readers pass it by. */
export class Overlay {
  /** @param {Document} document */
  constructor(document) {
    this.host = document.createElement('linkpath-overlay')
    this.host.setAttribute('aria-hidden', 'true')
    this.host.setAttribute('popover', 'manual')
    const shadow = this.host.attachShadow({ mode: 'open' })
    // A page's security policy may forbid a `style` element, but not a sheet that a script makes.
    const sheet = new (document.defaultView || globalThis).CSSStyleSheet()
    sheet.replaceSync(hostRules)
    shadow.adoptedStyleSheets = [sheet]
    /** Its coordinates are the viewport's. */
    this.stage = shadow.appendChild(document.createElement('div'))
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
    this.stage.style.transform = `scale(${hostSize / box.width}) translate(${-box.x}px, ${-box.y}px)`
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
