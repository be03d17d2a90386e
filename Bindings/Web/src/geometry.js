import { exports } from './binary.js'
import { LinkPathError } from './error.js'

const decoder = new TextDecoder()

/**
 * Hands numbers to the Swift geometry, runs one of its functions, and reads the answer.
 * @param {number[]} numbers
 * @param {(functions: typeof exports) => number} run Returns the length of the answer.
 * @returns {any}
 */
export function callGeometry(numbers, run) {
  // Any call may grow the memory, which spoils older views of it. So each view is made after its call.
  const inputStart = exports.reserve_input(numbers.length)
  new Float64Array(exports.memory.buffer, inputStart, numbers.length).set(numbers)
  const length = run(exports)
  const answer = JSON.parse(decoder.decode(new Uint8Array(exports.memory.buffer, exports.output_start(), length)))
  if (answer.error) throw new LinkPathError(answer.error.code, answer.error.message)
  return answer
}
