### Russian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
board-tap = Коснитесь шашки, чтобы пойти ею, или перетащите её
board-chance = Шанс на победу: { $percent }%
board-no-double = Не удваивать
board-computer = Бот
board-lift = Коснитесь шашки, а затем нужного пункта
board-done = Нажмите «{ action-play }», чтобы закончить ход
board-bear-off = Все шашки в доме. Теперь выбрасывайте их с доски
board-forced = Ход только один, поэтому он делается за вас
board-race = Гонка доигрывается за вас
board-hit = Шашка побита
board-pinned = Шашка заперта
board-undone = Отменено: { $play }
board-took-back = Ход возвращён
board-dice = Осталось сыграть: { $dice }.
board-cube-middle = Куб: { $value }, в центре.
board-cube-owned = Куб: { $value }. Владелец: { $owner }.
board-resign-match = Точно сдаться? Матч будет проигран
board-really-new = Бросить начатую игру и начать новую?
board-hint = Лучше всего: { $best } · { board-chance }
board-hint-made = Это лучший ход · { board-chance }
board-hint-missed = Лучше { $best }. Чтобы так пойти, отмените свои шаги
board-verdict-best = Верно: это лучшее решение
board-verdict-worse = Лучше было: { $best }. Ваш выбор теряет в среднем { $loss } ставки
named-board-turn-of = Ходит: { $name }
