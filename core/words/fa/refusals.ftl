### Persian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

refusal-other = اکنون این کار ممکن نیست
refusal-no-man = آنجا مهره‌ای ندارید
refusal-no-such-die = با تاس‌های مانده این حرکت ممکن نیست
refusal-point-closed = خانهٔ { $target } بسته است
refusal-head-rule = در این نوبت مهرهٔ دیگری نمی‌تواند از سر بیرون بیاید
refusal-forbidden-block = وقتی همهٔ مهره‌های حریف عقب‌اند نمی‌توانید ششدر کنید
refusal-bar-first = اول مهرهٔ زده‌شده را بنشانید
refusal-pinned = مهرهٔ خانهٔ { $point } حبس است
refusal-not-all-home = پیش از خوردن، همهٔ مهره‌ها را به خانه بیاورید
refusal-not-rearmost = تا مهره‌ای عقب‌تر هست، با { $die } نمی‌توان از خانهٔ { $point } خورد
refusal-must-use-both-dice = باید تا جای ممکن همهٔ تاس را بازی کنید
refusal-higher-die = فقط یک تاس بازی می‌شود، پس باید بزرگ‌تر باشد
refusal-turn-lost = تاس کامل بازی نمی‌شود، پس نوبت می‌سوزد
refusal-ambiguous = دو راه به آنجا هست: تاس‌ها را یکی‌یکی بازی کنید
refusal-wrong-position = این حرکت برای وضعیت دیگری است
refusal-no-cube = این بازی داو ندارد
refusal-first-turn = در نوبت اول نمی‌توان داو داد
refusal-cube-not-owned = داو دست حریف است
refusal-cube-at-most = داو از { $limit } بالاتر نمی‌رود
refusal-crawford = در دست کرافورد نمی‌توان داو داد
refusal-no-beavers = بیور اینجا مجاز نیست
refusal-resignation-size = تسلیم اینجا از 1 تا { $limit } امتیاز است
refusal-own-dice = این بازی خودش تاس می‌ریزد
refusal-dice-mismatch = تاس‌ها همان‌هایی نیستند که تعهد شده بود
refusal-wrong-game = این دست بعدی این مسابقه نیست
refusal-hit-and-run = مهره‌ای که در خانهٔ خودی زده باید این نوبت بماند
refusal-waste = مهرهٔ خانهٔ { $point } را می‌توان خورد، پس باید خورد
refusal-runner = نخست مهرهٔ اول باید از خانهٔ شروع حریف بگذرد
refusal-pinned-at-home = تا مهره‌ای از شما حبس است نمی‌توانید بخورید
refusal-starting-quarter = نباید هر شش خانهٔ ربع آغازین را بگیرید
refusal-shut-in = باید راهی برای حریف باز بگذارید
refusal-wrong-phase = { $phase ->
    [opening] اول تاس شروع را بریزید
    [roll] اول تاس بریزید
    [move] اول تاس را بازی کنید
   *[other] اول باید به پیشنهاد پاسخ داد
}
refusal-wrong-side = نوبت شما نیست
refusal-game-over = بازی تمام شده است
refusal-match-over = مسابقه تمام شده است
refusal-nothing-to-undo = چیزی برای برگرداندن نیست
refusal-no-secret = این بازی نمی‌تواند خودش تاس بریزد
refusal-too-many = به سقف مجاز رسیده‌اید
refusal-false-host = میزبان قواعد بازی منصفانه را شکسته است
refusal-out-of-date = بازی جلو رفته است؛ دوباره تلاش کنید
refusal-spectator = شما تماشاگرید و نمی‌توانید بازی کنید
refusal-no-table = در این پیوند میزی نیست
refusal-bad-play = این حرکت خوانا نیست؛ دو خانه را با خط کج بنویسید، مانند 24/18
refusal-bad-action = چنین کاری در این بازی نیست
refusal-bad-save = بازی ذخیره‌شده باز نمی‌شود
refusal-newer-version = این از نسخهٔ تازه‌تری از بازی است
refusal-not-in-lesson = حرکت دیگری را امتحان کنید
refusal-unauthorized = برای نشستن پشت این میز دوباره وارد شوید
