### Persian. Model-written, and not yet reviewed by a native speaker. en.ftl explains the keys.

side-white = سفید
side-black = سیاه
points = { $points } امتیاز

title-long-nardy = نرد بلند
title-long-nardy-sport = نرد بلند مسابقه‌ای
title-nard = نرد حبسی
title-nardshir = نردشیر
title-todas-tablas = توداس تابلاس
title-backgammon = بک‌گمون
title-takhteh = تخته‌نرد
title-tavla = تاولا
title-portes = پورتس
title-plakoto = پلاکوتو
title-mahbusa = محبوسه
title-fevga = فوگا
title-nackgammon = نک‌گمون
title-hypergammon = هایپرگمون
title-tavli = تاولی
summary-long-nardy = هر دو طرف هم‌جهت می‌روند و یک مهره هم خانه را می‌بندد
summary-long-nardy-sport = نرد بلند با داو؛ تاس‌های شروع بازی می‌شوند
summary-nard = بازی حبسی که در آن درست دو مهره خانه را می‌بندد؛ برای نرد ایرانی تخته‌نرد را برگزینید
summary-nardshir = بازی ایرانی سدهٔ ششم میلادی؛ جفت یک تاس معمولی است
summary-todas-tablas = بازی کتاب آلفونسوی دهم، با همهٔ مهره‌ها در یک سوی تخته
summary-backgammon = بازی امروزی با زدن مهره و تاس داو
summary-takhteh = نرد امروز ایران: بدون داو، و هنگام خوردن مهره نباید خال هدر برود
summary-tavla = بازی ترکیه: بدون داو، و مهره‌ای که در خانهٔ خودی می‌زند باید بماند
summary-portes = بازی یونان با زدن مهره: بدون داو، و برنده دست بعد را شروع می‌کند
summary-plakoto = بازی حبسی یونان؛ حبس مادر، آخرین مهرهٔ خانهٔ شروع، برد است
summary-mahbusa = بازی حبسی مصر و شام: حبس مادر بی‌درنگ برد است
summary-fevga = بازی راه‌بندان یونان: نخست یک مهره باید از خانهٔ شروع حریف بگذرد
summary-nackgammon = بک‌گمون با چهار مهره در عقب، برای نبردی طولانی‌تر
summary-hypergammon = بک‌گمون با سه مهره برای هر طرف، در چند دقیقه
summary-tavli = مسابقهٔ یونانی: پورتس، پلاکوتو و فوگا به نوبت

how-goal = مهره‌ها را از خانهٔ 24 به سوی خانهٔ 1 ببرید. وقتی همه به خانه‌های 6 تا 1 رسیدند، آن‌ها را بخورید (از تخته بردارید). هر که زودتر همه را بخورد برنده است.
how-dice = هر تاس یک مهره را جلو می‌برد و یک مهره می‌تواند هر دو را پشت هم برود.
how-doubles = جفت چهار بار بازی می‌شود.
how-most = باید تا جای ممکن همهٔ تاس را بازی کنید.
how-higher = اگر فقط یک تاس را بتوان بازی کرد، باید بزرگ‌تر باشد.
how-all = اگر نتوانید همهٔ تاس را بازی کنید، نوبتتان می‌سوزد.
how-hit = دو مهره یا بیشترِ حریف خانه را می‌بندد. مهرهٔ تک را می‌توان زد: روی بار می‌رود و پیش از هر حرکت دیگری باید بنشیند.
how-block = هر دو طرف هم‌جهت می‌روند. حتی یک مهرهٔ حریف خانه را می‌بندد و مهره‌ای زده نمی‌شود.
how-pin = روی مهرهٔ تک حریف بنشینید تا حبس شود: تا نروید نمی‌تواند حرکت کند.
how-closed = دو مهره یا بیشترِ حریف خانه را می‌بندد.
how-closed-by-two = درست دو مهرهٔ حریف خانه را می‌بندد و با سه یا بیشتر خانه باز است.
how-head = در هر نوبت فقط یک مهره می‌تواند از سر، یعنی خانهٔ 24، بیرون بیاید.
how-first-doubles = اگر تاس اول جفت سه، جفت چهار یا جفت شش باشد، دو مهره می‌تواند.
how-first-any = در نوبت اول دو مهره می‌تواند.
how-first-blocked = اگر جفت اول را یک مهره نتواند کامل برود، دو مهره می‌تواند.
how-runner = مهرهٔ اول باید از خانهٔ شروع حریف بگذرد تا مهرهٔ دیگری راه بیفتد.
how-six = ششدر کردن مجاز نیست، مگر مهره‌ای از حریف جلوتر از آن باشد.
how-six-fevga = نباید هر شش خانهٔ ربع آغازین خود را بگیرید، یا حریفی را که همهٔ مهره‌هایش در یک خانه است ششدر کنید.
how-hit-and-run = مهره‌ای که در خانهٔ خودی می‌زند در آن نوبت نمی‌تواند فرار کند.
how-waste = هنگام خوردن نباید خال هدر برود: مهره‌ای که می‌توان خورد باید خورده شود.
how-unpinned = تا مهره‌ای از شما حبس است نمی‌توانید مهره بخورید.
how-mother = مادر، آخرین مهرهٔ خانهٔ شروع حریف، را حبس کنید تا با خالی شدن خانهٔ شروع خودتان برنده شوید.
how-mother-at-once = مادر، آخرین مهرهٔ خانهٔ شروع حریف، را حبس کنید تا بی‌درنگ برنده شوید.
how-single = هر برد 1 امتیاز دارد.
how-mars = برد 1 امتیاز دارد و مارس 2 امتیاز: یعنی بازنده هیچ مهره‌ای نخورده باشد.
how-backgammon = برد 1 امتیاز دارد و مارس 2 امتیاز: یعنی بازنده هیچ مهره‌ای نخورده باشد. اگر مهره‌ای هم روی بار یا در خانه‌های 19 تا 24 خود داشته باشد، 3 امتیاز است.
how-quadrants = برنده برای هر مهرهٔ ماندهٔ حریف 1 تا 4 امتیاز می‌گیرد: هر چه دورتر، بیشتر.
how-cube = پیش از تاس ریختن می‌توانید داو بدهید تا امتیاز دو برابر شود. حریف یا می‌پذیرد و داو بعدی با اوست، یا دست را واگذار می‌کند.

