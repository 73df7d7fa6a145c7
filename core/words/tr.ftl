### Turkish. Model-written, and not yet reviewed by a native speaker. en.ftl explains the keys.

side-white = Beyaz
side-black = Siyah
points = { $points } sayı

title-long-nardy = Uzun tavla
title-long-nardy-sport = Turnuva uzun tavlası
title-nard = Nerd
title-nardshir = Nerdşir
title-todas-tablas = Todas Tablas
title-backgammon = Modern tavla
title-takhteh = İran tavlası
title-tavla = Tavla
title-portes = Portes
title-plakoto = Plakoto
title-mahbusa = Hapis
title-fevga = Fevga
title-nackgammon = Nackgammon
title-hypergammon = Hypergammon
title-tavli = Tavli
summary-long-nardy = İki taraf da aynı yöne gider; tek pul bile haneyi kapatır
summary-long-nardy-sport = Açılış zarının oynandığı, küplü uzun tavla
summary-nard = Haneyi tam iki pulun kapattığı hapis oyunu; İran'ın oyunu için İran tavlasını seçin
summary-nardshir = 6. yüzyılın Fars oyunu; çift zar sıradan bir atıştır
summary-todas-tablas = X. Alfonso'nun kitabındaki oyun; bütün pullar tahtanın bir yanındadır
summary-backgammon = Katlama küpüyle oynanan modern oyun
summary-takhteh = İran'ın bugünkü oyunu: toplarken zar ziyan edilmeyen tavla
summary-tavla = Türk tavlası: küp yok, kendi evinde vur-kaç yok
summary-portes = Yunan tavlası: küp yok, sonraki oyuna kazanan başlar
summary-plakoto = Yunan hapis oyunu; başlangıçtaki son pulu, anayı, hapseden kazanır
summary-mahbusa = Mısır ve Levant'ın hapis oyunu: anayı hapseden hemen kazanır
summary-fevga = Yunan kapatma oyunu: önce bir pul rakibin başlangıcını geçmelidir
summary-nackgammon = Geride dört pulla, daha uzun süren modern tavla
summary-hypergammon = Üçer pulla, birkaç dakikada biten modern tavla
summary-tavli = Yunan maçı: sırayla Portes, Plakoto ve Fevga

how-goal = Pullarınızı 24. haneden 1. haneye doğru yürütün. Hepsi evinize, 6 ile 1 arasına girince toplayın. Bütün pullarını ilk toplayan kazanır.
how-dice = Her zar bir pulu yürütür; bir pul ikisini de sırayla oynayabilir.
how-doubles = Çift zar dört kez oynanır.
how-most = Zarın oynanabilen kadarını oynamak zorundasınız.
how-higher = Yalnız biri oynanabiliyorsa büyük zar oynanır.
how-all = Zarın tamamını oynayamazsanız sıranız yanar.
how-hit = İki veya daha çok rakip pul kapı olur. Açık pulu kırabilirsiniz: kırık pul oyuna girmeden başka pul oynanamaz.
how-block = İki taraf da aynı yöne gider. Tek rakip pul bile haneyi kapatır ve pul kırılmaz.
how-pin = Açık bir rakip pulun üstüne gelerek onu hapsedin: siz gidene kadar oynayamaz.
how-closed = İki veya daha çok rakip pul kapı olur.
how-closed-by-two = Tam iki rakip pul kapı olur; üç veya fazlası haneyi açık bırakır.
how-head = Baştan, yani 24. haneden, her elde yalnız bir pul çıkabilir.
how-first-doubles = İlk zar düse, dörtcihar veya düşeş ise iki pul çıkabilir.
how-first-any = İlk elde iki pul çıkabilir.
how-first-blocked = İlk çift zarı tek pul tam oynayamıyorsa iki pul çıkabilir.
how-runner = İlk pulunuz rakibin başlangıç hanesini geçmeden başka pul çıkamaz.
how-six = Önünde rakip pul yoksa art arda altı hane tutamazsınız.
how-six-fevga = Başlangıç çeyreğinizin altı hanesini birden tutamaz, bütün pulları tek hanede olan rakibi kapatamazsınız.
how-hit-and-run = Kendi evinizde kıran pul o el kaçamaz.
how-waste = Toplarken zar ziyan edilmez: toplanabilen pul toplanmalıdır.
how-unpinned = Bir pulunuz hapisken toplayamazsınız.
how-mother = Rakibin başlangıçtaki son pulunu, anayı, hapsederseniz kendi başlangıcınız boşalınca kazanırsınız.
how-mother-at-once = Rakibin başlangıçtaki son pulunu, anayı, hapsederseniz hemen kazanırsınız.
how-single = Oyun 1 sayıdır.
how-mars = Oyun 1 sayı, mars 2 sayıdır: kaybeden hiç pul toplamamıştır.
how-backgammon = Oyun 1 sayı, mars 2 sayıdır: kaybeden hiç pul toplamamıştır. Ayrıca kırığı veya kendi 19 ile 24 arasında pulu varsa katmerli mars olur ve 3 sayıdır.
how-quadrants = Kazanan, rakibin kalan her pulu için 1 ile 4 arası sayı alır: evden ne kadar uzaksa o kadar çok.
how-cube = Zar atmadan önce oyunu katlamayı önerebilirsiniz. Rakip ya kabul eder ve küp ona geçer, ya da çekilip oyunu kaybeder.

