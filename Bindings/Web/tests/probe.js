// What the tests see of a page. It is loaded before the package.
const request = window.requestAnimationFrame
const preview = () => document.querySelector('linkpath-preview:not([inert])')
const boxOf = rect => [rect.x, rect.y, rect.width, rect.height]
const middleOf = rect => [rect.x + rect.width / 2, rect.y + rect.height / 2]

Object.assign(window, {
  seen: [],
  errors: [],
  framesAsked: 0,
  requestAnimationFrame: callback => (window.framesAsked++, request(callback)),
  isOpen: () => preview() !== null,
  part: selector => preview().shadowRoot.querySelector(selector),
  parts: selector => Array.from(preview().shadowRoot.querySelectorAll(selector)),
  item: title => window.parts('[role=menuitem]').find(item => item.textContent === title),
  overlay: selector => Array.from(document.querySelectorAll('linkpath-overlay'))
    .flatMap(host => Array.from(host.shadowRoot.querySelectorAll(selector))),
  box: element => boxOf(element.getBoundingClientRect()),
  middle: element => middleOf(window.linkpath.outline(element).rects[0]),
  focused: () => {
    const { activeElement } = document
    return activeElement === preview() ? activeElement.shadowRoot.activeElement.textContent : activeElement.id
  },
  /** Resolves once five frames have passed in which the package asked for none. */
  settle: async () => {
    for (let quiet = 0, asked = window.framesAsked; quiet < 5; asked = window.framesAsked) {
      await new Promise(request)
      quiet = asked === window.framesAsked ? quiet + 1 : 0
    }
    const hosts = Array.from(document.querySelectorAll('linkpath-overlay, linkpath-preview'))
    await Promise.all(hosts.flatMap(host => host.shadowRoot.getAnimations()).map(animation => animation.finished))
  },
  /** A client-side router, as a framework has. */
  route: () => document.addEventListener('click', event => {
    const link = event.composedPath().find(node => node.href)
    if (link) event.preventDefault()
    window.seen.push(link ? `route ${link.id}` : 'click')
  }),
})
addEventListener('error', event => window.errors.push(event.message))
addEventListener('unhandledrejection', event => window.errors.push(String(event.reason)))