level-random = تصادفی
level-novice = تازه‌کار
level-casual = تفننی
level-beginner = مبتدی
level-intermediate = متوسط
level-advanced = پیشرفته
level-expert = خبره
level-master = استاد

action-opening = تاس شروع
action-roll = تاس بریز
action-play = تمام
action-undo = برگردان
action-double = داو
action-take = قبول
action-drop = واگذار
action-beaver = بیور
action-resign = تسلیم
action-accept = قبول
action-decline = رد
action-forfeit = ترک بازی
action-abandon = ترک میز

side = { $side ->
    [white] { side-white }
   *[black] { side-black }
}
did-opening = سفید { $white } آورد و سیاه { $black }
did-roll = { side } { $dice } آورد
did-play = { side } { $play } بازی کرد
did-pass = { side } حرکتی ندارد
did-double = { side } داو داد
did-take = { side } داو را پذیرفت
did-drop = { side } واگذار کرد
did-beaver = { side } بیور کرد
did-resign = { side } پیشنهاد تسلیم با { points } می‌دهد
did-accept = { side } پذیرفت
did-decline = { side } نپذیرفت
did-forfeit = { side } بازی را ترک کرد
did-abandon = { side } میز را ترک کرد
did-timeout = وقت { side } تمام شد
did-concede = { did-resign }

winner = { $winner ->
    [you] شما بردید
    [opponent] شما باختید
    [white] سفید برد
   *[black] سیاه برد
}
result-borne-off = { $margin ->
    [mars] مارس! { winner }
    [gammon] مارس! { winner }
    [backgammon] مارس سه‌امتیازی! { winner }
   *[single] { winner }
}: { points }
result-mother = مادر حبس شد. { winner }: { points }
result-dropped = داو پذیرفته نشد. { winner }: { points }
result-resigned = با تسلیم، { winner }: { points }
result-forfeited = با ترک بازی، { winner }: { points }
result-abandoned = با ترک میز، { winner }: { points }
result-timed-out = با پایان وقت، { winner }: { points }
result-draw = بازی مساوی شد
result-match = پایان مسابقه: { winner }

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
refusal-unauthorized = برای نشستن پشت این میز دوباره وارد شوید
refusal-bad-play = این حرکت خوانا نیست؛ دو خانه را با خط کج بنویسید، مانند 24/18
refusal-bad-action = چنین کاری در این بازی نیست
refusal-bad-save = بازی ذخیره‌شده باز نمی‌شود
refusal-newer-version = این از نسخهٔ تازه‌تری از بازی است

