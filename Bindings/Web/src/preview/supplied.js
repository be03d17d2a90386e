import { unexpected } from '../error.js'

/**
 * What a page knows of a link's target. All of it is shown as text.
 * @typedef {object} CardContent
 * @property {string | null} [title]
 * @property {string | null} [description]
 * @property {string | null} [image] Its URL, which the browser loads as it does any image, with no referrer.
 */

/**
 * @template {Element} [Link=HTMLAnchorElement]
 * @typedef {object} MenuItem
 * @property {string} title
 * @property {(link: Link) => unknown} [action] Called once the focus is back on the page, with the link or the one
 *   that has replaced it. Only a disabled item may have none.
 * @property {boolean} [disabled] Shows it, but does not let it be picked.
 * @property {boolean} [destructive] Draws it as a warning.
 */

/** No card has room for more. */
const mostLetters = 1000

/**
 * @param {unknown} content Often a stranger's JSON, so what is not text is left out.
 * @returns {{title: string, description: string, image: string}}
 */
export function readCard(content) {
  const { title, description, image } = Object(content)
  /** @type {(value: unknown) => string} */
  const text = value => typeof value === 'string' ? value.trim() : ''
  return {
    title: text(title).slice(0, mostLetters),
    description: text(description).slice(0, mostLetters),
    image: image instanceof URL ? image.href : text(image),
  }
}

/**
 * @param {unknown} items
 * @returns {(MenuItem<Element> & {action: (link: Element) => unknown})[]}
 */
export function readItems(items) {
  if (items === undefined || items === null) return []
  if (!Array.isArray(items)) throw unexpected('menu', 'a list of items', items)
  return items.filter(Boolean).map((item, index) => {
    const { title, action, disabled, destructive } = item
    if (typeof title !== 'string') throw unexpected(`menu: item ${index}: title`, 'a string', title)
    if (typeof action !== 'function' && !disabled) throw unexpected(`menu: item ${index}: action`, 'a function', action)
    return { title, action: link => item.action(link), disabled, destructive }
  })
}