level-random = Rastgele
level-novice = Acemi
level-casual = Keyfine
level-beginner = Çırak
level-intermediate = Orta
level-advanced = İleri
level-expert = Uzman
level-master = Usta

action-opening = Başlama zarı
action-roll = Zar at
action-play = Tamam
action-undo = Geri al
action-double = Katla
action-take = Kabul
action-drop = Çekil
action-beaver = Kunduz
action-resign = Pes et
action-accept = Kabul
action-decline = Reddet
action-forfeit = Oyunu bırak
action-abandon = Masadan kalk

side = { $side ->
    [white] { side-white }
   *[black] { side-black }
}
did-opening = Beyaz { $white }, Siyah { $black } attı
did-roll = { side } { $dice } attı
did-play = { side } { $play } oynadı
did-pass = { side } gele attı
did-double = { side } katladı
did-take = { side } katlamayı kabul etti
did-drop = { side } çekildi
did-beaver = { side } kunduz dedi
did-resign = { side } { points } vererek pes etmeyi öneriyor
did-accept = { side } kabul etti
did-decline = { side } reddetti
did-forfeit = { side } oyunu bıraktı
did-abandon = { side } masadan kalktı
did-timeout = { side } süresini doldurdu
did-concede = { did-resign }

winner = { $winner ->
    [you] Kazandınız
    [opponent] Kaybettiniz
    [white] Beyaz kazandı
   *[black] Siyah kazandı
}
result-borne-off = { $margin ->
    [mars] Mars! { winner }
    [gammon] Mars! { winner }
    [backgammon] Katmerli mars! { winner }
   *[single] { winner }
}: { points }
result-mother = Ana hapsedildi. { winner }: { points }
result-dropped = Katlama kabul edilmedi. { winner }: { points }
result-resigned = Pes edildi. { winner }: { points }
result-forfeited = Oyun bırakıldı. { winner }: { points }
result-abandoned = Masadan kalkıldı. { winner }: { points }
result-timed-out = Süre doldu. { winner }: { points }
result-draw = Oyun berabere
result-match = Maç bitti. { winner }

