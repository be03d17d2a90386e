/** Each runs a script, or a document that can, with the page's own rights. */
const scriptSchemes = ['javascript:', 'vbscript:', 'data:', 'blob:']
/** No card has room for more. */
const mostLetters = 400
const mostLettersBeforeHost = 60

/**
 * Where a link really leads. The browser has spelled it in ASCII, so no look-alike letter can pass for another.
 * @typedef {object} Address
 * @property {string} whole
 * @property {string} site The host, after its scheme if that starts another app. It is empty if there is no host.
 * @property {string[]} parts What to show of the whole: before the host, the host, and after it.
 * @property {boolean} mayOpen
 */

/**
 * @param {Element} link
 * @returns {Address | null} Null if it has no target that a browser could follow.
 */
export function addressOf(link) {
  const url = targetOf(link)
  if (!url) return null
  const { href, host, password, protocol, username } = url
  // A user name may spell the host too, but cannot hold an `@`.
  const hostStart = !host ? href.length : username || password ? href.indexOf('@') + 1 : protocol.length + 2
  const before = cut(href.slice(0, hostStart), host ? mostLettersBeforeHost : mostLetters)
  return {
    whole: href,
    site: !host || ['http:', 'https:'].includes(protocol) ? host : `${protocol}//${host}`,
    parts: [before, host, cut(href.slice(hostStart + host.length), mostLetters)],
    mayOpen: !scriptSchemes.includes(protocol),
  }
}

/**
 * @param {Element} link
 * @returns {URL | null}
 */
function targetOf(link) {
  const written = link.getAttribute('href')
  try {
    return written === null ? null : new URL(written, link.baseURI)
  } catch {
    return null
  }
}

/**
 * @param {string} text
 * @param {number} most
 * @returns {string}
 */
function cut(text, most) {
  return text.length > most ? `${text.slice(0, most)}…` : text
}
