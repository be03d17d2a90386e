import { isElement, selfAndAncestors, viewportSize, windowOf } from './dom.js'
import { Listeners } from './listeners.js'
import { boundingRect } from './zoom.js'

const treeEvents = 'scroll toggle transitionstart transitionend animationstart animationend'
const everyMutation = { attributes: true, characterData: true, childList: true, subtree: true }
/** How much of an element must leave its place for that to be told. */
const shares = [...Array.from({ length: 20 }, (_, step) => step / 20), 0.99, 1]

/** For how many milliseconds an element counts as just added. */
const memory = 1000

/** Tells when an element may have moved or changed its look, so that nothing need be measured while a page rests. */
export class ChangeWatcher {
  /**
   * @param {Element} element
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    this.element = element
    this.onChange = onChange
    this.listeners = new Listeners()
    this.mutations = new MutationObserver(records => {
      this.noteAdded(records)
      onChange()
    })
    /** @type {{node: Element, time: number}[]} */
    this.added = []
    /** @type {IntersectionObserver | null} */
    this.moves = null

    // Neither these events nor mutations leave a shadow root.
    for (const tree of new Set(Array.from(selfAndAncestors(element), ancestor => ancestor.getRootNode()))) {
      this.listeners.add(tree, treeEvents, onChange)
      this.mutations.observe(tree, everyMutation)
    }
    const page = windowOf(element)
    this.listeners.add(page.visualViewport || page, 'resize scroll', onChange)
    this.listeners.add(page.matchMedia('(prefers-color-scheme: dark)'), 'change', onChange)
  }

  /**
   * No event tells of a move by a script's animation, or by an image that loads. So watch it leave where it is now.
   * @returns {void}
   */
  notePlace() {
    if (this.moves) this.moves.disconnect()
    const root = this.element.ownerDocument
    const { width, height } = viewportSize(root)
    const { top, right, bottom, left } = boundingRect(this.element)
    const rootMargin = [top, width - right, height - bottom, left].map(inset => `${-Math.floor(inset)}px`).join(' ')
    this.moves = new IntersectionObserver(this.onChange, { root, rootMargin, threshold: shares })
    this.moves.observe(this.element)
  }

  /** @returns {Element[]} Those that have just been put into the page, without what they hold. */
  justAdded() {
    this.noteAdded(this.mutations.takeRecords())
    return this.added.map(({ node }) => node)
  }

  /**
   * @private
   * @param {MutationRecord[]} records
   * @returns {void}
   */
  noteAdded(records) {
    const time = performance.now()
    const nodes = records.flatMap(record => /** @type {EventTarget[]} */ (Array.from(record.addedNodes)))
      .filter(isElement)
    this.added = this.added.filter(earlier => time - earlier.time < memory).concat(nodes.map(node => ({ node, time })))
  }

  /** @returns {void} */
  stop() {
    this.listeners.stop()
    this.mutations.disconnect()
    if (this.moves) this.moves.disconnect()
  }
}
