### Russian. Model-written, and not yet reviewed by a native speaker. en.ftl explains the keys.

side-white = Белые
side-black = Чёрные
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}

title-long-nardy = Длинные нарды
title-long-nardy-sport = Спортивные длинные нарды
title-nard = Нард
title-nardshir = Нардшир
title-todas-tablas = Тодас таблас
title-backgammon = Короткие нарды
title-takhteh = Тахте
title-tavla = Тавла
title-portes = Портес
title-plakoto = Плакото
title-mahbusa = Махбуса
title-fevga = Февга
title-nackgammon = Накгэммон
title-hypergammon = Гипергэммон
title-tavli = Тавли
summary-long-nardy = Оба игрока идут с головы в одну сторону; пункт закрывает даже одна шашка
summary-long-nardy-sport = Длинные нарды с кубом; первый ход делают стартовым броском
summary-nard = Игра с запиранием: пункт закрывают ровно две шашки. Иранские нарды — это тахте
summary-nardshir = Персидская игра шестого века с боем шашек; куш — обычный бросок
summary-todas-tablas = Игра из книги Альфонсо Мудрого: все шашки стоят на одной стороне доски
summary-backgammon = Современная игра с боем шашек и кубом удвоения
summary-takhteh = Нарды сегодняшнего Ирана: тавла, где при выбросе нельзя терять очки
summary-tavla = Турецкая игра без куба: шашка, побившая в своём доме, остаётся на месте
summary-portes = Греческая игра с боем шашек, без куба; следующую партию начинает победитель
summary-plakoto = Греческая игра с запиранием: кто запер «маму», последнюю шашку на старте, тот выиграл
summary-mahbusa = Игра Египта и Леванта: плакото, где запертая «мама» сразу решает партию
summary-fevga = Греческая игра с заслонами: сначала одна шашка должна пройти голову соперника
summary-nackgammon = Короткие нарды с четырьмя задними шашками: борьба идёт дольше
summary-hypergammon = Короткие нарды по три шашки у каждого, на несколько минут
summary-tavli = Греческий матч: портес, плакото и февга по очереди

how-goal = Ведите шашки от пункта 24 к пункту 1. Когда все они в доме, на пунктах с 6 по 1, выбрасывайте их с доски. Побеждает тот, кто первым выбросит все.
how-dice = Каждый зар двигает одну шашку; одной шашкой можно сыграть оба по очереди.
how-doubles = Куш играется четыре раза.
how-most = Ход нужно сделать как можно полнее.
how-higher = Если можно сыграть только один зар, играют старший.
how-all = Если бросок нельзя сыграть целиком, ход пропадает.
how-hit = Две и более шашки соперника закрывают пункт. Одиночную можно побить: она идёт на бар и должна войти в игру раньше любого другого хода.
how-block = Оба игрока идут в одну сторону. Пункт закрывает даже одна шашка соперника, и шашки не бьют.
how-pin = Встаньте на одиночную шашку соперника, и она заперта, пока вы не уйдёте.
how-closed = Две и более шашки соперника закрывают пункт.
how-closed-by-two = Пункт закрывают ровно две шашки соперника; при трёх и более он открыт.
how-head = С головы, вашего пункта 24, за ход можно снять только одну шашку.
how-first-doubles = Если первым броском выпало 3-3, 4-4 или 6-6, можно снять две.
how-first-any = Первым ходом можно снять две.
how-first-blocked = Если первый куш нельзя сыграть одной шашкой, можно снять две.
how-runner = Первая шашка должна пройти голову соперника, и только потом выходят остальные.
how-six = Нельзя ставить заслон из шести пунктов подряд, если впереди него нет шашки соперника.
how-six-fevga = Нельзя занимать все шесть пунктов своей стартовой четверти и запирать соперника, чьи шашки стоят на одном пункте.
how-hit-and-run = Шашка, побившая в вашем доме, в этот ход дальше не идёт.
how-waste = При выбросе нельзя терять очки: если шашку можно выбросить, её выбрасывают.
how-unpinned = Пока ваша шашка заперта, выбрасывать нельзя.
how-mother = Заприте «маму», последнюю шашку на старте соперника, и вы победите, как только освободите свой старт.
how-mother-at-once = Заприте «маму», последнюю шашку на старте соперника, и вы сразу победите.
how-single = Победа даёт 1 очко.
how-mars = Победа даёт 1 очко, а марс — 2: соперник не выбросил ни одной шашки.
how-backgammon = Победа даёт 1 очко, а марс — 2: соперник не выбросил ни одной шашки. Кокс даёт 3: у него к тому же осталась шашка на баре или на его пунктах с 19 по 24.
how-quadrants = Победитель получает от 1 до 4 очков за каждую оставшуюся шашку соперника: чем дальше от дома, тем больше.
how-cube = Перед броском можно предложить удвоить ставку. Соперник принимает, и тогда удваивать может только он, или сдаёт партию.

