for (const row of document.querySelectorAll('[data-panel] p')) {
  const field = /** @type {HTMLInputElement} */ (row.querySelector('input'))
  row.addEventListener('click', event => {
    if (!(event.target instanceof HTMLButtonElement)) return
    field.select()
    // A page that is not secure has no clipboard.
    if (navigator.clipboard) navigator.clipboard.writeText(field.value)
    else document.execCommand('copy')
  })
}
