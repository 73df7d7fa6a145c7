### Persian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = آنلاین
menu-link = پیوند جای خود را بچسبانید
menu-bad-link = این پیوندِ یک میز نیست
menu-seat-taken = جای شما در دستگاه دیگری باز شد
menu-really-leave = میز را ترک می‌کنید و می‌بازید؟
board-connecting = در حال اتصال…
board-waiting = در انتظار بازیکن دیگر
board-other-device = از دستگاه دیگری به جای شما بازی شده است. اگر شما نبودید، به این میز اعتماد نکنید
