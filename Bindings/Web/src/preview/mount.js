import { parentOf, selfAndAncestors } from '../page/dom.js'

/** Outside one of these, a card would be inert, lose the focus, or close it. */
const holders = 'dialog, [popover], [role=dialog], [role=alertdialog], :fullscreen'

/**
 * One more child can move a dialog's others, by a rule for `:last-child` or the like. So this tries several places.
 * @param {Element} link
 * @param {import('../hold/stage.js').Stage} stage
 * @returns {void}
 */
export function mountNear(link, stage) {
  const holder = Array.from(selfAndAncestors(parentOf(link))).find(element => element.matches(holders))
  if (!holder) return stage.mount()
  const layout = () => JSON.stringify([holder, link].map(element => element.getBoundingClientRect()))
  const before = layout()
  stage.mount(holder, 'beforeend')
  if (layout() !== before) stage.mount(holder, 'afterbegin')
  if (layout() !== before) stage.mount(link, 'afterend')
}