refusal-other = Bu şimdi yapılamaz
refusal-no-man = Orada pulunuz yok
refusal-no-such-die = Kalan zarlarla bu hamle yapılamaz
refusal-point-closed = { $target }. hane kapalı
refusal-head-rule = Bu el baştan başka pul çıkamaz
refusal-forbidden-block = Bütün rakip pullar gerideyken art arda altı hane tutamazsınız
refusal-bar-first = Önce kırık pulunuzu girin
refusal-pinned = { $point }. hanedeki pul hapis
refusal-not-all-home = Toplamadan önce bütün pulları eve getirin
refusal-not-rearmost = Daha geride pul varken { $die } ile { $point }. haneden toplanamaz
refusal-must-use-both-dice = Zarın oynanabilen kadarını oynamalısınız
refusal-higher-die = Yalnız bir zar oynanabiliyor; büyüğünü oynayın
refusal-turn-lost = Zarın tamamı oynanamıyor, sıra yandı
refusal-ambiguous = Oraya iki yol var: zarları tek tek oynayın
refusal-wrong-position = Bu hamle başka bir konum için
refusal-no-cube = Bu oyunda küp yok
refusal-first-turn = İlk elde katlanamaz
refusal-cube-not-owned = Küp rakipte
refusal-cube-at-most = Küp en çok { $limit } olabilir
refusal-crawford = Crawford oyununda katlanamaz
refusal-no-beavers = Burada kunduz yok
refusal-resignation-size = Burada 1 ile { $limit } arası sayıyla pes edilir
refusal-own-dice = Bu oyun zarı kendisi atar
refusal-dice-mismatch = Zarlar söz verilenlerle aynı değil
refusal-wrong-game = Bu, maçın sıradaki oyunu değil
refusal-hit-and-run = Kendi evinde vur-kaç yapılamaz
refusal-waste = { $point }. hanedeki pul toplanabiliyor, toplanmalı
refusal-runner = Önce ilk pulunuz rakibin başlangıç hanesini geçmeli
refusal-pinned-at-home = Bir pulunuz hapisken toplayamazsınız
refusal-starting-quarter = Başlangıç çeyreğinin altı hanesini birden tutamazsınız
refusal-shut-in = Rakibe bir çıkış bırakmalısınız
refusal-wrong-phase = { $phase ->
    [opening] Önce başlama zarını atın
    [roll] Önce zar atın
    [move] Önce zarı oynayın
   *[other] Önce öneri yanıtlanmalı
}
refusal-wrong-side = Sıra sizde değil
refusal-game-over = Oyun bitti
refusal-match-over = Maç bitti
refusal-nothing-to-undo = Geri alınacak bir şey yok
refusal-no-secret = Bu oyun kendi zarını atamaz
refusal-too-many = Sınıra ulaşıldı
refusal-false-host = Sunucu dürüst oyun kurallarını çiğnedi
refusal-out-of-date = Oyun ilerledi; yeniden deneyin
refusal-spectator = İzleyicisiniz, oynayamazsınız
refusal-no-table = Bu bağlantıda masa yok
refusal-unauthorized = Bu masaya oturmak için yeniden giriş yapın
refusal-bad-play = Hamle okunamadı; şöyle yazın: 24/18 13/8
refusal-bad-action = Bu oyunda böyle bir eylem yok
refusal-bad-save = Kayıtlı oyun açılamıyor
refusal-newer-version = Bu, oyunun daha yeni bir sürümünden

board-no-move = Gele: bu zarla hamle yok
board-you = Siz
board-bot = Bilgisayar: { $level }
board-pips = { $pips } pip kaldı
board-match = { $length } sayılık maç
board-crawford = Crawford oyunu: katlama yok
board-your-turn = Sıra sizde
board-turn-of = Sıra: { side }
board-thinking = Düşünüyor…
board-tap = Pula ya da gideceği haneye dokunun veya pulu sürükleyin
board-chance = Kazanma şansı: %{ $percent }
board-no-double = Katlamayın
menu-title = Menü
menu-choose-game = Bir oyun seçin
menu-play = Oyna
menu-continue = Devam et
menu-back = Geri
menu-new-game = Yeni oyun
menu-next-game = Sonraki oyun
menu-how-to-play = Nasıl oynanır
menu-hint = İpucu
menu-take-back = Hamleyi geri al
menu-really-resign = Emin misiniz?
menu-opponent = Rakip
menu-friend = Yanınızdaki arkadaş
menu-side = Renginiz
menu-length = Maç uzunluğu
menu-endless = Sınırsız
menu-settings = Ayarlar
menu-language = Dil
menu-skin = Tahta
menu-skin-walnut = Ceviz
menu-skin-midnight = Gece
menu-sound = Ses
menu-one-tap = Tek dokunuşla oyna
menu-auto-roll = Zarı benim için at
menu-auto-forced = Zorunlu hamleleri oyna
menu-auto-bear-off = Pulları benim için topla
menu-copy-record = Kaydı kopyala
menu-copied = Kayıt panoya kopyalandı
menu-not-saved = Oyun kaydedilemedi
menu-join = Çevrimiçi
menu-link = Yerinizin bağlantısını yapıştırın
menu-bad-link = Bu bir masa bağlantısı değil
menu-seat-taken = Yeriniz başka bir cihazda açıldı
menu-really-leave = Masadan kalkıp yenilmiş sayılacak mısınız?
board-connecting = Bağlanıyor…
board-waiting = Diğer oyuncu bekleniyor
board-other-device = Yerinize başka bir cihazdan oynandı. Siz değilseniz bu masaya güvenmeyin

