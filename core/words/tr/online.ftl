### Turkish. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = Çevrimiçi
menu-link = Yerinizin bağlantısını yapıştırın
menu-bad-link = Bu bir masa bağlantısı değil
menu-seat-taken = Yeriniz başka bir cihazda açıldı
menu-really-leave = Masadan kalkıp yenilmiş sayılacak mısınız?
board-connecting = Bağlanıyor…
board-waiting = Diğer oyuncu bekleniyor
board-other-device = Yerinize başka bir cihazdan oynandı. Siz değilseniz bu masaya güvenmeyin

action-claim = Galibiyeti al
action-rematch = Rövanş
action-play-here = Burada oyna
action-go-on = Devam et
action-leave-queue = Beklemeyi bırak
action-stop = Son oyun
action-leave = Masadan kalk
action-confirm-leave = Kalk
board-waiting-players = Oyuncular bekleniyor
board-reconnecting = Bağlantı yok. Yeniden deneniyor…
board-queued = Rakip aranıyor…
board-queued-bot = Rakip aranıyor… { $time } sonra bilgisayar oturacak
board-ahead = Sunucu son hamleleri kaybetti. Elinde kalan yerden devam edilsin mi?
board-elsewhere = Yerinize başka bir cihazdan oynandı
board-here = Masada
board-away = Bağlı değil
board-stand-in = Bilgisayar oynuyor
board-missed = Kaçırılan sıra: { $count } / { $limit }
board-you-missed = Süreniz doldu, bu sırayı bilgisayar oynuyor
board-claim-in = Rakibiniz bağlı değil. { $time } sonra galibiyeti alabilirsiniz
board-claim = Rakibiniz dönmedi. Bekleyin ya da galibiyeti alın
board-rematch-asked = Rövanş istediniz
board-rematch-offered = Rakibiniz rövanş istiyor
board-stopped = Bu masada oyun bitti
board-leave-match = Masadan kalkıp bütün maçı kaybedecek misiniz?
board-leave-for = Masadan kalkıp { points } kaybedecek misiniz?
board-leave-free = Masadan kalkacak mısınız? Oyunlar arasında bunun bedeli yok
