# The French words that steer a conversation or stand around its answers. locales/en/conversation.yaml explains each
# key. A model wrote these, and no native speaker has reviewed them.

name: français | french | französisch | francés | francês
nouns_have_capitals: false
endings: [ons, ez, er, es, s, e, x]
elisions: [l, d, j, m, qu]

controls:
  back: retour | revenir | reviens | revenir en arrière | en arrière | précédent | précédente | question précédente
  skip: >-
    passer | passe | passons | je passe | sauter | ignorer | suivant | suivante | sans commentaire |
    je préfère ne pas répondre | je préfère ne pas le dire | je préfère ne pas dire | je ne veux pas répondre |
    je ne veux pas le dire | laisser vide | laisse vide | rien à ajouter
  help: >-
    aide | d'aide | l'aide | aidez-moi | aide-moi | m'aider | au secours | je ne comprends pas | je comprends pas |
    je n'ai pas compris | pas compris | je suis perdu | je suis perdue | c'est-à-dire | que voulez-vous dire |
    ça veut dire quoi | explique | expliquez | répète | répétez | recommencer | menu
  status: statut | état | progression | où j'en suis | où en suis-je | où en est-on | mes réponses | récapitulatif
  change: modifier | modifie | modifiez | changer | change | changez | corriger | corrige
  submit: envoyer | soumettre | valider
  cancel: annuler | annule | arrêter | arrête | stop | quitter | abandonner | j'abandonne
  forms: formulaires
  human: >-
    humain | être humain | une personne | vraie personne | conseiller | conseillère | agent | opérateur |
    service client | à quelqu'un | avec quelqu'un | à un responsable | aux rh
  language: langue | changer de langue | changer la langue | autre langue

