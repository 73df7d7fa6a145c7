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
web-review = بررسی بازی
web-replace-match = این کار جای مسابقه‌ای را که در حال بازی آن هستید می‌گیرد.
web-by-link = یک دوست، با پیوند
web-invite = این پیوند را برای دوستتان بفرستید. با باز شدن آن بازی آغاز می‌شود.
web-copy-link = کپی پیوند
web-copied = کپی شد
web-reconnecting = ارتباط با میز قطع است. تلاش دوباره…
web-no-server = سرور نتوانست میزی باز کند.
web-seat-taken = این جایگاه اکنون در پنجرهٔ دیگری باز است.
