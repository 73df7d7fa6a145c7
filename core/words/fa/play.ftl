### Persian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

action-opening = تاس شروع
action-roll = تاس بریز
action-play = تمام
action-undo = برگردان
action-double = داو
action-take = قبول
action-drop = واگذار
action-beaver = بیور
action-resign = تسلیم
action-accept = قبول
action-decline = رد
action-forfeit = ترک بازی
action-abandon = ترک میز
action-cancel = انصراف
action-again = دوباره
action-first = آغاز
action-back = قبلی
action-forward = بعدی
action-last = پایان
action-flip = چرخاندن تخته
action-resign-for = { $margin ->
    [mars] مارس
    [gammon] مارس
    [backgammon] مارس سه‌امتیازی
   *[single] باخت ساده
}: { points }

play-bar = بار
play-off = بیرون

side = { $named ->
    [yes] { $name }
   *[no] { $side ->
        [white] { side-white }
       *[black] { side-black }
    }
}

did-opening = سفید { $white } آورد و سیاه { $black }
did-roll = { side } { $dice } آورد
did-play = { side } { $play } بازی کرد
did-pass = { side } حرکتی ندارد
did-double = { side } داو داد
did-take = { side } داو را پذیرفت
did-drop = { side } واگذار کرد
did-beaver = { side } بیور کرد
did-resign = { side } پیشنهاد تسلیم با { points } می‌دهد
did-accept = { side } پذیرفت
did-decline = { side } نپذیرفت
did-forfeit = { side } بازی را ترک کرد
did-abandon = { side } میز را ترک کرد
did-timeout = وقت { side } تمام شد
did-concede = { did-resign }

named-did-opening = { $white-name } { $white } آورد و { $black-name } { $black }

winner = { $named ->
    [yes] { $name } برد
   *[no] { $winner ->
        [you] شما بردید
        [opponent] شما باختید
        [white] { side-white } برد
       *[black] { side-black } برد
    }
}

result-borne-off = { $margin ->
    [mars] مارس! { winner }
    [gammon] مارس! { winner }
    [backgammon] مارس سه‌امتیازی! { winner }
   *[single] { winner }
}: { points }
result-mother = مادر حبس شد. { winner }: { points }
result-dropped = داو پذیرفته نشد. { winner }: { points }
result-resigned = با تسلیم، { winner }: { points }
result-forfeited = با ترک بازی، { winner }: { points }
result-abandoned = با ترک میز، { winner }: { points }
result-timed-out = با پایان وقت، { winner }: { points }
result-draw = بازی مساوی شد
result-match = پایان مسابقه: { winner }
