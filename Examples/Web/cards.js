// What a real page would ask its own server for.

/** @type {Record<string, import('linkpath').CardContent & {delay?: number}>} */
const cards = {
  'https://ferries.example.com/winter': {
    title: 'Winter timetable',
    description: 'Two boats a day from October to March, and none when the wind is over force seven.',
    image: 'ferry.svg',
  },
  'https://maps.example.org/sound': { title: 'A map of the sound', description: 'Every quay, beacon and skerry.' },
  'https://lights.example.net/outer-skerry': {
    title: 'The light on the outer skerry',
    description: 'It has flashed twice every ten seconds since 1871.',
    image: 'lighthouse.svg',
    delay: 1200,
  },
  'https://ferries.example.com/ar/winter': { title: 'جدول مواعيد الشتاء', image: 'ferry.svg' },
  'https://ferries.example.com/he/winter': { title: 'לוח זמנים לחורף', description: 'שתי הפלגות ביום.' },
  'https://ferries.example.com/hi/winter': { title: 'सर्दियों की समय-सारिणी', image: 'ferry.svg' },
  'https://ferries.example.com/th/winter': { title: 'ตารางเดินเรือฤดูหนาว', description: 'วันละสองเที่ยว' },
  'https://ferries.example.com/ja/winter': { title: '冬の時刻表', description: '十月から三月までは一日二便です。', image: 'ferry.svg' },
}

/**
 * @param {string} url
 * @returns {Promise<import('linkpath').CardContent>}
 */
export async function fetchCard(url) {
  const card = cards[url]
  if (!card) throw new Error(`nothing is known of ${url}`)
  await new Promise(resolve => setTimeout(resolve, card.delay))
  return card
}
