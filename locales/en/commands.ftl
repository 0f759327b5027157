### Help for the commands, on every platform.

## The line beside a command, or beside a subcommand of /form: at most 100 characters.

command-form = Run and manage forms (for admins, owners, auditors and reviewers)
command-my-forms = Start, resume, see, withdraw or delete your forms
command-start = Invite people
command-status = See who has got how far
command-cancel = Cancel a person's form
command-list = List the forms
command-panel = Post a Start button in this channel
command-publish = Add a form, or a new version of one
command-get = Download a form's file
command-preview = Try a form yourself
command-close = Stop people from starting a form
command-open = Let people start a closed form again
command-export = Download a form's submissions
command-table = Get a private link to a live table of a form's records
command-audit = Read the log of one interview
command-stats = See how a form is doing
command-erase = Erase everything stored about a person, or one interview
command-reassign = Give an open step, or all of one person's, to somebody else
command-retry = Try failed deliveries again
command-link = Make a personal link to a form, for somebody outside the workspace

## The line beside a command's option: at most 100 characters.

parameter-form = Which form
parameter-user = Which person
parameter-role = Everyone with this role
parameter-due = When it is due, such as tomorrow or 4 March
parameter-file = The form's YAML file
parameter-format = The kind of file
parameter-export-status = Only submissions with this status
parameter-since = Only those submitted on or after this day, such as 2027-01-04
parameter-until = Only those submitted on or before this day
parameter-files = Add the uploaded files, in one zip
parameter-rows = A repeating group, to have a row for each of its entries
parameter-to = Who gets the step
parameter-from = Whose steps to move
parameter-step = Which step, if several are open
parameter-id = The reference, such as 7K3F9Q
parameter-name = Their name
parameter-email = Their email address
