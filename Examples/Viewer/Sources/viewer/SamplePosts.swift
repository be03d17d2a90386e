let samplePosts: [String] = [
  """
  **Harbour news**\\
  The ferry runs all winter. Hold a link to lift it, or tap it to follow it. \
  Before you go, check [the winter timetable, which changes every week](https://example.com/timetable), and dress warmly ⛄
  """,
  "**Harbour news**\\\nSeats fill quickly. Write to tickets@example.com or ask @harbour about the #waitinglist 🎟️",
  "**חדשות הנמל**\\\nבדקו את [לוח הזמנים של Harbour Online לחורף](https://example.com/he) לפני הנסיעה.",
  "**أخبار الميناء**\\\nراجع [جدول الشتاء قبل السفر لأن المقاعد تنفد بسرعة](https://example.com/ar) كل صباح.",
  "**港のニュース**\\\nフェリーは朝早く出発します。出かける前に[港の冬のタイムテーブル](https://example.com/ja)をチェックしてください。",
  "**बंदरगाह समाचार**\\\nजाने से पहले [बंदरगाह की सर्दियों की समय-सारणी](https://example.com/hi) देख लें।",
  "**ข่าวท่าเรือ**\\\nโปรดดู[ตารางเวลาฤดูหนาวของท่าเรือ](https://example.com/th)ก่อนออกเดินทาง",
  "**Harbour news**\\\nWhat to bring:\n\n- A coat, and see example.com/weather/tomorrow\n- [Your ticket, on paper or on a phone](https://example.com/tickets)",
]
