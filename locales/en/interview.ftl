# The interview. $team is who reads the answers, and is given a capital where it opens a sentence.

## Opening and closing

interview-reviewers = the reviewers
interview-greeting = Hi { $name }!
interview-greeting-nameless = Hi!
interview-invited = { $admin } asked you to fill in { $title }: { $length }.
interview-self-started = This is { $title }: { $length }.
interview-length = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
interview-length-roughly = { $count ->
        [one] about 1 question
       *[other] about { $count } questions
    }
interview-readers-with-model = { $team } will read your answers, and an AI model helps me understand your replies. Answer several at once, change anything by saying so, or stop and come back later.
interview-readers-without-model = { $team } will read your answers, and no AI model is used. Answer several at once, change anything by saying so, or stop and come back later.
interview-has-private = Some questions are private: please wait until I ask before giving those.
interview-languages = Languages: { $languages }. Type “language” to switch.
interview-language-set = ✓ Language: { $language }
interview-anonymous = This form is anonymous: its readers see a reference in place of your name. Whoever runs this bot could still find out who you are from its database, and what you write may give you away.
interview-mandatory = You are required to complete this form, so it can't be cancelled or withdrawn.
interview-kept-for = Once you submit, your answers are kept for { $period }, even if you ask for your data to be deleted.
interview-period = { $unit ->
        [years] { $count ->
            [one] 1 year
           *[other] { $count } years
        }
        [months] { $count ->
            [one] 1 month
           *[other] { $count } months
        }
        [weeks] { $count ->
            [one] 1 week
           *[other] { $count } weeks
        }
        [hours] { $count ->
            [one] 1 hour
           *[other] { $count } hours
        }
       *[days] { $count ->
            [one] 1 day
           *[other] { $count } days
        }
    }
interview-given-fixed = Set for you:
interview-given = Already filled in. Type “change” if any is wrong:
interview-part-done = Thank you. Your part is done.
interview-sent-unreviewed = Submitted. Your reference is { $reference }.
interview-recap = Welcome back to { $title }: { $done } of { $total } answered.
interview-progress = { $title }: { $done } of { $total } answered.
interview-sent-back =
    { $team } asked for changes to { $title }:
    “{ $note }”
interview-sent = Sent to { $team }. Your reference is { $reference }.
interview-changes-sent = Changes sent to { $team }. Your reference is { $reference }.
interview-cancelled = Cancelled { $title }.
interview-withdrawn = Withdrew { $title }.
interview-closed = { $status ->
        [approved] { $title } ({ $reference }) was approved.
        [rejected] { $title } ({ $reference }) was rejected.
        [cancelled] { $title } ({ $reference }) was cancelled.
        [final] { $title } ({ $reference }) is submitted.
       *[submitted] { $title } ({ $reference }) is submitted, and I will message you with any decision. Until then you can withdraw it.
    }
interview-closed-unchanged = { $status ->
        [approved] { $title } ({ $reference }) was approved.
        [rejected] { $title } ({ $reference }) was rejected.
        [cancelled] { $title } ({ $reference }) was cancelled, so nothing has changed.
       *[submitted] { $title } ({ $reference }) is already submitted, so nothing has changed.
    }
interview-closed-edit = { $status ->
        [approved] I saw your edit, but { $title } ({ $reference }) was approved.
        [rejected] I saw your edit, but { $title } ({ $reference }) was rejected.
        [cancelled] I saw your edit, but { $title } ({ $reference }) was cancelled, so nothing has changed.
       *[submitted] I saw your edit, but { $title } ({ $reference }) is already submitted, so nothing has changed.
    }
interview-see-forms = Type “forms” to see your forms.

## Along the way

interview-tick = ✓ { $field }: { $new }
interview-tick-changed = ✓ { $field }: { $old } → { $new }
interview-skipped = skipped
interview-interpreted = { $line } (interpreted from “{ $quote }”)
interview-answer = { $field }: { $value }
interview-removed = ✓ Removed { $entry }
interview-no-explanation = The form says no more about { $field }, but { $team } can tell you. Type “human” to ask for a person.
interview-cannot-answer = I only know this form, but { $team } may be able to tell you. Type “human” to ask for a person.
interview-help =
    Answer in your own words, or type:
    back – the previous question
    skip – leave out an optional question
    change – pick an answer to change, or say “change email to …”
    status – your answers so far
    submit – check and send the form
    cancel – drop the form
    forms – your other forms
    human – ask for a person
    To give one of these words as an answer, put it in quotes.
