### The lines that only the web has. The build joins them to the core's catalogue of the same name.

## The board

web-board = Tahta
web-keys = Ok tuşları puldan pula, Shift ile her haneye gider. Enter pulu alır ve bırakır. 1–6 o zarı oynar. Backspace geri alır.
web-point = { $point }. hane
web-bar = Kırık pullar
web-off = Toplananlar
web-pinned = hapis
web-movable = oynanabilir
web-target = buraya oyna
web-history = Hamleler
web-bot-failed = Bilgisayar oyuncusu yüklenemedi. Bağlantıyı denetleyin; oyununuz duruyor.
web-retry = Yeniden dene

## The site

web-one-game = Tek oyun
web-save-damaged = Kayıtlı oyununuz açılamadı ve bir kenara ayrıldı.
web-not-loaded = Bir şey yüklenemedi. Bağlantıyı denetleyin; oyununuz duruyor.
web-open-file = Maç dosyası aç
web-save-file = Maç dosyasını kaydet
web-review = İnceleme
web-replace-match = Bu, oynamakta olduğunuz maçın yerini alır.
web-by-link = Bağlantıyla bir arkadaş
web-invite = Bu bağlantıyı arkadaşınıza gönderin. Açılınca oyun başlar.
web-copy-link = Bağlantıyı kopyala
web-copied = Kopyalandı
web-reconnecting = Masayla bağlantı yok. Yeniden deneniyor…
web-no-server = Sunucu masa açamadı.
web-seat-taken = Bu koltuk artık başka bir pencerede açık.
