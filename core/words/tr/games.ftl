### Turkish. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
level-grandmaster = Büyükusta
