### Turkish. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = Çevrimiçi
menu-link = Yerinizin bağlantısını yapıştırın
menu-bad-link = Bu bir masa bağlantısı değil
menu-seat-taken = Yeriniz başka bir cihazda açıldı
menu-really-leave = Masadan kalkıp yenilmiş sayılacak mısınız?
board-connecting = Bağlanıyor…
board-waiting = Diğer oyuncu bekleniyor
board-other-device = Yerinize başka bir cihazdan oynandı. Siz değilseniz bu masaya güvenmeyin
