### Arabic. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = عبر الشبكة
menu-link = الصق رابط مقعدك
menu-bad-link = هذا ليس رابط طاولة
menu-seat-taken = فُتح مقعدك على جهاز آخر
menu-really-leave = هل تغادر الطاولة وتخسر؟
board-connecting = جارٍ الاتصال…
board-waiting = في انتظار اللاعب الآخر
board-other-device = لُعب من مقعدك على جهاز آخر. إن لم تكن أنت فلا تثق بهذه الطاولة
