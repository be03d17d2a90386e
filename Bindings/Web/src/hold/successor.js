import { descendantsOf, isWithin, selfAndAncestors } from '../page/dom.js'
import { boundingRect } from '../page/zoom.js'

/** So many letters tell one message from the next. */
const contextLength = 200
/** A link that is no further than this many pixels from another's place is in it. */
const samePlace = 20

/**
 * @param {Element} link
 * @returns {string} The start of the nearest text that holds more than the link.
 */
export function contextOf(link) {
  const own = textOf(link)
  const around = Array.from(selfAndAncestors(link)).find(ancestor => textOf(ancestor).length > own.length)
  return (around ? textOf(around) : own).slice(0, contextLength)
}

/**
 * Finds what a framework has put in place of a link. A chat has the same link in many messages, so it must lie among
 * the same words, which may have grown meanwhile, or else be the only one and in the same place.
 * @param {import('./link.js').TrackedLink} link
 * @param {Element[]} added What is new on the page.
 * @returns {Element | null}
 */
export function successorOf({ context, element, lastCenter, settings: { root, selector } }, added) {
  const alike = Array.from(new Set(added.flatMap(top => top.isConnected ? [top, ...descendantsOf(top)] : [])))
    .filter(link => link.getAttribute('href') === element.getAttribute('href') && link.matches(selector))
    .filter(link => textOf(link).startsWith(textOf(element)) && isWithin(link, root))
    .map(link => {
      const { x, y, width, height } = boundingRect(link)
      return { link, distance: Math.hypot(x + width / 2 - lastCenter.x, y + height / 2 - lastCenter.y) }
    })
    .sort((first, second) => first.distance - second.distance)
  const found = alike.find(({ link }) => contextOf(link) === context)
    || alike.find(({ link }) => contextOf(link).startsWith(context))
    || alike.find(({ distance }) => alike.length === 1 && distance <= samePlace)
  return found ? found.link : null
}

/**
 * @param {Element} element
 * @returns {string}
 */
function textOf(element) {
  return (element.textContent || '').trim()
}
