// Compiles only if the packed types say what the manual does.
import { LinkPathError, Point, Preview, decorateLinks, morph, outline, previewLinks, wrap } from 'linkpath'

const preview: Preview = wrap([[60, 0, 80, 20], new DOMRect()], { padding: [4, 2], corners: 'continuous' })
export const center: Point | null = outline(new Range(), { rectHeight: 'line' }).center
export const halfway: string = morph(preview.mask, preview.bubble).outline(0.5)
export const frames: string[] = morph(preview.mask, preview.bubble).keyframes(30)
export const isTooLarge = (error: LinkPathError): boolean => error.code === 'limit-exceeded'
decorateLinks(document.body, { onLift: (link, { bubble }) => link.href + bubble }).remove()
decorateLinks(document, { selector: 'button', onLift: (link: HTMLButtonElement) => link.value })
previewLinks(document.body, {
  card: async (link, { signal }) => (await fetch(link.href, { signal })).json(),
  menu: link => [{ title: 'Report', destructive: true, action: () => link.href }, link.hash !== '' && null],
  words: { open: 'Öffnen' },
}).remove()

// @ts-expect-error
previewLinks(document, { menu: () => [{ action: () => {} }] })
// @ts-expect-error
wrap([], { corners: 'round' })
// @ts-expect-error
outline('a')
