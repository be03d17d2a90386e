import { isVisible } from '../page/dom.js'
import { clientRects, zoomOf } from '../page/zoom.js'

const sides = ['top', 'right', 'bottom', 'left']
const corners = ['top-left', 'top-right', 'bottom-right', 'bottom-left']

/** All that decides how a box with nothing in it looks. */
const boxProperties = [
  ...['clip', 'color', 'image', 'origin', 'position', 'repeat', 'size'].map(name => `background-${name}`),
  ...sides.flatMap(side => ['color', 'style', 'width'].map(name => `border-${side}-${name}`)),
  ...corners.map(corner => `border-${corner}-radius`),
  'box-shadow', 'direction', 'writing-mode',
]

/**
 * @param {Element} element
 * @returns {boolean} Whether its box has an image that a copy would fetch again, or paints within its letters.
 */
export function hasPicture(element) {
  const { backgroundClip, backgroundImage, borderImageSource } = getComputedStyle(element)
  return backgroundImage.includes('url(') || borderImageSource !== 'none' || backgroundClip.includes('text')
}

/**
 * Copies the background and the border of a pill, a badge or a button.
 * @param {Element} element
 * @returns {HTMLElement[]} One for each line that it is on, in the viewport's coordinates.
 */
export function boxesOf(element) {
  const style = getComputedStyle(element)
  const isBare = style.backgroundColor === 'rgba(0, 0, 0, 0)' && style.backgroundImage === 'none'
    && style.borderWidth === '0px' && style.boxShadow === 'none'
  if (isBare || !isVisible(element)) return []
  const isSliced = !['', '-webkit-'].some(prefix => style.getPropertyValue(`${prefix}box-decoration-break`) === 'clone')
  const zoom = zoomOf(element)
  return clientRects(element).map(({ x, y, width, height }, index, all) => {
    const box = element.ownerDocument.createElement('span')
    box.style.cssText = `position: absolute; box-sizing: border-box; zoom: ${zoom};
      left: ${x / zoom}px; top: ${y / zoom}px; width: ${width / zoom}px; height: ${height / zoom}px`
    for (const name of boxProperties) box.style.setProperty(name, style.getPropertyValue(name))
    if (isSliced && index > 0) cutOff(box, 'start')
    if (isSliced && index < all.length - 1) cutOff(box, 'end')
    return box
  })
}

/**
 * A box that wraps is square and open where its line is broken.
 * @param {HTMLElement} box
 * @param {'start' | 'end'} end
 * @returns {void}
 */
function cutOff(box, end) {
  for (const name of [`inline-${end}-width`, `start-${end}-radius`, `end-${end}-radius`]) {
    box.style.setProperty(`border-${name}`, '0')
  }
}
