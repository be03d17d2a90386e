import { isElement } from '../page/dom.js'
import { sheetOf } from './stage.js'

let scopeCount = 0

/**
 * Keeps iOS from opening its own preview of a held link, and from selecting its text. It sends no event to cancel,
 * and decides as the finger lands, so this takes a style that is there beforehand. Other browsers get none.
 * @param {import('./settings.js').HoldSettings} settings
 * @returns {() => void} Takes it off again.
 */
export function suppressCallout({ root, selector }) {
  if (!CSS.supports('-webkit-touch-callout', 'none')) return () => {}
  const mark = `data-linkpath-${++scopeCount}`
  const links = `:is(${selector})${isElement(root) ? `:is([${mark}], [${mark}] *)` : ''}`
  const sheet = sheetOf(`${links} { -webkit-touch-callout: none } ${links}:active { -webkit-user-select: none }`, root)
  const top = root.getRootNode()
  const tree = /** @type {Document | ShadowRoot} */ ('adoptedStyleSheets' in top ? top : root.ownerDocument)
  tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet]
  if (isElement(root)) root.setAttribute(mark, '')
  return () => {
    tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter(other => other !== sheet)
    if (isElement(root)) root.removeAttribute(mark)
  }
}
