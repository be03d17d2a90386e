import { unexpected } from '../error.js'
import { callSwift } from '../module.js'
import { commandsOf } from './commands.js'

/**
 * One outline turning into another. Masks, bubbles and cards grow rect by rect, so every frame can be stroked.
 * @typedef {object} Morph
 * @property {(progress: number) => string} outline The outline on its way. Progress stops at 0 and at 1.
 * @property {(count?: number) => string[]} keyframes Outlines at even steps, to show in turn. There are 60 by default.
 * @property {string} start The shape of `from` with the commands of `end`, for an animation that takes two paths.
 * @property {string} end The shape of `to`. The pieces of their straight blend overlap, so it suits only a fill.
 */

const mostKeyframes = 10000

/**
 * Matches two outlines, neither of which may cross itself.
 * @param {string} from SVG path data of absolute `M`, `L`, `C` and `Z`, such as a `mask` or a `bubble`.
 * @param {string} to The same.
 * @returns {Morph}
 * @throws {import('../error.js').LinkPathError}
 */
export function morph(from, to) {
  const first = commandsOf(from, 'from').flat()
  const both = first.concat(commandsOf(to, 'to').flat())

  /** @type {Morph['outline']} */
  const outline = progress => {
    if (typeof progress !== 'number' || Number.isNaN(progress)) throw unexpected('progress', 'a number', progress)
    return callSwift(both, geometry => geometry.morph(first.length, progress))
  }
  /** @type {Morph['keyframes']} */
  const keyframes = (count = 60) => {
    if (!Number.isInteger(count) || count > mostKeyframes) {
      throw unexpected('count', 'a whole number up to 10,000', count)
    }
    const last = Math.max(count, 2) - 1
    return Array.from({ length: last + 1 }, (_, step) => outline(step / last))
  }
  const [start, end] = [false, true].map(isSecond =>
    callSwift(both, geometry => geometry.matched_end(first.length, isSecond)))
  return { outline, keyframes, start, end }
}
