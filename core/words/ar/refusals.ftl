### Arabic. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
refusal-bad-play = تعذرت قراءة الحركة؛ اكتب الخانتين وبينهما خط مائل، مثل 24/18
refusal-bad-action = لا يوجد هذا الفعل في اللعبة
refusal-bad-save = تعذّر فتح اللعبة المحفوظة
refusal-newer-version = هذا من إصدار أحدث من اللعبة
refusal-not-in-lesson = جرّب حركة أخرى
refusal-unauthorized = سجّل الدخول من جديد للجلوس إلى هذه الطاولة
