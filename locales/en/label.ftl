# Buttons outside the interview's own questions.

button-start = Start
button-resume = Resume
button-not-now = Not now
button-stop-reminders = Stop reminders
button-withdraw = Withdraw
button-delete-my-data = Delete my data
button-delete-everything = Yes, delete everything
button-keep-my-data = Keep my data
button-approve = Approve
button-reject = Reject
button-request-changes = Request changes
button-evidence = Evidence
button-reopen = Reopen
button-repost = Repost
button-fields-to-change = Fields to change
button-write-the-note = Write the note
button-more = More
button-previous = Previous
button-next = Next
button-start-form = Start { $title }
button-resume-form = Resume { $title }
button-see-reference = See { $reference }
button-withdraw-reference = Withdraw { $reference }
button-repost-reference = Repost { $reference }

## What people type in place of a button: lower-case phrases, with commas between them.

typed-forms = forms
# Before a form's title, or alone. A phrase comes before any shorter one that it begins with.
typed-start = start, resume, switch to, switch
typed-not-now = no, later, cancel
typed-stop-reminders = stop, unsubscribe, please stop
# A short message also stops reminders if it has a refusal, a word with one of the stems, and no delay.
typed-reminder-refusals = stop, no, not, don't, don’t, dont
typed-reminder-stems = remind
typed-reminder-delays = now, later

## What an admin types as a due date, in the same form.

typed-before-due = due, due:, by, on, before, until
# These words are dropped before the four lists that follow are tried.
typed-due-fillers = the, of
typed-this-week = this week, end week, end this week
typed-next-week = next week, end next week
typed-this-month = this month, end month, end this month
typed-next-month = next month, end next month
