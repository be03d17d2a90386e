import { previewLinks } from 'linkpath'
import { fetchCard } from './cards.js'

const status = /** @type {HTMLOutputElement} */ (document.getElementById('status'))
const dark = /** @type {HTMLInputElement} */ (document.getElementById('dark'))

/** @type {(text: string) => void} */
const say = text => {
  status.value = text
  status.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.9, 1] }, 3000)
}

previewLinks(document.body, {
  card: link => fetchCard(link.href),
  menu: link => [
    { title: 'Read Later', action: () => say(`Saved “${link.textContent}”`) },
    { title: 'Report', destructive: true, action: () => say(`Reported ${link.href}`) },
  ],
})

// A client-side router. It hears of a tap and of Open alike, and never of a hold.
document.addEventListener('click', event => {
  const link = /** @type {Element} */ (event.target).closest('a')
  if (!link) return
  event.preventDefault()
  say(`The router would go to ${link.href}`)
})

dark.checked = matchMedia('(prefers-color-scheme: dark)').matches
dark.addEventListener('change', () => { document.documentElement.style.colorScheme = dark.checked ? 'dark' : 'light' })
