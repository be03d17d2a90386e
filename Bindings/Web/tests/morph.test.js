import assert from 'node:assert/strict'
import test from 'node:test'

import { morph, wrap } from 'linkpath'

import { randomCase, seeded } from './random.js'

const square = 'M0 0L0 10L10 10L10 0Z'
const commands = path => path.replace(/[^MLCZ]/g, '')
const numbers = path => (path.match(/-?[\d.]+/g) || []).map(Number)

test('halfway between two squares is the square between them', () => {
  const change = morph(square, 'M 20,20 L 20,50 L 5e1,50 L 50,20 Z')
  assert.deepEqual(new Set(numbers(change.outline(0.5))), new Set([10, 30]))
  assert.equal(change.outline(-1), change.start)
  assert.equal(change.outline(Infinity), change.end)
})

test('each outline is the straight blend of the ends', () => {
  const random = seeded(2)
  const randomBubble = () => {
    const { rects, ...options } = randomCase(random)
    return wrap(rects, options).bubble
  }
  for (let round = 0; round < 300; round++) {
    const change = morph(randomBubble(), randomBubble())
    assert.equal(commands(change.start), commands(change.end))
    const [start, end, between] = [change.start, change.end, change.outline(0.25)].map(numbers)
    assert.equal(between.length, start.length)
    between.forEach((value, index) => assert.ok(Math.abs(value - 0.75 * start[index] - 0.25 * end[index]) < 2e-4))
  }
})

test('bad input names its cause', () => {
  const faults = [
    [() => morph(square), /to: expected SVG path data/],
    [() => morph('L1 1', square), /from: .* starts with M/],
    [() => morph(square, 'M0 0h10v10z'), /absolute M, L, C or Z.*"h10"/],
    [() => morph(square, 'M0 0L1Z'), /"L1"/],
    [() => morph(square, 'M0 0L1e999 0L1 1Z'), /finite/],
    [() => morph(square, square).outline('0.5'), /progress/],
  ]
  for (const [call, message] of faults) assert.throws(call, { code: 'invalid-option', message })
})

test('outlines of any size are matched or refused, and never trap', () => {
  for (const size of [1e-300, 1e-3, 1e7, 1e10, 1e15, 1e100, 1e308]) {
    try {
      const change = morph(square, `M0 0C${size} 0 ${size} ${size} 0 ${size}L${-size} 0Z`)
      assert.equal(commands(change.start), commands(change.end))
    } catch (error) {
      assert.equal(error.code, 'limit-exceeded', `${size}: ${error}`)
    }
  }
})
