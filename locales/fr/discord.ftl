# locales/en/discord.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

discord-other-server = Je travaille pour un autre serveur, je ne peux donc pas aider ici.
discord-unknown-control = Cela ne fonctionne malheureusement plus. Utilisez /myforms pour voir où vous en êtes.
discord-unknown-command = Je ne connais pas cette commande. Rechargez Discord pour obtenir mes commandes actuelles, puis réessayez.
discord-busy = J’ai du retard dans mes messages. Veuillez réessayer dans une minute.
discord-not-stored = Je n’ai malheureusement pas pu l’enregistrer, donc rien n’a été fait. Veuillez réessayer.

discord-links-broken = ⚠ Discord a bloqué ce message, j’ai donc désactivé ses liens.
discord-text-withheld = ⚠ La modération de Discord a bloqué le texte de ce message. Les réponses d’un formulaire restent dans Sources et dans /form export. Les admins peuvent m’exempter dans Paramètres du serveur, AutoMod.

discord-cannot-post = le bot a besoin de Voir le salon, Envoyer des messages (pour un fil, Envoyer des messages dans les fils) et Voir les anciens messages dans le salon { $channel }
discord-cannot-manage-role = le bot a besoin de Gérer les rôles, et son propre rôle doit être au-dessus de celui-là
discord-needs-two-factor = ce serveur exige l’authentification à deux facteurs : la personne propriétaire de l’application du bot doit l’activer sur son compte Discord
discord-no-access = le bot n’y a pas accès ; `intake doctor` dit pourquoi
discord-no-permission = il manque une permission au bot ; `intake doctor` dit laquelle
discord-reply-needs-history = le bot a besoin de Voir les anciens messages pour répondre sous un message
discord-thread-archived = le fil est archivé, et le bot ne peut pas le rouvrir : déverrouillez le fil, et accordez au bot Envoyer des messages dans les fils
discord-thread-locked = le fil est verrouillé
discord-blocked-by-automod = l’AutoMod du serveur a bloqué le message : exemptez le rôle du bot dans Paramètres du serveur, AutoMod
discord-harmful-link = le filtre de liens dangereux de Discord a bloqué le message
discord-token-refused = Discord n’accepte plus DISCORD_TOKEN
discord-channel-gone = le salon n’existe plus
discord-server-gone = le serveur n’existe plus
discord-message-gone = le message n’existe plus
discord-role-gone = le rôle n’existe plus
discord-interaction-gone = l’interaction n’existe plus
discord-refused = Discord a répondu { $status }, code { $code }
discord-timed-out = Discord n’a pas répondu à temps
discord-not-connected = la connexion à Discord n’a pas pu être établie
discord-connection-broke = la connexion à Discord a été coupée
discord-answer-unreadable = la réponse de Discord est illisible
discord-request-not-built = la requête n’a pas pu être créée
discord-message-too-long = trop long pour un seul message
discord-not-an-id = « { $id } » n’est pas un identifiant Discord
discord-file-elsewhere = le fichier n’est pas sur Discord
discord-file-gone = le fichier n’est plus là
discord-file-refused = Discord a répondu { $status }

discord-server-unread = Impossible de lire le serveur Discord ({ $why }) : réessayez
discord-no-admin-role = { $server } n’a pas de rôle { $role } : vérifiez DISCORD_ADMIN_ROLE
discord-channel-unchecked = Impossible de vérifier le salon { $channel } ({ $why }) : réessayez
discord-channel-unseen = Le bot ne voit pas le salon { $channel } : vérifiez l’identifiant et accordez-lui Voir le salon
discord-not-a-text-channel = Le salon { $channel } n’est pas un salon textuel de { $server } : indiquez-en un qui le soit
discord-lacks-permissions = Il manque au bot { $permissions } dans #{ $channel } : autorisez-le dans Modifier le salon, Permissions
discord-cannot-post-in-locked-thread = Le fil #{ $channel } est verrouillé : déverrouillez-le, ou accordez au bot Gérer les fils
discord-no-such-role = { $server } n’a pas de rôle { $role } : vérifiez l’identifiant
discord-role-is-managed = Le bot ne peut pas attribuer { $role } : c’est Discord qui l’attribue, indiquez donc un autre rôle
discord-role-needs-permission = Le bot ne peut pas attribuer { $role } : accordez Gérer les rôles à son rôle dans Paramètres du serveur, Rôles
discord-role-too-high = Le bot ne peut pas attribuer { $role } : faites glisser le rôle du bot au-dessus dans Paramètres du serveur, Rôles
discord-role-needs-two-factor = Le bot ne peut pas attribuer { $role } : { $server } exige l’authentification à deux facteurs, et la personne propriétaire de l’application du bot doit l’activer sur son compte Discord

discord-view-channel = Voir le salon
discord-send-messages = Envoyer des messages
discord-send-messages-in-threads = Envoyer des messages dans les fils
discord-read-message-history = Voir les anciens messages
