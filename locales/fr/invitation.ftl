# locales/en/invitation.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-from = { $sender } a un formulaire pour vous : { $title }.
invitation-from-an-admin = Les admins ont un formulaire pour vous : { $title }.
invitation-can-wait = Vous êtes en train de remplir { $other }, celui-ci peut donc attendre. Commencer vous y fait passer, sans rien perdre.
invitation-offer-for-role = { $title }, pour { $role }
invitation-offer = Appuyez sur Commencer, et je vous poserai les questions en message privé.
invitation-now-due = { $title } est désormais à remplir d’ici le { $day }.
invitation-see-your-dms = Je vous envoie un message privé au sujet de { $title }.
invitation-preview = Je vous envoie un aperçu de { $title } en message privé. Sa publication de validation y arrivera aussi, pour que vous décidiez. Il n’accorde rien et ne compte nulle part.
invitation-put-off = Pas de souci. Appuyez sur Commencer, ou écrivez « formulaires » ici, quand vous le souhaitez.
invitation-past = { $title } n’en est plus au stade de l’invitation. Écrivez « formulaires » pour voir où cela en est.
invitation-called-off = Les admins ont annulé { $title }, vous n’avez donc plus rien à faire.

invitation-reminder =
    Petit rappel : { $status ->
        [invited] il vous reste à commencer { $title }.
        [returned] { $title } attend les modifications demandées.
       *[draft] vous n’avez pas encore terminé { $title }. Vos réponses sont enregistrées.
    }
invitation-was-due = L’échéance était le { $day }.
invitation-reminders-stopped = Je ne vous enverrai plus de rappel pour { $title }. Écrivez « formulaires » pour retrouver ce formulaire.

invitation-closed = Le formulaire { $title } est fermé, il ne peut donc pas être commencé pour l’instant.
invitation-regulated = Le formulaire { $title } ne peut être ni commencé ni examiné sur Discord : son champ { $field } contient des données réglementées, que la politique de développement de Discord interdit aux bots de collecter.
invitation-only = { $title } est sur invitation. Demandez aux admins de vous inviter.
invitation-role-only = Ce formulaire est réservé à { $role }.
invitation-already-submitted = Vous avez déjà envoyé { $title } (référence { $reference }), et ce formulaire ne se remplit qu’une fois.
invitation-cooling-down = Vous pourrez de nouveau remplir { $title } à partir du { $moment }.
invitation-too-many-open = Vous avez { $limit } formulaires en cours, ce qui est la limite. Terminez-en ou annulez-en un d’abord ; pour les voir, écrivez-moi « formulaires » en message privé.

invitation-cannot-dm-you =
    Je n’ai pas pu vous envoyer de message privé. { $platform ->
        [discord] Autorisez les messages privés des membres de ce serveur (menu du serveur, Paramètres de confidentialité), puis réessayez.
       *[slack] Faites rouvrir votre conversation avec moi (elle est en lecture seule ou archivée), puis réessayez.
    }
invitation-cannot-dm-left = Je n’ai pas pu envoyer de message privé à { $person }, qui n’est plus membre.
invitation-cannot-dm-outcome =
    Je n’ai pas pu envoyer de message privé à { $person }. Votre action reste valable. Je continuerai d’essayer de lui annoncer la décision ; en attendant, demandez-lui de regarder dans /myforms. Pour recevoir mes messages, cette personne doit { $platform ->
        [discord] autoriser les messages privés des membres de ce serveur (menu du serveur, Paramètres de confidentialité).
       *[slack] faire rouvrir sa conversation avec moi (elle est en lecture seule ou archivée).
    }
invitation-cannot-dm-changes =
    Je n’ai pas pu envoyer de message privé à { $person }. La demande de modifications reste valable. { $platform ->
        [discord] Demandez-lui d’autoriser les messages privés des membres de ce serveur (menu du serveur, Paramètres de confidentialité), puis de reprendre le formulaire dans /myforms.
       *[slack] Demandez-lui de faire rouvrir sa conversation avec moi (elle est en lecture seule ou archivée), puis de reprendre le formulaire dans /myforms, ou en y écrivant « formulaires ».
    }
invitation-cannot-dm =
    Je n’ai pas pu envoyer de message privé à { $person }. { $platform ->
        [discord] Demandez-lui d’autoriser les messages privés des membres de ce serveur (menu du serveur, Paramètres de confidentialité), puis réessayez.
       *[slack] Demandez-lui de faire rouvrir sa conversation avec moi (elle est en lecture seule ou archivée), puis réessayez.
    }
