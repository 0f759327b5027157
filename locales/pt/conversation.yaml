# The Portuguese words that steer a conversation or stand around its answers. locales/en/conversation.yaml explains each
# key. A model wrote these, and no native speaker has reviewed them.

name: português | portuguese | portugiesisch | portugais | portugués
nouns_have_capitals: false
endings: [ando, endo, ado, ido, ada, amos, emos, ar, er, ir, es, s, a, o, e]
elisions: []

controls:
  back: voltar | volta | volte | voltar atrás | desfazer | anterior | pergunta anterior
  skip: >-
    pular | pula | pule | saltar | salta | próxima | próximo | seguinte | passo | passar | sem comentários |
    prefiro não dizer | prefiro não responder | prefiro não informar | não quero dizer | não quero responder |
    deixa em branco | deixar em branco | nada a acrescentar
  help: >-
    ajuda | ajude | ajudar | socorro | não entendi | não entendo | não percebi | não percebo | estou perdido |
    estou perdida | como assim | o que significa | o que quer dizer | explica | explique | repete | repita |
    recomeçar | começar de novo | menu
  status: status | estado | progresso | onde estou | onde paramos | até agora | minhas respostas | resumo
  change: alterar | altera | altere | mudar | muda | mude | trocar | troca | corrigir | corrige
  submit: enviar | submeter
  cancel: cancelar | cancela | parar | pare | sair | desistir | desisto
  forms: formulários
  human: >-
    humano | ser humano | uma pessoa | pessoa real | atendente | agente | operador | representante | atendimento |
    com alguém | com um responsável | com o rh
  language: >-
    idioma | língua | mudar idioma | mudar de idioma | mudar o idioma | trocar idioma | alterar idioma |
    outro idioma

