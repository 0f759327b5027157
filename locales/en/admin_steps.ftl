# Replies to /form reassign.

admin-reassigned = { $step } of { $reference } is now with { $person }.
admin-not-reassigned = { $step } of { $reference } was not moved: { $why ->
        [callers_own] it is your own form, so another owner or admin has to move it.
        [recipients_own] it is { $person }'s own form.
        [decides_another] { $person } decides another of its steps.
       *[answers_changing] its earlier answers are being changed.
    }
admin-nothing-to-reassign = They have no open step.
admin-reassign-which = Nothing was moved. Give either a reference, or with from the person whose steps are to move.
admin-no-open-step = That form has no open step.
admin-which-step = Nothing was moved. Say with step which of these to move: { $steps }.
admin-no-such-member = That user is a bot, or is not a member here. Nothing was changed.
admin-complete-count = { $number } complete
