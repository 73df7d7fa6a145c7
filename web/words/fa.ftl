### The lines that only the web has. The build joins them to the core's catalogue of the same name.

## The board

web-board = تخته
web-keys = کلیدهای جهت میان مهره‌ها می‌روند، و با Shift میان همهٔ خانه‌ها. Enter مهره را برمی‌دارد و می‌گذارد. 1 تا 6 همان تاس را بازی می‌کند. Backspace برمی‌گرداند.
web-point = خانهٔ { $point }
web-bar = بار
web-off = خورده‌شده
web-pinned = حبس
web-movable = می‌تواند حرکت کند
web-target = حرکت به اینجا
web-history = حرکت‌ها تا اینجا
web-bot-failed = ربات بارگیری نشد. اتصال را بررسی کنید؛ بازی شما محفوظ است.
web-retry = تلاش دوباره

## The site

web-one-game = یک دست
web-save-damaged = بازی ذخیره‌شده باز نشد و کنار گذاشته شد.
web-not-loaded = چیزی بارگیری نشد. اتصال را بررسی کنید؛ بازی شما محفوظ است.
web-open-file = باز کردن پروندهٔ مسابقه
web-save-file = ذخیرهٔ پروندهٔ مسابقه
web-not-a-match = { $file } پروندهٔ مسابقه نیست.
web-file-faults = پرونده ایراد دارد و شاید بخشی از آن اینجا نباشد.
web-review = بررسی بازی
web-no-mistakes = اشتباهی پیدا نشد
web-mistake-of = { $number } از { $count }
web-doubtful = مشکوک
web-mistake = اشتباه
web-blunder = اشتباه بزرگ
web-cost = هزینه: { $percent }٪ یک دست
web-made = بازی‌شده
web-best = بهتر
web-previous = قبلی
web-next = بعدی
web-chances = شانس برد سفید، نوبت به نوبت
web-by-link = یک دوست، با پیوند
web-invite = این پیوند را برای دوستتان بفرستید. با باز شدن آن بازی آغاز می‌شود.
web-copy-link = کپی پیوند
web-copied = کپی شد
web-reconnecting = ارتباط با میز قطع است. تلاش دوباره…
web-no-server = سرور نتوانست میزی باز کند.
web-seat-taken = این جایگاه اکنون در پنجرهٔ دیگری باز است.