interview-person-asked = I've told { $team } that you would like help from a person. Your answers are saved, so you can wait for them or carry on.
interview-ready = Whenever you're ready:
interview-submit-or-change = Choose Submit to send the answers above, or Change to put one right.
interview-postponed = We'll come back to { $field }.
interview-message-postponed = We'll come back to that message.
interview-unchanged = I already have that for { $field }.
interview-type-it-here = Type it here, and I'll treat it as private.
interview-file-kept = I'll hold on to { $name }, in case the form asks for it.

## Questions

question-numbered = { $question } ({ $number } of { $total })
question-current = You gave: { $value }
question-private = This one is private: no AI model sees it, and it is hidden in the team's channels.
question-attach = { $count ->
        [one] One file: up to { $size }.
       *[other] One file or several: up to { $size } each.
    }
question-attach-types = { $count ->
        [one] One file: { $types }, up to { $size }.
       *[other] One file or several: { $types }, up to { $size } each.
    }
question-language = Which language would you like?
question-rating-end = { $value } = { $label }
# Not shown. Typing it gives that rating.
interview-rating-out-of = { $value } out of { $max }
question-ranking = Pick them one by one from first to last, or type their names or numbers in that order.
question-ranking-next = So far: { $placed }. Which comes next?
question-person = Type their name or email address, or mention them.
question-person-by-name = Type their full name.
question-previous = This is what you answered last time.
interview-previous-answer =
    { $question }
    → { $value }
# What a reviewer's Evidence quotes for an answer that was carried over.
interview-as-last-time = as last time
question-previous-still-right = Is all of it still right?
question-page = Page { $number } of { $pages }. You can also just type it.
question-picked = Picked so far: { $options }
question-suggestion = You said “{ $quote }”. Shall I put { $value }?
question-did-you-mean = { $field }: did you mean { $value }?
question-partial = { $field }: of “{ $quote }” I can keep only { $value }. Is that all right?
question-reading = I'm not sure that I understood all of that. Is this right?
question-reading-change = { $field }: { $old } → { $new }
question-use-file = Use { $name } for { $field }?
question-add-file = Add { $name } to { $field }?
question-which = { $field }: do you mean { $values }?
question-wrong-weekday = { $field }: you wrote “{ $quote }”, but that date is { $date }. Which day do you mean?
question-replace = Change { $field }: { $old } → { $new }?
question-doubt-name = Your name has { $name }, but { $value } says { $typed }.
question-doubt-typo = { $value } may have a typo.
question-doubt-weekday = The weekday does not match the date.
question-doubt-fix = Did you mean { $fix }?
question-doubt-keep = Keep { $value } for { $field }?
question-add-another = { $count ->
        [0] { $group }: add one?
       *[other] { $group }: you have given { $count }. Add another?
    }
question-place = You sent “{ $message }” before my question arrived. Where does it belong?
question-place-reply = You sent “{ $message }” as a reply to an earlier message. Where does it belong?
question-more-waiting = { $question } ({ $waiting } more after this)
question-cancel = Cancel { $title }? You won't be able to carry on with it.
question-what-to-change = What would you like to change?
question-summary = Here is everything. Is it right?

## Buttons and menus. Typing a button's label presses it.

button-yes = Yes
button-no = No
button-neither = Neither
button-keep-mine = Keep mine
button-use-as-typed = Use as typed
button-discard = Discard
button-skip = Skip
button-later = Later
button-back = Back
button-done = Done
button-more-options = More options
button-private = Answer privately
button-agree = I agree
button-submit = Submit
button-change = Change
button-nothing-changed = Nothing has changed
menu-pick-person = Pick a person
button-use = Use { $value }
button-add-to = Add to { $field }
button-use-for = Use for { $field }
button-add-entry = Add { $group }
button-remove-entry = Remove { $entry }
menu-pick-one = Pick one
menu-pick-any = Pick all that apply
numbered-entry = { $name } { $number }

## Why something was not taken