words:
  command: retour | passer | aide | statut | modifier | envoyer | annuler | formulaires | langue
  later: plus tard | pas maintenant
  add: ajouter | ajoute | ajoutez
  contacting: parler | discuter | contacter | joindre | passez-moi | passe-moi | je veux | je voudrais | puis-je
  around_request: >-
    question | questions | formulaire | partie | étape | réponse | réponses | bouton | message | chat | conversation |
    chose | dernière | dernier | précédent | précédente | vrai | vraie | encore | tout | montrer | montre | voir |
    cliqué | appuyé | choisi | tapé | écrit | mis | envoyé | donné | j'ai | était | c'était | celle-ci | celle-là |
    peut-on | parler
  keeping: >-
    garder | garde | gardez | conserver | laisse | laissez | comme ça | tel quel | correct | bon | c'est bon |
    tout est bon | exact | pareil | la même | le même | sans changement | aucun changement | ça va | aucun
  another: ajouter | ajoute | ajoutez | autre | un autre | une autre | encore | un de plus | une de plus | aussi
  enough: >-
    non | aucun | aucune | rien | rien d'autre | plus rien | pas d'autre | pas d'autres | c'est tout | ce sera tout |
    terminé | fini | j'ai fini | ça suffit | c'est bon | juste ça
  removing: supprimer | supprime | supprimez | retirer | retire | retirez | enlever | enlève | effacer | efface

  courtesy: >-
    bonjour | bonsoir | salut | coucou | merci | merci beaucoup | merci bien | merci d'avance | cordialement |
    bien à vous | bonne journée | au revoir | s'il vous plaît | s'il te plaît | svp | stp | ok | okay | d'accord |
    bon | ben | bah | euh | hum | ah | oh | oui | ouais | bien sûr | volontiers | voilà | mdr | haha | super |
    parfait | entendu | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋 | 🎉 | :tada: | :slightly_smiling_face: | :smile: | :blush: |
    :pray: | :wave:
  sign_off: >-
    s'il vous plaît | s'il te plaît | svp | stp | merci | merci beaucoup | merci d'avance | cordialement |
    bien à vous | plutôt | mdr | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋
  punctuation: >-
    . | , | ! | ; | : | - | " | ' | ( | ) | … | & | * | _ | ` | « | »
  framing: >-
    je | moi | me | mon | ma | mes | ce | cet | cette | ça | cela | c'est | est | soit | être | serait | doit |
    devrait | le | la | les | un | une | à | au | aux | pour | avec | sur | de | du | des | d'un | d'une | et | que |
    veux | voudrais | j'aimerais | souhaite | préfère | préférerais | j'aime | allons | disons | option | l'option |
    alors | donc | aussi
  placing: >-
    suis | serai | sommes | serons | sont | sera | seront | on | nous | en | dans | chez | depuis | dès |
    à partir de | à partir du | par | comme
  filler: >-
    vous | tu | il | votre | notre | nos | ici | voici | il y a | voulons | voudrions | j'ai besoin | besoin | faut |
    faudrait | vais | va | compte | cherche | juste | seulement | vraiment | environ | vers | à peu près |
    exactement | je pense | je crois | je suppose | mais | maintenant | bien | très bien | convient | ira | irait |
    idéal | idéalement | de préférence | préférence | choix | réponse | si possible | dois | appelé | nommé | mets |
    mettez | mettre | utilise | utilisez | j'utilise | choisis | prends | prendrai | prendre | j'opte | avoir |
    faire | peux | peut | pouvez | pourrais
  arranging: >-
    réserver | réserve | réservation | planifier | commander | acheter | louer | envoyer | envoie | payer | rejoins |
    rejoindre | commence | commencerai | commencer | débute | visiter | visite | rester | reste | voyager | voyage |
    partir | pars | aller | venir | viens | arriver | j'arrive | assister | trouver | voir | me joindre |
    me contacter | m'écrire | basé | basée | basés | rendez-vous | date | heure
  beside_amount: >-
    j'ai | avons | a | c'était | était | étaient | coûte | coûté | fait | payé | dépensé | total | au total |
    en tout | pour les deux | pour le tout | actuellement | pour l'instant | numéro | nombre | valeur | d'une valeur
  beside_option: donnez-moi | donne-moi | je pars sur
  opinion: >-
    je pense que | je crois que | je pense | je crois | je dirais | je crains que | j'ai dit | c'est | et | que | ne |
    n'en | n'ai | n'en ai
  either: ou

  negation: non | pas | jamais | ni | rien | aucun | aucune | sans | nullement
  contrary: >-
    ou | si | sauf | excepté | hormis | à part | en dehors | bien que | cependant | sinon | n'importe | peut-être |
    éventuellement | dépend | avant | après | entre | plus | moins | maximum | minimum | chaque | chacun | chacune |
    pièce | fois | x | moitié | double | autrefois | auparavant | ex | ancien | ancienne | vieux | quitté | déménagé |
    déteste | hais | horreur | j'évite | allergique | refuse | marre | horrible | nul | pire | déjà | répondre |
    réponds | répondrai | vous dis | te dis | occupé | occupée | tard
  contrast: mais | juste | seulement | encore | était | c'était
  instead_of: pas | non pas | au lieu de | au lieu du | plutôt que | à la place de | à la place du | oublie | oubliez
  correcting: >-
    en fait | finalement | plutôt | change | changez | changer | changement | changement de programme |
    j'ai changé d'avis | correction | je corrige | corrige | corrigez | corriger | modifie | modifiez | modifier |
    je voulais dire | je veux dire | oups | remplace | remplacez | devrait être | réflexion faite | tout compte fait |
    mon erreur | je me suis trompé | je me suis trompée | erreur de ma part
  apology: non | pardon | désolé | désolée | excusez-moi | excuse-moi | attends | attendez
  retracting: >-
    faux | fausse | mauvais | mauvaise | incorrect | incorrecte | erreur | trompé | trompée | faute |
    faute de frappe | oups | pas correct | pas le bon | pas la bonne | ignore | ignorez | par accident |
    pas fait exprès | confondu | oublié | pas pour vous

  question_mark: >-
    ?
  question_word: >-
    pourquoi | quoi | qu'est-ce | que | qui | quand | où | comment | combien | quel | quelle | quels | quelles |
    lequel | laquelle | à quoi | c'est quoi | c'est combien
  enquiring: >-
    dites-moi | dis-moi | dites-m'en | parlez-moi | parle-moi | savoir plus | plus sur | plus d'infos |
    plus d'informations | plus de détails | je me demande | explique | expliquez | expliquer | je ne sais pas si |
    je ne sais pas quel | différence entre
  auxiliary: est-ce | est-il | est-elle | sont-ils | y a-t-il | faut-il | dois-je | avez-vous | as-tu
  modal: est | sont | peut | faut
  subject: je | tu | vous | on | nous | il | ça | mon | ma | quelqu'un
  requesting: >-
    puis-je | pourrais-je | pouvez-vous | pourriez-vous | peux-tu | peut-on | je peux avoir | on peut |
    est-ce que je peux | est-il possible | serait-il possible | pourquoi pas
  why: pourquoi | à quoi
  stalling: >-
    un instant | un moment | une seconde | deux secondes | une minute | deux minutes | attends | attendez |
    je vérifie | je regarde | je réfléchis | laissez-moi vérifier | laisse-moi voir | je reviens | pas maintenant |
    je dois y aller
  small_talk: >-
    beaucoup | bien | très | tout | tous | à tous | à vous | à toi | encore | non | de rien | pour votre aide |
    pour ton aide | bot | ça va | pardon | désolé | désolée | juste
  about_form: >-
    question | questions | ce formulaire | le formulaire | revenir en arrière | comprends pas | pas compris |
    sais pas | aucune idée | pas sûr | pas sûre | souviens pas | souviens plus | besoin d'aide | aidez-moi |
    aide-moi | humain | vraie personne | parler à | mauvais bouton | par erreur | quoi mettre | quoi écrire |
    quoi dire | pareil que | comme avant | ci-dessus | déjà dit | plus tard | préfère ne pas | laisse tomber |
    peu importe | bot | humains | laissez-moi | laisse-moi | à confirmer | à définir | censé | censée
  pointing: ça | cela | ceci | le faire | vous | te

  introducing: >-
    je suis | c'est | c'était | moi c'est | ce serait | ici | appelez-moi | appelle-moi | on m'appelle |
    ça s'appelle | elle s'appelle | il s'appelle
  my_name_is: je m'appelle | moi je m'appelle | je me nomme
  also_name: ben | bon
  grammar: >-
    je | j'ai | j'aime | j'habite | j'aimerais | j'étais | moi | me | mon | ma | mes | nous | on | tu | toi | vous |
    votre | il | elle | ils | ça | ce | c'est | c'était | est | sont | suis | sommes | était | ai | avez | veux |
    voudrais | préfère | peux | dois | faut | serait | ne | n'ai | n'est | svp | stp | en fait | plutôt | attends |
    attendez | pardon | désolé | désolée | oups | merci | pas encore | déjà | mais | peut-être | ici | quelqu'un
  first_person: ""
  past: autrefois | auparavant | avant | ans | années | depuis
  nil_answer: non | aucun | aucune | rien | néant | n/a | sans objet | pas de | ras
  not_a_name: >-
    aucun | aucune | rien | personne | inconnu | n'importe | quelque | pareil | idem | même | secret | privé |
    anonyme | n/a | non | pas | peut-être | test | fini | continuer | ici | pourquoi | quoi | hein | ou | juste |
    alias | mais
  inside_name: >-
    de | du | des | la | le | les | et | en | sur | sous | & | da | di | van | von | der | den | bin | al | el
  abbreviation: >-
    mme | mlle | dr | pr | ste | av | bd | cie | sa | sarl | sas | etc | inc | ltd | llc | gmbh | co | jr | st
  company_ending: sa | sarl | sas | sasu | eurl | cie | groupe | inc | ltd | llc | gmbh | co
  signature: envoyé de mon | envoyé depuis
  continuing: et | aussi | ainsi que | en plus

  evading: >-
    demande à | demandez | demander à | demander aux | voir | cf | à voir | regarde | regardez | selon |
    comme convenu | comme d'habitude | comme sur | ça dépend | dépend | n'importe | ce que | en attente | dès que |
    hmm | je vais | je dois
  deferring: >-
    demander | vérifier | confirmer | confirme | chercher | retrouver | regarder | renseigner | renseigne |
    réfléchir | sait | savent | savoir | oublié | décider | décide | décidé | dire | dis | dirai | répondre |
    réponds | répondrai | écrire | expliquer | remplir | confidentiel | privé | d'habitude | regarde pas | difficile
  postponing: >-
    demain | plus tard | bientôt | ce soir | cet après-midi | la semaine prochaine | le mois prochain |
    une autre fois | pour l'instant | pour le moment | à venir | à suivre
  around_deferral: >-
    rh | drh | compta | comptabilité | chef | manager | responsable | collègue | équipe | femme | mari | contrat |
    mail | profil | passeport | agenda | reçu | pièce jointe | d'abord | avant | après | que | vais | aux | envoie |
    y

  name_field: >-
    nom | prénom | surnom | qui | entreprise | l'entreprise | société | employeur | organisation | fournisseur |
    responsable | contact | ville | commune | destination | origine | d'origine
  person_field: nom | prénom
  organisation_field: entreprise | l'entreprise | société | employeur | organisation | fournisseur
  code_field: numéro | code | identifiant | référence | compte | siret
  time_field: quand | date | heure | horaire | délai | échéance | disponibilité | disponibilités | prochaine | début
  before_command: en fait | finalement | oups | aussi | alors | donc | je veux | je voudrais | j'aimerais | je dois
  setting: >-
    change | changez | changer | modifie | modifiez | modifier | mets | mettez | mettre | corrige | corrigez |
    corriger | remplace | remplacez
  linking: >-
    est | sont | c'est | sera | serait | doit être | devrait être | s'appelle | s'écrit | est en fait | : | =
  linking_change: en | à | par | pour
  unspecific: >-
    mon | ma | mes | le | la | les | notre | votre | ton | ta | un | une | de | du | des | pour | à | au | en | est |
    quel | quelle
  generic: numéro | nombre | nom | date | heure | type | montant | nouveau | nouvelle
  type_noun: électronique
  preposition: >-
    à | au | aux | de | du | depuis | dès | en | dans | chez | pour | avec | par | vers | près | jusqu'à | jusqu'au
  direction: à | au | vers | de | du | depuis
  counting: pour | sommes | serons
  article: le | la | les | un | une | mon | ma | mes | notre | votre | ton | ta
  conjunction: et | mais
  last: dernier | dernière

  every: par | chaque | /
  rate: >-
    horaire | quotidien | quotidienne | journalier | hebdomadaire | hebdomadaires | mensuel | mensuels | mensuelle |
    trimestriel | trimestriels | annuel | annuels | annuelle
  multiplying: chaque | chacun | chacune | pièce | l'unité | x | × | fois | @

  claim: >-
    envoyé | envoyée | envoyés | soumis | soumise | transmis | transmise | approuvé | approuvée | accepté | acceptée |
    rejeté | rejetée | refusé | refusée | enregistré | enregistrée | enregistrés | enregistrées | sauvegardé |
    sauvegardée | noté | notée | mis à jour | mise à jour | modifié | modifiée | changé | rempli | complet |
    complété | terminé | terminée | validé | validée | c'est fait | référence | reçu | annulé | annulée | retiré |
    retirée

