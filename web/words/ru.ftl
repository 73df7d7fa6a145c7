### The lines that only the web has. The build joins them to the core's catalogue of the same name.

## The board

web-board = Доска
web-keys = Стрелки ведут от шашки к шашке, а с Shift — по всем пунктам. Enter берёт и ставит шашку. Цифры от 1 до 6 играют кубик. Backspace отменяет.
web-point = Пункт { $point }
web-bar = Бар
web-off = Выброшены
web-pinned = заперта
web-movable = может ходить
web-target = пойти сюда
web-history = Сделанные ходы
web-bot-failed = Не удалось загрузить бота. Проверьте связь; партия не потеряна.
web-retry = Повторить

## The site

web-one-game = Одна партия
web-save-damaged = Сохранённую партию не удалось открыть, она отложена в сторону.
web-not-loaded = Не всё удалось загрузить. Проверьте связь; партия не потеряна.
web-open-file = Открыть файл матча
web-save-file = Сохранить файл матча
web-review = Разбор
web-replace-match = Это заменит матч, который вы сейчас играете.
web-by-link = Друг по ссылке
web-invite = Отправьте эту ссылку другу. Игра начнётся, когда он её откроет.
web-copy-link = Копировать ссылку
web-copied = Скопировано
web-reconnecting = Нет связи со столом. Пробуем снова…
web-no-server = Сервер не смог открыть стол.
web-seat-taken = Это место теперь открыто в другом окне.