level-random = Наугад
level-novice = Новичок
level-casual = Любитель
level-beginner = Ученик
level-intermediate = Опытный
level-advanced = Сильный
level-expert = Эксперт
level-master = Мастер

action-opening = Разыграть ход
action-roll = Бросить
action-play = Готово
action-undo = Отменить
action-double = Удвоить
action-take = Принять
action-drop = Пас
action-beaver = Бивер
action-resign = Сдаться
action-accept = Принять
action-decline = Отказать
action-forfeit = Бросить партию
action-abandon = Уйти

side = { $side ->
    [white] { side-white }
   *[black] { side-black }
}
did-opening = У белых { $white }, у чёрных { $black }
did-roll = { side } бросают { $dice }
did-play = { side } играют { $play }
did-pass = { side } пропускают ход
did-double = { side } удваивают
did-take = { side } принимают удвоение
did-drop = { side } пасуют
did-beaver = { side } объявляют бивер
did-resign = { side } готовы сдаться и отдать { points }
did-accept = { side } соглашаются
did-decline = { side } отказываются
did-forfeit = { side } бросают партию
did-abandon = { side } уходят из-за стола
did-timeout = { side } просрочили время
did-concede = { did-resign }

winner = { $winner ->
    [you] Вы выиграли
    [opponent] Вы проиграли
    [white] Белые выиграли
   *[black] Чёрные выиграли
}
result-borne-off = { $margin ->
    [mars] { winner } с марсом
    [gammon] { winner } с марсом
    [backgammon] { winner } с коксом
   *[single] { winner }
}: { points }
result-mother = «Мама» заперта. { winner }: { points }
result-dropped = Удвоение не принято. { winner }: { points }
result-resigned = Партия сдана. { winner }: { points }
result-forfeited = Партия брошена. { winner }: { points }
result-abandoned = Игрок ушёл. { winner }: { points }
result-timed-out = { winner } по времени: { points }
result-draw = Ничья
result-match = { winner } матч

refusal-other = Сейчас так нельзя
refusal-no-man = Там нет вашей шашки
refusal-no-such-die = Оставшимися зарами так не пойти
refusal-point-closed = Пункт { $target } закрыт
refusal-head-rule = В этот ход с головы больше снимать нельзя
refusal-forbidden-block = Нельзя ставить шесть подряд, пока все шашки соперника позади
refusal-bar-first = Сначала введите шашку с бара
refusal-pinned = Шашка на пункте { $point } заперта
refusal-not-all-home = Сначала заведите все шашки в дом
refusal-not-rearmost = Заром { $die } нельзя выбросить с пункта { $point }, пока есть шашка дальше
refusal-must-use-both-dice = Нужно сделать полный ход
refusal-higher-die = Сыграть можно только один зар, поэтому играйте старший
refusal-turn-lost = Бросок нельзя сыграть целиком, ход пропадает
refusal-ambiguous = Туда ведут два пути: ходите по одному зару
refusal-wrong-position = Этот ход из другой позиции
refusal-no-cube = В этой игре нет куба
refusal-first-turn = На первом ходу удваивать нельзя
refusal-cube-not-owned = Куб у соперника
refusal-cube-at-most = Куб не может быть больше { $limit }
refusal-crawford = В партии Кроуфорда удваивать нельзя
refusal-no-beavers = Бивер здесь не разрешён
refusal-resignation-size = При сдаче можно отдать очков: от 1 до { $limit }
refusal-own-dice = Игра бросает зары сама
refusal-dice-mismatch = Зары не совпадают с обещанными
refusal-wrong-game = Это не следующая партия матча
refusal-hit-and-run = Шашка, побившая в своём доме, в этот ход остаётся на месте
refusal-waste = Шашку с пункта { $point } можно выбросить, значит, нужно
refusal-runner = Сначала первая шашка должна пройти голову соперника
refusal-pinned-at-home = Пока ваша шашка заперта, выбрасывать нельзя
refusal-starting-quarter = Нельзя занимать все шесть пунктов стартовой четверти
refusal-shut-in = Нужно оставить сопернику выход
refusal-wrong-phase = { $phase ->
    [opening] Сначала разыграйте первый ход
    [roll] Сначала бросьте зары
    [move] Сначала сделайте ход
   *[other] Сначала нужен ответ на предложение
}
refusal-wrong-side = Сейчас не ваш ход
refusal-game-over = Партия окончена
refusal-match-over = Матч окончен
refusal-nothing-to-undo = Отменять нечего
refusal-no-secret = Эта партия не может сама бросать зары
refusal-too-many = Достигнут предел
refusal-false-host = Сервер нарушил правила честной игры
refusal-out-of-date = Игра ушла вперёд; попробуйте ещё раз
refusal-spectator = Вы зритель и не можете ходить
refusal-no-table = По этой ссылке нет стола
refusal-unauthorized = Войдите снова, чтобы сесть за этот стол
refusal-bad-play = Не удалось прочитать ход; пишите так: 24/18 13/8
refusal-bad-action = В игре нет такого действия
refusal-bad-save = Не удалось открыть сохранённую партию
refusal-newer-version = Это из более новой версии игры

