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
web-by-link = Bağlantıyla bir arkadaş
web-invite = Bu bağlantıyı arkadaşınıza gönderin. Açılınca oyun başlar.
web-copy-link = Bağlantıyı kopyala
web-copied = Kopyalandı
web-quick = Çevrimiçi hızlı maç
web-level = Bot { $number }/{ $count }: { $name }
web-clock = Saat
web-clock-none = Saatsiz
web-clock-turn = Hamle başına 30 saniye
web-clock-match = Kişi başı 10 dakika
web-links = Bu masanın bağlantıları
web-watch = Bu bağlantıya sahip olan herkes izleyebilir.
web-in-progress = Süren oyunlar
web-learn = Oynayarak öğrenin
web-how-to-move = Halkalı bir pula dokunun ya da onu sürükleyin. Sıranızı bitirmek için “{ action-play }” düğmesine basın. Pul toplamak için pula dokunun ya da onu kenardaki bölmeye sürükleyin. Pip, pullarınızın daha gideceği hane sayısıdır.

## The guided games

web-lesson-goal = Siz beyazsınız. Pullarınız 24. haneden evlerine, 6 ile 1 arasına gider. Başlamak için zar atın.
web-lesson-move = Her zar bir pulu oynatır. Her zar için halkalı pula dokunun, sonra “{ action-play }” düğmesine basın.
web-lesson-head = Baştan, yani 24. haneden, her sırada yalnız bir pul çıkabilir. Öbür zarı başka pulla oynayın.
web-lesson-closed = Tek bir rakip pul bile haneyi kapatır: 11’deki pul 9’a ya da 5’e gidemez. Ötekileri oynayın.
web-lesson-double = Çift zar dört kez oynanır. Dört hamleyi de yapın.
web-lesson-hit = Tek duran rakip pul kırılabilir. Üstüne gelirseniz bardan yeniden başlar.
web-lesson-enter = Pulunuz kırıldı, önce bardan girin. İki ya da daha çok rakip pul haneyi kapatır, 19 gibi.
web-lesson-end = Şimdi oyunun sonuna geçelim. Bütün pullarınız evde ve çoğu toplandı. Zar atın.
web-lesson-off = Bütün pullar evdeyken her zar kendi hanesinden bir pul toplar. 6 ve 5’teki pullara dokunun.
web-lesson-last = Fazla büyük zar en gerideki pulu toplar. Bütün pullarını ilk toplayan kazanır.
