# locales/en/form.ftl explains each message. A label's gender is unknown, so each sentence suits any.

form-ask-request = { $label }.
form-ask-question = { $label }?
form-ask-several = { $label }: quais se aplicam?
form-ask-ranking = { $label }: coloque estas opções em ordem, começando pela sua preferida.
form-ask-rating = { $label }: que nota você dá?
form-ask-count = Informe o número de { $subject }.
form-ask-their-singular = Por favor, informe: { $subject } ({ $who }).
form-ask-their-plural = Por favor, informe: { $subject } ({ $who }).
form-ask-file =
    { $owner ->
        [named] Por favor, anexe { $subject }.
       *[person] Por favor, anexe o seguinte: { $subject }.
    }
form-ask-singular =
    { $owner ->
        [named] Qual é { $subject }?
       *[person] Por favor, informe: { $subject }.
    }
form-ask-plural =
    { $owner ->
        [named] Quais são { $subject }?
       *[person] Por favor, informe: { $subject }.
    }
form-ask-person =
    { $owner ->
        [named] Quem é { $subject }?
       *[person] Por favor, indique a pessoa: { $subject }.
    }
form-ask-after-label =
    { $wanted ->
        [date] { $label }: que data devo registrar?
        [time] { $label }: que horário devo registrar?
        [datetime] { $label }: que data e horário devo registrar?
        [number] { $label }: que número devo registrar?
        [money] { $label }: que valor devo registrar?
        [choice] { $label }: qual se aplica?
        [person] { $label }: quem devo registrar?
        [file] { $label }: por favor, anexe um arquivo.
       *[other] { $label }: o que devo registrar?
    }

form-too-many-entries = Em “{ $label }” cabem no máximo { $max }.

form-other-option = Outro
form-other-label = { $label } (outro)
form-other-ask = Você escolheu “{ $option }”. Por favor, especifique.

form-words-question = qual quais quando quanto quanta quantos quantas onde como quem que você tem há pode quer precisa
form-words-request = anexe escolha descreva digite escreva explique indique informe selecione envie conte
form-words-noun-case = lower
form-words-article = seu sua seus suas o a os as um uma
form-words-preposition = de do da dos das para em no na por com sem desde até antes depois sobre entre
form-words-plural-ending = s
form-words-singular-ending = ís ês ás
form-words-singular = ões:ão ores:or ais:al ns:m s:
form-words-about = sobre o a seu sua do da dados
form-words-somebody-else = candidato, candidata, contato de emergência, gestor, gestora, filho, filha, convidado, convidada, visitante, testemunha, fornecedor, cliente, funcionário, funcionária
form-words-count = número de
form-words-conjunction = e ou &
form-words-complement = de do da dos das por
form-words-clause = eu se é são foi não
form-words-not-noun = { "" }
form-words-unsure-ending = { "" }
form-words-impersonal = { "" }
form-words-impersonal-alone = { "" }
form-words-initialism = cpf cnpj cep nif iban url
