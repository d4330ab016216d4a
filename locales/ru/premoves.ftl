### Moves that are chosen ahead. Only their own player reads these.

status-premove = Хожу за вас, как вы решили
premove-chosen = Принято: схожу за вас, когда дойдёт очередь. Другие этого не видят.
premove-taken-back = Отменено: когда дойдёт очередь, я вас спрошу.
premove-already-chosen = Это уже выбрано.
premove-gone = Отменять нечего: этот ход уже сделан или снят.
premove-outdated = Пока вы выбирали, кто-то сходил. Выберите ещё раз.
premove-card = Выбрано заранее: { $card }
button-take-back = Отменить выбор карты
