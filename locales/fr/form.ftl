# locales/en/form.ftl explains each message. A label's gender is unknown, so each sentence suits any.

form-ask-request = { $label }.
form-ask-question = { $label } ?
form-ask-several = { $label } : quelles réponses s’appliquent ?
form-ask-ranking = { $label } : classez ces choix, en commençant par votre préféré.
form-ask-rating = { $label } : quelle note donnez-vous ?
form-ask-count = Veuillez indiquer le nombre : { $subject }.
form-ask-their-singular = Veuillez indiquer : { $subject } ({ $who }).
form-ask-their-plural = Veuillez indiquer : { $subject } ({ $who }).
form-ask-file =
    { $owner ->
        [named] Veuillez joindre { $subject }.
       *[person] Veuillez joindre ceci : { $subject }.
    }
form-ask-singular =
    { $owner ->
        [named] Veuillez indiquer { $subject }.
        [thing] Veuillez indiquer : { $subject }.
       *[person] Veuillez indiquer votre { $subject }.
    }
form-ask-plural =
    { $owner ->
        [named] Veuillez indiquer { $subject }.
        [thing] Veuillez indiquer : { $subject }.
       *[person] Veuillez indiquer vos { $subject }.
    }
form-ask-person =
    { $owner ->
        [named] Qui est { $subject } ?
        [thing] Veuillez indiquer la personne : { $subject }.
       *[person] Qui est votre { $subject } ?
    }
form-ask-after-label =
    { $wanted ->
        [date] { $label } : quelle date dois-je noter ?
        [time] { $label } : quelle heure dois-je noter ?
        [datetime] { $label } : quelle date et quelle heure dois-je noter ?
        [number] { $label } : quel nombre dois-je noter ?
        [money] { $label } : quel montant dois-je noter ?
        [choice] { $label } : quelle réponse s’applique ?
        [person] { $label } : qui dois-je noter ?
        [file] { $label } : veuillez joindre un fichier.
       *[other] { $label } : que dois-je noter ?
    }

form-too-many-entries = « { $label } » est limité à { $max }.

form-other-option = Autre
form-other-label = { $label } (autre)
form-other-ask = Vous avez choisi « { $option } ». Veuillez préciser.

form-words-question = quel quelle quels quelles quand où comment combien pourquoi qui que est-ce avez-vous êtes-vous pouvez-vous souhaitez-vous voulez-vous
form-words-request = joignez choisissez décrivez saisissez expliquez indiquez précisez sélectionnez veuillez merci
form-words-noun-case = lower
form-words-article = votre vos ton ta tes le la l' l’ les un une
form-words-preposition = de du des pour en à au aux par sur avec sans depuis dès avant après chez d' d’ jusqu' jusqu’
form-words-plural-ending = s aux lieux
form-words-singular-ending = pays permis avis devis temps parcours taux accès
form-words-singular = aux:al s:
form-words-about = à propos du de la le votre informations sur
form-words-somebody-else = candidat, candidate, responsable, enfant, invité, invitée, visiteur, témoin, fournisseur, client, cliente, salarié, salariée
form-words-count = nombre de
form-words-conjunction = et ou &
form-words-complement = de d' d’ du des par
form-words-clause = je vous nous il elle on est sont a ont ne pas si que qui
form-words-not-noun = autre autres plus urgent disponible nécessaire requis approuvé payé reçu né née le
form-words-unsure-ending = is ès cours ps as mois
form-words-impersonal = { "" }
form-words-impersonal-alone = { "" }
form-words-initialism = iban bic rib tva cv url
