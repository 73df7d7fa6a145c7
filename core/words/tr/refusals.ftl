### Turkish. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
refusal-bad-play = Hamle okunamadı; şöyle yazın: 24/18 13/8
refusal-bad-action = Bu oyunda böyle bir eylem yok
refusal-bad-save = Kayıtlı oyun açılamıyor
refusal-newer-version = Bu, oyunun daha yeni bir sürümünden
refusal-not-in-lesson = Başka bir hamle deneyin
refusal-unauthorized = Bu masaya oturmak için yeniden giriş yapın
