display_information:
  name: Intake
  description: Fills in forms with you, by conversation.
features:
  app_home:
    home_tab_enabled: false
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Intake
    always_online: true
  slash_commands:
    - command: /form
      description: Start, follow and export forms (admins)
      usage_hint: start FORM @person by Friday | status | help
      should_escape: true
    - command: /myforms
      description: Start, resume, see or delete your own forms
      should_escape: true
oauth_config:
  scopes:
    bot:
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - files:write
      - groups:history
      - groups:read
      - im:history
      - im:write
      - usergroups:read
      - users:read
      - users:read.email
settings:
  event_subscriptions:
    bot_events:
      - message.im
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
