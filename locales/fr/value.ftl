# Answers as people read them. Each must be readable with lexicon.yaml.

value-yes = Oui
value-no = Non
value-consent = J’accepte
value-measure = { $number } { $unit }
value-rounded = ≈ { $measure }
value-converted = { $measure } ({ $typed })
value-money = { $amount } { $currency }
value-date =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
value-time = { $hour }h{ $minute }
value-time-am = { $time } am
value-time-pm = { $time } pm
value-datetime = { $date } à { $time }

language-name = Français
