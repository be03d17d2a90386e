/**
 * @param {string} text
 * @param {Document} document
 * @returns {Promise<void>}
 */
export async function copyText(text, document) {
  try {
    await (document.defaultView || window).navigator.clipboard.writeText(text)
  } catch (refusal) {
    // A page that is not secure has no clipboard, and another site's frame may not use it.
    /** @type {(event: ClipboardEvent) => void} */
    const fill = event => {
      if (event.clipboardData) event.clipboardData.setData('text/plain', text)
      event.preventDefault()
      event.stopImmediatePropagation()
    }
    document.addEventListener('copy', fill, true)
    const isCopied = document.execCommand('copy')
    document.removeEventListener('copy', fill, true)
    if (!isCopied) throw refusal
  }
}
