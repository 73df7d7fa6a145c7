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
web-not-a-match = لا يمكن قراءة { $file } كمباراة.
web-file-faults = في الملف أخطاء، وقد ينقص بعضه هنا.
web-review = مراجعة
web-no-mistakes = لا توجد أخطاء
web-mistake-of = { $number } من { $count }
web-doubtful = نقلة مشكوك فيها
web-mistake = خطأ
web-blunder = خطأ فادح
web-cost = كلّف { $percent }٪ من لعبة
web-made = ما لُعب
web-best = الأفضل
web-previous = السابق
web-next = التالي
web-chances = فرصة فوز الأبيض، دورًا بدور
web-by-link = صديق، عبر رابط
web-invite = أرسل هذا الرابط إلى صديقك. تبدأ اللعبة حين يفتحه.
web-copy-link = انسخ الرابط
web-copied = تم النسخ
web-reconnecting = لا اتصال بالطاولة. تجري المحاولة مجددًا…
web-no-server = تعذّر على الخادم فتح طاولة.
web-seat-taken = هذا المقعد مفتوح الآن في نافذة أخرى.
