# Answers as people read them. Each must be readable with lexicon.yaml.

value-yes = Sí
value-no = No
value-consent = Acepto
value-measure = { $number } { $unit }
value-rounded = ≈ { $measure }
value-converted = { $measure } ({ $typed })
value-money = { $amount } { $currency }
value-date =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }, { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
value-time = { $hour }:{ $minute }
value-time-am = { $time } am
value-time-pm = { $time } pm
value-datetime = { $date }, { $time }

language-name = Español
