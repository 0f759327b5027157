# Answers as people read them. Each must be readable with lexicon.yaml.

value-yes = Ja
value-no = Nein
value-consent = Ich stimme zu
value-measure = { $number } { $unit }
value-rounded = ≈ { $measure }
value-converted = { $measure } ({ $typed })
value-money = { $amount } { $currency }
value-date =
    { $weekday ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    }, { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
value-time = { $hour }:{ $minute } Uhr
value-time-am = { $time } am
value-time-pm = { $time } pm
value-datetime = { $date }, { $time }

language-name = Deutsch