periods:
  second: sec | secondes
  minute: min | minute | minutes
  hour: h | heure | heures | d'heures
  day: jour | jours | nuit | nuits | quotidien | quotidienne | journalier
  week: semaine | semaines | hebdomadaire | hebdomadaires
  fortnight: quinzaine
  month: mois | mensuel | mensuels | mensuelle
  quarter: trimestre | trimestres | trimestriel | trimestriels
  year: an | ans | année | années | âge | annuel | annuels | annuelle

ordinals:
  - premier | première | 1er | 1re
  - deuxième | second | seconde | 2e
  - troisième | 3e
  - quatrième | 4e
  - cinquième | 5e
  - sixième | 6e

topics:
  origin: de | du | depuis | origine | provenance
  destination: à | au | vers | pour | destination | destinataire
  start: début | commence | commencerai | débute | arrivée | arrive | entrée | dès | du | partir
  departure: départ | pars | partir | aller
  end: fin | jusqu'à | jusqu'au | au | retour | reviens | termine
  place: à | en | au | dans | près | ville | commune | lieu | où | pays | habite | vis | basé | adresse
  employer: entreprise | société | employeur | organisation | travaille | chez | pour | avec
  people: >-
    personne | invité | adulte | passager | voyageur | place | siège | billet | groupe | employé | salarié |
    participant | utilisateur | sommes | serons
  cost: coût | prix | montant | total | valeur | budget | dépense | frais
  phone: téléphone | portable | mobile | tél | appeler
  email: email | mail | courriel | e
  computer: ordinateur | ordi | portable | pc | machine
  team: équipe | service | département
  job: poste | fonction | rôle
  taxi: taxi | course
  film: film
  music: chanson | musique
  time: heure | horaire
