import { windowOf } from '../page/dom.js'
import { boundingRect } from '../page/zoom.js'

/** The host is a square of this size, whose box on the screen shows how the page has zoomed or transformed it. */
const hostSize = 100
/** A shadow root's `!important` beats every rule of the page, such as one that dims what is behind a popover. */
const hostRules = `
  :host {
    all: initial !important; direction: ltr !important; position: fixed !important; left: 0 !important;
    top: 0 !important; width: ${hostSize}px !important; height: ${hostSize}px !important;
    z-index: 2147483647 !important; pointer-events: none !important;
    -webkit-user-select: none !important; user-select: none !important;
  }
  :host::backdrop { display: none !important }
  .layer, svg.shape { position: absolute; left: 0; top: 0; transform-origin: 0 0 }
  svg.shape { overflow: visible; width: 1px; height: 1px }
`

/** An element over all of the page, with a shadow root to draw in. */
export class Stage {
  /**
   * @param {string} name The element's.
   * @param {Document} document
   * @param {string} rules
   */
  constructor(name, document, rules) {
    this.host = document.createElement(name)
    this.host.setAttribute('popover', 'manual')
    this.shadow = this.host.attachShadow({ mode: 'open' })
    this.sheet = sheetOf(hostRules + rules, document)
  }

  /**
   * @param {Element} anchor
   * @param {InsertPosition} position
   * @returns {void}
   */
  mount(anchor = this.host.ownerDocument.documentElement, position = 'beforeend') {
    anchor.insertAdjacentElement(position, this.host)
    // WebKit may leave out a sheet that was adopted while its host was off the page.
    this.shadow.adoptedStyleSheets = [this.sheet]
    // In the top layer, it lies over dialogs too.
    const popover = /** @type {{showPopover?: () => void}} */ (this.host)
    if (popover.showPopover) popover.showPopover()
  }

  /** @returns {DOMMatrix} The transform that gives a layer the viewport's coordinates. */
  alignment() {
    const { x, y, width } = boundingRect(this.host)
    return new DOMMatrix().scale(width > 0 ? hostSize / width : 1).translate(-x, -y)
  }
}

/**
 * A page's security policy may forbid a `style` element, but not a sheet that a script makes.
 * @param {string} rules
 * @param {Node} node One of the document that will use it.
 * @returns {CSSStyleSheet}
 */
export function sheetOf(rules, node) {
  const sheet = new (windowOf(node).CSSStyleSheet)()
  sheet.replaceSync(rules)
  return sheet
}

/**
 * @param {Element | ShadowRoot} parent
 * @param {Record<string, string>} attributes
 * @param {string} name
 * @returns {HTMLElement}
 */
export function addElement(parent, attributes, name = 'div') {
  const element = parent.appendChild(parent.ownerDocument.createElement(name))
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value)
  return element
}

/**
 * @param {Element | ShadowRoot} parent
 * @param {string} name
 * @returns {HTMLElement} A box of no size at its parent's corner.
 */
export function addLayer(parent, name) {
  return addElement(parent, { class: `layer ${name}` })
}

/**
 * @param {Element} parent
 * @param {string} className
 * @param {string} pathData
 * @returns {SVGPathElement} In an SVG of its own.
 */
export function addPath(parent, className, pathData = '') {
  const svg = parent.appendChild(parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'svg'))
  svg.setAttribute('class', className)
  svg.setAttribute('aria-hidden', 'true')
  const path = svg.appendChild(parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'path'))
  path.setAttribute('d', pathData)
  return path
}

/**
 * @param {string} pathData
 * @returns {string} A CSS clip that keeps what lies outside the path, further out than any screen reaches.
 */
export function allBut(pathData) {
  return `path(evenodd, "M-99999 -99999H99999V99999H-99999Z${pathData}")`
}

/**
 * @param {number} elevation From 0, on the page, to 1, for a card.
 * @param {number} darkness The shadow's opacity once it has left the page.
 * @returns {string} A CSS filter.
 */
export function shadowAt(elevation, darkness) {
  const color = `rgb(0 0 0 / ${darkness * Math.min(3 * elevation, 1)})`
  return `drop-shadow(0 ${6 * elevation}px ${3 + 8 * elevation}px ${color})`
}
