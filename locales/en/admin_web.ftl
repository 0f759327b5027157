# Personal links.

admin-link =
    Here is a personal link to { $title } ({ $reference }). Whoever has it can read and change the answers, so give it to that one person. It lasts 30 days from its last use.
    { $link }
admin-web-is-off = The web page is off. To make links, the operator sets INTAKE_WEB_LISTEN and INTAKE_WEB_URL.
admin-no-review-platform = { $title } cannot be answered on the web, because both Discord and Slack are set up and it does not say which one reviews it. Add “platform: slack” or “platform: discord” under its “review”.
admin-not-an-email = “{ $words }” is not an email address.
admin-unusable-answer = This form must be started with a valid answer for “{ $field }”.
admin-no-link-to-anonymous = An anonymous form has no personal links, because whoever made one would know whose answers it opens. Give it “access: public”, and share its page.
