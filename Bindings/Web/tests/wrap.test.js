import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import test from 'node:test'

import { LinkPathError, decorateLinks, outline, wrap } from 'linkpath'

import { randomCase, seeded } from './random.js'

const twoLines = [[60, 0, 80, 20], [0, 20, 90, 20]]

test('2,000 seeded rect sets give exactly what the command prints', () => {
  const random = seeded(1)
  const cases = Array.from({ length: 2000 }, (_, id) => ({ id, ...randomCase(random) }))
  const input = cases.map(document => JSON.stringify(document)).join('\n')
  const printed = execFileSync('linkpath', ['wrap', '--jsonl'], { input, encoding: 'utf8', maxBuffer: 1 << 30 })
  const answers = printed.trim().split('\n').map(line => JSON.parse(line))
  assert.equal(answers.length, cases.length)
  for (const { rects, ...options } of cases) assert.deepEqual(wrap(rects, options), answers[options.id])
})

test('two lines have the paths that arithmetic gives', () => {
  const preview = wrap(twoLines, { radius: 0 })
  assert.equal(preview.mask, 'M60 0L60 20L0 20L0 40L90 40L90 20L140 20L140 0Z')
  assert.equal(preview.bubble, 'M56 -2L56 18L-4 18L-4 42L94 42L94 22L144 22L144 -2Z')
  assert.deepEqual([preview.center, preview.anchor], [{ x: 70, y: 20 }, { x: 45, y: 30 }])
})

test('no rects give empty paths', () => {
  const nothing = { id: null, rects: [], bounds: null, center: null, anchor: null, mask: '', bubble: '', warnings: [] }
  assert.deepEqual(wrap([]), nothing)
})

test('rects and padding may be objects', () => {
  const objects = new Set(twoLines.map(([x, y, width, height]) => ({ x, y, width, height, line: 0 })))
  assert.deepEqual(wrap(objects, { padding: { width: 1, height: 3 } }), wrap(twoLines, { padding: [1, 3] }))
})

test('far coordinates keep their digits', () => {
  assert.match(wrap([[9999000.125, -500000.5, 1, 1]]).mask, /^M9999000.125 -500000.5L/)
})

test('a misspelt option is a warning', () => {
  const [warning] = wrap(twoLines, { radus: 3 }).warnings
  assert.equal(warning.code, 'unknown-key')
  assert.match(warning.message, /"radus".*radius/)
})

test('bad input names its cause, and the next call works', () => {
  const faults = [
    [() => wrap(), 'invalid-document', /rects: expected a list/],
    [() => wrap([0, 0, 1, 1]), 'invalid-document', /entry 0/],
    [() => wrap([[0, 0, 1, 1], [0, 0, '1', 1]]), 'invalid-document', /entry 1.*found \[0, 0, "1", 1]/],
    [() => wrap([null]), 'invalid-document', /found null/],
    [() => wrap([[0, 0, -1, 1]]), 'invalid-option', /negative size/],
    [() => wrap([[NaN, 0, 1, 1]]), 'invalid-document', /entry 0.*NaN/],
    [() => wrap([[1e300, 0, 1, 1]]), 'limit-exceeded', /10,000,000/],
    [() => wrap([[0, 0, Infinity, 1]]), 'limit-exceeded', /inf/],
    [() => wrap(Array(100001).fill([0, 0, 1, 1])), 'limit-exceeded', /100,000/],
    [() => wrap([], 8), 'invalid-option', /options/],
    [() => wrap([], { radius: -1 }), 'invalid-option', /radius is -1/],
    [() => wrap([], { radius: -1e12 }), 'invalid-option', /radius is -1000000000000/],
    [() => wrap([], { radius: '8' }), 'invalid-option', /radius: expected a number/],
    [() => wrap([], { corners: 'round' }), 'invalid-option', /circular, continuous/],
    [() => wrap([], { padding: [1] }), 'invalid-option', /padding/],
    [() => outline(null), 'invalid-option', /an element/],
    [() => decorateLinks(), 'invalid-option', /a document/],
  ]
  for (const [call, code, message] of faults) {
    assert.throws(call, { code, message })
    assert.throws(call, LinkPathError)
    assert.deepEqual(wrap([[0, 0, 10, 10]]).center, { x: 5, y: 5 })
  }
})

test('the most rects that are allowed make the memory grow', () => {
  const stairs = Array.from({ length: 100000 }, (_, row) => [0, row * 10, 100 + row % 2 * 50, 10])
  assert.equal(wrap(stairs, { radius: 0 }).mask.split('L').length, 2 * stairs.length + 2)
})
