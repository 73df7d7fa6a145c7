### The lines that only the web has. The build joins them to the core's catalogue of the same name.

## The board

web-board = الطاولة
web-keys = تنتقل الأسهم بين الأحجار، ومع Shift بين كل الخانات. يرفع Enter الحجر ويضعه. الأرقام من 1 إلى 6 تلعب ذلك الزهر. يتراجع Backspace.
web-point = الخانة { $point }
web-bar = الأحجار المضروبة
web-off = المأكولة
web-pinned = محبوس
web-movable = يمكن تحريكه
web-target = حرّك إلى هنا
web-history = النقلات حتى الآن
web-bot-failed = تعذّر تحميل لاعب الحاسوب. تحقق من الاتصال؛ لعبتك محفوظة.
web-retry = حاول مجددًا

## The site

web-one-game = لعبة واحدة
web-save-damaged = تعذّر فتح لعبتك المحفوظة، فوُضعت جانبًا.
web-not-loaded = تعذّر تحميل شيء ما. تحقق من الاتصال؛ لعبتك محفوظة.
web-open-file = افتح ملف مباراة
web-save-file = احفظ ملف المباراة
web-review = مراجعة
web-replace-match = سيحل هذا محل المباراة التي تلعبها الآن.
web-by-link = صديق، عبر رابط
web-invite = أرسل هذا الرابط إلى صديقك. تبدأ اللعبة حين يفتحه.
web-copy-link = انسخ الرابط
web-copied = تم النسخ
web-reconnecting = لا اتصال بالطاولة. تجري المحاولة مجددًا…
web-no-server = تعذّر على الخادم فتح طاولة.
web-seat-taken = هذا المقعد مفتوح الآن في نافذة أخرى.
