# locales/en/slack.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

slack-pick = Choisir
slack-confirm-picks = Utiliser ces choix
slack-send = Envoyer
slack-close = Annuler
slack-publish-title = Publier un formulaire
slack-publish-label = Le fichier YAML du formulaire
slack-nothing-picked = Choisissez au moins un élément dans la liste, puis appuyez sur { slack-confirm-picks }.
slack-modal-failed = Slack n’a pas ouvert la fenêtre. Veuillez réessayer.
slack-files-in-dm =
    { $count ->
        [one] Le fichier est
       *[other] Les fichiers sont
    } dans vos messages privés avec moi.

slack-help = Pour vos formulaires, écrivez /myforms, ou envoyez-moi le mot « formulaires » en message privé. Les admins peuvent écrire :
slack-help-line = { $usage } : { $purpose }
slack-takes-form = FORMULAIRE
slack-takes-person = @personne
slack-takes-people = @personne @groupe

slack-unknown-verb = /form { $verb } n’existe pas.
slack-no-form = Quel formulaire ? /form list affiche leurs noms.
slack-missing = Il manque quelque chose. { $help }.
slack-not-one-person = Indiquez une seule personne, avec une @mention ou son identifiant de membre.
slack-not-a-mention = { $name } n’est ni une personne ni un groupe d’utilisateurs. Tapez @ et choisissez dans la liste de Slack.
slack-extra-word = Je n’attendais pas « { $word } ». Mettez entre guillemets un nom qui contient des espaces.
slack-extra-mention = Cette commande ne prend pas de @mention.

slack-no-roles = Slack n’a pas de rôles à attribuer, donc { $role } n’y a aucun sens
slack-timed-out = Slack n’a pas répondu (délai dépassé)
slack-connection-failed = Slack n’a pas répondu (échec de la connexion)
slack-unreadable-response = Slack n’a pas répondu (réponse illisible)
slack-failing = Slack n’a pas répondu ({ $code })
slack-not-in-channel = le bot n’est pas dans ce canal ; ajoutez-le avec /invite ({ $code })
slack-channel-gone = ce canal n’existe plus, ou il est privé et le bot n’y est pas ({ $code })
slack-channel-archived = ce canal est archivé ({ $code })
slack-message-gone = ce message n’existe plus ({ $code })
slack-no-such-group = ce groupe d’utilisateurs n’existe pas ({ $code })
slack-needs-paid-plan = les groupes d’utilisateurs nécessitent un forfait Slack payant ({ $code })
slack-missing-scope = il manque une autorisation à l’application ; `intake doctor` dit laquelle ({ $code })
slack-missing-email-scope = la recherche par adresse e-mail nécessite l’autorisation users:read.email ; ajoutez-la à l’application et réinstallez celle-ci
slack-bad-token = Slack n’accepte plus SLACK_BOT_TOKEN ({ $code })
slack-foreign-address = cette adresse n’appartient pas à Slack ({ $code })
slack-sign-in-page = Slack a envoyé sa page de connexion à la place du fichier ; l’application a besoin de l’autorisation files:read ({ $code })
slack-refused = Slack a refusé ({ $code })
