import { binary } from './binary.js'
import { LinkPathError } from './error.js'

/** @typedef {import('./binary.js').SwiftFunctions} SwiftFunctions */

/** @type {SwiftFunctions | null} */
let functions = null

/**
 * The module lies in this script, so that nothing is fetched or awaited, and no bundler has to know of it.
 * @returns {SwiftFunctions} Compiled at the first call, so that an import alone costs nothing.
 */
export function swift() {
  if (functions) return functions
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index) ^ 64)
  functions = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports)
  return swift()
}

/**
 * Hands numbers to Swift, runs one of its functions, and reads the answer.
 * @param {number[]} numbers
 * @param {(functions: SwiftFunctions) => number} run Returns the length of the answer.
 * @returns {any}
 */
export function callSwift(numbers, run) {
  const { memory, output_start: outputStart, reserve_input: reserveInput } = swift()
  // Any call may grow the memory, which spoils older views of it. So each view is made after its call.
  const inputStart = reserveInput(numbers.length)
  new Float64Array(memory.buffer, inputStart, numbers.length).set(numbers)
  const length = run(swift())
  const answer = JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, outputStart(), length)))
  if (answer.error) throw new LinkPathError(answer.error.code, answer.error.message)
  return answer
}