refusal-empty-file = That file is empty.
refusal-empty = That looks empty.
refusal-not-whole = I need a whole number.
refusal-missing-date = I need the date as well as the time.
refusal-missing-time = I need the time as well as the date.
refusal-incomplete-ranking = I need every option once, in your order.
refusal-no-such-date = That date isn't in the calendar.
refusal-currency = I need the amount in { $currency }.
refusal-unit = That unit doesn't fit this question.
refusal-before = It can't be before { $bound }.
refusal-after = It can't be after { $bound }.
refusal-below = It must be at least { $bound }.
refusal-above = It can be at most { $bound }.
refusal-too-short = { $count ->
        [one] I need at least 1 character.
       *[other] I need at least { $count } characters.
    }
refusal-too-long = { $count ->
        [one] That's too long: at most 1 character.
       *[other] That's too long: at most { $count } characters.
    }
refusal-pattern = That isn't in the format the form asks for.
refusal-exclusive = { $option } can't be chosen with another option.
refusal-file-type = I can't take that type of file.
refusal-file-size = That file is over { $size }.
refusal-too-many-files = { $count ->
        [one] I can take only one file for this.
       *[other] I can take at most { $count } files for this.
    }
refusal-not-understood = { $kind ->
        [integer] I couldn't find a whole number in that.
        [number] I couldn't find a number in that.
        [money] I couldn't find an amount in that.
        [boolean] I need a yes or a no.
        [choice] That isn't one of the options.
        [multi_choice] That isn't one of the options.
        [date] I couldn't read that as a date.
        [time] I couldn't read that as a time.
        [datetime] I couldn't read that as a date and a time.
        [ranking] I need every option once, in your order.
        [person] I couldn't find anybody like that who can be chosen here.
        [email] That doesn't look like an email address.
        [phone] That doesn't look like a phone number.
        [url] That doesn't look like a web address.
        [country] I don't know that country.
        [iban] That isn't a valid IBAN.
        [consent] Only “I agree” counts here.
        [file] I need a file for this one.
       *[text] I didn't understand that.
    }
size-megabytes = { $count } MB
size-kilobytes = { $count } KB
size-bytes = { $count } bytes
refusal-about = { $field }: { $reason }
refusal-with-example = { $reason } For example: { $example }
refusal-stuck-required = Stuck? Choose Later, and we'll come back to it after the other questions. Or type “human” to ask for a person.
refusal-stuck-optional = Stuck? You can skip this one, or type “human” to ask for a person.
refusal-required = This one is required, so I can't skip it.
refusal-consent-needed = That's your choice, but the form can't be sent without it. Type “cancel” to stop here.
refusal-nothing-else = This is the only question I can ask for now. You can come back to it any time, or type “human” to ask for a person.
refusal-nothing-to-skip = There's nothing to skip here.
refusal-nothing-before = There's nothing before this question.
refusal-nothing-to-change = You haven't answered anything yet.
refusal-not-applicable = { $field } doesn't apply, given your other answers.
refusal-too-many-entries = The form takes at most { $count } of those.
refusal-not-finished = { $count ->
        [one] Not quite yet: 1 question to go.
       *[other] Not quite yet: { $count } questions to go.
    }
refusal-unsure = I'm not sure which part of that is the answer. Send just the answer, or use it as typed.
refusal-not-an-option-but-other = That isn't one of the options. Pick one, or use it as typed for “Other”.
refusal-fixed = That was set for you, so I can't change it. Type “human” if it is wrong.
refusal-mandatory = You are required to complete this form, so I can't cancel it. You can stop for now and come back later, or type “human” to ask for a person.
refusal-consent-needed-mandatory = That's your choice, but the form can't be sent without it. Type “human” to ask for a person.
refusal-too-many-people = Many people match that. Please type more of the name.
refusal-forwarded = That message was forwarded, so I haven't taken it as your answer.
refusal-not-followed = I didn't follow that, so nothing has changed. Type “help” to see what I can do.
refusal-nothing-changed = I haven't changed anything.
refusal-pick-something = Pick at least one first.
refusal-stale = That button is from an earlier message, so nothing has changed. Here's where we are.
refusal-came-early = You sent “{ $message }” before my question arrived, so I haven't used it.
refusal-earlier-reply = You sent “{ $message }” as a reply to an earlier message, so I haven't used it.
refusal-edit-not-read = I couldn't use your edit, so { $field } stays as it was.
refusal-file-unwanted = I don't need { $name } right now, so it isn't part of your answers.
refusal-file-too-large = { $name } is too large, so it isn't part of your answers.
refusal-file-lost = I couldn't download { $name }. Please send it again.
