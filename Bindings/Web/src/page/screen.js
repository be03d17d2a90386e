/**
 * The part of a page that the reader sees, which a pinch or a keyboard makes smaller than its viewport. The gesture
 * works in its points, so a menu and a finger's wobble keep their sizes at any zoom.
 * @typedef {object} Screen
 * @property {number} width
 * @property {number} height
 * @property {DOMMatrix} fromViewport
 */

/**
 * @param {Window} window
 * @returns {Screen}
 */
export function screenOf({ visualViewport, scrollX, scrollY }) {
  const { width, height, scale, pageLeft, pageTop } = /** @type {VisualViewport} */ (visualViewport)
  // Browsers differ in which viewport their rects start at, but it is always the one that `scrollX` is of.
  const fromViewport = new DOMMatrix().scale(scale).translate(scrollX - pageLeft, scrollY - pageTop)
  return { width: width * scale, height: height * scale, fromViewport }
}
