/** Each custom property, after `--linkpath-`, with its defaults in the light and in the dark. */
export const properties = {
  'text': ['#1c1e21', '#e9ebee'],
  'muted': ['#646b76', '#a9b0bb'],
  'warning': ['#c9271b', '#ff8f87'],
  'card': ['#fff', '#2b2f36'],
  'menu': ['#fbfbfdeb', '#30353deb'],
  'highlight': ['#0b62d629', '#74b4ff29'],
  'backdrop': ['#141a2a2e', '#00000078'],
  'blur': ['9px'],
  'radius': ['14px'],
  'font': ['0.9375em system-ui, sans-serif'],
  'card-width': ['20em'],
}

/** @type {(which: 0 | 1) => string} */
const defaults = which => Object.entries(properties)
  .map(([name, values]) => `--${name}: var(--linkpath-${name}, ${values[which] || values[0]});`).join('')

// What is `!important` here is what the gesture's hit-testing relies on.
export const rules = `
  :host { ${defaults(0)} --rim: #1c1e2114; --shadow: #0000002e; color-scheme: light !important }
  :host([dark]) { ${defaults(1)} --rim: #e9ebee24; --shadow: #0000006e; color-scheme: dark !important }
  :host(:not([inert])) > * { pointer-events: auto }
  * { box-sizing: border-box; outline: none; touch-action: none; -webkit-tap-highlight-color: transparent }
  svg, .source, .page { pointer-events: none }

  [part=backdrop] {
    position: fixed; inset: 0; background: var(--backdrop);
    -webkit-backdrop-filter: blur(var(--blur)); backdrop-filter: blur(var(--blur));
  }
  .safe-area {
    margin: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  }
  .solid { fill: var(--card) }
  .rim { fill: none; stroke: var(--rim) }
  [role=dialog] { position: absolute }

  [part=card], [part=menu] {
    position: absolute !important; transform-origin: 0 0; margin: 0 !important; overflow: hidden; overflow: clip;
    border-radius: var(--radius); color: var(--text); font: var(--font); line-height: 1.3;
  }
  [part=card] {
    display: flex; flex-direction: column; justify-content: flex-end; width: var(--card-width); cursor: pointer;
    -webkit-touch-callout: none;
  }
  [part=image] { flex: 0 1 auto; min-height: 0; width: 100%; object-fit: cover; pointer-events: none }
  .words { flex: none; display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px; padding: 12px 16px }
  .words > * { overflow: hidden; overflow-wrap: anywhere; text-align: left }
  [dir=rtl] > .words > * { text-align: right }
  [part=title], [part=description], [part=address] { display: -webkit-box; -webkit-box-orient: vertical }
  [part=title] { font-weight: 700 }
  [part=description], [part=address], [part=host] { font-size: 0.87em }
  [part=address], [part=host] { color: var(--muted) }
  [part=address] b { color: var(--text) }
  [part=host] { white-space: nowrap; text-overflow: ellipsis }
  .plain [part=host] { color: inherit; font-size: 1.1em; font-weight: 700 }
  .plain [part=address]:only-child { color: inherit; font-size: 1em }

  [part=menu] {
    width: max-content; min-width: 250px; padding: 0 !important; border: 0 !important; background: var(--menu);
    box-shadow: 0 0 0 1px var(--rim), 0 4px 18px var(--shadow); cursor: default;
  }
  [part~=item] {
    position: relative; isolation: isolate; display: flex; align-items: center; gap: 10px; min-height: max(44px, 1.9em);
    padding: 0 16px; margin: 0 !important;
  }
  [part~=item] svg { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor }
  [part~=item] path { scale: 0.8333; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round }
  [part~=item] span { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
  [part~=highlighted]::before {
    content: ""; position: absolute; z-index: -1; inset: 3px 4px; background: var(--highlight);
    border-radius: max(var(--radius) - 4px, 0px);
  }
  [part~=destructive] { color: var(--warning) }
  [part~=disabled] { color: var(--muted); opacity: 0.7 }
  [part=separator] {
    height: 9px; margin: 0 !important;
    background: linear-gradient(var(--text) 0 0) center / calc(100% - 32px) 1px no-repeat; opacity: 0.12;
  }

  @media (forced-colors: active) {
    .solid { fill: Canvas }
    .rim { stroke: CanvasText }
    [part=menu] { background: Canvas; outline: 1px solid }
    [part~=highlighted]::before { outline: 2px solid Highlight; background: none }
    [part~=disabled] { color: GrayText }
  }
`
