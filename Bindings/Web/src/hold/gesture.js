import { callSwift, swift } from '../module.js'
import { screenOf } from '../page/screen.js'
import { commandsOf } from '../paths/commands.js'

/** @typedef {import('../paths/wrap.js').Rect} Rect */
/** @typedef {import('./link.js').TrackedLink} TrackedLink */

/** In the order of `EventName` in GestureExports.swift. */
const eventNames = /** @type {const} */ ([
  'press', 'secondaryPress', 'move', 'release', 'wheel', 'pick', 'linkMoved', 'cardResized',
  'up', 'down', 'enter', 'escape', 'tick', 'close', 'abandonPress',
])
const pointerTypes = ['mouse', 'touch', 'pen']

/** @typedef {typeof eventNames[number]} EventName */

/**
 * @typedef {object} Details
 * @property {MouseEvent & {pointerType?: string}} [at] Which pointer it is about, and where that is.
 * @property {TrackedLink | null} [link]
 * @property {number} [amount] A wheel's distance, an item's position or a card's height.
 */

/**
 * @typedef {object} Answer
 * @property {'idle' | 'pressing' | 'open'} phase With a menu that is closing, it is idle.
 * @property {boolean} needsFrames
 * @property {number} [needsMenu] The id of a link that has been held.
 * @property {number} [activated] The id of a link that was tapped, or whose card was.
 * @property {number} [picked] The position of an item.
 */

/**
 * In the screen's points.
 * @typedef {object} MenuMeasures
 * @property {number[]} safeArea Top, left, bottom and right.
 * @property {boolean} isMirrored
 * @property {{width: number, height: number, expectedHeight: number, radius: number}} card
 * @property {{width: number, rowHeight: number, gap: number, sections: {disabled?: boolean}[][]}} menu
 */

// These are `PreviewShades` and `MenuFrame` of LinkPathMenu. A transform is the six numbers of a matrix.
/** @typedef {Record<'elevation' | 'plate' | 'tint' | 'card' | 'linkText' | 'cardContent' | 'rim', number>} Shades */
/** @typedef {{link: number, scale: number, shades: Shades}} HighlightFrame */
/**
 * @typedef {{frame: Rect, transform: number[], opacity: number, topFade: number, bottomFade: number,
 *   firstRow?: number, firstRowTop?: number, highlightedRow?: number}} PanelFrame
 */
/**
 * @typedef {{link: number, dimming: number, opacity: number, outline: string, shades: Shades, panel: PanelFrame,
 *   sourceTransform: number[], cardFrame: Rect, cardTransform: number[]}} MenuFrame
 */
/** @typedef {{highlight?: HighlightFrame, menu?: MenuFrame, departingMenu?: MenuFrame}} Frame */

/** LinkPathMenu's `MenuInteraction`, which knows what a press becomes and where everything is at each moment. */
export class Gesture {
  /**
   * @param {Window} page
   * @param {number} holdDuration
   */
  constructor(page, holdDuration) {
    this.page = page
    this.reducedMotion = page.matchMedia('(prefers-reduced-motion: reduce)')
    this.address = swift().create_gesture(holdDuration)
  }

  /** @returns {void} */
  destroy() {
    if (this.address) swift().destroy_gesture(this.address)
    this.address = 0
  }

  /**
   * @param {EventName} name
   * @param {Details} details
   * @returns {Answer}
   */
  send(name, { at, link, amount = 0 }) {
    const { x, y } = screenOf(this.page).fromViewport.transformPoint(at && { x: at.clientX, y: at.clientY })
    const pointer = Math.max(pointerTypes.indexOf(at && at.pointerType || ''), 0)
    // A tap that a busy page is late to hear of is still a tap.
    const time = name !== 'press' && at ? Math.min(at.timeStamp / 1000, this.now()) : this.now()
    return this.call(link ? this.numbersOfLink(link) : [], functions =>
      functions.send_event(this.address, eventNames.indexOf(name), time, pointer, x, y, amount))
  }

  /**
   * Opens a link's menu, or places the open one anew. MeasuredMenu.swift reads the numbers.
   * @param {TrackedLink} link
   * @param {MenuMeasures} measures
   * @param {boolean} isOpenAlready
   * @returns {Answer}
   */
  present(link, { safeArea, isMirrored, card, menu }, isOpenAlready) {
    const { width, height } = screenOf(this.page)
    const sections = menu.sections.flatMap(items => [items.length, ...items.map(item => Number(!item.disabled))])
    const numbers = [
      width, height, ...safeArea, Number(isMirrored), card.width, card.height, card.expectedHeight, card.radius,
      menu.width, menu.rowHeight, menu.gap, menu.sections.length, ...sections, ...this.numbersOfLink(link),
    ]
    return this.call(numbers, functions => functions.present_menu(this.address, this.now(), isOpenAlready))
  }

  /** @returns {Frame} */
  frame() { return this.call([], functions => functions.gesture_frame(this.address, this.now())) }

  /** @returns {number} In seconds. */
  now() { return this.page.performance.now() / 1000 }

  /**
   * @private
   * @param {number[]} numbers
   * @param {Parameters<typeof callSwift>[1]} run
   * @returns {any}
   */
  call(numbers, run) {
    // A page's callback may remove it all at any point.
    if (!this.address) return { phase: 'idle', needsFrames: false }
    swift().reduce_motion(this.address, this.reducedMotion.matches)
    return callSwift(numbers, run)
  }

  /**
   * @private
   * @param {TrackedLink} link
   * @returns {number[]} Its id, and its bubble on the screen.
   */
  numbersOfLink({ id, lastBubble }) {
    const { a: scale, e: left, f: top } = screenOf(this.page).fromViewport
    return [id].concat(commandsOf(lastBubble, 'bubble').flatMap(([letter, ...coordinates]) =>
      [letter, ...coordinates.map((value, index) => value * scale + (index % 2 === 0 ? left : top))]))
  }
}
