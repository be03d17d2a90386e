import { unexpected } from './error.js'

/**
 * @typedef {object} BubbleOptions
 * @property {number | readonly number[] | {width: number, height: number}} [padding] The room around each rect:
 *   one number, or a horizontal and a vertical one. The default is `[4, 2]`.
 * @property {number} [radius] The corner radius. The default is 6.
 * @property {'circular' | 'continuous'} [corners] A quarter circle, which is the default, or the curve of iOS.
 * @property {number} [minStep] Steps narrower than this are levelled outward. The default is 3.
 */

/** @typedef {{code: string, message: string}} Warning */

export const bubbleKeys = ['padding', 'radius', 'corners', 'minStep']

/** Checks the kinds of a caller's options. The geometry checks their values. */
export class OptionReader {
  /** @param {unknown} options */
  constructor(options) {
    if (typeof options !== 'object' || options === null || Array.isArray(options)) {
      throw unexpected('options', 'an object', options)
    }
    this.options = /** @type {Record<string, unknown>} */ (options)
  }

  /**
   * @template Value
   * @param {string} key
   * @param {Value} fallback The default, which also says what kind of value is wanted.
   * @returns {Value}
   */
  read(key, fallback) {
    const value = this.options[key]
    if (value === undefined || value === null) return fallback
    if (typeof value !== typeof fallback) throw unexpected(key, `a ${typeof fallback}`, value)
    return /** @type {Value} */ (value)
  }

  /**
   * @template {string} Choice
   * @param {string} key
   * @param {Choice[]} choices The first is the default.
   * @returns {Choice}
   */
  choose(key, choices) {
    const value = this.read(key, choices[0])
    if (!choices.includes(value)) throw unexpected(key, `one of ${choices.join(', ')}`, value)
    return value
  }

  /** @returns {Required<BubbleOptions> & {padding: number[]}} */
  bubble() {
    return {
      padding: this.padding(),
      radius: this.read('radius', 6),
      corners: this.choose('corners', ['circular', 'continuous']),
      minStep: this.read('minStep', 3),
    }
  }

  /** @returns {number[]} */
  padding() {
    const value = /** @type {any} */ (this.options.padding)
    if (value === undefined || value === null) return [4, 2]
    if (typeof value === 'number') return [value, value]
    const pair = Array.isArray(value) ? value : [value.width, value.height]
    if (!areNumbers(pair, 2)) throw unexpected('padding', 'a number, or a width and a height', value)
    return pair
  }

  /**
   * @param {string[]} knownKeys
   * @returns {Warning[]} One for each other key.
   */
  warnings(knownKeys) {
    return Object.keys(this.options).filter(key => !knownKeys.includes(key)).map(key => ({
      code: 'unknown-key',
      message: `the key ${JSON.stringify(key)} was ignored; the options are ${knownKeys.join(', ')}`,
    }))
  }
}

/**
 * @param {unknown[]} values
 * @param {number} count
 * @returns {boolean}
 */
export function areNumbers(values, count) {
  return values.length === count && Array.from(values).every(value => typeof value === 'number' && !isNaN(value))
}
