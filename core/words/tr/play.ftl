### Turkish. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
action-cancel = Vazgeç
action-again = Yeniden dene
action-first = Başa
action-back = Geri
action-forward = İleri
action-last = Sona
action-flip = Tahtayı çevir
action-resign-for = { $margin ->
    [mars] Mars
    [gammon] Mars
    [backgammon] Katmerli mars
   *[single] Düz yenilgi
}: { points }

play-bar = kırık
play-off = toplama

side = { $named ->
    [yes] { $name }
   *[no] { $side ->
        [white] { side-white }
       *[black] { side-black }
    }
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

named-did-opening = { $white-name } { $white }, { $black-name } { $black } attı

winner = { $named ->
    [yes] { $name } kazandı
   *[no] { $winner ->
        [you] Kazandınız
        [opponent] Kaybettiniz
        [white] { side-white } kazandı
       *[black] { side-black } kazandı
    }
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