terminal-against = { $white } - { $black }
terminal-match = Maç: { $games }
terminal-game = { $number }. oyun
terminal-move = Pullarınızı 24'ten 1'e yürütün, hepsi 6 ile 1 arasına gelince toplayın.
terminal-type = 24/18 13/8 gibi bir hamle yazın; ? hamleleri, help komutları gösterir.
terminal-leader = { side } son oyunu kazandı ve başlıyor.
terminal-next = Sonraki oyun için Enter
terminal-match-won = { side } maçı kazandı.
terminal-standing = { $points } sayılık maç: { side-white } { $white }, { side-black } { $black }.
terminal-money = Sınırsız oyun: { side-white } { $white }, { side-black } { $black }.
terminal-cube-middle = Küp { $value }, ortada.
terminal-cube-owned = Küp { $value }, sahibi { side }.
terminal-you = siz
terminal-tally = { $pips } pip, { $off } toplandı
terminal-bar = { $men } kırık
terminal-opening = Başlama zarı: { side-white } { $white }, { side-black } { $black }.
terminal-tie = Eşit.
terminal-leads = { side } başlıyor.
terminal-pass = { side } { $dice } attı: gele.
terminal-play = { side } { $dice } attı ve { $play } oynadı.
terminal-ask-resign = { side }, { points }: kabul (accept) mü, ret (decline) mi?
terminal-ask-take = { side }, küp { $value }: kabul (take) mü, çekilme (drop) mi?
terminal-ask-beaver = { side }, küp { $value }: kabul (take), çekilme (drop) ya da kunduz (beaver)?
terminal-ask-roll = { side }, zar (Enter) mı, katlama (double) mı?
terminal-ask-play = { side } { $dice } oynayacak
terminal-ask-forced = ({ $play } için Enter)
terminal-no = { $cause }.
terminal-how = Hamleler için ?, komutlar için help yazın.
terminal-took-back = { $play } geri alındı.
terminal-advice = Bilgisayarın önerisi: { $action }.
terminal-saved = Kaydedildi. Devam etmek için şunlarla başlatın: { $flags }
terminal-not-saved = Kaydedilemedi: { $cause }.
terminal-rules = { $title } ({ $options })
terminal-help-play = hamle yap; ayrıca 24/13, 13/8(2), bar/22, 6/off
terminal-help-plays = hamleleri listele; sonra numarası o hamleyi oynar
terminal-help-hint = en iyi hamleler ya da küp önerisi
terminal-help-enter = zar at ya da tek hamleyi oyna
terminal-help-undo = son hamleni geri al; zar aynı kalır
terminal-help-double = zardan önce katla; yanıt: take, drop ya da beaver
terminal-help-resign = N çarpı küp sayıyla pes etmeyi öner; yanıt: accept ya da decline
terminal-help-board = tahtayı yeniden çiz
terminal-help-history = oyunun akışını listele
terminal-help-position = konumu metin olarak yaz
terminal-help-save = kaydet ve devam et; save --force FILE başka türden dosyanın üstüne yazar
terminal-help-quit = çık; Ctrl-C ve Ctrl-D gibi
terminal-help-rules = bu oyunun kuralları
