## For people who owe a form, and their managers

invitation-for-the-listed = If you have been asked to fill in { $title }, press Start, and I will ask the questions in a DM.
invitation-still-listed = You are still on the list of those invited to { $title }, with none of your answers.
invitation-still-owed = Your answers to { $title } are deleted. The form is mandatory, so it is still waiting for you.
invitation-mandatory-reminders = { $title } is mandatory, so I cannot stop reminding you until it is done.
invitation-excused = An admin has excused you from { $title }, so there is nothing more for you to do.
invitation-not-given = This form cannot start until an admin gives the answer to “{ $field }”.
invitation-team-overdue = These people in your team are overdue with { $title }:
invitation-team-member = • { $person }

## Commands

command-directory = Load the list of who manages whom
command-remind = Chase everybody who owes a form
command-excuse = Let somebody off a form
parameter-answers = Known answers, as in full_name=Maya Okafor; manager=@tom
parameter-round = The round, such as 2027
parameter-list = A CSV or XLSX list with a person column
parameter-managers = Also tell each manager who is overdue
parameter-reason = Why
parameter-roster = A row for everybody invited, in place of the answers
