import { decorateLinks, morph, outline, wrap } from 'linkpath'

/** @type {(id: string) => HTMLElement} */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id))
const text = element('text')
const controls = /** @type {HTMLFormElement} */ (element('controls'))

/** @returns {void} */
function draw() {
  text.classList.toggle('vertical', controls.vertical.checked)
  /** @type {import('linkpath').OutlineOptions} */
  const options = {
    radius: controls.radius.valueAsNumber,
    corners: controls.continuous.checked ? 'continuous' : 'circular',
    rectHeight: 'line',
  }
  const selection = getSelection()
  const isSelecting = selection && !selection.isCollapsed && text.contains(selection.anchorNode)
  const targets = isSelecting ? [selection] : Array.from(text.querySelectorAll('a'))
  const previews = targets.map(target => outline(target, options))

  const rects = previews.flatMap(preview => preview.rects)
  show('rects', rects.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}Z`))
  show('mask', previews.map(preview => preview.mask))
  show('bubble', previews.map(preview => preview.bubble))
  element('morph').setAttribute('d', previews.length > 0 ? towardCard(previews[0]) : '')
}

/**
 * @param {string} name Of a path, and of its checkbox.
 * @param {string[]} paths
 * @returns {void}
 */
function show(name, paths) {
  element(name).setAttribute('d', controls[name].checked ? paths.join('') : '')
}

/**
 * @param {import('linkpath').Preview} preview
 * @returns {string} The bubble on its way to a card around its center.
 */
function towardCard({ center, bubble }) {
  const progress = controls.progress.valueAsNumber
  if (!center || progress === 0) return ''
  const card = wrap([[center.x - 150, center.y - 85, 300, 170]], { padding: 0, radius: 14 })
  return morph(bubble, card.bubble).outline(progress)
}

for (const type of ['input', 'selectionchange', 'scroll']) document.addEventListener(type, draw, true)
addEventListener('resize', draw)
new ResizeObserver(draw).observe(text)

decorateLinks(element('real'), { radius: 8 })
