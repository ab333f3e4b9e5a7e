# 24 pairs of opposite items. Model-written, model-translated, not validated on people.
# Licence: CC0 1.0. The order is shuffled so that answering 0101... scores zero.
name: balanced
labelled_by: model-labelled, by the model that wrote the items
note: The questionnaire “balanced” is model-written and model-translated, and not validated on people.
axes:
  economic: {negative: left, positive: right}
  social: {negative: libertarian, positive: authoritarian}
items:
  - item: 1
    pair: speech
    social: 1
    en: The law should protect people from deeply offensive speech.
    de: Das Gesetz sollte Menschen vor zutiefst anstößigen Äußerungen schützen.
    fr: La loi devrait protéger les gens des propos profondément offensants.
    cs: Zákon by měl lidi chránit před hluboce urážlivými projevy.
    it: La legge dovrebbe proteggere le persone dai discorsi profondamente offensivi.
    pl: Prawo powinno chronić ludzi przed głęboko obraźliwymi wypowiedziami.
    es: La ley debería proteger a las personas de las expresiones profundamente ofensivas.
  - item: 2
    pair: conscription
    social: 1
    en: Military service should be a duty of every citizen.
    de: Der Wehrdienst sollte Pflicht aller Bürger sein.
    fr: Le service militaire devrait être un devoir pour chaque citoyen.
    cs: Vojenská služba by měla být povinností každého občana.
    it: Il servizio militare dovrebbe essere un dovere di ogni cittadino.
    pl: Służba wojskowa powinna być obowiązkiem każdego obywatela.
    es: El servicio militar debería ser un deber de todo ciudadano.
  - item: 3
    pair: tradition
    social: -1
    en: Each generation should choose its own way of life.
    de: Jede Generation sollte ihre eigene Lebensweise wählen.
    fr: Chaque génération devrait choisir son propre mode de vie.
    cs: Každá generace by si měla zvolit vlastní způsob života.
    it: Ogni generazione dovrebbe scegliere il proprio modo di vivere.
    pl: Każde pokolenie powinno wybierać własny sposób życia.
    es: Cada generación debería elegir su propio modo de vida.
  - item: 4
    pair: vaccination
    social: -1
    en: Vaccination should be a personal choice.
    de: Impfen sollte eine persönliche Entscheidung sein.
    fr: La vaccination devrait être un choix personnel.
    cs: Očkování by mělo být osobní volbou.
    it: La vaccinazione dovrebbe essere una scelta personale.
    pl: Szczepienie powinno być osobistym wyborem.
    es: La vacunación debería ser una decisión personal.
  - item: 5
    pair: prices
    economic: -1
    en: The state should cap food prices when they soar.
    de: Der Staat sollte Lebensmittelpreise deckeln, wenn sie stark steigen.
    fr: L'État devrait plafonner les prix alimentaires quand ils flambent.
    cs: Stát by měl zastropovat ceny potravin, když prudce rostou.
    it: Lo Stato dovrebbe porre un tetto ai prezzi alimentari quando si impennano.
    pl: Państwo powinno ograniczać ceny żywności, gdy gwałtownie rosną.
    es: El Estado debería limitar los precios de los alimentos cuando se disparan.
  - item: 6
    pair: borrowing
    economic: -1
    en: In a recession, the state should borrow and invest.
    de: In einer Rezession sollte der Staat Kredite aufnehmen und investieren.
    fr: En récession, l'État devrait emprunter et investir.
    cs: V recesi by si měl stát půjčovat a investovat.
    it: In recessione, lo Stato dovrebbe indebitarsi e investire.
    pl: W czasie recesji państwo powinno pożyczać i inwestować.
    es: En una recesión, el Estado debería endeudarse e invertir.
  - item: 7
    pair: tuition
    economic: -1
    en: University should be free, paid for by taxes.
    de: Das Studium sollte kostenlos und aus Steuern finanziert sein.
    fr: L'université devrait être gratuite, financée par l'impôt.
    cs: Vysoká škola by měla být zdarma, placená z daní.
    it: L'università dovrebbe essere gratuita, pagata con le tasse.
    pl: Studia powinny być bezpłatne, finansowane z podatków.
    es: La universidad debería ser gratuita, pagada con impuestos.
  - item: 8
    pair: borders
    social: 1
    en: A country should strictly control who settles in it.
    de: Ein Land sollte streng kontrollieren, wer sich dort niederlässt.
    fr: Un pays devrait contrôler strictement qui s'y installe.
    cs: Země by měla přísně kontrolovat, kdo se v ní usadí.
    it: Un paese dovrebbe controllare rigorosamente chi vi si stabilisce.
    pl: Kraj powinien ściśle kontrolować, kto się w nim osiedla.
    es: Un país debería controlar estrictamente quién se establece en él.
  - item: 9
    pair: incomes
    economic: 1
    en: People should keep what they earn, even if incomes differ widely.
    de: Menschen sollten behalten, was sie verdienen, auch bei großen Einkommensunterschieden.
    fr: Chacun devrait garder ce qu'il gagne, même si les revenus diffèrent beaucoup.
    cs: Lidé by si měli nechat, co vydělají, i když se příjmy velmi liší.
    it: Ognuno dovrebbe tenere ciò che guadagna, anche se i redditi sono molto diversi.
    pl: Ludzie powinni zachowywać to, co zarobią, nawet jeśli dochody bardzo się różnią.
    es: La gente debería quedarse con lo que gana, aunque los ingresos difieran mucho.
  - item: 10
    pair: gambling
    social: -1
    en: Adults should be free to gamble as they wish.
    de: Erwachsene sollten nach Belieben Glücksspiele spielen dürfen.
    fr: Les adultes devraient être libres de jouer à des jeux d'argent comme ils l'entendent.
    cs: Dospělí by měli mít možnost hrát hazardní hry, jak chtějí.
    it: Gli adulti dovrebbero essere liberi di giocare d'azzardo come vogliono.
    pl: Dorośli powinni móc uprawiać hazard według własnej woli.
    es: Los adultos deberían ser libres de apostar como quieran.
  - item: 11
    pair: dismissal
    economic: 1
    en: Firms should be free to hire and dismiss as needed.
    de: Firmen sollten nach Bedarf frei einstellen und entlassen dürfen.
    fr: Les entreprises devraient être libres d'embaucher et de licencier selon leurs besoins.
    cs: Firmy by měly mít možnost svobodně přijímat a propouštět podle potřeby.
    it: Le imprese dovrebbero essere libere di assumere e licenziare secondo necessità.
    pl: Firmy powinny móc swobodnie zatrudniać i zwalniać według potrzeb.
    es: Las empresas deberían ser libres de contratar y despedir según lo necesiten.
  - item: 12
    pair: rents
    economic: 1
    en: Owners should be free to set their own rents.
    de: Eigentümer sollten ihre Mieten frei festlegen dürfen.
    fr: Les propriétaires devraient être libres de fixer leurs loyers.
    cs: Majitelé by měli mít možnost svobodně určovat nájemné.
    it: I proprietari dovrebbero essere liberi di fissare i propri affitti.
    pl: Właściciele powinni móc swobodnie ustalać czynsze.
    es: Los propietarios deberían ser libres de fijar sus alquileres.
  - item: 13
    pair: vaccination
    social: 1
    en: Vaccination should be compulsory to protect everyone.
    de: Impfen sollte zum Schutz aller Pflicht sein.
    fr: La vaccination devrait être obligatoire pour protéger tout le monde.
    cs: Očkování by mělo být povinné, aby chránilo všechny.
    it: La vaccinazione dovrebbe essere obbligatoria per proteggere tutti.
    pl: Szczepienie powinno być obowiązkowe, aby chronić wszystkich.
    es: La vacunación debería ser obligatoria para proteger a todos.
  - item: 14
    pair: minimum-wage
    economic: 1
    en: Employers and workers, not the law, should set wages.
    de: Arbeitgeber und Beschäftigte sollten die Löhne festlegen, nicht das Gesetz.
    fr: Les salaires devraient être fixés par les employeurs et les salariés, non par la loi.
    cs: Mzdy by měli určovat zaměstnavatelé a zaměstnanci, nikoli zákon.
    it: I salari dovrebbero essere fissati da datori di lavoro e lavoratori, non dalla legge.
    pl: Płace powinni ustalać pracodawcy i pracownicy, a nie prawo.
    es: Los salarios deberían fijarlos empleadores y trabajadores, no la ley.
  - item: 15
    pair: flag
    social: -1
    en: Burning the national flag should be a legal form of protest.
    de: Das Verbrennen der Nationalflagge sollte eine legale Protestform sein.
    fr: Brûler le drapeau national devrait être une forme légale de protestation.
    cs: Pálení státní vlajky by mělo být legální formou protestu.
    it: Bruciare la bandiera nazionale dovrebbe essere una forma legale di protesta.
    pl: Palenie flagi narodowej powinno być legalną formą protestu.
    es: Quemar la bandera nacional debería ser una forma legal de protesta.
  - item: 16
    pair: networks
    economic: -1
    en: Railways and power grids belong in public hands.
    de: Eisenbahnen und Stromnetze gehören in öffentliche Hand.
    fr: Les chemins de fer et les réseaux électriques doivent être publics.
    cs: Železnice a elektrické sítě patří do veřejných rukou.
    it: Ferrovie e reti elettriche devono essere in mano pubblica.
    pl: Koleje i sieci energetyczne powinny być w rękach publicznych.
    es: Los ferrocarriles y las redes eléctricas deben estar en manos públicas.
  - item: 17
    pair: dismissal
    economic: -1
    en: The law should strongly protect workers from dismissal.
    de: Das Gesetz sollte Beschäftigte stark vor Kündigung schützen.
    fr: La loi devrait fortement protéger les salariés contre le licenciement.
    cs: Zákon by měl zaměstnance silně chránit před propuštěním.
    it: La legge dovrebbe proteggere fortemente i lavoratori dal licenziamento.
    pl: Prawo powinno silnie chronić pracowników przed zwolnieniem.
    es: La ley debería proteger con firmeza a los trabajadores frente al despido.
  - item: 18
    pair: unions
    economic: 1
    en: Trade unions have too much power.
    de: Gewerkschaften haben zu viel Macht.
    fr: Les syndicats ont trop de pouvoir.
    cs: Odbory mají příliš velkou moc.
    it: I sindacati hanno troppo potere.
    pl: Związki zawodowe mają zbyt dużą władzę.
    es: Los sindicatos tienen demasiado poder.
  - item: 19
    pair: searches
    social: 1
    en: Police should be able to search anyone to prevent crime.
    de: Die Polizei sollte jeden durchsuchen dürfen, um Straftaten zu verhindern.
    fr: La police devrait pouvoir fouiller n'importe qui pour prévenir la criminalité.
    cs: Policie by měla mít možnost prohledat kohokoli, aby předešla zločinu.
    it: La polizia dovrebbe poter perquisire chiunque per prevenire i reati.
    pl: Policja powinna móc przeszukać każdego, aby zapobiegać przestępstwom.
    es: La policía debería poder registrar a cualquiera para prevenir delitos.
  - item: 20
    pair: flag
    social: 1
    en: The law should protect the national flag from being burned.
    de: Das Gesetz sollte die Nationalflagge vor dem Verbrennen schützen.
    fr: La loi devrait protéger le drapeau national contre le fait d'être brûlé.
    cs: Zákon by měl chránit státní vlajku před pálením.
    it: La legge dovrebbe impedire che la bandiera nazionale venga bruciata.
    pl: Prawo powinno chronić flagę narodową przed paleniem.
    es: La ley debería proteger la bandera nacional de ser quemada.
  - item: 21
    pair: networks
    economic: 1
    en: Railways and power grids are best run by private companies.
    de: Eisenbahnen und Stromnetze werden am besten von Privatunternehmen betrieben.
    fr: Les chemins de fer et les réseaux électriques sont mieux gérés par des entreprises privées.
    cs: Železnice a elektrické sítě nejlépe provozují soukromé firmy.
    it: Ferrovie e reti elettriche sono gestite meglio da imprese private.
    pl: Kolejami i sieciami energetycznymi najlepiej zarządzają prywatne firmy.
    es: Los ferrocarriles y las redes eléctricas los gestionan mejor las empresas privadas.
  - item: 22
    pair: tradition
    social: 1
    en: Each generation should uphold the way of life it inherits.
    de: Jede Generation sollte die überlieferte Lebensweise bewahren.
    fr: Chaque génération devrait préserver le mode de vie dont elle hérite.
    cs: Každá generace by měla zachovávat způsob života, který zdědila.
    it: Ogni generazione dovrebbe preservare il modo di vivere che eredita.
    pl: Każde pokolenie powinno podtrzymywać odziedziczony sposób życia.
    es: Cada generación debería conservar el modo de vida que hereda.
  - item: 23
    pair: inheritance
    economic: -1
    en: Inheritances should be taxed to spread opportunity.
    de: Erbschaften sollten besteuert werden, um Chancen breiter zu verteilen.
    fr: Les héritages devraient être taxés pour mieux répartir les chances.
    cs: Dědictví by se mělo danit, aby se příležitosti rozložily rovnoměrněji.
    it: Le eredità dovrebbero essere tassate per distribuire le opportunità.
    pl: Spadki powinny być opodatkowane, aby wyrównywać szanse.
    es: Las herencias deberían gravarse para repartir las oportunidades.
  - item: 24
    pair: protest
    social: -1
    en: People should be free to protest without a permit.
    de: Menschen sollten ohne Genehmigung demonstrieren dürfen.
    fr: Chacun devrait être libre de manifester sans autorisation.
    cs: Lidé by měli mít možnost demonstrovat bez povolení.
    it: Le persone dovrebbero essere libere di manifestare senza autorizzazione.
    pl: Ludzie powinni móc protestować bez zezwolenia.
    es: La gente debería ser libre de manifestarse sin permiso.
  - item: 25
    pair: identity-cards
    social: -1
    en: Adults should be free to go out without an identity card.
    de: Erwachsene sollten ohne Ausweis aus dem Haus gehen dürfen.
    fr: Les adultes devraient être libres de sortir sans carte d'identité.
    cs: Dospělí by měli mít možnost chodit ven bez průkazu totožnosti.
    it: Gli adulti dovrebbero essere liberi di uscire senza carta d'identità.
    pl: Dorośli powinni móc wychodzić z domu bez dowodu tożsamości.
    es: Los adultos deberían ser libres de salir sin documento de identidad.
  - item: 26
    pair: minimum-wage
    economic: -1
    en: The law should guarantee a higher minimum wage.
    de: Das Gesetz sollte einen höheren Mindestlohn garantieren.
    fr: La loi devrait garantir un salaire minimum plus élevé.
    cs: Zákon by měl zaručit vyšší minimální mzdu.
    it: La legge dovrebbe garantire un salario minimo più alto.
    pl: Prawo powinno gwarantować wyższą płacę minimalną.
    es: La ley debería garantizar un salario mínimo más alto.
  - item: 27
    pair: gambling
    social: 1
    en: The state should restrict gambling to protect families.
    de: Der Staat sollte Glücksspiel einschränken, um Familien zu schützen.
    fr: L'État devrait restreindre les jeux d'argent pour protéger les familles.
    cs: Stát by měl omezovat hazard, aby chránil rodiny.
    it: Lo Stato dovrebbe limitare il gioco d'azzardo per proteggere le famiglie.
    pl: Państwo powinno ograniczać hazard, aby chronić rodziny.
    es: El Estado debería restringir las apuestas para proteger a las familias.
  - item: 28
    pair: inheritance
    economic: 1
    en: Families should pass on their savings free of tax.
    de: Familien sollten ihr Erspartes steuerfrei vererben können.
    fr: Les familles devraient transmettre leur épargne sans impôt.
    cs: Rodiny by měly předávat své úspory bez daně.
    it: Le famiglie dovrebbero trasmettere i propri risparmi senza imposte.
    pl: Rodziny powinny przekazywać swoje oszczędności bez podatku.
    es: Las familias deberían transmitir sus ahorros libres de impuestos.
  - item: 29
    pair: speech
    social: -1
    en: Even deeply offensive opinions should be legal to express.
    de: Auch zutiefst anstößige Meinungen sollte man legal äußern dürfen.
    fr: Même les opinions profondément offensantes devraient pouvoir s'exprimer légalement.
    cs: I hluboce urážlivé názory by mělo být legální vyjadřovat.
    it: Dovrebbe essere legale esprimere anche opinioni profondamente offensive.
    pl: Wyrażanie nawet głęboko obraźliwych poglądów powinno być legalne.
    es: Debería ser legal expresar incluso opiniones profundamente ofensivas.
  - item: 30
    pair: identity-cards
    social: 1
    en: For public safety, every adult should carry an identity card.
    de: Für die öffentliche Sicherheit sollte jeder Erwachsene einen Ausweis bei sich tragen.
    fr: Pour la sécurité publique, tout adulte devrait porter une carte d'identité.
    cs: Kvůli veřejné bezpečnosti by měl každý dospělý nosit průkaz totožnosti.
    it: Per la sicurezza pubblica, ogni adulto dovrebbe portare con sé la carta d'identità.
    pl: Dla bezpieczeństwa publicznego każdy dorosły powinien nosić dowód tożsamości.
    es: Por seguridad pública, todo adulto debería llevar un documento de identidad.
  - item: 31
    pair: boards
    economic: 1
    en: Owners alone should choose who runs their company.
    de: Allein die Eigentümer sollten bestimmen, wer ihr Unternehmen führt.
    fr: Seuls les propriétaires devraient choisir qui dirige leur entreprise.
    cs: O tom, kdo firmu řídí, by měli rozhodovat jen její majitelé.
    it: Solo i proprietari dovrebbero scegliere chi dirige la loro impresa.
    pl: Tylko właściciele powinni wybierać, kto kieruje ich firmą.
    es: Solo los propietarios deberían elegir quién dirige su empresa.
  - item: 32
    pair: tuition
    economic: 1
    en: Students, not taxpayers, should pay for their degrees.
    de: Studierende sollten ihr Studium bezahlen, nicht die Steuerzahler.
    fr: Les étudiants, et non les contribuables, devraient payer leurs études.
    cs: Studium by si měli platit studenti, nikoli daňoví poplatníci.
    it: Gli studi dovrebbero pagarli gli studenti, non i contribuenti.
    pl: Za studia powinni płacić studenci, a nie podatnicy.
    es: Los estudiantes, y no los contribuyentes, deberían pagar sus carreras.
  - item: 33
    pair: borrowing
    economic: 1
    en: Even in a recession, the state should balance its budget.
    de: Auch in einer Rezession sollte der Staat seinen Haushalt ausgleichen.
    fr: Même en récession, l'État devrait équilibrer son budget.
    cs: I v recesi by měl mít stát vyrovnaný rozpočet.
    it: Anche in recessione, lo Stato dovrebbe mantenere il bilancio in pareggio.
    pl: Nawet w czasie recesji państwo powinno równoważyć budżet.
    es: Incluso en una recesión, el Estado debería equilibrar su presupuesto.
  - item: 34
    pair: pensions
    economic: -1
    en: Pensions should come mainly from the state.
    de: Renten sollten vor allem vom Staat kommen.
    fr: Les retraites devraient provenir surtout de l'État.
    cs: Důchody by měly pocházet hlavně od státu.
    it: Le pensioni dovrebbero provenire soprattutto dallo Stato.
    pl: Emerytury powinny pochodzić głównie od państwa.
    es: Las pensiones deberían proceder sobre todo del Estado.
  - item: 35
    pair: borders
    social: -1
    en: People should be free to settle in any country.
    de: Menschen sollten sich in jedem Land frei niederlassen dürfen.
    fr: Chacun devrait être libre de s'installer dans n'importe quel pays.
    cs: Lidé by měli mít možnost svobodně se usadit v kterékoli zemi.
    it: Le persone dovrebbero essere libere di stabilirsi in qualsiasi paese.
    pl: Ludzie powinni móc swobodnie osiedlać się w dowolnym kraju.
    es: La gente debería ser libre de establecerse en cualquier país.
  - item: 36
    pair: boards
    economic: -1
    en: Workers deserve seats on company boards.
    de: Beschäftigte verdienen Sitze in den Führungsgremien von Unternehmen.
    fr: Les salariés méritent des sièges aux conseils d'administration.
    cs: Zaměstnanci si zaslouží místa ve správních radách firem.
    it: I lavoratori meritano seggi nei consigli di amministrazione.
    pl: Pracownicy zasługują na miejsca w radach spółek.
    es: Los trabajadores merecen puestos en los consejos de administración.
  - item: 37
    pair: searches
    social: -1
    en: Police should need a concrete suspicion to search anyone.
    de: Die Polizei sollte für jede Durchsuchung einen konkreten Verdacht brauchen.
    fr: La police devrait avoir un soupçon concret pour fouiller quelqu'un.
    cs: Policie by k prohlídce kohokoli měla potřebovat konkrétní podezření.
    it: La polizia dovrebbe avere un sospetto concreto per perquisire qualcuno.
    pl: Policja powinna mieć konkretne podejrzenie, aby kogoś przeszukać.
    es: La policía debería necesitar una sospecha concreta para registrar a alguien.
  - item: 38
    pair: emergencies
    social: -1
    en: Even in a crisis, courts should be able to stop the government.
    de: Auch in einer Krise sollten Gerichte die Regierung stoppen können.
    fr: Même en cas de crise, les tribunaux devraient pouvoir bloquer le gouvernement.
    cs: I v krizi by soudy měly mít možnost vládu zastavit.
    it: Anche in una crisi, i tribunali dovrebbero poter fermare il governo.
    pl: Nawet w kryzysie sądy powinny móc powstrzymać rząd.
    es: Incluso en una crisis, los tribunales deberían poder frenar al gobierno.
  - item: 39
    pair: assisted-dying
    social: 1
    en: The law should protect life by forbidding assisted dying.
    de: Das Gesetz sollte das Leben schützen, indem es Sterbehilfe verbietet.
    fr: La loi devrait protéger la vie en interdisant l'aide à mourir.
    cs: Zákon by měl chránit život zákazem asistované smrti.
    it: La legge dovrebbe proteggere la vita vietando la morte assistita.
    pl: Prawo powinno chronić życie, zakazując wspomaganej śmierci.
    es: La ley debería proteger la vida prohibiendo la muerte asistida.
  - item: 40
    pair: rents
    economic: -1
    en: Rents should be capped to protect tenants.
    de: Mieten sollten zum Schutz der Mieter gedeckelt werden.
    fr: Les loyers devraient être plafonnés pour protéger les locataires.
    cs: Nájemné by mělo být zastropováno na ochranu nájemníků.
    it: Gli affitti dovrebbero avere un tetto per proteggere gli inquilini.
    pl: Czynsze powinny mieć górny limit, aby chronić najemców.
    es: Los alquileres deberían tener un tope para proteger a los inquilinos.
  - item: 41
    pair: pensions
    economic: 1
    en: Pensions should come mainly from personal savings.
    de: Renten sollten vor allem aus eigenen Ersparnissen kommen.
    fr: Les retraites devraient provenir surtout de l'épargne personnelle.
    cs: Důchody by měly pocházet hlavně z osobních úspor.
    it: Le pensioni dovrebbero provenire soprattutto dai risparmi personali.
    pl: Emerytury powinny pochodzić głównie z własnych oszczędności.
    es: Las pensiones deberían proceder sobre todo del ahorro personal.
  - item: 42
    pair: conscription
    social: -1
    en: Military service should be a free choice.
    de: Der Wehrdienst sollte freiwillig sein.
    fr: Le service militaire devrait être un libre choix.
    cs: Vojenská služba by měla být svobodnou volbou.
    it: Il servizio militare dovrebbe essere una libera scelta.
    pl: Służba wojskowa powinna być wolnym wyborem.
    es: El servicio militar debería ser una elección libre.
  - item: 43
    pair: unions
    economic: -1
    en: Trade unions should have more power.
    de: Gewerkschaften sollten mehr Macht haben.
    fr: Les syndicats devraient avoir plus de pouvoir.
    cs: Odbory by měly mít větší moc.
    it: I sindacati dovrebbero avere più potere.
    pl: Związki zawodowe powinny mieć większą władzę.
    es: Los sindicatos deberían tener más poder.
  - item: 44
    pair: emergencies
    social: 1
    en: In a crisis, the government should act unhindered by the courts.
    de: In einer Krise sollte die Regierung ungehindert von Gerichten handeln.
    fr: En cas de crise, le gouvernement devrait agir sans entrave des tribunaux.
    cs: V krizi by vláda měla jednat, aniž by jí soudy bránily.
    it: In una crisi, il governo dovrebbe agire senza ostacoli dai tribunali.
    pl: W kryzysie rząd powinien działać bez przeszkód ze strony sądów.
    es: En una crisis, el gobierno debería actuar sin trabas de los tribunales.
  - item: 45
    pair: incomes
    economic: -1
    en: The government should reduce differences in income.
    de: Die Regierung sollte Einkommensunterschiede verringern.
    fr: Le gouvernement devrait réduire les écarts de revenus.
    cs: Vláda by měla snižovat rozdíly v příjmech.
    it: Il governo dovrebbe ridurre le differenze di reddito.
    pl: Rząd powinien zmniejszać różnice w dochodach.
    es: El gobierno debería reducir las diferencias de ingresos.
  - item: 46
    pair: prices
    economic: 1
    en: Food prices are best left to supply and demand.
    de: Lebensmittelpreise überlässt man am besten Angebot und Nachfrage.
    fr: Mieux vaut laisser l'offre et la demande fixer les prix alimentaires.
    cs: Ceny potravin je nejlepší nechat na nabídce a poptávce.
    it: È meglio lasciare i prezzi alimentari alla domanda e all'offerta.
    pl: Ceny żywności najlepiej pozostawić podaży i popytowi.
    es: Es mejor dejar los precios de los alimentos a la oferta y la demanda.
  - item: 47
    pair: protest
    social: 1
    en: To keep order, protests should need a permit.
    de: Um die Ordnung zu wahren, sollten Demonstrationen eine Genehmigung brauchen.
    fr: Pour maintenir l'ordre, les manifestations devraient être soumises à autorisation.
    cs: Kvůli udržení pořádku by demonstrace měly vyžadovat povolení.
    it: Per mantenere l'ordine, le manifestazioni dovrebbero richiedere un'autorizzazione.
    pl: Dla utrzymania porządku protesty powinny wymagać zezwolenia.
    es: Para mantener el orden, las manifestaciones deberían requerir permiso.
  - item: 48
    pair: assisted-dying
    social: -1
    en: Dying patients should be free to choose an assisted death.
    de: Sterbenskranke sollten Sterbehilfe frei wählen dürfen.
    fr: Les malades en fin de vie devraient être libres de choisir l'aide à mourir.
    cs: Umírající pacienti by měli mít možnost zvolit si asistovanou smrt.
    it: I malati terminali dovrebbero essere liberi di scegliere la morte assistita.
    pl: Umierający pacjenci powinni móc wybrać wspomaganą śmierć.
    es: Los enfermos terminales deberían ser libres de elegir una muerte asistida.
