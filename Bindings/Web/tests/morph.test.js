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

test('the two ends have the same commands', () => {
  const random = seeded(2)
  const randomBubble = () => {
    const { rects, ...options } = randomCase(random)
    return wrap(rects, options).bubble
  }
  for (let round = 0; round < 300; round++) {
    const change = morph(randomBubble(), randomBubble())
    assert.equal(commands(change.start), commands(change.end))
  }
})

test('the two pieces of a link join into one outline, in keyframes too', () => {
  const link = wrap([[200, 0, 100, 20], [0, 20, 100, 20]], { padding: 0 })
  const card = wrap([[0, -40, 300, 140]], { padding: 0, radius: 14 })
  const change = morph(link.bubble, card.bubble)
  // The gap of 100 points between them closes from both sides, at 200 points each for the whole way.
  assert.deepEqual(change.keyframes(6).map(path => path.split('M').length - 1), [2, 2, 1, 1, 1, 1])
  assert.equal(change.keyframes().length, 60)
  assert.deepEqual(change.keyframes(0), [link.bubble, card.bubble])
})

test('bad input names its cause', () => {
  const faults = [
    [() => morph(square), /to: expected SVG path data/],
    [() => morph('L1 1', square), /from: .* starts with M/],
    [() => morph(square, 'M0 0h10v10z'), /absolute M, L, C or Z.*"h10"/],
    [() => morph(square, 'M0 0L1Z'), /"L1"/],
    [() => morph(square, 'M0 0L1e999 0L1 1Z'), /finite/],
    [() => morph(square, square).outline('0.5'), /progress/],
    [() => morph(square, square).keyframes(1e9), /count/],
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
