### Russian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = По сети
menu-link = Вставьте ссылку на своё место
menu-bad-link = Это не ссылка на стол
menu-seat-taken = Ваше место открыто на другом устройстве
menu-really-leave = Уйти из-за стола и проиграть?
board-connecting = Подключение…
board-waiting = Ждём второго игрока
board-other-device = За вас играли с другого устройства. Если это были не вы, не доверяйте этому столу

action-claim = Забрать победу
action-rematch = Реванш
action-play-here = Играть здесь
action-go-on = Продолжить
action-leave-queue = Не ждать
action-stop = Последняя партия
action-leave = Уйти из-за стола
action-confirm-leave = Уйти
board-waiting-players = Ждём игроков
board-reconnecting = Нет связи. Пробуем снова…
board-queued = Ищем соперника…
board-queued-bot = Ищем соперника… Через { $time } сядет бот
board-ahead = Сервер потерял последние ходы. Продолжить с того, что у него осталось?
board-elsewhere = За вас сыграли с другого устройства
board-here = За столом
board-away = Нет на связи
board-stand-in = Играет бот
board-missed = Пропущено ходов: { $count } из { $limit }
board-you-missed = Ваше время вышло, этот ход сделает бот
board-claim-in = Соперник не на связи. Победу можно забрать через { $time }
board-claim = Соперник не вернулся. Подождите или заберите победу
board-rematch-asked = Вы предложили реванш
board-rematch-offered = Соперник предлагает реванш
board-stopped = Игра за этим столом окончена
board-leave-match = Уйти из-за стола и проиграть весь матч?
board-leave-for = Уйти из-за стола и отдать { points }?
board-leave-free = Уйти из-за стола? Между партиями это ничего не стоит
