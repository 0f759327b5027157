# locales/en/notice.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

notice-members-only = Je ne réponds qu’aux membres de l’organisation qui me gère.
notice-admins-only = Cette action est réservée aux admins. Vos formulaires sont dans /myforms, ou envoyez-moi le mot « formulaires » en message privé.
notice-not-yours = Ce bouton appartient au formulaire d’une autre personne. Les vôtres sont dans /myforms, ou envoyez-moi le mot « formulaires » en message privé.
notice-no-such-interview = Je n’ai aucun formulaire avec cette référence.
notice-no-such-form = Aucun formulaire ne s’appelle « { $words } ». Les formulaires sont : { $known }.
notice-no-forms-yet = Aucun formulaire ne s’appelle « { $words } », et il n’y en a pas encore d’autre.
notice-erased = Ce formulaire a été supprimé.
notice-nothing-changed = D’accord, rien n’a changé.
notice-too-fast = C’est trop d’un coup pour moi, je n’ai donc pas lu vos derniers messages. Attendez une minute, puis renvoyez-les. Tout ce qui précède est enregistré.
notice-too-long = Ce message dépasse ma limite de { $limit } caractères, je ne l’ai donc pas lu. Pouvez-vous le raccourcir ?
notice-incomplete-command = Je ne connais pas cette commande, ou elle est incomplète. Rien n’a été modifié.
notice-bug = Intake a rencontré un bug ; les détails sont dans son journal.
notice-wrong-queue = La tâche est dans la mauvaise file d’attente.
notice-no-roles = Cette plateforme n’a pas de rôles.
notice-no-webhook = INTAKE_WEBHOOK_URL n’est plus définie.
notice-not-connected =
    Intake n’est pas connecté à { $platform ->
        [slack] Slack
       *[discord] Discord
    }.
notice-request-failed = Cela n’a pas fonctionné, et rien n’a été modifié : { $why }
notice-message-set-aside = Toutes mes excuses, je n’ai pas pu traiter votre dernier message. Vos réponses précédentes sont enregistrées, et les admins peuvent voir l’erreur. Vous pouvez essayer de le renvoyer.
notice-interview-damaged = Toutes mes excuses, ce que j’avais enregistré de votre formulaire { $reference } est devenu illisible, je n’ai donc pas utilisé votre dernier message. Si vous n’aviez pas encore envoyé le formulaire, il faut le recommencer.

notice-own-submission = Vous ne pouvez pas examiner votre propre formulaire.
notice-superseded = Une révision plus récente a été envoyée ; utilisez ses boutons.
notice-nothing-said = Rien n’a été modifié : la personne a besoin de quelques mots d’explication.
notice-not-possible = Ce n’est pas possible pour ce formulaire. Rien n’a été modifié.
notice-not-submitted = Ce formulaire n’a pas encore été envoyé. Rien n’a été modifié.
notice-waiting-for-review = Ce formulaire est en attente de validation. Rien n’a été modifié.
notice-withdrawn = Ce formulaire a été retiré. Rien n’a été modifié.
notice-cancelled = Ce formulaire a été annulé. Rien n’a été modifié.
notice-already-decided-by =
    { $person } a déjà { $status ->
        [approved] approuvé
        [rejected] refusé
       *[returned] demandé des modifications dans
    } ce formulaire. Rien n’a été modifié.
notice-already-decided =
    Quelqu’un a déjà { $status ->
        [approved] approuvé
        [rejected] refusé
       *[returned] demandé des modifications dans
    } ce formulaire. Rien n’a été modifié.

notice-sticker = Je ne sais pas lire les autocollants, seulement ce que vous écrivez.
notice-voice = Je ne peux pas écouter les messages vocaux. Pouvez-vous l’écrire ?
notice-paste-lost = Je n’ai pas pu récupérer le long texte que vous avez collé, donc rien de ce message n’est enregistré. Pouvez-vous le renvoyer ?
notice-too-many-files =
    C’est trop pour un seul message, je n’ai donc pas pris { $names }. { $count ->
        [one] Veuillez l’envoyer séparément.
       *[other] Veuillez les envoyer dans un autre message.
    }
notice-files-without-a-form = Je n’ai pas pris { $names }, car vous ne remplissiez aucun formulaire.
notice-offer-lost = Toutes mes excuses, je n’ai plus { $name }. Veuillez le renvoyer.
notice-edit-of-another-form = Je n’ai pas appliqué cette modification. Le message répondait à { $title }, et vous remplissez un autre formulaire. Pour changer la réponse, reprenez { $title } et modifiez de nouveau le message.
notice-edit-of-a-finished-form = Je n’ai pas appliqué cette modification. Le message répondait à { $title }, qui n’accepte plus de modifications.

notice-restored = Toutes mes excuses, mes données ont été restaurées à un état antérieur, et la fin de notre conversation est perdue. Rien de ce que vous avez envoyé depuis n’est enregistré. Si vous aviez envoyé un formulaire ou supprimé vos données entre-temps, veuillez le refaire.
notice-post-put-back = { $status } Mes données ont été restaurées depuis une sauvegarde : toute décision prise ici depuis est donc perdue.
notice-post-waiting = En attente de validation.
notice-stray-posts = ⚠ Mes données ont été restaurées depuis une sauvegarde, et certains de mes messages ici sont plus récents qu’elle. Leur contenu n’est plus valable. Les admins peuvent les retirer.
notice-lost-submissions =
    { $count ->
        [one] Cet envoi est perdu et doit être refait
       *[other] Ces envois sont perdus et doivent être refaits
    } : { $references }.
notice-remove-stray-posts = Retirer ces publications
notice-removing-stray-posts = Je retire les publications de ce canal qui sont plus récentes que la sauvegarde.
