# locales/en/discord.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

discord-other-server = Ich arbeite für einen anderen Server und kann hier daher nicht helfen.
discord-unknown-control = Das funktioniert leider nicht mehr. Unter /myforms siehst du, wo du stehst.
discord-unknown-command = Diesen Befehl kenne ich nicht. Lade Discord neu, um meine aktuellen Befehle zu bekommen, und versuch es noch einmal.
discord-busy = Ich bin mit meinen Nachrichten im Rückstand. Bitte versuch es in einer Minute noch einmal.
discord-not-stored = Das konnte ich leider nicht speichern, daher ist nichts passiert. Bitte versuch es noch einmal.

discord-links-broken = ⚠ Discord hat diese Nachricht blockiert, daher habe ich ihre Links unwirksam gemacht.
discord-text-withheld = ⚠ Discords Moderation hat den Text dieser Nachricht blockiert. Die Antworten eines Formulars stehen weiterhin unter „Nachweise“ und in /form export. Admins können mich unter Servereinstellungen, AutoMod ausnehmen.

discord-cannot-post = der Bot braucht im Kanal { $channel } „Kanal ansehen“, „Nachrichten senden“ (für einen Thread „Nachrichten in Threads senden“) und „Nachrichtenverlauf anzeigen“
discord-cannot-manage-role = der Bot braucht „Rollen verwalten“, und seine eigene Rolle muss über dieser stehen
discord-needs-two-factor = dieser Server verlangt Zwei-Faktor-Authentifizierung; die Person, der die Anwendung des Bots gehört, muss sie für ihr Discord-Konto einschalten
discord-no-access = der Bot hat dort keinen Zugriff; `intake doctor` sagt, warum
discord-no-permission = dem Bot fehlt eine Berechtigung; `intake doctor` sagt, welche
discord-reply-needs-history = der Bot braucht „Nachrichtenverlauf anzeigen“, um auf eine Nachricht zu antworten
discord-thread-archived = der Thread ist archiviert, und der Bot darf ihn nicht wieder öffnen: Entsperre den Thread und erlaube dem Bot „Nachrichten in Threads senden“
discord-thread-locked = der Thread ist gesperrt
discord-blocked-by-automod = der AutoMod des Servers hat die Nachricht blockiert: Nimm die Rolle des Bots unter Servereinstellungen, AutoMod aus
discord-harmful-link = Discords Filter für schädliche Links hat die Nachricht blockiert
discord-token-refused = Discord akzeptiert DISCORD_TOKEN nicht mehr
discord-channel-gone = den Kanal gibt es nicht mehr
discord-server-gone = den Server gibt es nicht mehr
discord-message-gone = die Nachricht gibt es nicht mehr
discord-role-gone = die Rolle gibt es nicht mehr
discord-interaction-gone = die Interaktion gibt es nicht mehr
discord-refused = Discord hat mit { $status } geantwortet, Code { $code }
discord-timed-out = Discord hat nicht rechtzeitig geantwortet
discord-not-connected = die Verbindung zu Discord kam nicht zustande
discord-connection-broke = die Verbindung zu Discord ist abgebrochen
discord-answer-unreadable = Discords Antwort war nicht lesbar
discord-request-not-built = die Anfrage ließ sich nicht erstellen
discord-message-too-long = zu viel für eine Nachricht
discord-not-an-id = „{ $id }“ ist keine Discord-ID
discord-file-elsewhere = die Datei liegt nicht bei Discord
discord-file-gone = die Datei ist nicht mehr da
discord-file-refused = Discord hat mit { $status } geantwortet

discord-server-unread = Der Discord-Server ließ sich nicht lesen ({ $why }): Versuch es noch einmal
discord-no-admin-role = { $server } hat keine Rolle { $role }: Prüfe DISCORD_ADMIN_ROLE
discord-channel-unchecked = Der Kanal { $channel } ließ sich nicht prüfen ({ $why }): Versuch es noch einmal
discord-channel-unseen = Der Bot sieht den Kanal { $channel } nicht: Prüfe die ID und gib ihm „Kanal ansehen“
discord-not-a-text-channel = Der Kanal { $channel } ist kein Textkanal in { $server }: Gib einen Textkanal an
discord-lacks-permissions = Dem Bot fehlt { $permissions } in #{ $channel }: Erlaube es unter Kanal bearbeiten, Berechtigungen
discord-cannot-post-in-locked-thread = Der Thread #{ $channel } ist gesperrt: Entsperre ihn oder erlaube dem Bot „Threads verwalten“
discord-no-such-role = { $server } hat keine Rolle { $role }: Prüfe die ID
discord-role-is-managed = Der Bot kann { $role } nicht vergeben: Discord weist diese Rolle zu, gib also eine andere an
discord-role-needs-permission = Der Bot kann { $role } nicht vergeben: Gib seiner Rolle unter Servereinstellungen, Rollen das Recht „Rollen verwalten“
discord-role-too-high = Der Bot kann { $role } nicht vergeben: Zieh die Rolle des Bots unter Servereinstellungen, Rollen darüber
discord-role-needs-two-factor = Der Bot kann { $role } nicht vergeben: { $server } verlangt Zwei-Faktor-Authentifizierung; die Person, der die Anwendung des Bots gehört, muss sie für ihr Discord-Konto einschalten

discord-view-channel = Kanal ansehen
discord-send-messages = Nachrichten senden
discord-send-messages-in-threads = Nachrichten in Threads senden
discord-read-message-history = Nachrichtenverlauf anzeigen
