import { addElement } from '../hold/stage.js'

/** @typedef {{element: HTMLElement, least: number, most: number, lines: number}} CardText */

/** An image is cropped to lie within these shares of the card's width. */
const imageHeights = { least: 0.25, most: 0.6 }
/** An image makes the card no taller than this share. */
const tallest = 0.8
/** Less of it would only be a stripe. */
const leastImageHeight = 24
const arrival = { duration: 300, easing: 'ease-out' }

/** A link's card: what the page has supplied, and always where the link really leads. All of it is set as text. */
export class Card {
  /**
   * @param {Element} parent
   * @param {import('./address.js').Address} address
   * @param {string} direction
   */
  constructor(parent, address, direction) {
    this.address = address
    this.element = addElement(parent, { part: 'card', dir: direction })
    // They stand at the foot, so that the host stays in sight while the card grows.
    this.words = addElement(this.element, { class: 'words' })
    /** @type {CardText[]} In the order in which they give up lines. */
    this.texts = []
    /** @type {HTMLImageElement | null} */
    this.image = null
    /** Whether more may come. Room is kept for it, so that the menu does not move from under a finger. */
    this.isWaiting = false
    this.width = 0
    this.fittedHeight = 0
    this.setWords('', '')
  }

  /**
   * @param {string} title
   * @param {string} description
   * @returns {void}
   */
  showWords(title, description) {
    this.setWords(title, description)
    this.words.animate({ opacity: [0, 1] }, arrival)
  }

  /**
   * @param {HTMLImageElement} image One that has loaded.
   * @returns {void}
   */
  showImage(image) {
    this.image = image
    image.setAttribute('part', 'image')
    image.alt = ''
    this.element.prepend(image)
    image.animate({ opacity: [0, 1] }, arrival)
  }

  /**
   * @param {number} room The most that its width can be.
   * @returns {import('../hold/gesture.js').MenuMeasures['card']} Its size with all that it has.
   */
  measure(room) {
    const { element, image } = this
    Object.assign(element.style, { maxWidth: `${room}px`, height: 'auto' })
    this.allowAllLines()
    this.width = Math.max(element.offsetWidth, 1)
    if (image) {
      image.hidden = false
      const share = image.naturalHeight / image.naturalWidth || imageHeights.most
      image.style.height = `${this.width * Math.min(Math.max(share, imageHeights.least), imageHeights.most)}px`
    }
    this.fittedHeight = 0
    const radius = parseFloat(getComputedStyle(element).borderTopLeftRadius) || 0
    const height = Math.min(element.offsetHeight, Math.max(this.words.offsetHeight, tallest * this.width))
    return { width: this.width, height, expectedHeight: this.isWaiting ? tallest * this.width : 0, radius }
  }

  /**
   * @param {import('../paths/wrap.js').Rect} frame Where it lies at rest.
   * @param {number[]} transform From there to where it is now.
   * @returns {void}
   */
  place(frame, transform) {
    const scale = frame.width / this.width || 1
    this.fit(frame.height / scale)
    this.element.style.transform = new DOMMatrix(transform).translate(frame.x, frame.y).scale(scale).toString()
  }

  /**
   * With too little room the image gives way, and then whole lines do. The host never does.
   * @private
   * @param {number} height
   * @returns {void}
   */
  fit(height) {
    if (height === this.fittedHeight) return
    this.fittedHeight = height
    this.element.style.height = `${height}px`
    this.allowAllLines()
    for (const text of this.texts) {
      while (text.lines > text.least && this.words.offsetHeight > height + 1) limit(text, text.lines - 1)
    }
    if (this.image) this.image.hidden = height - this.words.offsetHeight < leastImageHeight
  }

  /**
   * @private
   * @returns {void}
   */
  allowAllLines() {
    for (const text of this.texts) limit(text, this.image ? Math.min(text.most, 2) : text.most)
  }

  /**
   * @private
   * @param {string} title
   * @param {string} description
   * @returns {void}
   */
  setWords(title, description) {
    const { parts: [before, host, after], site } = this.address
    const isPlain = !title && !description
    this.element.classList.toggle('plain', isPlain)
    this.words.replaceChildren()
    this.texts = []
    if (title) this.addText({ part: 'title', dir: 'auto' }, 0, 2).append(title)
    if (description) this.addText({ part: 'description', dir: 'auto' }, 0, 4).append(description)
    // The end of a host tells whose it is, so a long one loses its start.
    if (site) addElement(addElement(this.words, { part: 'host', dir: 'rtl' }), { dir: 'ltr' }, 'bdo').append(site)
    if (site && !isPlain) return
    // With no host, this is all that says where the link leads.
    const address = this.addText({ part: 'address', dir: 'ltr' }, site ? 0 : 1, isPlain ? 4 : 1)
    address.append(before)
    addElement(address, {}, 'b').append(host)
    address.append(after)
  }

  /**
   * @private
   * @param {Record<string, string>} attributes
   * @param {number} least
   * @param {number} most
   * @returns {HTMLElement}
   */
  addText(attributes, least, most) {
    const element = addElement(this.words, attributes)
    this.texts.unshift({ element, least, most, lines: most })
    return element
  }
}

/**
 * @param {CardText} text
 * @param {number} lines
 * @returns {void}
 */
function limit(text, lines) {
  text.lines = lines
  Object.assign(text.element.style, { display: lines > 0 ? '' : 'none', webkitLineClamp: lines })
}
