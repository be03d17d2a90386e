import { LinkColors } from './colors.js'
import { copyText } from './copy.js'

/** @typedef {import('./wrap.js').Preview} Preview */

/** A lifted link grows by this many pixels along its longer side, but by no more than `largestScale`. */
const growth = 12
const largestScale = 1.12
/** It shows on any background. */
const neutralTint = 'rgb(128 128 128 / 30%)'

/** The host is a square of this size, whose box on the screen shows how the page's root is zoomed or transformed. */
const hostSize = 100
/** A shadow root's `!important` beats every rule of the page, such as one that dims what is behind a popover. */
const hostRules = `
  :host {
    all: initial !important; position: fixed !important; left: 0 !important; top: 0 !important;
    width: ${hostSize}px !important; height: ${hostSize}px !important; z-index: 2147483647 !important;
    pointer-events: none !important; user-select: none !important; mix-blend-mode: var(--linkpath-blend) !important;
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
   * Takes off what was drawn, and lines the stage up with the viewport again.
   * @param {string} covered The path of what floats over the link, where nothing may be drawn.
   * @returns {void}
   */
  reset(covered) {
    const box = this.host.getBoundingClientRect()
    this.stage.style.transform = `scale(${hostSize / box.width}) translate(${-box.x}px, ${-box.y}px)`
    this.stage.style.clipPath = allBut(covered)
    this.stage.replaceChildren()
  }

  /**
   * @param {Element} link
   * @param {Preview} preview
   * @param {string} color
   * @returns {HTMLElement} What to animate.
   */
  drawHover(link, preview, color) {
    const { fill, blendMode } = new LinkColors(link, this.addLayer(this.stage, 'probe')).highlight(color)
    this.host.style.setProperty('--linkpath-blend', blendMode)
    return this.addShape(this.stage, 'highlight', preview.bubble, { fill })
  }

  /**
   * Draws a raised bubble with a copy of the link's text on it. A link that cannot be copied shows through a hole.
   * @param {Element} link
   * @param {Preview} preview
   * @param {{color: string, mayCopy: boolean, mayGrow: boolean}} options
   * @returns {HTMLElement} What to animate.
   */
  drawLift(link, preview, { color, mayCopy, mayGrow }) {
    const colors = new LinkColors(link, this.addLayer(this.stage, 'probe'))
    const background = colors.background()
    const fill = color ? colors.resolve(color) : background
    const underLift = this.addLayer(this.stage, 'under')
    const lifted = this.addLayer(this.stage, 'lift')
    this.addShape(lifted, 'bubble', preview.bubble, {
      fill: fill || neutralTint,
      stroke: neutralTint,
      filter: 'drop-shadow(0 4px 10px rgb(0 0 0 / 30%))',
    })

    const isCopied = fill !== null && mayCopy && copyText(link, this.addLayer(lifted, 'text'))
    if (!isCopied) {
      lifted.style.clipPath = allBut(preview.mask)
    } else if (mayGrow && background && preview.bounds && preview.center) {
      // A grown bubble may move off the original text, which must not show twice.
      this.addShape(underLift, 'eraser', preview.mask, { fill: background })
      const length = Math.max(preview.bounds.width, preview.bounds.height)
      lifted.style.transformOrigin = `${preview.center.x}px ${preview.center.y}px`
      lifted.style.transform = `scale(${Math.min(largestScale, 1 + growth / length)})`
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
 * @param {string} pathData
 * @returns {string} A CSS clip that keeps what lies outside the path, further out than any screen reaches.
 */
function allBut(pathData) {
  return `path(evenodd, "M-99999 -99999H99999V99999H-99999Z${pathData}")`
}
