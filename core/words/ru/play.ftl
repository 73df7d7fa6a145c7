### Russian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
action-cancel = Отмена
action-again = Ещё раз
action-first = В начало
action-back = Назад
action-forward = Вперёд
action-last = В конец
action-flip = Повернуть доску
action-resign-for = { $margin ->
    [mars] Марс
    [gammon] Марс
    [backgammon] Кокс
   *[single] Обычный проигрыш
}: { points }

play-bar = бар
play-off = выброс

side = { $named ->
    [yes] { $name }
   *[no] { $side ->
        [white] { side-white }
       *[black] { side-black }
    }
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

named-did-opening = { $white-name }: { $white }, { $black-name }: { $black }
named-did-roll = { $name } бросает { $dice }
named-did-play = { $name } играет { $play }
named-did-pass = { $name } пропускает ход
named-did-double = { $name } удваивает
named-did-take = { $name } принимает удвоение
named-did-drop = { $name } пасует
named-did-beaver = { $name } объявляет бивер
named-did-resign = { $name } предлагает сдаться и отдать { points }
named-did-accept = { $name } соглашается
named-did-decline = { $name } отказывается
named-did-forfeit = { $name } бросает партию
named-did-abandon = { $name } уходит из-за стола
named-did-timeout = { $name } не укладывается во время
named-did-concede = { named-did-resign }

winner = { $named ->
    [yes] { $name } выигрывает
   *[no] { $winner ->
        [you] Вы выиграли
        [opponent] Вы проиграли
        [white] { side-white } выиграли
       *[black] { side-black } выиграли
    }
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
