# Paste this at api.slack.com/apps, under "Create New App", "From a manifest". docs/zendo.md has the other steps.
display_information:
  name: Collar
  description: Hosts emoji Zendo. Say "zendo help" in a channel that it is in.
features:
  app_home:
    # So that a Master can send the rule by direct message.
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: collar
    always_online: true
oauth_config:
  scopes:
    bot:
      - channels:history
      - groups:history
      - im:history
      - im:write
      - reactions:read
      - reactions:write
      - chat:write
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - message.channels
      - message.groups
      - message.im
      - reaction_added
      - reaction_removed
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
