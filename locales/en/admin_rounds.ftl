## Lists

admin-list-unreadable = I cannot use that list: { $why }.
admin-list-no-person = it has no column headed “person”
admin-list-no-manager = it has no column headed “manager”
admin-list-rows = it needs between 1 and { $limit } rows below its headings
admin-list-mistakes = { $mistakes ->
        [1] Nothing was done, because of 1 mistake.
       *[other] Nothing was done, because of { $mistakes } mistakes.
    }
admin-list-mistake = Row { $row }, column { $column }: { $why }
admin-list-blank = This is needed.
admin-list-extra-cells = The row has more cells than there are headings. Put text that holds a comma in quotes.
admin-list-twice = The same person is in row { $row }.
admin-list-no-addresses = Discord does not tell a bot its members’ email addresses. Give the id or the whole name.
admin-list-nobody = No member has the id, email address or whole name “{ $words }”.
admin-list-several = Several members are called “{ $words }”. Give an id or an email address.
admin-list-rounded = The spreadsheet has rounded this id. Format the column as text, and enter the ids again.
admin-list-unclear = This could mean more than one thing. Write it in full: a date as 2027-01-31, and a number with no mark between thousands.
admin-list-not-givable = This field cannot be given when the form is started.
admin-list-not-among = This person is not in the roles or groups that the field allows.
admin-list-shared-label = Several fields have this label. Use the field’s name.
admin-list-repeated = This is given twice.
admin-list-no-field = Write the name of one of the form’s fields, then = and its answer.
admin-list-needs-channel = Discord bars bulk DMs, so more than { $limit } people get a Start button in a channel. Name one that they can see, with --channel ID.
admin-list-and-more = With a file, the people and their answers come from the file alone.
admin-needs-a-list = A role’s Start button cannot carry a round or answers. Name the people, or attach a list of them.
admin-list-invited = Invited { $invited } of the { $rows } on the list to { $title }. The file says what became of each.
admin-list-button = That is too many for DMs, so I am posting a Start button here for them.
admin-list-ignored = These headings name no field, and were ignored: { $headings }
admin-directory-loaded = { $people ->
        [1] The directory now has 1 person.
       *[other] The directory now has { $people } people.
    }

## Rounds

admin-bad-round = A round’s name is up to { $limit } letters, digits, spaces, dots or dashes, such as 2027.
admin-round = { $title }, round { $round }: { $invited } invited, { $submitted } submitted, { $excused } excused, { $owing } owing.
admin-round-line = • { $name } ({ $reference }): { $status }
admin-round-overdue = { $status }, overdue
admin-round-more = And { $number } more. Export the roster to see everybody.
admin-chased = Owing { $title }: { $owing }. Being reminded now: { $reminded }.
admin-chased-today = Already reminded in the last day: { $number }.
admin-chased-stopped = Asked not to be reminded: { $number }.
admin-chased-button = Yet to press the Start button, which I am posting here again: { $number }.
admin-chased-managers = Managers being told who is overdue: { $number }.
admin-chased-managers-today = Managers already told in the last day: { $number }.
admin-chased-unmanaged = Overdue with no manager in the directory: { $number }.
admin-too-many-managers = Discord bars bulk DMs, and more than { $limit } managers would get one. Nothing was sent. Export the roster, which names each manager.
admin-owes-nothing = They do not owe { $title }.
admin-excused = { $person } is excused from { $title }.
admin-roster-is-a-table = The roster comes as CSV, Excel or JSON, with no entries and no files.
admin-answers-changed = { $person } already has { $title }. Its given answers are updated.
admin-own-duty = You cannot let yourself off a form that you owe. Another owner or admin can.
admin-own-answer = You cannot give “{ $field }” on your own form. Another owner or admin can.
admin-excused-if-owed = If they still owed { $title }, they are now excused. It is anonymous, so I do not say which.
