// Plays back what the page holds: the gesture's times on its body, and the morph's frames on each link.

/** @type {(text?: string) => number[]} */
const numbersIn = (text = '') => text.split(' ').map(Number)
const [holdDuration, allowedMovement] = numbersIn(document.body.dataset.gesture)
/** How far a card has opened after each sixtieth of a second. */
const openingCurve = numbersIn(document.body.dataset.opening)

/** @type {Map<Element, {progress: number, request: number}>} */
const lifts = new Map()
/** @type {{link: Element, x: number, y: number, timer: number} | null} */
let press = null
let wasLifted = false

/**
 * @param {SVGElement} lift
 * @param {number} progress
 * @returns {void}
 */
function pose(lift, progress) {
  const ends = numbersIn(lift.dataset.ends)
  /** @type {(amount: number) => number[]} The center and the size. */
  const frameAt = amount => ends.slice(0, 4).map((from, index) => from + (ends[index + 4] - from) * amount)
  const [x, y, width, height] = frameAt(progress)
  /** @type {(part: Element, drawnAt: number, mayStretch: boolean) => void} */
  const place = (part, drawnAt, mayStretch) => {
    const [ownX, ownY, ownWidth, ownHeight] = frameAt(drawnAt)
    const factors = [width / ownWidth, height / ownHeight]
    const scale = mayStretch ? factors.join(' ') : Math.min(...factors)
    part.setAttribute('transform', `translate(${x} ${y}) scale(${scale}) translate(${-ownX} ${-ownY})`)
  }

  const [path, source, card] = /** @type {SVGElement[]} */ (Array.from(lift.children))
  const outlines = (path.dataset.frames || '').split(',')
  const nearest = Math.round(progress * (outlines.length - 1))
  path.setAttribute('d', outlines[nearest])
  place(path, nearest / (outlines.length - 1), true)
  place(source, 0, false)
  if (!card) return
  place(card, 1, false)
  source.style.opacity = String(1 - 2 * progress)
  card.style.opacity = String(2.5 * progress - 1.5)
}

/**
 * @param {Element} link
 * @param {0 | 1} goal
 * @returns {void}
 */
function morph(link, goal) {
  const lift = /** @type {SVGElement | null} */ (link.querySelector('.lift'))
  if (!lift) return
  const state = lifts.get(link) || { progress: 0, request: 0 }
  lifts.set(link, state)
  const [from, start] = [state.progress, performance.now()]
  const curve = matchMedia('(prefers-reduced-motion)').matches ? [] : openingCurve
  const step = () => {
    const ticks = (performance.now() - start) * 60 / 1000
    const [before = 1, after = 1] = curve.slice(Math.floor(ticks))
    state.progress = goal + (from - goal) * (1 - before - (after - before) * (ticks % 1))
    pose(lift, state.progress)
    link.classList.toggle('lifted', state.progress > 0 || goal > 0)
    if (before < 1) state.request = requestAnimationFrame(step)
  }
  cancelAnimationFrame(state.request)
  step()
}

/** @returns {void} */
function endPress() {
  if (!press) return
  clearTimeout(press.timer)
  if (wasLifted) morph(press.link, 0)
  press = null
}

/** @type {(event: Event) => void} The keyboard's focus is on the unseen text, and the bubble is in the picture. */
const showFocus = event => {
  const link = document.querySelector(`[data-link="${/** @type {HTMLElement} */ (event.target).dataset.bubble}"]`)
  if (link) link.classList.toggle('focused', event.type === 'focusin')
}
for (const type of ['focusin', 'focusout']) addEventListener(type, showFocus)

addEventListener('pointerdown', event => {
  const link = /** @type {Element} */ (event.target).closest('a')
  endPress()
  wasLifted = false
  if (!link || event.button !== 0) return
  const timer = setTimeout(() => {
    wasLifted = true
    morph(link, 1)
  }, holdDuration * 1000)
  press = { link, x: event.clientX, y: event.clientY, timer }
})
addEventListener('pointermove', ({ clientX, clientY }) => {
  if (press && !wasLifted && Math.hypot(clientX - press.x, clientY - press.y) > allowedMovement) endPress()
})
for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, endPress)
for (const type of ['contextmenu', 'dragstart']) addEventListener(type, event => press && event.preventDefault())
addEventListener('click', event => {
  if (wasLifted) event.preventDefault()
  wasLifted = false
})
