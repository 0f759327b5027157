# To admins: exports, transcripts and statistics.

report-unknown-format = I can't export as “{ $words }”. The formats are json, csv, xlsx, html and pack.
report-not-a-day = I can't read “{ $words }” as a day. Write it as year, month and day, such as 2027-01-04.
report-rows-need-a-table = Only csv and xlsx have a row for each entry.
report-no-repeating-group = This form has no repeating group, so leave out rows.
report-no-such-group = rows takes a repeating group. This form has: { $groups }
report-nothing-matches = None of the submissions of { $form } matches.
report-exported =
    { $records ->
        [one] { $form }: { $records } submission, with any private answers. This export is logged.
       *[other] { $form }: { $records } submissions, with any private answers. This export is logged.
    }
report-nothing-to-export = { $form } has no submissions yet.
report-left-out =
    { $damaged ->
        [one] I had to leave out { $damaged } damaged record. Whoever runs the bot can find out why with: intake audit verify
       *[other] I had to leave out { $damaged } damaged records. Whoever runs the bot can find out why with: intake audit verify
    }
report-export-too-large = That export is too large to attach here (over { $megabytes } MB). Whoever runs the bot can get it with: { $command }
report-transcript-too-large = That transcript is too large to attach here (over { $megabytes } MB). Whoever runs the bot can get it with: { $command }
report-export-failed = The export failed. Whoever runs the bot can find the reason in its log.
report-too-many-columns = This form has more columns than Excel allows. Export it as csv or json.
report-transcript =
    { $events ->
        [one] The log of { $reference }: { $events } event, with any private answers. This reading is logged.
       *[other] The log of { $reference }: { $events } events, with any private answers. This reading is logged.
    }
report-log-altered = The log is broken: event { $event } was altered. The transcript stops there.
report-log-removed = The log is broken: event { $event } was removed. The transcript stops there.
report-log-reordered = The log is broken: event { $event } is out of order. The transcript stops there.
report-log-uncounted = The log is broken: event { $event } is not counted in the head, so it was added or the head is an old one. The transcript stops there.
report-log-head = The log is broken: its head was altered, so events after number { $event } may have been removed. The transcript stops there.
report-log-unreadable = Only a newer Intake can read event { $event }. The transcript stops there.

## Statistics

report-nobody-yet = { $form } has not been started by anybody yet.
report-started = Started: { $people }
report-finished = Finished: { $people }
report-finished-share = Finished: { $people } ({ $percent }%)
report-median-seconds = Median time: { $seconds } s
report-median-minutes = Median time: { $minutes } min { $seconds } s
report-median-hours = Median time: { $hours } h { $minutes } min
report-median-days =
    { $days ->
        [one] Median time: { $days } day { $hours } h
       *[other] Median time: { $days } days { $hours } h
    }
report-model-use =
    Model calls: { $calls }
    Tokens: { $prompt } in, { $completion } out
report-erased = Erased, and counted only in the model's use: { $number }
report-most-stops = Where most people stop
report-stop = { $step }: { $people }

## The steps of a form, and the chart of them

report-step-not-started = Invited, not started
report-step-summary = Summary, not submitted
report-step-question = { $number }. { $label }
report-step-number = Question { $number }
report-step-former = { $label } (no longer asked)
report-step-former-unnamed = A question no longer asked
report-chart-open = Still open
report-chart-cancelled = Cancelled
report-chart-title = Where people stop: { $form }
report-chart-title-unnamed = Where people stop
report-chart-worst-steps = The { $shown } of { $steps } steps with the most people
report-chart-all-steps = People at each step who have not submitted
