/** Bad input. Its `code` is stable, and the same that the command gives. */
export class LinkPathError extends Error {
  /**
   * @param {'invalid-option' | 'invalid-document' | 'limit-exceeded'} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message)
    this.name = 'LinkPathError'
    this.code = code
  }
}

/**
 * The error for a value of the wrong kind.
 * @param {string} name
 * @param {string} expected
 * @param {unknown} found
 * @param {LinkPathError['code']} code
 * @returns {LinkPathError}
 */
export function unexpected(name, expected, found, code = 'invalid-option') {
  return new LinkPathError(code, `${name}: expected ${expected}, found ${describe(found)}`)
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function describe(value) {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
  if (Array.isArray(value)) {
    const isBrief = value.length <= 4 && !value.some(Array.isArray)
    return isBrief ? `[${Array.from(value, describe).join(', ')}]` : `a list of ${value.length}`
  }
  if (typeof value === 'function') return 'a function'
  if (value instanceof Promise) return 'a promise'
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}
