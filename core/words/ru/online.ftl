### Russian. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = По сети
menu-link = Вставьте ссылку на своё место
menu-bad-link = Это не ссылка на стол
menu-seat-taken = Ваше место открыто на другом устройстве
menu-really-leave = Уйти из-за стола и проиграть?
board-connecting = Подключение…
board-waiting = Ждём второго игрока
board-other-device = За вас играли с другого устройства. Если это были не вы, не доверяйте этому столу
