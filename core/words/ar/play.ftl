### Arabic. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

action-opening = رمية البداية
action-roll = ارمِ الزهر
action-play = تم
action-undo = تراجع
action-double = ضاعف
action-take = اقبل
action-drop = انسحب
action-beaver = بيفر
action-resign = استسلم
action-accept = اقبل
action-decline = ارفض
action-forfeit = اترك اللعب
action-abandon = غادر
action-cancel = إلغاء
action-again = حاول مجددًا
action-first = البداية
action-back = السابق
action-forward = التالي
action-last = النهاية
action-flip = اقلب الطاولة
action-resign-for = { $margin ->
    [mars] مرس
    [gammon] مرس
    [backgammon] مرس ثلاثي
   *[single] خسارة عادية
}: { points }

play-bar = البار
play-off = خارج

side = { $named ->
    [yes] { $name }
   *[no] { $side ->
        [white] { side-white }
       *[black] { side-black }
    }
}

did-opening = رمى الأبيض { $white } والأسود { $black }
did-roll = { side } يرمي { $dice }
did-play = { side } يلعب { $play }
did-pass = { side } لا يستطيع الحركة
did-double = { side } يضاعف
did-take = { side } يقبل المضاعفة
did-drop = { side } ينسحب
did-beaver = { side } يرد المضاعفة
did-resign = { side } يعرض الاستسلام: { points }
did-accept = { side } يقبل
did-decline = { side } يرفض
did-forfeit = { side } يترك اللعب
did-abandon = { side } يغادر
did-timeout = نفد وقت { side }
did-concede = { did-resign }

named-did-opening = { $white-name }: { $white }، { $black-name }: { $black }
named-did-roll = { $name }: رمية { $dice }
named-did-play = { $name }: حركة { $play }
named-did-pass = { $name }: لا حركة ممكنة
named-did-double = { $name }: مضاعفة
named-did-take = { $name }: قبول المضاعفة
named-did-drop = { $name }: انسحاب
named-did-beaver = { $name }: رد المضاعفة
named-did-resign = { $name }: عرض استسلام: { points }
named-did-accept = { $name }: قبول
named-did-decline = { $name }: رفض
named-did-forfeit = { $name }: ترك اللعب
named-did-abandon = { $name }: مغادرة
named-did-timeout = { $name }: نفد الوقت
named-did-concede = { named-did-resign }

winner = { $named ->
    [yes] الفوز لـ{ $name }
   *[no] { $winner ->
        [you] فزتَ
        [opponent] خسرتَ
        [white] فاز { side-white }
       *[black] فاز { side-black }
    }
}

result-borne-off = { $margin ->
    [mars] { winner } بمرس
    [gammon] { winner } بمرس
    [backgammon] { winner } بمرس ثلاثي
   *[single] { winner }
}: { points }
result-mother = { winner } بحبس الأم: { points }
result-dropped = { winner } برفض المضاعفة: { points }
result-resigned = { winner } بالاستسلام: { points }
result-forfeited = { winner } بترك اللعب: { points }
result-abandoned = { winner } بالمغادرة: { points }
result-timed-out = { winner } بنفاد الوقت: { points }
result-draw = تعادل
result-match = { winner } في المباراة
