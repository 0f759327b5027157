## The API

admin-api-no-such-form = There is no such form.
admin-api-no-such-record = There is no such record, or it has been erased.
admin-api-no-such-file = The record has no such file.
admin-api-invalid = Nothing was done, because of the mistakes in “errors”.
admin-api-key-reused = That Idempotency-Key was used for a different request.
admin-api-reply-erased = That Idempotency-Key was used for a record that has since been erased.
admin-api-bad-key = An Idempotency-Key has from 1 to 255 characters.
admin-api-bad-token = Send INTAKE_API_TOKEN as “Authorization: Bearer TOKEN”.
admin-api-not-an-object = The body, and any “person” in it, must be a JSON object.
admin-api-unavailable = That could not be done just now. Try again shortly.
admin-api-in-chat = That interview is a chat member's, and is answered in their DMs.
admin-api-cancelled = That interview has been cancelled.
admin-api-kept = The form's “keep” holds this record, so only an admin can erase it, with /form erase.
admin-api-no-platform = That platform is not set up.
admin-api-not-a-member = Nobody in the workspace has that id.
admin-api-nobody = Give a name, an email address or both.
admin-api-bad-name = A name is one line of at most { $limit } characters.
admin-api-bad-email = That is not an email address.
admin-api-bad-due = Give a date (2027-03-31) or a time (2027-03-31T17:00:00Z) that has not passed.
admin-api-bad-since = Give a date (2027-03-31) or a time (2027-03-31T17:00:00Z).
admin-api-bad-limit = Give a number from 1 to { $limit }.
admin-api-bad-cursor = Give the “next” of an earlier page.
admin-api-bad-language = The form's languages are: { $languages }.
admin-api-no-field = The form has no such field.
admin-api-must-be-given = This answer has to be given, since the person cannot give it.

## Mail

admin-mail-off = Mail needs INTAKE_SMTP_URL, INTAKE_MAIL_FROM and INTAKE_WEB_LISTEN.
admin-mail-bad-address = Mail cannot be sent to that address.
admin-mail-refused = The mail server refused a message, with code { $code }.
admin-mail-unreachable = The mail server could not be reached: { $why }
admin-mail-timed-out = The mail server took too long to answer.

## The table

admin-table-link = The records of { $title }, as your export would have them. The link lasts an hour and works for anybody who has it, so keep it to yourself: { $link }
admin-table-lead = As your export would have them, newest first. Every view is logged.
admin-table-search = Search
admin-table-status = Status
admin-table-any-status = Any
admin-table-round = Round
admin-table-since = From
admin-table-until = To
admin-table-show = Show
admin-table-reference = Reference
admin-table-person = Person
admin-table-submitted = Submitted
admin-table-clear = Clear the filters
admin-table-empty = No record matches.
admin-table-none-yet = Nobody has submitted this form yet.
admin-table-older = Older records
admin-table-newest = Newest records
admin-table-download = Download
admin-table-live = Live
admin-table-updated = The table has been updated.
