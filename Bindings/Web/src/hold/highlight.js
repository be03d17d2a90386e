import { LinkColors } from '../page/colors.js'
import { coversOver } from '../page/covers.js'
import { wrap } from '../paths/wrap.js'
import { liftInto } from './lift.js'
import { Stage, addLayer, addPath, allBut, shadowAt } from './stage.js'

const entrance = { duration: 160, easing: 'ease-out' }
const rules = `
  :host { mix-blend-mode: var(--linkpath-blend) !important }
  .bubble { stroke: rgb(128 128 128 / 30%) }
`

/** The bubble of a link that is hovered or held. It takes no events and no focus, and screen readers pass it by. */
export class Highlight {
  /**
   * @param {import('./link.js').TrackedLink} link
   * @param {{keepsTint: boolean, fadesIn: boolean}} options `keepsTint` leaves the hover's colour on a lifted bubble.
   */
  constructor(link, { keepsTint, fadesIn }) {
    this.link = link
    this.keepsTint = keepsTint
    this.stage = new Stage('linkpath-overlay', link.element.ownerDocument, rules)
    this.stage.mount()
    this.stage.host.setAttribute('aria-hidden', 'true')
    this.canvas = addLayer(this.stage.shadow, 'canvas')
    this.drawn = ''
    /** @type {(frame: import('./gesture.js').HighlightFrame) => void} */
    this.pose = () => {}
    if (fadesIn) this.canvas.animate([{ opacity: 0 }, {}], entrance)
  }

  /** @returns {void} */
  remove() { this.stage.host.remove() }

  /**
   * @param {import('./gesture.js').HighlightFrame} frame
   * @returns {void}
   */
  draw(frame) {
    const { element, look, preview } = this.link
    const covered = wrap(coversOver(element, preview.rects)).mask
    const isLifted = frame.shades.plate > 0
    const drawn = [look, covered, isLifted].join()
    if (drawn !== this.drawn) {
      this.drawn = drawn
      Object.assign(this.canvas.style, { transform: this.stage.alignment(), clipPath: allBut(covered) })
      this.canvas.replaceChildren()
      this.pose = isLifted ? this.addLift() : this.addTint()
    }
    this.pose(frame)
  }

  /**
   * @private
   * @returns {Highlight['pose']}
   */
  addTint() {
    const { element, preview, settings } = this.link
    const colors = new LinkColors(element, addLayer(this.canvas, 'probe'))
    const { fill, blendMode } = colors.highlight(settings.highlightColor)
    this.stage.host.style.setProperty('--linkpath-blend', blendMode)
    const swelling = this.addSwelling('hover')
    addPath(swelling, 'shape highlight', preview.bubble).style.fill = fill
    return ({ scale }) => { swelling.style.scale = String(scale) }
  }

  /**
   * A raised bubble with a copy of the link on it. One that cannot be copied shows through a hole, and does not grow.
   * @private
   * @returns {Highlight['pose']}
   */
  addLift() {
    const { bubble, mask } = this.link.preview
    this.stage.host.style.setProperty('--linkpath-blend', 'normal')
    const eraser = addPath(this.canvas, 'shape eraser', mask)
    const swelling = this.addSwelling('lift')
    const under = addLayer(swelling, 'under')
    const raised = addLayer(under, 'raised')
    const plate = addPath(raised, 'shape bubble', bubble)
    const tint = addPath(swelling, 'shape highlight', bubble)
    const lift = liftInto(this.link, addLayer(swelling, 'text'), addLayer(this.canvas, 'probe'))
    eraser.style.fill = lift.eraser || 'none'
    plate.style.fill = lift.plate
    tint.style.fill = lift.highlight.fill
    // An opaque tint would hide a link that shows through.
    if (!lift.isCopied) (lift.highlight.blendMode === 'normal' ? under : swelling).style.clipPath = allBut(mask)
    return ({ scale, shades }) => {
      if (lift.eraser) swelling.style.scale = String(scale)
      Object.assign(raised.style, { opacity: shades.plate, filter: shadowAt(shades.elevation, 0.3) })
      tint.style.opacity = String(this.keepsTint ? shades.tint : 1 - shades.plate)
    }
  }

  /**
   * @private
   * @param {string} name
   * @returns {HTMLElement} A layer that grows about the link's center.
   */
  addSwelling(name) {
    const layer = addLayer(this.canvas, name)
    layer.style.transformOrigin = `${this.link.lastCenter.x}px ${this.link.lastCenter.y}px`
    return layer
  }
}
