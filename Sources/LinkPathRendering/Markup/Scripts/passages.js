// The reader's fonts are not ours, so each passage is sized to be as long as its glyphs.
const passages = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll('[data-length]')))
const passageLengths = passages.map(passage =>
  getComputedStyle(passage).writingMode.startsWith('vertical') ? passage.offsetHeight : passage.offsetWidth)
passages.forEach((passage, index) => {
  const factor = Math.min(Math.max(Number(passage.dataset.length) / passageLengths[index], 0.1), 3) || 1
  passage.style.fontSize = `${parseFloat(passage.style.fontSize) * factor}px`
})
