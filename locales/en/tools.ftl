# Reviewers' tools, and records that must be kept.

button-ask = Ask
button-reply = Reply
button-note = Note
button-read-notes = Read the notes
button-approve-with-note = Approve with a note
button-record = Record

## The modals. Slack cuts a title at 24 characters, and Discord a label at 45.

dialog-ask-title = Ask a question
dialog-ask-label = Your question (the person will read it)
dialog-reply-title = Reply
dialog-reply-label = Your reply (the reviewers will read it)
dialog-note-title = Note
dialog-note-label = Your note (the person is not shown it)

## Ask

ask-question = A reviewer has a question about your { $title } ({ $reference }): { $question }
ask-type-or-press = Type your reply here, or press { button-reply }. It goes to the reviewers as you write it, and changes none of your answers.
ask-press = Press { button-reply } to answer. It goes to the reviewers as you write it, and changes none of your answers.
ask-reply-sent = Thank you. I have passed your reply on.
ask-no-reply-awaited = That question needs no more replies.
ask-no-words = That was blank, so I did nothing.
ask-sent = I am putting your question about { $reference }, and will pass on the reply.
ask-has-left = I cannot ask: the person is no longer a member.
ask-posted = { $reviewer } asked about { $reference }: { $question }
ask-replied = { $person } was asked about { $reference }: { $question }
    Their reply: { $reply }

## Note and Record

note-saved = Your note on { $reference } is in its log. The person is not shown it.
note-posted = { $reviewer } added a note to { $reference }.
note-heading = The notes on { $reference }:
note-line = Note by { $reviewer }: { $note }
record-attached = Here is the printable record of { $reference }.

## The queue

queue-age-hours = { $hours ->
        [0] waiting for under an hour
        [one] waiting for { $hours } hour
       *[other] waiting for { $hours } hours
    }
queue-age-days = { $days ->
        [one] waiting for { $days } day
       *[other] waiting for { $days } days
    }
queue-total = { $title }: { $total } waiting in all.
queue-nudge = { $title } from { $person } ({ $reference }) has waited three days for a decision.

## Anonymous forms

# In a sentence that would otherwise name somebody: "I could not send a DM to the person."
anonymous-person = the person
anonymous-help = Somebody is stuck on { $title } ({ $reference }), and asks for a person. The form is anonymous, so use { button-ask } to reach them.

## Who may use /form

access-owners = Only admins can do that, and a form's owners for that form. Your own forms are under /myforms.
access-auditors = Only admins can do that, and a form's owners and auditors for that form. Your own forms are under /myforms.
access-reviewers = Only admins can do that, and a form's owners, auditors and reviewers for that form. Your own forms are under /myforms.

## Delete my data

keep-heading = { $forms ->
        [one] This record has to be kept, as its form said, so I cannot delete it:
       *[other] These records have to be kept, as their forms said, so I cannot delete them:
    }
keep-line = • { $title } ({ $reference }), until { $day }

## Evidence of a known answer

evidence-given-by = ↳ given by { $person } when the form was started
evidence-given-by-operator = ↳ given by whoever runs the bot, when the form was started
evidence-given-by-api = ↳ given through the API when the form was started
evidence-given-by-link = ↳ taken from the link that was followed, which anybody can write

## Help for the commands: at most 100 characters.

command-find = Find submissions by form, person, words or status
command-show = Show one submission, with its questions and notes
parameter-text = Words to look for in the name and the answers (private ones are not searched)
