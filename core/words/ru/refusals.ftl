### Russian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
refusal-bad-play = Не удалось прочитать ход; пишите так: 24/18 13/8
refusal-bad-action = В игре нет такого действия
refusal-bad-save = Не удалось открыть сохранённую партию
refusal-newer-version = Это из более новой версии игры
refusal-not-in-lesson = Попробуйте другой ход
refusal-unauthorized = Войдите снова, чтобы сесть за этот стол
