import { unexpected } from './error.js'
import { callGeometry } from './geometry.js'

/**
 * One outline turning into another. `start` and `end` have the same commands in the same order, and each outline
 * between them is their straight blend, so CSS and SVG can animate from one to the other.
 * @typedef {object} Morph
 * @property {string} start The shape of `from`, with more points.
 * @property {string} end The shape of `to`, with more points.
 * @property {(progress: number) => string} outline The outline on its way. Progress stops at 0 and at 1.
 */

/** @type {Record<string, number>} */
const coordinateCounts = { M: 2, L: 2, C: 6, Z: 0 }

/**
 * Matches two outlines, neither of which may cross itself.
 * @param {string} from SVG path data of absolute `M`, `L`, `C` and `Z`, such as a `mask` or a `bubble`.
 * @param {string} to The same.
 * @returns {Morph}
 * @throws {import('./error.js').LinkPathError}
 */
export function morph(from, to) {
  const first = numbersOf(from, 'from')
  const both = first.concat(numbersOf(to, 'to'))

  /** @type {Morph['outline']} */
  const outline = progress => {
    if (typeof progress !== 'number' || Number.isNaN(progress)) throw unexpected('progress', 'a number', progress)
    return callGeometry(both, geometry => geometry.morph(first.length, progress))
  }
  return { start: outline(0), end: outline(1), outline }
}

/**
 * Each command as its letter's code, followed by its coordinates.
 * @param {unknown} path
 * @param {string} name
 * @returns {number[]}
 */
function numbersOf(path, name) {
  if (typeof path !== 'string' || !/^\s*(M|$)/.test(path)) {
    throw unexpected(name, 'SVG path data that starts with M', path)
  }
  // A number may have an exponent, so `e` starts no command.
  return (path.match(/[a-df-z][^a-df-z]*/gi) || []).flatMap(command => {
    const coordinates = command.slice(1).split(/[\s,]+/).filter(Boolean).map(Number)
    if (coordinates.length !== coordinateCounts[command[0]] || coordinates.some(Number.isNaN)) {
      throw unexpected(name, 'an absolute M, L, C or Z with its coordinates', command)
    }
    return [command.charCodeAt(0), ...coordinates]
  })
}