words:
  command: voltar | pular | ajuda | status | alterar | enviar | cancelar | formulários | idioma
  later: depois | mais tarde | agora não
  add: adicionar | adiciona | adicione | acrescentar | acrescenta
  contacting: falar | conversar | contatar | contactar | me passa | me transfere | quero | preciso | posso
  around_request: >-
    pergunta | perguntas | formulário | parte | resposta | respostas | botão | mensagem | chat | conversa | coisa |
    última | último | anterior | acima | real | de verdade | de novo | outra vez | tudo | mostrar | mostra | ver |
    cliquei | apertei | carreguei | escolhi | escrevi | digitei | coloquei | enviei | mandei | era | estava | está |
    podemos | falar
  keeping: >-
    manter | mantém | mantenha | deixa | deixa assim | assim | correto | certo | está certo | está bem | tudo certo |
    tudo bem | igual | o mesmo | sem alterações | como está | nenhum
  another: adicionar | adiciona | adicione | acrescentar | outro | outra | mais um | mais uma | mais | também
  enough: >-
    não | nenhum | nenhuma | nada | mais nada | nada mais | é tudo | é só isso | só isso | isso é tudo | pronto |
    terminei | acabei | chega | mais nenhum | não há mais
  removing: remover | remove | remova | apagar | apaga | excluir | exclui | tirar | tira | eliminar

  courtesy: >-
    olá | oi | bom dia | boa tarde | boa noite | obrigado | obrigada | muito obrigado | muito obrigada | valeu | obg |
    abraço | abraços | cumprimentos | atenciosamente | tchau | adeus | por favor | por gentileza | se faz favor | pf |
    ok | okay | tá | tá bom | beleza | bom | bem | hum | ah | oh | sim | claro | com certeza | kkk | rs | haha |
    ótimo | perfeito | entendi | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋 | 🎉 | :tada: | :slightly_smiling_face: | :smile: |
    :blush: | :pray: | :wave:
  sign_off: >-
    por favor | se faz favor | obrigado | obrigada | muito obrigado | muito obrigada | valeu | abraço | abraços |
    cumprimentos | kkk | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋
  punctuation: >-
    . | , | ! | ; | : | - | " | ' | ( | ) | … | & | * | _ | ` | « | »
  framing: >-
    eu | me | meu | minha | meus | minhas | isso | isto | esse | essa | este | esta | é | seja | ser | seria | deve |
    deveria | o | a | os | as | um | uma | ao | à | às | para | pra | pro | por | pelo | pela | com | de | do | da |
    dos | das | e | que | quero | queria | gostaria | prefiro | preferia | gosto | vamos | digamos | opção | então |
    também
  placing: >-
    sou | estou | estarei | serei | somos | estamos | estaremos | seremos | são | será | serão | em | no | na | nos |
    nas | desde | a partir de | como | nós | a gente
  filler: >-
    lhe | te | seu | sua | você | nosso | nossa | aqui | queremos | preferimos | preciso | precisamos | vou | vai |
    pretendo | procuro | procurando | só | apenas | somente | realmente | mesmo | definitivamente | uns | umas |
    cerca de | por volta de | aproximadamente | mais ou menos | exatamente | acho | acho que | creio | mas | agora |
    está bom | está ótimo | serve | ideal | de preferência | preferência | resposta | se possível | se puder |
    afinal | fico com | tenho que | tenho de | chamado | chamada | coloca | coloque | põe | usa | usar | use | uso |
    escolho | escolher | ter | fazer | posso | pode | poderia
  arranging: >-
    reservar | reserva | agendar | marcar | pedir | comprar | alugar | enviar | envia | pagar | entro | entrar |
    começo | começar | começarei | visitar | visita | ficar | viajar | viajo | viajei | voar | sair | saio | ir |
    vir | chegar | chego | participar | procurar | ver | me escreva | me contatar | viagem | consulta | data | hora
  beside_amount: >-
    tenho | temos | tem | foi | foram | era | eram | custa | custou | custaram | deu | ficou | paguei | gastei |
    total | no total | ao todo | pelos dois | por tudo | atualmente | no momento | dia | número | valor
  beside_option: me dá | me dê | dá-me | me vê
  opinion: acho que | acho | creio que | diria que | receio que | disse que | é | e | que
  either: ou

  negation: não | nunca | jamais | nem | nada | ninguém | nenhum | nenhuma | sem | tampouco
  contrary: >-
    ou | se | salvo | exceto | excepto | menos | fora | tirando | além de | embora | porém | contudo | qualquer |
    talvez | pode ser que | se calhar | depende | antes | depois | entre | mais | máximo | mínimo | cada | vezes | x |
    metade | dobro | costumava | anteriormente | ex | velho | antigo | saí de | mudei de | odeio | odiava | detesto |
    evito | alérgico | alérgica | farto | farta | cansado | horrível | terrível | péssimo | pior | já | responder |
    respondo | te aviso | te digo | ocupado | ocupada | atrás | há | te falo | confirmo
  contrast: mas | só | apenas | somente | ainda | era | foi
  instead_of: >-
    não | em vez de | em vez do | em vez da | ao invés de | ao invés do | ao invés da | no lugar de | no lugar do |
    no lugar da | esquece
  correcting: >-
    na verdade | aliás | melhor | ou melhor | muda | mude | mudar | troca | troque | trocar | altera | altere |
    alterar | mudança de planos | mudei de ideia | correção | corrigindo | corrige | corrigir | quis dizer |
    queria dizer | quer dizer | ops | opa | atualiza | substitui | deveria ser | pensando bem | pensando melhor |
    erro meu | me enganei | enganei-me | errei | digo,
  apology: não | desculpa | desculpe | perdão | foi mal | espera | espere | peraí
  retracting: >-
    errado | errada | errei | engano | enganei | me enganei | enganei-me | incorreto | incorreta | erro | ops | opa |
    não está certo | ignora | ignore | desconsidera | desconsidere | sem querer | por acidente | confundi | esqueci |
    não era para você

  question_mark: >-
    ?
  question_word: >-
    por que | por quê | porquê | para que | pra que | o que | o quê | que | quem | quando | onde | aonde | como |
    qual | quais | quanto | quanta | quantos | quantas | será que
  enquiring: >-
    me fala | me fale | me conta | me diga | me diz | fala-me | fale-me | diga-me | saber mais | mais sobre |
    mais informações | mais detalhes | queria saber | gostaria de saber | explica | explique | explicar | não sei se |
    não sei qual | diferença entre
  auxiliary: ""
  modal: posso | pode | devo | preciso | tem | há | é | são | está | inclui | conta
  subject: você | vocês | alguém
  requesting: >-
    posso ter | posso pedir | posso ficar com | pode colocar | pode mudar | pode trocar | pode alterar |
    poderia colocar | poderia mudar | posso mudar | posso trocar | podemos | seria possível | é possível | dá para |
    que tal
  why: por que | por quê | porquê | para que | pra que
  stalling: >-
    um momento | um segundo | um instante | um minuto | um minutinho | espera | espere | peraí | aguarde |
    deixa eu ver | deixa eu pensar | deixa ver | deixa-me ver | já volto | volto já | agora não | tenho que ir |
    tenho de ir | estou pensando
  small_talk: >-
    muito | tudo | todos | a todos | não | de nada | pela ajuda | bot | desculpa | desculpe | me dá | só | aí
  about_form: >-
    pergunta | perguntas | este formulário | esse formulário | o formulário | pular | voltar atrás | não entendi |
    não entendo | não percebi | não sei | sei lá | não faço ideia | nem ideia | não tenho certeza | não lembro |
    não me lembro | preciso de ajuda | me ajuda | humano | pessoa real | falar com | botão errado | por engano |
    o que colocar | o que escrever | o que dizer | o mesmo que | igual ao anterior | ver acima | já disse | já falei |
    mais tarde | prefiro não | deixa pra lá | tanto faz | bot | robô | humanos | a definir | a confirmar
  pointing: isso | isto | te | você

  introducing: >-
    sou | eu sou | sou o | sou a | eu sou o | eu sou a | é | era | foi | seria | aqui é | aqui é o | aqui é a |
    me chama de | pode me chamar de | me chamam de | se chama | chama-se
  my_name_is: me chamo | eu me chamo | chamo-me | eu chamo-me
  also_name: sim
  grammar: >-
    eu | me | meu | minha | nós | você | tu | te | ele | ela | eles | se | isso | isto | é | sou | somos | estou |
    está | estão | estamos | era | foi | há | tenho | temos | tem | quero | queremos | queria | preciso | prefiro |
    posso | pode | vou | moro | vivo | trabalho na | trabalho no | trabalho em | trabalhei | odeio | sei | seria |
    deveria | por favor | na verdade | espera | desculpa | desculpe | ops | obrigado | obrigada | ainda | já | mas |
    talvez | aqui | aí | alguém
  first_person: ""
  past: costumava | anteriormente | antes | anos
  nil_answer: não | nenhum | nenhuma | nada | n/a | não se aplica | não tenho
  not_a_name: >-
    nenhum | nenhuma | nada | ninguém | desconhecido | qualquer | algo | igual | mesmo | segredo | privado | anônimo |
    pendente | n/a | não | talvez | teste | pronto | continuar | aqui | quê | ou | só | vulgo | mas
  inside_name: de | do | da | dos | das | e | & | di | du | la | le | van | von | der | den | bin | al | el
  abbreviation: >-
    sr | sra | srta | dr | dra | eng | prof | av | cia | sa | ltda | lda | etc | inc | ltd | llc | gmbh | co | jr |
    st
  company_ending: sa | ltda | lda | eireli | cia | grupo | inc | ltd | llc | gmbh | co
  signature: enviado do meu | enviado de meu | enviado a partir
  continuing: e | também | além disso

  evading: >-
    pergunta ao | pergunta pro | pergunta para | pergunte | perguntar ao | ver | veja | vide | olha | conforme |
    como sempre | como combinado | como no | depende | o que | tanto faz | aguardando | esperando | à espera |
    assim que | hmm | vou | tenho que | tenho de
  deferring: >-
    perguntar | pergunto | verificar | conferir | checar | confirmar | confirmo | consultar | descobrir | procurar |
    olhar | ver | vejo | pensar | sabe | saber | lembrar | esqueci | decidir | decide | decidido | dizer | digo |
    falo | responder | respondo | escrevo | explicar | preencher | preencho | pendente | confidencial | sigiloso |
    particular | de sempre | da sua conta | difícil
  postponing: >-
    amanhã | depois | mais tarde | em breve | hoje à noite | semana que vem | próxima semana | mês que vem |
    outro dia | outra hora | por enquanto | por agora
  around_deferral: >-
    rh | financeiro | contabilidade | chefe | gestor | gestora | gerente | colega | equipe | equipa | esposa |
    marido | contrato | email | perfil | passaporte | agenda | recibo | anexo | primeiro | antes | que | envio |
    mando

  name_field: >-
    nome | sobrenome | apelido | quem | empresa | companhia | empregador | organização | fornecedor | gestor |
    gerente | contato | contacto | cidade | localidade | destino | origem
  person_field: nome
  organisation_field: empresa | companhia | empregador | organização | fornecedor
  code_field: número | código | id | referência | conta | cep | cpf | cnpj | nif
  time_field: quando | data | hora | horário | prazo | disponibilidade | próximo | próxima | início
  before_command: na verdade | aliás | ops | também | então | quero | queria | preciso | gostaria de
  setting: >-
    muda | mude | mudar | altera | altere | alterar | troca | troque | trocar | coloca | coloque | atualiza |
    atualize | corrige | corrija | corrigir
  linking: >-
    é | são | será | seria | deve ser | deveria ser | se chama | chama-se | se escreve | é na verdade | : | =
  linking_change: para | pra | por
  unspecific: >-
    meu | minha | meus | minhas | o | a | os | as | nosso | nossa | seu | sua | um | uma | de | do | da | para | ao |
    em | no | na | é | qual
  generic: número | nome | data | hora | tipo | valor | quantidade | novo | nova
  type_noun: eletrônico | eletrónico
  preposition: >-
    a | ao | à | às | de | do | da | desde | em | no | na | nos | nas | para | pra | pro | com | por | até | perto
  direction: para | pra | desde | de | do | da
  counting: para | somos | seremos
  article: o | a | os | as | um | uma | meu | minha | nosso | nossa | seu | sua
  conjunction: e | mas
  last: último | última

  every: por | ao | à | cada | /
  rate: >-
    diário | diária | diários | diárias | semanal | semanais | quinzenal | quinzenais | mensal | mensais |
    trimestral | trimestrais | anual | anuais
  multiplying: cada | x | × | vezes | @

  claim: >-
    enviado | enviada | enviados | enviei | submetido | submetida | aprovado | aprovada | aceito | aceite | aceita |
    rejeitado | rejeitada | recusado | salvo | salva | salvei | guardado | guardada | guardei | registrado |
    registrada | registado | registada | registrei | anotado | anotada | anotei | atualizado | atualizada |
    atualizei | alterado | alterada | alterei | preenchido | completo | concluído | concluída | pronto | feito |
    referência | recibo | cancelado | cancelada | retirado | retirada

