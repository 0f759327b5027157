languages: [en, es, fr, de, pt]
title:
  en: Employee onboarding
  es: Incorporación al equipo
  fr: Arrivée dans l’équipe
  de: Neu im Team
  pt: Integração à equipe
description:
  en: So that everything is ready on your first day.
  es: Para que todo esté listo en tu primer día.
  fr: Pour que tout soit prêt dès votre premier jour.
  de: Damit an deinem ersten Tag alles bereit ist.
  pt: Para que tudo esteja pronto no seu primeiro dia.
locale: en-GB
timezone: Europe/London
access: open
review:
  team:
    en: the People team
    es: Recursos Humanos
    fr: l’équipe RH
    de: das Personalteam
    pt: a equipe de RH
groups:
  - name: you
    label: {en: About you, es: Sobre ti, fr: À propos de vous, de: Über dich, pt: Sobre você}
    fields:
      - name: full_name
        type: text
        label: {en: Full name, es: Nombre completo, fr: Nom complet, de: Vollständiger Name, pt: Nome completo}
        ask:
          en: What is your full name?
          es: ¿Cuál es tu nombre completo?
          fr: Quel est votre nom complet ?
          de: Wie lautet dein vollständiger Name?
          pt: Qual é o seu nome completo?
      - name: email
        type: email
        label: {en: Email, es: Correo electrónico, fr: Adresse e-mail, de: E-Mail-Adresse, pt: E-mail}
        ask:
          en: What is your email?
          es: ¿Cuál es tu correo electrónico?
          fr: Quelle est votre adresse e-mail ?
          de: Wie lautet deine E-Mail-Adresse?
          pt: Qual é o seu e-mail?
        help:
          en: We send your contract and first-day details here.
          es: Aquí te enviaremos el contrato y los detalles del primer día.
          fr: Nous y enverrons votre contrat et les détails du premier jour.
          de: Dorthin schicken wir deinen Vertrag und alles zum ersten Tag.
          pt: É para lá que enviamos o contrato e os detalhes do primeiro dia.
  - name: job
    label: {en: Your job, es: Tu puesto, fr: Votre poste, de: Deine Stelle, pt: Seu trabalho}
    fields:
      - name: start_date
        type: date
        label: {en: Start date, es: Fecha de inicio, fr: Date de début, de: Startdatum, pt: Data de início}
        ask:
          en: When do you start?
          es: ¿Cuándo empiezas?
          fr: Quand commencez-vous ?
          de: Wann fängst du an?
          pt: Quando você começa?
        help:
          en: We order your laptop a week before.
          es: Pedimos tu portátil una semana antes.
          fr: Nous commandons votre ordinateur une semaine avant.
          de: Wir bestellen deinen Laptop eine Woche vorher.
          pt: Encomendamos o seu notebook uma semana antes.
      - name: team
        type: choice
        label: {en: Team, es: Equipo, fr: Équipe, de: Team, pt: Equipe}
        ask:
          en: Which team are you joining?
          es: ¿A qué equipo te incorporas?
          fr: Quelle équipe rejoignez-vous ?
          de: In welches Team kommst du?
          pt: Em qual equipe você vai entrar?
        options:
          - value: Engineering
            label: {en: Engineering, es: Ingeniería, fr: Ingénierie, de: Entwicklung, pt: Engenharia}
          - value: Design
            label: {en: Design, es: Diseño, fr: Design, de: Design, pt: Design}
          - value: Sales
            label: {en: Sales, es: Ventas, fr: Ventes, de: Vertrieb, pt: Vendas}
          - value: Support
            label: {en: Support, es: Soporte, fr: Assistance, de: Kundendienst, pt: Suporte}
          - value: Operations
            label: {en: Operations, es: Operaciones, fr: Opérations, de: Betrieb, pt: Operações}
      - name: workplace
        type: choice
        label: {en: Workplace, es: Lugar de trabajo, fr: Lieu de travail, de: Arbeitsort, pt: Local de trabalho}
        ask:
          en: Where will you work?
          es: ¿Dónde vas a trabajar?
          fr: Où allez-vous travailler ?
          de: Wo wirst du arbeiten?
          pt: Onde você vai trabalhar?
        options:
          - value: Office
            label: {en: Office, es: Oficina, fr: Bureau, de: Büro, pt: Escritório}
          - value: Hybrid
            label: {en: Hybrid, es: Híbrido, fr: Hybride, de: Hybrid, pt: Híbrido}
          - value: Remote
            label: {en: Remote, es: Remoto, fr: Télétravail, de: Homeoffice, pt: Remoto}
        help:
          en: Office and hybrid staff get a desk and a door badge.
          es: En la oficina y en modo híbrido tendrás un escritorio y una tarjeta de acceso.
          fr: Au bureau et en hybride, vous avez un poste de travail et un badge d’accès.
          de: Wer im Büro oder hybrid arbeitet, bekommt einen Schreibtisch und eine Zugangskarte.
          pt: Quem trabalha no escritório ou no modelo híbrido recebe uma mesa e um crachá.
  - name: first_day
    label:
      en: Your first day
      es: Tu primer día
      fr: Votre premier jour
      de: Dein erster Tag
      pt: Seu primeiro dia
    fields:
      - name: laptop
        type: choice
        label: {en: Laptop, es: Portátil, fr: Ordinateur, de: Laptop, pt: Notebook}
        ask:
          en: Which laptop would you like?
          es: ¿Qué portátil prefieres?
          fr: Quel ordinateur souhaitez-vous ?
          de: Welchen Laptop möchtest du?
          pt: Qual notebook você prefere?
        # With no label, an option reads the same in every language.
        options: [{value: Mac}, {value: Windows}, {value: Linux}]
      - name: shirt_size
        type: choice
        label:
          en: T-shirt size
          es: Talla de camiseta
          fr: Taille de T-shirt
          de: T-Shirt-Größe
          pt: Tamanho da camiseta
        ask:
          en: What is your T-shirt size?
          es: ¿Cuál es tu talla de camiseta?
          fr: Quelle est votre taille de T-shirt ?
          de: Welche T-Shirt-Größe hast du?
          pt: Qual é o seu tamanho de camiseta?
        options:
          - {value: XS, also: {en: extra small, es: muy pequeña, fr: très petite, de: sehr klein, pt: PP}}
          - {value: S, also: {en: small, es: pequeña, fr: petite, de: klein, pt: [P, pequeno]}}
          - {value: M, also: {en: [medium, med], es: mediana, fr: moyenne, de: mittel, pt: médio}}
          - {value: L, also: {en: large, es: grande, fr: grande, de: groß, pt: [G, grande]}}
          - {value: XL, also: {en: extra large, es: muy grande, fr: très grande, de: sehr groß, pt: GG}}
          - {value: XXL, also: [2XL]}
        required: false
        help:
          en: There is a T-shirt in your welcome pack.
          es: Tu paquete de bienvenida incluye una camiseta.
          fr: Votre kit de bienvenue contient un T-shirt.
          de: In deinem Willkommenspaket ist ein T-Shirt.
          pt: O seu kit de boas-vindas inclui uma camiseta.
      - name: phone
        type: phone
        label: {en: Phone, es: Teléfono, fr: Téléphone, de: Telefon, pt: Telefone}
        ask:
          en: What number can we call if plans change on the day?
          es: ¿A qué número podemos llamarte si ese día cambian los planes?
          fr: À quel numéro vous joindre en cas d’imprévu ce jour-là ?
          de: Unter welcher Nummer erreichen wir dich, falls sich an dem Tag etwas ändert?
          pt: Para qual número podemos ligar se os planos mudarem no dia?
        required: false
      - name: introduction
        type: long_text
        label: {en: Introduction, es: Presentación, fr: Présentation, de: Vorstellung, pt: Apresentação}
        ask:
          en: What would you like your new team to know about you?
          es: ¿Qué te gustaría que tu nuevo equipo supiera de ti?
          fr: Qu’aimeriez-vous que votre nouvelle équipe sache de vous ?
          de: Was soll dein neues Team über dich wissen?
          pt: O que você gostaria que a sua nova equipe soubesse sobre você?
        max_length: 1000
        required: false
