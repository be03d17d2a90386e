/** Numbers from 0 up to 1, by the Lehmer generator. */
export function seeded(seed) {
  let state = seed
  return () => (state = state * 48271 % 2147483647) / 2147483647
}

/** Rects as lines of text, on a coarse grid, or anywhere, with a style for their bubble. */
export function randomCase(random) {
  const below = limit => Math.floor(random() * limit)
  const pick = choices => choices[below(choices.length)]
  const rect = pick([
    line => [random() * 100, line * 21.792, random() * 200, 21.792],
    () => [below(8) * 10, below(8) * 10, below(4) * 10, below(4) * 10],
    () => [random() * 200 - 100, random() * 200 - 100, random() * 80, random() * 80],
  ])
  const offset = pick([0, 0, 0, 300000, -9000000])
  const rects = Array.from({ length: below(pick([4, 12, 40])) }, (_, line) => rect(line))
  return {
    rects: rects.map(([x, y, width, height]) => [x + offset, y - offset, width, height]),
    padding: pick([0, 3, [4, 2], [random() * 8, random() * 8]]),
    radius: pick([0, 6, random() * 30]),
    corners: pick(['circular', 'continuous']),
    minStep: pick([0, 3, random() * 20]),
  }
}