board-no-move = با این تاس حرکتی ندارید
board-you = شما
board-bot = ربات: { $level }
board-pips = { $pips } خال مانده
board-match = مسابقه تا { $length }
board-crawford = دست کرافورد: بدون داو
board-your-turn = نوبت شماست
board-turn-of = نوبت { side }
board-thinking = در حال فکر…
board-tap = روی مهره یا خانهٔ مقصد بزنید، یا مهره را بکشید
board-chance = شانس برد: { $percent } درصد
board-no-double = داو ندهید
menu-title = منو
menu-choose-game = یک بازی انتخاب کنید
menu-play = شروع
menu-continue = ادامه
menu-back = بازگشت
menu-new-game = بازی تازه
menu-next-game = دست بعد
menu-how-to-play = روش بازی
menu-hint = راهنمایی
menu-take-back = پس گرفتن
menu-really-resign = تسلیم می‌شوید؟
menu-opponent = حریف
menu-friend = دوستی در کنار شما
menu-side = رنگ شما
menu-length = طول مسابقه
menu-endless = بدون محدودیت
menu-settings = تنظیمات
menu-language = زبان
menu-skin = تخته
menu-skin-walnut = گردو
menu-skin-midnight = نیمه‌شب
menu-sound = صدا
menu-one-tap = حرکت با یک لمس
menu-auto-roll = تاس ریختن خودکار
menu-auto-forced = حرکت اجباری خودکار
menu-auto-bear-off = خوردن خودکار مهره‌ها
menu-copy-record = کپی گزارش بازی
menu-copied = گزارش بازی کپی شد
menu-not-saved = بازی ذخیره نشد
menu-join = آنلاین
menu-link = پیوند جای خود را بچسبانید
menu-bad-link = این پیوندِ یک میز نیست
menu-seat-taken = جای شما در دستگاه دیگری باز شد
menu-really-leave = میز را ترک می‌کنید و می‌بازید؟
board-connecting = در حال اتصال…
board-waiting = در انتظار بازیکن دیگر
board-other-device = از دستگاه دیگری به جای شما بازی شده است. اگر شما نبودید، به این میز اعتماد نکنید

terminal-against = { $white } در برابر { $black }
terminal-match = مسابقهٔ { $games }
terminal-game = دست { $number }
terminal-move = مهره‌ها را از 24 به سوی 1 ببرید و وقتی همه در 6 تا 1 بودند بخورید.
terminal-type = حرکتی مانند 24/18 بنویسید؛ ? حرکت‌های مجاز و help فرمان‌ها را نشان می‌دهد.
terminal-leader = { side } دست پیش را برد و شروع می‌کند.
terminal-next = برای دست بعد Enter بزنید
terminal-match-won = { side } مسابقه را برد.
terminal-standing = مسابقه تا { points }: { side-white } { $white }، { side-black } { $black }.
terminal-money = بازی بی‌پایان: { side-white } { $white }، { side-black } { $black }.
terminal-cube-middle = داو { $value }، در وسط.
terminal-cube-owned = داو { $value }، دست { side }.
terminal-you = شما
terminal-tally = { $pips } خال، { $off } خورده
terminal-bar = { $men } روی بار
terminal-opening = تاس شروع: { side-white } { $white }، { side-black } { $black }.
terminal-tie = مساوی.
terminal-leads = { side } شروع می‌کند.
terminal-pass = { side } { $dice } آورد و حرکتی ندارد.
terminal-play = { side } { $dice } آورد و { $play } بازی کرد.
terminal-ask-resign = { side }، { points } را قبول (accept) یا رد (decline) می‌کنید؟
terminal-ask-take = { side }، داو { $value }: قبول (take) یا واگذار (drop)؟
terminal-ask-beaver = { side }، داو { $value }: قبول (take)، واگذار (drop) یا بیور (beaver)؟
terminal-ask-roll = { side }، تاس (Enter) یا داو (double)؟
terminal-ask-play = نوبت { side } با { $dice }
terminal-ask-forced = (Enter برای { $play })
terminal-no = { $cause }.
terminal-how = برای حرکت‌های مجاز ? و برای فرمان‌ها help بنویسید.
terminal-took-back = حرکت { $play } پس گرفته شد.
terminal-advice = پیشنهاد ربات: { $action }.
terminal-saved = ذخیره شد. برای ادامه با این گزینه‌ها اجرا کنید: { $flags }
terminal-not-saved = ذخیره نشد: { $cause }.
terminal-rules = { $title } با { $options }
terminal-help-play = حرکت؛ همچنین 24/13, 13/8(2), bar/22, 6/off
terminal-help-plays = فهرست حرکت‌های مجاز؛ سپس شماره آن را بازی می‌کند
terminal-help-hint = بهترین حرکت‌ها یا راهنمایی دربارهٔ داو
terminal-help-enter = تاس ریختن یا تنها حرکت مجاز
terminal-help-undo = پس گرفتن آخرین حرکت با همان تاس
terminal-help-double = داو پیش از تاس؛ پاسخ: take یا drop یا beaver
terminal-help-resign = پیشنهاد تسلیم با N امتیاز ضرب در داو؛ پاسخ: accept یا decline
terminal-help-board = نمایش دوبارهٔ تخته
terminal-help-history = روند بازی تا اینجا
terminal-help-position = وضعیت به صورت متن
terminal-help-save = ذخیره و ادامه؛ save --force FILE پروندهٔ دیگر را جایگزین می‌کند
terminal-help-quit = خروج، مانند Ctrl-C و Ctrl-D
terminal-help-rules = روش این بازی
