### Arabic. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = عبر الشبكة
menu-link = الصق رابط مقعدك
menu-bad-link = هذا ليس رابط طاولة
menu-seat-taken = فُتح مقعدك على جهاز آخر
menu-really-leave = هل تغادر الطاولة وتخسر؟
board-connecting = جارٍ الاتصال…
board-waiting = في انتظار اللاعب الآخر
board-other-device = لُعب من مقعدك على جهاز آخر. إن لم تكن أنت فلا تثق بهذه الطاولة

action-claim = طالب بالفوز
action-rematch = مباراة أخرى
action-play-here = العب هنا
action-go-on = تابع
action-leave-queue = أوقف الانتظار
action-stop = الجولة الأخيرة
action-leave = غادر الطاولة
action-confirm-leave = غادر
board-waiting-players = في انتظار اللاعبَين
board-reconnecting = لا اتصال. نحاول من جديد…
board-queued = نبحث عن خصم…
board-queued-bot = نبحث عن خصم… يجلس الحاسوب بعد { $time }
board-ahead = فقد الخادم النقلات الأخيرة. هل تتابع مما بقي عنده؟
board-elsewhere = لُعب من مقعدك على جهاز آخر
board-here = على الطاولة
board-away = غائب
board-stand-in = الحاسوب يلعب
board-missed = الأدوار الفائتة: { $count } من { $limit }
board-you-missed = انتهى وقتك، فيلعب الحاسوب هذا الدور
board-claim-in = خصمك غائب. يمكنك المطالبة بالفوز بعد { $time }
board-claim = لم يعد خصمك. انتظر أو طالب بالفوز
board-rematch-asked = طلبت مباراة أخرى
board-rematch-offered = يريد خصمك مباراة أخرى
board-stopped = انتهى اللعب على هذه الطاولة
board-leave-match = هل تغادر الطاولة وتخسر المباراة كلها؟
board-leave-for = هل تغادر الطاولة؟ الخسارة: { points }
board-leave-free = هل تغادر الطاولة؟ لا خسارة في ذلك بين الجولات
