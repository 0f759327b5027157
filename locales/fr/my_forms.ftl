# locales/en/my_forms.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

my-forms-none = Vous n’avez aucun formulaire à remplir pour le moment. Je vous écrirai quand les admins en lanceront un pour vous.
my-forms-heading = Vos formulaires :
my-forms-line = • { $title } ({ $reference }) : { $notes }
my-forms-not-started = pas commencé
my-forms-in-progress = en cours
my-forms-waiting = en attente de validation
my-forms-changes-requested = modifications demandées
my-forms-active = vos messages vont ici
my-forms-preview = aperçu
my-forms-startable = • { $title } : disponible pour vous
my-forms-still-waiting = { $title } vous attend toujours.
my-forms-answers = { $title } ({ $reference }, { $status }) :
my-forms-no-answers = { $title } ({ $reference }, { $status }) n’a pas encore de réponses.

my-forms-review-heading = En attente de votre validation, du plus ancien au plus récent :
my-forms-to-review = • { $title } de { $person } ({ $reference }), dans { $channel }
my-forms-more-to-review = Les envois plus récents de { $title } apparaîtront une fois ceux-ci traités.
my-forms-post-gone = Si une publication a été supprimée, { button-repost } la rétablit.

my-forms-confirm-erasure = Supprimer toutes vos réponses, tous vos messages et fichiers, pour tous les formulaires ? Tout ce qui est inachevé ou en attente de validation sera annulé, et sa publication de validation retirée. Il restera une trace de l’existence de chaque formulaire, sans contenu. Cette action est irréversible.
my-forms-press-or-type = Pour confirmer, appuyez sur « { button-delete-everything } » ou écrivez-le.
my-forms-erased =
    { $forms ->
        [0] Je ne détiens aucune de vos réponses.
        [one] C’est fait : j’ai supprimé vos données pour { $forms } formulaire. C’est à vous de supprimer les messages de cette conversation.
       *[other] C’est fait : j’ai supprimé vos données pour { $forms } formulaires. C’est à vous de supprimer les messages de cette conversation.
    }
my-forms-one-erased = Les admins ont supprimé votre formulaire { $reference }, vous n’avez donc plus rien à faire.
my-forms-erased-by-admin = Les admins ont supprimé vos données : vos formulaires en cours sont donc annulés.
