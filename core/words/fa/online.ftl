### Persian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = آنلاین
menu-link = پیوند جای خود را بچسبانید
menu-bad-link = این پیوندِ یک میز نیست
menu-seat-taken = جای شما در دستگاه دیگری باز شد
menu-really-leave = میز را ترک می‌کنید و می‌بازید؟
board-connecting = در حال اتصال…
board-waiting = در انتظار بازیکن دیگر
board-other-device = از دستگاه دیگری به جای شما بازی شده است. اگر شما نبودید، به این میز اعتماد نکنید

action-claim = گرفتن برد
action-rematch = بازی دوباره
action-play-here = بازی در اینجا
action-go-on = ادامه
action-leave-queue = لغو انتظار
action-stop = دست آخر
action-leave = ترک میز
action-confirm-leave = ترک
board-waiting-players = در انتظار بازیکنان
board-reconnecting = ارتباط قطع است. تلاش دوباره…
board-queued = در جست‌وجوی حریف…
board-queued-bot = در جست‌وجوی حریف… تا { $time } دیگر ربات می‌نشیند
board-ahead = سرور حرکت‌های آخر را از دست داده است. از همان‌جا که مانده ادامه می‌دهید؟
board-elsewhere = از دستگاه دیگری به جای شما بازی شد
board-here = پشت میز
board-away = غایب
board-stand-in = ربات بازی می‌کند
board-missed = نوبت‌های ازدست‌رفته: { $count } از { $limit }
board-you-missed = وقت شما تمام شد و این نوبت را ربات بازی می‌کند
board-claim-in = حریف غایب است. تا { $time } دیگر می‌توانید برد را بگیرید
board-claim = حریف برنگشته است. صبر کنید یا برد را بگیرید
board-rematch-asked = درخواست بازی دوباره دادید
board-rematch-offered = حریف بازی دوباره می‌خواهد
board-stopped = بازی در این میز تمام شد
board-leave-match = میز را ترک می‌کنید و همهٔ مسابقه را می‌بازید؟
board-leave-for = میز را ترک می‌کنید و { points } می‌بازید؟
board-leave-free = میز را ترک می‌کنید؟ میان دو دست هزینه‌ای ندارد
