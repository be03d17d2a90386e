import { unexpected } from '../error.js'

/** @type {Record<string, number>} */
const coordinateCounts = { M: 2, L: 2, C: 6, Z: 0 }

/**
 * Each command as its letter's code, followed by its coordinates.
 * @param {unknown} path
 * @param {string} name
 * @returns {number[][]}
 */
export function commandsOf(path, name) {
  if (typeof path !== 'string' || !/^\s*(M|$)/.test(path)) {
    throw unexpected(name, 'SVG path data that starts with M', path)
  }
  // A number may have an exponent, so `e` starts no command.
  return (path.match(/[a-df-z][^a-df-z]*/gi) || []).map(command => {
    const coordinates = command.slice(1).split(/[\s,]+/).filter(Boolean).map(Number)
    if (coordinates.length !== coordinateCounts[command[0]] || coordinates.some(Number.isNaN)) {
      throw unexpected(name, 'an absolute M, L, C or Z with its coordinates', command)
    }
    return [command.charCodeAt(0), ...coordinates]
  })
}
