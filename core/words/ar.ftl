### Arabic. Model-written, and not yet reviewed by a native speaker. en.ftl explains the keys.

side-white = الأبيض
side-black = الأسود
points = { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
}

title-long-nardy = النرد الطويل
title-long-nardy-sport = النرد الطويل الرياضي
title-nard = النرد
title-nardshir = النردشير
title-todas-tablas = توداس تابلاس
title-backgammon = باكغمون
title-takhteh = تخته نرد
title-tavla = الطاولة التركية
title-portes = بورتس
title-plakoto = بلاكوتو
title-mahbusa = المحبوسة
title-fevga = فيفغا
title-nackgammon = ناكغمون
title-hypergammon = هايبرغمون
title-tavli = تافلي
summary-long-nardy = يسير الطرفان في اتجاه واحد، وحجر واحد يغلق الخانة
summary-long-nardy-sport = النرد الطويل بمكعب المضاعفة، وتُلعب فيه رمية البداية
summary-nard = لعبة حبس يغلق الخانة فيها حجران بالضبط؛ لنرد إيران اختر تخته نرد
summary-nardshir = اللعبة الفارسية من القرن السادس؛ الرمية المزدوجة فيها رمية عادية
summary-todas-tablas = لعبة كتاب ألفونسو العاشر، وكل الأحجار في جهة واحدة من الطاولة
summary-backgammon = الإفرنجية الحديثة، بمكعب المضاعفة
summary-takhteh = نرد إيران اليوم: طاولة لا يُهدر فيها الزهر عند الأكل
summary-tavla = لعبة تركيا: بلا مكعب، والحجر الذي يضرب في بيته يبقى مكانه
summary-portes = إفرنجية اليونان: بلا مكعب، والفائز يبدأ الجولة التالية
summary-plakoto = محبوسة اليونان؛ من يحبس الأم، آخر حجر في خانة البداية، يفوز
summary-mahbusa = لعبة مصر والشام: حبس الأم فوز فوري
summary-fevga = لعبة السد اليونانية: يجب أن يتجاوز حجر بداية الخصم قبل أن تتبعه البقية
summary-nackgammon = باكغمون بأربعة أحجار في الخلف، لمعركة أطول
summary-hypergammon = باكغمون بثلاثة أحجار لكل طرف، تنتهي في دقائق
summary-tavli = مباراة اليونان: بورتس وبلاكوتو وفيفغا بالتناوب

how-goal = حرّك أحجارك من الخانة 24 نحو الخانة 1. حين تصل كلها إلى بيتك، الخانات من 6 إلى 1، كُلها (أخرجها من الطاولة). يفوز من يُخرج أحجاره أولًا.
how-dice = كل زهر يحرّك حجرًا، ويجوز لحجر واحد أن يلعب الاثنين تباعًا.
how-doubles = الرمية المزدوجة تُلعب أربع مرات.
how-most = يجب أن تلعب أكبر قدر ممكن من الرمية.
how-higher = إن أمكن لعب زهر واحد فقط فالأكبر.
how-all = إن لم تستطع لعب الرمية كلها ضاع دورك.
how-hit = حجران أو أكثر للخصم يغلقان الخانة. الحجر المكشوف يُضرب، ويجب أن يدخل من جديد قبل تحريك غيره.
how-block = يسير الطرفان في اتجاه واحد. حجر واحد للخصم يغلق الخانة، ولا ضرب في اللعبة.
how-pin = انزل على حجر مكشوف للخصم لتحبسه: لا يتحرك حتى تغادر.
how-closed = حجران أو أكثر للخصم يغلقان الخانة.
how-closed-by-two = حجران بالضبط يغلقان الخانة، وثلاثة أو أكثر تتركها مفتوحة.
how-head = لا يغادر الرأس، أي الخانة 24، إلا حجر واحد في الدور.
how-first-doubles = إن كانت الرمية الأولى دوسة أو درجي أو دُش جاز حجران.
how-first-any = في الدور الأول يجوز حجران.
how-first-blocked = إن لم يستطع حجر واحد لعب الرمية المزدوجة الأولى كاملة جاز حجران.
how-runner = يجب أن يتجاوز حجرك الأول خانة بداية الخصم قبل أن ينطلق غيره.
how-six = لا يجوز سد ست خانات متتالية ما لم يكن أمامها حجر للخصم.
how-six-fevga = لا يجوز شغل خانات ربع البداية الست كلها، ولا حصار خصم كل أحجاره في خانة واحدة.
how-hit-and-run = الحجر الذي يضرب في بيتك لا يهرب في الدور نفسه.
how-waste = لا يُهدر الزهر عند الأكل: الحجر الذي يمكن إخراجه يجب إخراجه.
how-unpinned = لا تأكل ما دام لك حجر محبوس.
how-mother = احبس الأم، آخر حجر في خانة بداية الخصم، فتفوز حالما تفرغ خانة بدايتك.
how-mother-at-once = احبس الأم، آخر حجر في خانة بداية الخصم، فتفوز فورًا.
how-single = الفوز بنقطة واحدة.
how-mars = الفوز بنقطة، والمرس بنقطتين: حين لا يُخرج الخاسر أي حجر.
how-backgammon = الفوز بنقطة، والمرس بنقطتين: حين لا يُخرج الخاسر أي حجر. وبثلاث إن بقي له أيضًا حجر مضروب أو في خاناته من 19 إلى 24.
how-quadrants = ينال الفائز من 1 إلى 4 نقاط عن كل حجر بقي للخاسر: كلما بعُد عن البيت زادت.
how-cube = قبل الرمي يمكنك عرض مضاعفة الرهان. يقبل الخصم فيصير المكعب له، أو ينسحب فيخسر الجولة.