board-no-move = С этим броском хода нет
board-you = Вы
board-bot = Бот: { $level }
board-pips = { $pips ->
    [one] Остался { $pips } пипс
    [few] Осталось { $pips } пипса
   *[many] Осталось { $pips } пипсов
}
board-match = Матч до { $length }
board-crawford = Партия Кроуфорда: без удвоений
board-your-turn = Ваш ход
board-turn-of = Ходят: { side }
board-thinking = Думаю…
board-tap = Коснитесь шашки или нужного пункта либо перетащите её
board-chance = Шанс на победу: { $percent }%
board-no-double = Не удваивать
menu-title = Меню
menu-choose-game = Выберите игру
menu-play = Играть
menu-continue = Продолжить
menu-back = Назад
menu-new-game = Новая игра
menu-next-game = Дальше
menu-how-to-play = Как играть
menu-hint = Подсказка
menu-take-back = Вернуть ход
menu-really-resign = Точно сдаться?
menu-opponent = Соперник
menu-friend = Друг рядом
menu-side = Ваш цвет
menu-length = Длина матча
menu-endless = Без ограничений
menu-settings = Настройки
menu-language = Язык
menu-skin = Доска
menu-skin-walnut = Орех
menu-skin-midnight = Полночь
menu-sound = Звук
menu-one-tap = Ход одним касанием
menu-auto-roll = Бросать за меня
menu-auto-forced = Вынужденные ходы за меня
menu-auto-bear-off = Выбрасывать за меня
menu-copy-record = Скопировать запись
menu-copied = Запись скопирована
menu-not-saved = Не удалось сохранить партию
menu-join = По сети
menu-link = Вставьте ссылку на своё место
menu-bad-link = Это не ссылка на стол
menu-seat-taken = Ваше место открыто на другом устройстве
menu-really-leave = Уйти из-за стола и проиграть?
board-connecting = Подключение…
board-waiting = Ждём второго игрока
board-other-device = За вас играли с другого устройства. Если это были не вы, не доверяйте этому столу

terminal-against = { $white } — { $black }
terminal-match = Матч: { $games }
terminal-game = Партия { $number }
terminal-move = Ведите шашки от 24 к 1 и выбрасывайте, когда все будут на пунктах с 6 по 1.
terminal-type = Введите ход, например 24/18 13/8; ? покажет возможные ходы, help — команды.
terminal-leader = { side } выиграли прошлую партию и начинают.
terminal-next = Enter — следующая партия
terminal-match-won = { side } выиграли матч.
terminal-standing = Матч до { $points }: { side-white } { $white }, { side-black } { $black }.
terminal-money = Игра без ограничения счёта: { side-white } { $white }, { side-black } { $black }.
terminal-cube-middle = Куб: { $value }, в центре.
terminal-cube-owned = Куб: { $value }, им владеют { side }.
terminal-you = вы
terminal-tally = пипсов: { $pips }, выброшено: { $off }
terminal-bar = на баре: { $men }
terminal-opening = Розыгрыш хода: { side-white } { $white }, { side-black } { $black }.
terminal-tie = Поровну.
terminal-leads = Начинают { side }.
terminal-pass = { side } бросают { $dice }, хода нет.
terminal-play = { side } бросают { $dice } и ходят { $play }.
terminal-ask-resign = { side }: принять (accept) { points } или отказать (decline)?
terminal-ask-take = { side }: куб { $value }. Принять (take) или пас (drop)?
terminal-ask-beaver = { side }: куб { $value }. Принять (take), пас (drop) или бивер (beaver)?
terminal-ask-roll = { side }: бросить (Enter) или удвоить (double)?
terminal-ask-play = { side }, ваш бросок { $dice }
terminal-ask-forced = (Enter — { $play })
terminal-no = { $cause }.
terminal-how = Введите ?, чтобы увидеть ходы, или help, чтобы увидеть команды.
terminal-took-back = Ход { $play } отменён.
terminal-advice = Совет бота: { $action }.
terminal-saved = Сохранено. Чтобы продолжить, запустите с { $flags }
terminal-not-saved = Не сохранено: { $cause }.
terminal-rules = { $title } с правилами { $options }
terminal-help-play = сделать ход; также 24/13, 13/8(2), bar/22, 6/off
terminal-help-plays = список возможных ходов; затем номер делает ход
terminal-help-hint = лучшие ходы или совет по кубу
terminal-help-enter = бросить зары или сделать единственный ход
terminal-help-undo = вернуть свой последний ход; зары те же
terminal-help-double = удвоить до броска; ответ: take, drop или beaver
terminal-help-resign = предложить сдачу за N очков, умноженных на куб; ответ: accept или decline
terminal-help-board = показать доску снова
terminal-help-history = показать ход партии
terminal-help-position = записать позицию текстом
terminal-help-save = сохранить и играть дальше; save --force FILE заменит файл другого рода
terminal-help-quit = выйти, как по Ctrl-C или Ctrl-D
terminal-help-rules = правила этой игры
