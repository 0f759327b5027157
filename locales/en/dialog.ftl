# The modals that some buttons open. Slack cuts a title at 24 characters, and Discord a label at 45.

dialog-private-title = Answer privately
dialog-private-label = Your answer
dialog-reject-title = Reject
dialog-reject-label = Reason (the person will read it)
dialog-return-title = Request changes
dialog-return-label = What should they change?