level-random = عشوائي
level-novice = مستجد
level-casual = هاوٍ
level-beginner = مبتدئ
level-intermediate = متوسط
level-advanced = متقدم
level-expert = خبير
level-master = أستاذ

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

side = { $side ->
    [white] { side-white }
   *[black] { side-black }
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

winner = { $winner ->
    [you] فزتَ
    [opponent] خسرتَ
    [white] فاز الأبيض
   *[black] فاز الأسود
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

refusal-other = لا يمكن ذلك الآن
refusal-no-man = ليس لك حجر هناك
refusal-no-such-die = لا زهر متبقٍّ يلعب هذه الحركة
refusal-point-closed = الخانة { $target } مغلقة
refusal-head-rule = لا يغادر الرأس حجر آخر في هذا الدور
refusal-forbidden-block = لا يجوز سد ست خانات متتالية وكل أحجار الخصم خلفها
refusal-bar-first = أدخل حجرك المضروب أولًا
refusal-pinned = الحجر في الخانة { $point } محبوس
refusal-not-all-home = أدخل كل أحجارك البيت قبل الأكل
refusal-not-rearmost = لا يُخرج { $die } حجرًا من الخانة { $point } وهناك حجر أبعد
refusal-must-use-both-dice = يجب أن تلعب أكبر قدر ممكن من الرمية
refusal-higher-die = يمكن لعب زهر واحد فقط، فالعب الأكبر
refusal-turn-lost = لا يمكن لعب الرمية كاملة، فضاع الدور
refusal-ambiguous = هناك طريقان: العب كل زهر وحده
refusal-wrong-position = هذه الحركة لوضع آخر
refusal-no-cube = هذه اللعبة بلا مكعب
refusal-first-turn = لا مضاعفة في الدور الأول
refusal-cube-not-owned = المكعب مع خصمك
refusal-cube-at-most = لا يتجاوز المكعب { $limit }
refusal-crawford = لا مضاعفة في جولة كروفورد
refusal-no-beavers = رد المضاعفة غير مسموح هنا
refusal-resignation-size = الاستسلام هنا من 1 إلى { $limit }
refusal-own-dice = هذه اللعبة ترمي الزهر بنفسها
refusal-dice-mismatch = الزهر لا يطابق ما تم التعهد به
refusal-wrong-game = هذه ليست الجولة التالية في المباراة
refusal-hit-and-run = الحجر الذي ضرب في بيته يبقى مكانه هذا الدور
refusal-waste = يمكن إخراج حجر الخانة { $point }، فيجب إخراجه
refusal-runner = يجب أن يتجاوز حجرك الأول بداية الخصم أولًا
refusal-pinned-at-home = لا تأكل ما دام لك حجر محبوس
refusal-starting-quarter = لا يجوز شغل خانات ربع البداية الست كلها
refusal-shut-in = يجب أن تترك للخصم مخرجًا
refusal-wrong-phase = { $phase ->
    [opening] ارمِ رمية البداية أولًا
    [roll] ارمِ الزهر أولًا
    [move] العب الرمية أولًا
   *[other] يجب الرد على العرض أولًا
}
refusal-wrong-side = ليس دورك
refusal-game-over = انتهت الجولة
refusal-match-over = انتهت المباراة
refusal-nothing-to-undo = لا شيء للتراجع عنه
refusal-no-secret = لا تستطيع هذه الجولة رمي الزهر بنفسها
refusal-too-many = تم بلوغ الحد
refusal-false-host = خالف المضيف قواعد اللعب النزيه
refusal-out-of-date = تقدمت اللعبة؛ حاول مجددًا
refusal-spectator = أنت متفرج ولا يمكنك اللعب
refusal-no-table = لا طاولة في هذا الرابط
refusal-unauthorized = سجّل الدخول من جديد للجلوس إلى هذه الطاولة
refusal-bad-play = تعذرت قراءة الحركة؛ اكتب الخانتين وبينهما خط مائل، مثل 24/18
refusal-bad-action = لا يوجد هذا الفعل في اللعبة
refusal-bad-save = تعذّر فتح اللعبة المحفوظة
refusal-newer-version = هذا من إصدار أحدث من اللعبة

board-no-move = لا حركة بهذه الرمية
board-you = أنت
board-bot = الحاسوب: { $level }
board-pips = الخطوات الباقية: { $pips }
board-match = مباراة حتى { $length }
board-crawford = جولة كروفورد: بلا مضاعفة
board-your-turn = دورك
board-turn-of = دور { side }
board-thinking = يفكر…
board-tap = المس الحجر أو الخانة التي يقصدها، أو اسحبه
board-chance = فرصة الفوز: { $percent }٪
board-no-double = لا تضاعف
menu-title = القائمة
menu-choose-game = اختر لعبة
menu-play = العب
menu-continue = تابع
menu-back = رجوع
menu-new-game = لعبة جديدة
menu-next-game = الجولة التالية
menu-how-to-play = طريقة اللعب
menu-hint = تلميح
menu-take-back = استرجع الحركة
menu-really-resign = أتستسلم حقًا؟
menu-opponent = الخصم
menu-friend = صديق بجانبك
menu-side = لونك
menu-length = طول المباراة
menu-endless = بلا حد
menu-settings = الإعدادات
menu-language = اللغة
menu-skin = الطاولة
menu-skin-walnut = خشب الجوز
menu-skin-midnight = منتصف الليل
menu-sound = الصوت
menu-one-tap = الحركة بلمسة واحدة
menu-auto-roll = رمي تلقائي
menu-auto-forced = لعب الحركات الإجبارية تلقائيًا
menu-auto-bear-off = أكل تلقائي
menu-copy-record = انسخ السجل
menu-copied = نُسخ السجل
menu-not-saved = تعذر حفظ اللعبة
menu-join = عبر الشبكة
menu-link = الصق رابط مقعدك
menu-bad-link = هذا ليس رابط طاولة
menu-seat-taken = فُتح مقعدك على جهاز آخر
menu-really-leave = هل تغادر الطاولة وتخسر؟
board-connecting = جارٍ الاتصال…
board-waiting = في انتظار اللاعب الآخر
board-other-device = لُعب من مقعدك على جهاز آخر. إن لم تكن أنت فلا تثق بهذه الطاولة

terminal-against = { $white } ضد { $black }
terminal-match = مباراة { $games }
terminal-game = الجولة { $number }
terminal-move = حرّك أحجارك من 24 نحو 1، وأخرجها حين تصير كلها بين 6 و1.
terminal-type = اكتب حركة مثل 24/18، أو ? للحركات الممكنة، أو help للأوامر.
terminal-leader = فاز { side } بالجولة السابقة وهو يبدأ.
terminal-next = اضغط Enter للجولة التالية
terminal-match-won = فاز { side } بالمباراة.
terminal-standing = مباراة حتى { $points }: { side-white } { $white }، { side-black } { $black }.
terminal-money = لعب بلا حد: { side-white } { $white }، { side-black } { $black }.
terminal-cube-middle = المكعب { $value }، في الوسط.
terminal-cube-owned = المكعب { $value }، مع { side }.
terminal-you = أنت
terminal-tally = الخطوات: { $pips }، المأكول: { $off }
terminal-bar = المضروب: { $men }
terminal-opening = رمية البداية: { side-white } { $white }، { side-black } { $black }.
terminal-tie = تعادل.
terminal-leads = يبدأ { side }.
terminal-pass = رمى { side } { $dice } ولا حركة له.
terminal-play = رمى { side } { $dice } ولعب { $play }.
terminal-ask-resign = { side }، { points }: قبول (accept) أم رفض (decline)؟
terminal-ask-take = { side }، المكعب { $value }: قبول (take) أم انسحاب (drop)؟
terminal-ask-beaver = { side }، المكعب { $value }: قبول (take) أم انسحاب (drop) أم بيفر (beaver)؟
terminal-ask-roll = { side }، رمي (Enter) أم مضاعفة (double)؟
terminal-ask-play = دور { side } برمية { $dice }
terminal-ask-forced = (Enter للعب { $play })
terminal-no = { $cause }.
terminal-how = اكتب ? للحركات الممكنة، أو help للأوامر.
terminal-took-back = تم التراجع عن { $play }.
terminal-advice = نصيحة الحاسوب: { $action }.
terminal-saved = تم الحفظ. للمتابعة لاحقًا شغّل مع { $flags }
terminal-not-saved = لم يُحفظ: { $cause }.
terminal-rules = { $title } مع { $options }
terminal-help-play = العب حركة؛ وأيضًا 24/13, 13/8(2), bar/22, 6/off
terminal-help-plays = اعرض الحركات الممكنة؛ ثم اكتب رقم إحداها
terminal-help-hint = أفضل الحركات أو نصيحة عن المكعب
terminal-help-enter = ارمِ أو العب الحركة الوحيدة
terminal-help-undo = تراجع عن حركتك الأخيرة بالزهر نفسه
terminal-help-double = ضاعف قبل الرمي؛ الرد: take أو drop أو beaver
terminal-help-resign = اعرض الاستسلام بعدد N مضروبًا في المكعب؛ الرد: accept أو decline
terminal-help-board = ارسم الطاولة من جديد
terminal-help-history = اعرض سير اللعبة
terminal-help-position = اكتب الوضع نصًا
terminal-help-save = احفظ وتابع؛ save --force FILE يستبدل ملفًا من نوع آخر
terminal-help-quit = اخرج، مثل Ctrl-C وCtrl-D
terminal-help-rules = قواعد هذه اللعبة
