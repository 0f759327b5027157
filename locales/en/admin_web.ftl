# Personal links.

admin-link =
    Here is a personal link to { $title } ({ $reference }). Whoever has it can read and change the answers, so give it to that one person. It lasts 30 days from its last use.
    { $link }
admin-web-is-off = The web page is off. To make links, the operator sets INTAKE_WEB_LISTEN and INTAKE_WEB_URL.
admin-no-review-platform = { $title } cannot be answered on the web, because both Discord and Slack are set up and it does not say which one reviews it. Add “platform: slack” or “platform: discord” under its “review”.
admin-not-an-email = “{ $words }” is not an email address.
admin-unusable-answer = This form must be started with a valid answer for “{ $field }”.
admin-no-link-to-anonymous = A personal link to an anonymous form goes by mail alone, because whoever saw the link would know whose answers it opens. That needs an email address for the person, and INTAKE_SMTP_URL. Or give the form “access: public”, and share its page.
admin-link-undisclosed = I am mailing them a personal link to { $title }, unless they have had one. The form is anonymous, so I show you neither the link nor its reference.
admin-link-begun = The person with that address has already begun { $title } ({ $reference }), and their link still works. To give them a new one, first use /form erase { $reference }.
