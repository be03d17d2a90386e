import { addElement, addPath } from '../hold/stage.js'

/** @typedef {{title: string, icon?: string, disabled?: boolean, destructive?: boolean}} Row */

const widest = 360

/** A menu's panel and its rows. The gesture moves, scrolls and highlights them. */
export class Menu {
  /**
   * @param {Element} parent
   * @param {Row[][]} sections
   * @param {{label: string, direction: string}} options
   */
  constructor(parent, sections, { label, direction }) {
    this.sections = sections.filter(rows => rows.length > 0)
    this.element = addElement(parent, { role: 'menu', part: 'menu', tabindex: '-1', dir: direction })
    this.element.setAttribute('aria-label', label)
    this.faded = addElement(this.element, { role: 'none' })
    this.scrolled = addElement(this.faded, { role: 'none' })
    /** @type {HTMLElement | null} */
    this.separator = null
    this.items = this.sections.flatMap((rows, index) => {
      if (index > 0) this.separator = addElement(this.scrolled, { role: 'separator', part: 'separator' })
      return rows.map(row => addItem(this.scrolled, row))
    })
  }

  /** @returns {HTMLElement} What should have the focus. */
  get current() { return this.items.find(item => item.part.contains('highlighted')) || this.element }

  /**
   * @param {number} room The most that its width can be.
   * @returns {import('../hold/gesture.js').MenuMeasures['menu'] & {height: number}}
   */
  measure(room) {
    const { element, items, sections, separator } = this
    Object.assign(element.style, { width: '', height: '', minWidth: '', maxWidth: `${Math.min(room, widest)}px` })
    const width = element.offsetWidth + 1
    for (const item of items) item.style.height = ''
    const rowHeight = items.reduce((tallest, item) => Math.max(tallest, item.offsetHeight), 0)
    for (const item of items) item.style.height = `${rowHeight}px`
    const gap = separator ? separator.offsetHeight : 0
    return { width: Math.min(width, room), height: element.offsetHeight, rowHeight, gap, sections }
  }

  /**
   * @param {import('../hold/gesture.js').PanelFrame} panel
   * @returns {void}
   */
  place({ frame, transform, opacity, topFade, bottomFade, firstRow = 0, firstRowTop = 0, highlightedRow }) {
    const [width, height] = [`${frame.width}px`, `${frame.height}px`]
    const place = new DOMMatrix(transform).translate(Math.round(frame.x), Math.round(frame.y))
    Object.assign(this.element.style, { width, minWidth: width, maxWidth: width, height, opacity, transform: place })
    const mask = topFade + bottomFade > 0
      ? `linear-gradient(transparent, black ${topFade}px, black calc(100% - ${bottomFade}px), transparent)`
      : ''
    Object.assign(this.faded.style, { height: '100%', maskImage: mask, webkitMaskImage: mask })
    const [first] = this.items
    this.scrolled.style.translate = `0 ${firstRowTop - (this.items[firstRow].offsetTop - first.offsetTop)}px`
    this.items.forEach((item, index) => item.part.toggle('highlighted', index === highlightedRow))
  }
}

/**
 * @param {Element} parent
 * @param {Row} row
 * @returns {HTMLElement}
 */
function addItem(parent, { title, icon, disabled, destructive }) {
  const item = addElement(parent, { role: 'menuitem', part: 'item', tabindex: '-1' })
  item.part.toggle('destructive', Boolean(destructive))
  item.part.toggle('disabled', Boolean(disabled))
  if (disabled) item.setAttribute('aria-disabled', 'true')
  addPath(item, 'icon', icon)
  addElement(item, { dir: 'auto' }, 'span').append(title)
  return item
}
