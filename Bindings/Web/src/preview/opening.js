import { screenOf } from '../page/screen.js'
import { addressOf } from './address.js'
import { copyText } from './clipboard.js'
import { focusedNear, giveFocus, returnFocus } from './focus.js'
import { Scene } from './scene.js'
import { readCard, readItems } from './supplied.js'

/** In the square from 0 to 24: an arrow that leaves a box, and one sheet over another. */
const icons = { open: 'M10 5H4V20H19V14M11 13L20 4M14 4H20V10', copy: 'M9 9H20V21H9ZM5 15H4V3H15V5' }

/** One opening of a link's menu, from its rise to its return. */
export class Opening {
  /**
   * @param {import('../hold/hold.js').Hold} hold
   * @param {import('../hold/link.js').TrackedLink} link
   * @param {import('./address.js').Address} address
   * @param {import('./previews.js').Supplies} supplies
   */
  constructor(hold, link, address, supplies) {
    this.hold = hold
    this.link = link
    this.address = address
    this.supplies = supplies
    this.life = new AbortController()
    const { document } = hold.page
    const focused = focusedNear(link.element)
    /** If this is null, the focus goes to the link, or to the one that has replaced it. */
    this.returnsFocusTo = focused === link.element ? null : focused

    const { words } = supplies
    this.copyItem = { title: words.copyLink, icon: icons.copy, action: () => copyText(address.whole, document) }
    const openItem = { title: words.open, icon: icons.open, action: () => this.follow() }
    const sections = [address.mayOpen ? [openItem, this.copyItem] : [this.copyItem], this.pagesItems()]
    this.items = sections.flat()
    this.scene = new Scene(link, address, sections)
    this.placedOn = ''
  }

  /** @returns {boolean} */
  get isOpen() { return !this.life.signal.aborted }

  /** @returns {void} */
  present() {
    // If there is no room for it, that frame takes it off again.
    this.hold.requestFrame()
    const { card } = this.scene
    const supply = this.address.mayOpen ? this.supplies.card : null
    card.isWaiting = supply !== null
    this.place(false)
    // A failure is the page's to handle. The reader still has the plain card.
    if (supply) this.fillCard(supply).catch(() => {}).finally(() => { card.isWaiting = false })
  }

  /**
   * Clicks the link, so that the page's router sees it. It must still be there, and lead where the card said.
   * @returns {void}
   */
  follow() {
    if (!this.address.mayOpen || !this.link.element.isConnected || !this.isCurrent()) return
    const { x: clientX, y: clientY } = this.link.preview.anchor || this.link.lastCenter
    const init = { bubbles: true, cancelable: true, composed: true, view: this.hold.page, clientX, clientY }
    this.link.element.dispatchEvent(new MouseEvent('click', init))
  }

  /**
   * Gives the page back to the reader, while the card is still on its way.
   * @returns {void}
   */
  close() {
    if (!this.isOpen) return
    const { host } = this.scene
    const focused = focusedNear(this.scene.menu.element)
    const hasFocus = !focused || focused.getRootNode() === host.shadowRoot
    host.setAttribute('inert', '')
    host.setAttribute('aria-hidden', 'true')
    // It may have been remounted since the last frame.
    if (!this.link.element.isConnected) this.link.follow()
    const earlier = this.returnsFocusTo
    this.life.abort()
    if (hasFocus) returnFocus(earlier && earlier.isConnected ? earlier : this.link.element)
  }

  /** @returns {void} */
  remove() {
    this.close()
    this.scene.host.remove()
  }

  /**
   * @param {import('../hold/gesture.js').MenuFrame | undefined} frame With none, it has ended.
   * @returns {void}
   */
  show(frame) {
    if (!frame) return this.remove()
    this.scene.draw(frame)
    if (!this.isOpen) return
    if (!this.isCurrent() || !this.scene.isWithinReach()) return this.hold.send('close')
    giveFocus(this.scene.menu.current)
    if (this.isOpen && this.placedOn !== this.screenSize()) this.place(true)
  }

  /**
   * @private
   * @returns {boolean}
   */
  isCurrent() {
    const address = addressOf(this.link.element)
    return address !== null && address.whole === this.address.whole
  }

  /**
   * @private
   * @returns {string}
   */
  screenSize() {
    const { width, height } = screenOf(this.hold.page)
    return [width, height].map(Math.round).join()
  }

  /**
   * @private
   * @param {boolean} isOpenAlready
   * @returns {void}
   */
  place(isOpenAlready) {
    this.placedOn = this.screenSize()
    const measures = this.scene.measure()
    this.hold.act(this.hold.gesture.present(this.link, measures, isOpenAlready), true)
    this.resizeCard(measures.wantedHeight)
  }

  /**
   * @private
   * @param {number} height
   * @returns {void}
   */
  resizeCard(height) {
    this.hold.send('cardResized', { amount: height })
    this.hold.drawNow()
  }

  /**
   * A fault in the page's items is reported, and costs the reader only those.
   * @private
   * @returns {ReturnType<typeof readItems>}
   */
  pagesItems() {
    try {
      return readItems(this.supplies.menu(this.link.element))
    } catch (error) {
      reportError(error)
      return []
    }
  }

  /**
   * The words do not wait for the image.
   * @private
   * @param {NonNullable<import('./previews.js').Supplies['card']>} supply
   * @returns {Promise<void>}
   */
  async fillCard(supply) {
    const { card } = this.scene
    const supplied = await supply(this.link.element, { signal: this.life.signal })
    const { title, description, image } = readCard(supplied)
    if (this.isOpen && (title || description)) {
      card.showWords(title, description)
      this.resizeCard(this.scene.measure().wantedHeight)
    }
    if (!this.isOpen || !image) return
    const picture = this.hold.page.document.createElement('img')
    picture.referrerPolicy = 'no-referrer'
    picture.src = image
    await picture.decode()
    if (!this.isOpen) return
    card.showImage(picture)
    this.resizeCard(this.scene.measure().wantedHeight)
  }
}