periods:
  second: seg | segundos
  minute: min | minuto | minutos
  hour: h | hora | horas
  day: dia | dias | noite | noites | diário | diária | diários | diárias
  week: semana | semanas | semanal | semanais
  fortnight: quinzena | quinzenas | quinzenal | quinzenais
  month: mês | meses | mensal | mensais
  quarter: trimestre | trimestres | trimestral | trimestrais
  year: ano | anos | idade | anual | anuais

ordinals:
  - primeiro | primeira
  - segundo | segunda
  - terceiro | terceira
  - quarto | quarta
  - quinto | quinta
  - sexto | sexta

topics:
  origin: de | do | da | desde | origem
  destination: para | pra | destino | destinatário
  start: início | começo | começar | entrada | entro | desde | partir
  departure: saída | saio | sair | partida | ida | retirada
  end: fim | final | término | até | volta | volto | regresso | retorno
  place: em | no | na | perto | cidade | localidade | local | onde | país | moro | vivo | endereço | morada
  employer: empresa | companhia | empregador | organização | trabalho | trabalhei | em | no | na | para | com
  people: >-
    pessoa | convidado | hóspede | adulto | passageiro | viajante | lugar | assento | ingresso | bilhete | grupo |
    funcionário | participante | usuário | somos | seremos
  cost: custo | custou | preço | valor | total | orçamento | gasto | taxa
  phone: telefone | celular | telemóvel | tel | ligar
  email: email | mail | correio
  computer: notebook | portátil | computador | laptop
  team: equipe | equipa | time | departamento | setor
  job: cargo | função | posição
  taxi: táxi | corrida
  film: filme
  music: música | canção
  time: hora | horário
