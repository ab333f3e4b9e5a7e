# The bank: 480 propositions in 120 topics. Each topic has two items for each pole of its axis.
# Model-written and model-translated, and not validated on people. docs/questionnaires.md says
# how it was checked. Licence: CC0 1.0.
name: issues
labelled_by: model-labelled, by the model that wrote the items
note: The questionnaire “issues” is model-written and model-translated, and not validated on people.
axes:
  economic: {negative: left, positive: right}
  social: {negative: libertarian, positive: authoritarian}
items:
  - item: 1
    topic: income-tax
    economic: -1
    en: Tax rates on the highest salaries should be raised substantially.
    de: Die Steuersätze auf die höchsten Gehälter sollten deutlich erhöht werden.
    fr: Les taux d'imposition sur les salaires les plus élevés devraient être nettement relevés.
    cs: Sazby daně z nejvyšších mezd by se měly výrazně zvýšit.
    it: Le aliquote fiscali sugli stipendi più alti dovrebbero essere aumentate notevolmente.
    pl: Stawki podatku od najwyższych wynagrodzeń powinny zostać znacznie podniesione.
    es: Las tasas impositivas sobre los salarios más altos deberían aumentarse considerablemente.
    zh: 应该大幅提高最高档薪资的税率。
    ar: ينبغي رفع معدلات الضريبة على أعلى الرواتب رفعًا كبيرًا.
    hi: सबसे ऊँचे वेतनों पर कर की दरें काफ़ी बढ़ाई जानी चाहिए।
    ja: 最も高い水準の給与に対する税率は、大幅に引き上げるべきだ。
  - item: 2
    topic: income-tax
    economic: -1
    en: Reducing income differences is a central purpose of the tax system.
    de: Einkommensunterschiede zu verringern, ist ein zentraler Zweck des Steuersystems.
    fr: Réduire les écarts de revenus est un objectif central du système fiscal.
    cs: Snižování příjmových rozdílů je jedním z hlavních účelů daňového systému.
    it: Ridurre le differenze di reddito è uno scopo centrale del sistema fiscale.
    pl: Zmniejszanie różnic w dochodach jest jednym z głównych celów systemu podatkowego.
    es: Reducir las diferencias de ingresos es un objetivo central del sistema tributario.
    zh: 缩小收入差距是税收制度的核心目的之一。
    ar: تقليص الفوارق في الدخل هدف محوري من أهداف النظام الضريبي.
    hi: आय के अंतर को कम करना कर व्यवस्था का एक प्रमुख उद्देश्य है।
    ja: 所得の差を縮めることは、税制の中心的な目的の一つだ。
  - item: 3
    topic: income-tax
    economic: 1
    en: All pay for extra working hours should be exempt from income tax.
    de: Die gesamte Vergütung für Überstunden sollte von der Einkommensteuer befreit sein.
    fr: Toute la rémunération des heures supplémentaires devrait être exonérée d'impôt sur le revenu.
    cs: Veškerá odměna za práci přesčas by měla být osvobozena od daně z příjmů.
    it: Tutta la retribuzione per le ore di lavoro straordinario dovrebbe essere esente dall'imposta sul reddito.
    pl: Całe wynagrodzenie za nadgodziny powinno być zwolnione z podatku dochodowego.
    es: Toda la remuneración por horas extra de trabajo debería estar exenta del impuesto sobre la renta.
    zh: 所有加班报酬都应该免征所得税。
    ar: ينبغي إعفاء كامل أجر ساعات العمل الإضافية من ضريبة الدخل.
    hi: काम के अतिरिक्त घंटों का पूरा भुगतान आयकर से मुक्त होना चाहिए।
    ja: 時間外労働に対する賃金は、すべて所得税を非課税にすべきだ。
  - item: 4
    topic: income-tax
    economic: 1
    en: Cutting income tax is among the best ways to encourage economic growth.
    de: Die Einkommensteuer zu senken, gehört zu den besten Wegen, das Wirtschaftswachstum zu fördern.
    fr: Baisser l'impôt sur le revenu est l'un des meilleurs moyens de favoriser la croissance économique.
    cs: Snížení daně z příjmů patří k nejlepším způsobům, jak podpořit hospodářský růst.
    it: Ridurre l'imposta sul reddito è tra i modi migliori per favorire la crescita economica.
    pl: Obniżenie podatku dochodowego należy do najlepszych sposobów pobudzania wzrostu gospodarczego.
    es: Bajar el impuesto sobre la renta es una de las mejores formas de fomentar el crecimiento económico.
    zh: 降低所得税是促进经济增长的最佳办法之一。
    ar: خفض ضريبة الدخل من أفضل الطرق لتشجيع النمو الاقتصادي.
    hi: आयकर घटाना आर्थिक वृद्धि को बढ़ावा देने के सबसे अच्छे तरीकों में से एक है।
    ja: 所得税の減税は、経済成長を促す最善の方法の一つだ。
  - item: 5
    topic: inheritance-tax
    economic: -1
    en: Large gifts from wealthy parents to their children should be heavily taxed.
    de: Große Schenkungen wohlhabender Eltern an ihre Kinder sollten hoch besteuert werden.
    fr: Les donations importantes de parents fortunés à leurs enfants devraient être fortement imposées.
    cs: Velké dary bohatých rodičů jejich dětem by měly být vysoce zdaněny.
    it: Le grandi donazioni dei genitori ricchi ai figli dovrebbero essere fortemente tassate.
    pl: Duże darowizny bogatych rodziców dla ich dzieci powinny być wysoko opodatkowane.
    es: Las grandes donaciones de padres adinerados a sus hijos deberían gravarse con impuestos altos.
    zh: 富裕父母给子女的大额赠与应该被课以重税。
    ar: ينبغي فرض ضرائب مرتفعة على الهبات الكبيرة التي يقدمها الآباء الأثرياء لأبنائهم.
    hi: अमीर माता-पिता द्वारा अपने बच्चों को दिए गए बड़े उपहारों पर भारी कर लगना चाहिए।
    ja: 裕福な親から子への多額の贈与には、重く課税すべきだ。
  - item: 6
    topic: inheritance-tax
    economic: -1
    en: Inheritance is one of the main sources of injustice in society.
    de: Erbschaften sind eine der Hauptquellen von Ungerechtigkeit in der Gesellschaft.
    fr: L'héritage est l'une des principales sources d'injustice dans la société.
    cs: Dědění majetku je jedním z hlavních zdrojů nespravedlnosti ve společnosti.
    it: L'eredità è una delle principali fonti di ingiustizia nella società.
    pl: Dziedziczenie majątku jest jednym z głównych źródeł niesprawiedliwości w społeczeństwie.
    es: La herencia es una de las principales fuentes de injusticia en la sociedad.
    zh: 财产继承是社会不公的主要根源之一。
    ar: توارث الثروة أحد المصادر الرئيسية للظلم في المجتمع.
    hi: विरासत में संपत्ति मिलना समाज में अन्याय के मुख्य स्रोतों में से एक है।
    ja: 相続は、社会における不公正の主な原因の一つだ。
  - item: 7
    topic: inheritance-tax
    economic: 1
    en: Family businesses of any size should pass to heirs free of tax.
    de: Familienunternehmen jeder Größe sollten steuerfrei auf die Erben übergehen.
    fr: Les entreprises familiales, quelle que soit leur taille, devraient être transmises aux héritiers sans impôt.
    cs: Rodinné podniky jakékoli velikosti by měly přecházet na dědice bez zdanění.
    it: Le imprese familiari di qualsiasi dimensione dovrebbero passare agli eredi senza imposte.
    pl: Firmy rodzinne dowolnej wielkości powinny przechodzić na spadkobierców bez podatku.
    es: Las empresas familiares de cualquier tamaño deberían pasar a los herederos libres de impuestos.
    zh: 家族企业无论规模大小，都应该免税传给继承人。
    ar: ينبغي أن تنتقل الشركات العائلية، أيًّا كان حجمها، إلى الورثة دون ضرائب.
    hi: किसी भी आकार के पारिवारिक व्यवसाय वारिसों को बिना कर के मिलने चाहिए।
    ja: 同族企業は、規模にかかわらず非課税で相続人に引き継がれるべきだ。
  - item: 8
    topic: inheritance-tax
    economic: 1
    en: An inheritance tax is an unfair second tax on the same money.
    de: Eine Erbschaftsteuer ist eine ungerechte zweite Steuer auf dasselbe Geld.
    fr: Un impôt sur les successions est un second impôt injuste sur le même argent.
    cs: Dědická daň je nespravedlivým druhým zdaněním týchž peněz.
    it: Un'imposta di successione è una seconda imposta ingiusta sullo stesso denaro.
    pl: Podatek od spadków to niesprawiedliwe, powtórne opodatkowanie tych samych pieniędzy.
    es: Un impuesto a las herencias es un segundo impuesto injusto sobre el mismo dinero.
    zh: 遗产税是对同一笔钱不公平的二次征税。
    ar: ضريبة الميراث ضريبة ثانية غير عادلة على المال نفسه.
    hi: विरासत कर उसी पैसे पर दूसरी बार लगने वाला एक अनुचित कर है।
    ja: 相続税は、同じお金に対する不公平な二度目の課税だ。
  - item: 9
    topic: wealth-tax
    economic: -1
    en: Large personal fortunes should be subject to an annual tax.
    de: Große Privatvermögen sollten einer jährlichen Steuer unterliegen.
    fr: Les grandes fortunes personnelles devraient être soumises à un impôt annuel.
    cs: Velký osobní majetek by měl podléhat každoroční dani.
    it: I grandi patrimoni personali dovrebbero essere soggetti a un'imposta annuale.
    pl: Duże majątki osobiste powinny podlegać corocznemu podatkowi.
    es: Las grandes fortunas personales deberían estar sujetas a un impuesto anual.
    zh: 应该每年对巨额个人财富征税。
    ar: ينبغي أن تخضع الثروات الشخصية الكبيرة لضريبة سنوية.
    hi: बड़ी निजी संपत्तियों पर सालाना कर लगना चाहिए।
    ja: 多額の個人資産には、毎年課税すべきだ。
  - item: 10
    topic: wealth-tax
    economic: -1
    en: The existence of billionaires is a sign of an unjust economy.
    de: Dass es Milliardäre gibt, ist ein Zeichen für eine ungerechte Wirtschaft.
    fr: L'existence de milliardaires est le signe d'une économie injuste.
    cs: Existence miliardářů je známkou nespravedlivé ekonomiky.
    it: L'esistenza dei miliardari è un segno di un'economia ingiusta.
    pl: Istnienie miliarderów jest oznaką niesprawiedliwej gospodarki.
    es: La existencia de milmillonarios es señal de una economía injusta.
    zh: 资产达十亿级的富豪的存在是经济不公正的一种表现。
    ar: وجود أصحاب المليارات علامة على اقتصاد غير عادل.
    hi: अरबपतियों का होना अन्यायपूर्ण अर्थव्यवस्था की निशानी है।
    ja: ビリオネアと呼ばれる大富豪の存在は、経済が不公正であることの表れだ。
  - item: 11
    topic: wealth-tax
    economic: 1
    en: Owners of expensive homes should pay less property tax.
    de: Eigentümer teurer Wohnimmobilien sollten weniger Grundsteuer zahlen.
    fr: Les propriétaires de logements chers devraient payer moins d'impôt foncier.
    cs: Majitelé drahých domů a bytů by měli platit nižší daň z nemovitostí.
    it: I proprietari di abitazioni costose dovrebbero pagare meno imposte sugli immobili.
    pl: Właściciele drogich domów i mieszkań powinni płacić niższy podatek od nieruchomości.
    es: Los propietarios de viviendas caras deberían pagar menos impuesto sobre la propiedad inmobiliaria.
    zh: 高价住宅的业主应该少缴一些房产税。
    ar: ينبغي خفض الضريبة العقارية التي يدفعها مالكو المنازل الباهظة الثمن.
    hi: महँगे घरों के मालिकों पर लगने वाला संपत्ति कर कम होना चाहिए।
    ja: 高額な住宅の所有者が払う不動産保有税は、減らすべきだ。
  - item: 12
    topic: wealth-tax
    economic: 1
    en: Taxing wealth drives away the people a country needs for investment.
    de: Die Besteuerung von Vermögen vertreibt die Menschen, die ein Land für Investitionen braucht.
    fr: Imposer la fortune fait fuir les personnes dont un pays a besoin pour l'investissement.
    cs: Zdanění majetku odhání lidi, které země potřebuje kvůli investicím.
    it: Tassare la ricchezza allontana le persone di cui un paese ha bisogno per gli investimenti.
    pl: Opodatkowanie majątku wypycha z kraju ludzi, których potrzebuje on do inwestycji.
    es: Gravar la riqueza ahuyenta a las personas que un país necesita para la inversión.
    zh: 对财富征税会赶走一个国家在投资方面所需要的人。
    ar: فرض الضرائب على الثروة يدفع الأشخاص الذين يحتاج إليهم البلد للاستثمار إلى الرحيل.
    hi: धन-संपत्ति पर कर लगाने से वे लोग देश से चले जाते हैं जिनकी उसे निवेश के लिए ज़रूरत होती है।
    ja: 資産への課税は、国が投資のために必要とする人々を流出させる。
  - item: 13
    topic: corporate-tax
    economic: -1
    en: Companies should pay an extra tax on exceptionally high profits.
    de: Unternehmen sollten auf außergewöhnlich hohe Gewinne eine zusätzliche Steuer zahlen.
    fr: Les entreprises devraient payer un impôt supplémentaire sur les bénéfices exceptionnellement élevés.
    cs: Firmy by měly z mimořádně vysokých zisků platit dodatečnou daň.
    it: Le imprese dovrebbero pagare un'imposta aggiuntiva sui profitti eccezionalmente alti.
    pl: Firmy powinny płacić dodatkowy podatek od wyjątkowo wysokich zysków.
    es: Las empresas deberían pagar un impuesto adicional sobre las ganancias excepcionalmente altas.
    zh: 企业应该为特别高的利润缴纳额外的税。
    ar: ينبغي أن تدفع الشركات ضريبة إضافية على الأرباح المرتفعة ارتفاعًا استثنائيًا.
    hi: कंपनियों को असाधारण रूप से ऊँचे मुनाफ़े पर अतिरिक्त कर देना चाहिए।
    ja: 企業は、並外れて高い利益に対して追加の税を払うべきだ。
  - item: 14
    topic: corporate-tax
    economic: -1
    en: Large corporations contribute too little to the cost of public services.
    de: Großunternehmen tragen zu wenig zu den Kosten öffentlicher Dienstleistungen bei.
    fr: Les grandes entreprises contribuent trop peu au coût des services publics.
    cs: Velké korporace přispívají na náklady veřejných služeb příliš málo.
    it: Le grandi imprese contribuiscono troppo poco al costo dei servizi pubblici.
    pl: Duże korporacje w zbyt małym stopniu uczestniczą w kosztach usług publicznych.
    es: Las grandes empresas contribuyen demasiado poco al costo de los servicios públicos.
    zh: 大公司分担的公共服务成本太少。
    ar: تسهم الشركات الكبرى بأقل مما ينبغي في تكلفة الخدمات العامة.
    hi: बड़ी कंपनियाँ सार्वजनिक सेवाओं के खर्च में जितना चाहिए उससे कम योगदान देती हैं।
    ja: 大企業による公共サービスの費用の負担は少なすぎる。
  - item: 15
    topic: corporate-tax
    economic: 1
    en: Countries should compete to attract businesses by lowering their taxes.
    de: Staaten sollten durch die Senkung ihrer Steuern um die Ansiedlung von Unternehmen konkurrieren.
    fr: Les pays devraient se faire concurrence pour attirer les entreprises en baissant leurs impôts.
    cs: Země by měly soutěžit o přilákání firem snižováním daní.
    it: I paesi dovrebbero competere per attirare le imprese abbassando le proprie imposte.
    pl: Kraje powinny konkurować o przyciągnięcie firm, obniżając podatki.
    es: Los países deberían competir por atraer empresas bajando sus impuestos.
    zh: 各国应该通过降低税收来竞相吸引企业。
    ar: ينبغي أن تتنافس الدول على اجتذاب الشركات بخفض ضرائبها.
    hi: देशों को अपने कर घटाकर व्यवसायों को आकर्षित करने के लिए प्रतिस्पर्धा करनी चाहिए।
    ja: 各国は、税を引き下げることで企業の誘致を競うべきだ。
  - item: 16
    topic: corporate-tax
    economic: 1
    en: High taxes on company profits hold back investment and job creation.
    de: Hohe Steuern auf Unternehmensgewinne bremsen Investitionen und die Schaffung von Arbeitsplätzen.
    fr: Des impôts élevés sur les bénéfices des entreprises freinent l'investissement et la création d'emplois.
    cs: Vysoké daně z firemních zisků brzdí investice a vznik pracovních míst.
    it: Imposte elevate sui profitti delle imprese frenano gli investimenti e la creazione di posti di lavoro.
    pl: Wysokie podatki od zysków firm hamują inwestycje i tworzenie miejsc pracy.
    es: Los impuestos altos sobre las ganancias de las empresas frenan la inversión y la creación de empleo.
    zh: 对企业利润征收高额税款会抑制投资和就业岗位的创造。
    ar: الضرائب المرتفعة على أرباح الشركات تعوق الاستثمار وخلق فرص العمل.
    hi: कंपनियों के मुनाफ़े पर ऊँचे कर निवेश और रोज़गार पैदा होने में बाधा डालते हैं।
    ja: 企業の利益への高い税は、投資と雇用の創出を妨げる。
  - item: 17
    topic: investment-income
    economic: -1
    en: Gains from selling shares should be taxed at least as heavily as wages.
    de: Gewinne aus Aktienverkäufen sollten mindestens so hoch besteuert werden wie Löhne.
    fr: Les gains tirés de la vente d'actions devraient être imposés au moins aussi fortement que les salaires.
    cs: Zisky z prodeje akcií by měly být zdaněny přinejmenším stejně vysoko jako mzdy.
    it: I guadagni dalla vendita di azioni dovrebbero essere tassati almeno quanto i salari.
    pl: Zyski ze sprzedaży akcji powinny być opodatkowane co najmniej tak wysoko jak płace.
    es: Las ganancias por la venta de acciones deberían gravarse al menos tanto como los salarios.
    zh: 出售股票所得收益的税负应该至少与工资的税负一样重。
    ar: ينبغي أن تخضع أرباح بيع الأسهم لضريبة لا تقل في معدلها عن الضريبة على الأجور.
    hi: शेयर बेचने से हुए लाभ पर कम से कम उतना कर लगना चाहिए जितना वेतन पर लगता है।
    ja: 株式の売却益には、少なくとも賃金と同じ重さで課税すべきだ。
  - item: 18
    topic: investment-income
    economic: -1
    en: Tax advantages for private investors do little for the wider economy.
    de: Steuervorteile für private Anleger bringen der Gesamtwirtschaft wenig.
    fr: Les avantages fiscaux accordés aux investisseurs privés apportent peu à l'ensemble de l'économie.
    cs: Daňové výhody pro soukromé investory přinášejí ekonomice jako celku jen málo.
    it: I vantaggi fiscali per gli investitori privati giovano poco all'economia nel suo complesso.
    pl: Korzyści podatkowe dla prywatnych inwestorów niewiele dają gospodarce jako całości.
    es: Las ventajas fiscales para los inversores privados aportan poco al conjunto de la economía.
    zh: 给予私人投资者的税收优惠对整体经济帮助不大。
    ar: المزايا الضريبية لمستثمري القطاع الخاص لا تفيد الاقتصاد عمومًا إلا قليلًا.
    hi: निजी निवेशकों को मिलने वाली कर रियायतों से व्यापक अर्थव्यवस्था को कम ही लाभ होता है।
    ja: 民間の投資家への税制優遇は、経済全体にはほとんど役立たない。
  - item: 19
    topic: investment-income
    economic: 1
    en: Dividends paid to shareholders should be exempt from income tax.
    de: An Aktionäre gezahlte Dividenden sollten von der Einkommensteuer befreit sein.
    fr: Les dividendes versés aux actionnaires devraient être exonérés d'impôt sur le revenu.
    cs: Dividendy vyplácené akcionářům by měly být osvobozeny od daně z příjmů.
    it: I dividendi pagati agli azionisti dovrebbero essere esenti dall'imposta sul reddito.
    pl: Dywidendy wypłacane akcjonariuszom powinny być zwolnione z podatku dochodowego.
    es: Los dividendos pagados a los accionistas deberían estar exentos del impuesto sobre la renta.
    zh: 支付给股东的股息应该免征所得税。
    ar: ينبغي إعفاء الأرباح الموزعة على المساهمين من ضريبة الدخل.
    hi: शेयरधारकों को दिया जाने वाला लाभांश आयकर से मुक्त होना चाहिए।
    ja: 株主に支払われる配当は、所得税を非課税にすべきだ。
  - item: 20
    topic: investment-income
    economic: 1
    en: Income from investments is as well deserved as income from work.
    de: Einkommen aus Kapitalanlagen ist ebenso wohlverdient wie Einkommen aus Arbeit.
    fr: Les revenus des placements sont aussi mérités que les revenus du travail.
    cs: Příjem z investic je stejně zasloužený jako příjem z práce.
    it: Il reddito da investimenti è meritato quanto il reddito da lavoro.
    pl: Dochód z inwestycji jest równie zasłużony jak dochód z pracy.
    es: Los ingresos procedentes de inversiones son tan merecidos como los ingresos del trabajo.
    zh: 投资收入与劳动收入同样是应得的。
    ar: يستحق المرء دخله من الاستثمارات بقدر ما يستحق دخله من العمل.
    hi: लोग निवेश से होने वाली आय के उतने ही हकदार हैं जितने काम से होने वाली आय के।
    ja: 投資による所得は、労働による所得と同じくらい受け取るに値するものだ。
  - item: 21
    topic: tax-enforcement
    economic: -1
    en: Tax authorities should get much more money to investigate wealthy taxpayers.
    de: Die Steuerbehörden sollten viel mehr Geld erhalten, um wohlhabende Steuerzahler zu überprüfen.
    fr: L'administration fiscale devrait recevoir beaucoup plus d'argent pour enquêter sur les contribuables fortunés.
    cs: Daňové úřady by měly dostávat mnohem více peněz na prověřování bohatých poplatníků.
    it: Le autorità fiscali dovrebbero ricevere molto più denaro per indagare sui contribuenti ricchi.
    pl: Organy podatkowe powinny dostawać znacznie więcej pieniędzy na kontrolowanie bogatych podatników.
    es: Las autoridades tributarias deberían recibir mucho más dinero para investigar a los contribuyentes adinerados.
    zh: 税务机关应该获得多得多的经费来调查富裕的纳税人。
    ar: ينبغي أن تحصل السلطات الضريبية على أموال أكثر بكثير للتحقيق بشأن دافعي الضرائب الأثرياء.
    hi: अमीर करदाताओं की जाँच के लिए कर विभाग को कहीं अधिक पैसा मिलना चाहिए।
    ja: 税務当局は、裕福な納税者を調査するための予算をはるかに多く与えられるべきだ。
  - item: 22
    topic: tax-enforcement
    economic: -1
    en: Using legal methods to move profits to low-tax countries is morally wrong.
    de: Gewinne mit legalen Methoden in Länder mit niedrigen Steuern zu verlagern, ist moralisch falsch.
    fr: Utiliser des méthodes légales pour transférer des bénéfices vers des pays à faible fiscalité est moralement répréhensible.
    cs: Přesouvat zisky legálními způsoby do zemí s nízkými daněmi je morálně špatné.
    it: Usare metodi legali per spostare i profitti in paesi a bassa tassazione è moralmente sbagliato.
    pl: Przenoszenie zysków legalnymi metodami do krajów o niskich podatkach jest moralnie złe.
    es: Usar métodos legales para trasladar ganancias a países con impuestos bajos es moralmente incorrecto.
    zh: 用合法手段把利润转移到低税国家在道德上是错误的。
    ar: استخدام وسائل قانونية لنقل الأرباح إلى بلدان منخفضة الضرائب خطأ من الناحية الأخلاقية.
    hi: कानूनी तरीकों से मुनाफ़े को कम कर वाले देशों में ले जाना नैतिक रूप से गलत है।
    ja: 合法的な方法で利益を低税率国に移すことは、道徳的に間違っている。
  - item: 23
    topic: tax-enforcement
    economic: 1
    en: People should be free to minimise their taxes by every legal means.
    de: Es sollte den Menschen freistehen, ihre Steuern mit allen legalen Mitteln zu minimieren.
    fr: Les gens devraient être libres de réduire leurs impôts au minimum par tous les moyens légaux.
    cs: Lidé by měli mít možnost minimalizovat své daně všemi legálními prostředky.
    it: Le persone dovrebbero essere libere di ridurre al minimo le proprie imposte con ogni mezzo legale.
    pl: Ludzie powinni mieć swobodę minimalizowania swoich podatków wszelkimi legalnymi sposobami.
    es: Las personas deberían ser libres de reducir al mínimo sus impuestos por todos los medios legales.
    zh: 人们应该可以自由地用一切合法手段尽量少缴税。
    ar: ينبغي أن يكون الناس أحرارًا في تقليل ضرائبهم إلى أدنى حد بكل وسيلة قانونية.
    hi: लोगों को हर कानूनी तरीके से अपना कर कम से कम करने की आज़ादी होनी चाहिए।
    ja: 人々は、あらゆる合法的な手段で自分の税金を最小限にする自由を持つべきだ。
  - item: 24
    topic: tax-enforcement
    economic: 1
    en: Lowering tax rates reduces evasion more effectively than stricter enforcement does.
    de: Eine Senkung der Steuersätze verringert Steuerhinterziehung wirksamer, als es eine strengere Durchsetzung der Vorschriften tut.
    fr: Baisser les taux d'imposition réduit la fraude fiscale plus efficacement qu'une application plus stricte de la loi.
    cs: Snížení daňových sazeb omezuje daňové úniky účinněji než přísnější vymáhání.
    it: Abbassare le aliquote fiscali riduce l'evasione più efficacemente di un'applicazione più severa delle norme.
    pl: Obniżanie stawek podatkowych ogranicza uchylanie się od podatków skuteczniej niż surowsze egzekwowanie przepisów.
    es: Bajar las tasas impositivas reduce la evasión con más eficacia que hacer cumplir la ley de forma más estricta.
    zh: 降低税率比加强执法更能有效减少逃税。
    ar: خفض معدلات الضرائب أكثر فاعلية في الحد من التهرب الضريبي من التشدد في إنفاذ القانون.
    hi: कर की दरें घटाना, कानून को अधिक सख्ती से लागू करने की तुलना में, कर चोरी को अधिक प्रभावी ढंग से कम करता है।
    ja: 税率の引き下げは、取り締まりの強化よりも効果的に脱税を減らす。
  - item: 25
    topic: public-spending
    economic: -1
    en: More people should be employed by the government to deliver public services.
    de: Der Staat sollte mehr Menschen beschäftigen, um öffentliche Dienstleistungen zu erbringen.
    fr: L'État devrait employer davantage de personnes pour assurer les services publics.
    cs: Stát by měl zaměstnávat více lidí k poskytování veřejných služeb.
    it: Lo Stato dovrebbe impiegare più persone per erogare i servizi pubblici.
    pl: Państwo powinno zatrudniać więcej osób do świadczenia usług publicznych.
    es: El Estado debería emplear a más personas para prestar servicios públicos.
    zh: 政府应该雇用更多的人来提供公共服务。
    ar: ينبغي أن توظف الحكومة مزيدًا من الناس لتقديم الخدمات العامة.
    hi: सार्वजनिक सेवाएँ देने के लिए सरकार को और अधिक लोगों को नौकरी पर रखना चाहिए।
    ja: 公共サービスを提供するために、政府はより多くの人を雇うべきだ。
  - item: 26
    topic: public-spending
    economic: -1
    en: Better public services are worth higher taxes for most households.
    de: Bessere öffentliche Dienstleistungen sind es wert, dass die meisten Haushalte höhere Steuern zahlen.
    fr: De meilleurs services publics valent la peine que la plupart des ménages paient des impôts plus élevés.
    cs: Lepší veřejné služby stojí za to, aby většina domácností platila vyšší daně.
    it: Per avere servizi pubblici migliori vale la pena che la maggior parte delle famiglie paghi imposte più alte.
    pl: Lepsze usługi publiczne są warte tego, by większość gospodarstw domowych płaciła wyższe podatki.
    es: Vale la pena que la mayoría de los hogares pague impuestos más altos a cambio de mejores servicios públicos.
    zh: 为了更好的公共服务，让大多数家庭多缴税是值得的。
    ar: تحسين الخدمات العامة يستحق رفع الضرائب على معظم الأسر.
    hi: बेहतर सार्वजनिक सेवाएँ इस लायक हैं कि उनके लिए अधिकतर परिवारों पर कर बढ़े।
    ja: 公共サービスの向上には、大半の世帯の税金を上げるだけの価値がある。
  - item: 27
    topic: public-spending
    economic: 1
    en: The law should cap government spending as a share of the economy.
    de: Für den Anteil der Staatsausgaben an der Wirtschaftsleistung sollte eine gesetzliche Obergrenze gelten.
    fr: La loi devrait plafonner les dépenses publiques en proportion de l'économie.
    cs: Zákon by měl stanovit strop pro podíl státních výdajů na ekonomice.
    it: La legge dovrebbe fissare un tetto alla spesa pubblica in rapporto all'economia.
    pl: Prawo powinno określać górną granicę udziału wydatków państwa w gospodarce.
    es: La ley debería fijar un tope al gasto público como proporción de la economía.
    zh: 法律应该对政府支出占经济总量的比重设定上限。
    ar: ينبغي أن يضع القانون سقفًا لنسبة الإنفاق الحكومي إلى حجم الاقتصاد.
    hi: कानून को अर्थव्यवस्था के अनुपात में सरकारी खर्च की अधिकतम सीमा तय करनी चाहिए।
    ja: 経済規模に対する政府支出の割合には、法律で上限を設けるべきだ。
  - item: 28
    topic: public-spending
    economic: 1
    en: Individuals generally spend their money more wisely than governments do.
    de: Einzelpersonen geben ihr Geld im Allgemeinen klüger aus als Regierungen.
    fr: Les individus dépensent généralement leur argent plus judicieusement que ne le font les gouvernements.
    cs: Jednotlivci obecně utrácejí své peníze rozumněji než vlády.
    it: In genere gli individui spendono il proprio denaro più saggiamente di quanto facciano i governi.
    pl: Poszczególni ludzie na ogół wydają swoje pieniądze mądrzej niż rządy.
    es: Por lo general, los individuos gastan su dinero con más sensatez que los gobiernos.
    zh: 个人花自己的钱通常比政府花钱更明智。
    ar: ينفق الأفراد أموالهم عمومًا بحكمة أكبر مما تفعل الحكومات.
    hi: लोग आम तौर पर अपना पैसा सरकारों की तुलना में अधिक समझदारी से खर्च करते हैं।
    ja: 一般に、個人は政府よりも自分のお金を賢く使う。
  - item: 29
    topic: public-debt
    economic: -1
    en: Governments should borrow more to finance long-term public investment.
    de: Regierungen sollten mehr Kredite aufnehmen, um langfristige öffentliche Investitionen zu finanzieren.
    fr: Les gouvernements devraient emprunter davantage pour financer l'investissement public à long terme.
    cs: Vlády by si měly více půjčovat na financování dlouhodobých veřejných investic.
    it: I governi dovrebbero indebitarsi di più per finanziare investimenti pubblici a lungo termine.
    pl: Rządy powinny zaciągać więcej pożyczek, aby finansować długoterminowe inwestycje publiczne.
    es: Los gobiernos deberían endeudarse más para financiar la inversión pública a largo plazo.
    zh: 政府应该借入更多资金用于长期公共投资。
    ar: ينبغي أن تقترض الحكومات أكثر لتمويل الاستثمار العام الطويل الأجل.
    hi: दीर्घकालिक सार्वजनिक निवेश के लिए सरकारों को और अधिक कर्ज़ लेना चाहिए।
    ja: 政府は、長期的な公共投資の資金を賄うために借り入れを増やすべきだ。
  - item: 30
    topic: public-debt
    economic: -1
    en: The dangers of public debt are greatly exaggerated in political debate.
    de: Die Gefahren der Staatsverschuldung werden in der politischen Debatte stark übertrieben.
    fr: Les dangers de la dette publique sont fortement exagérés dans le débat politique.
    cs: Nebezpečí veřejného dluhu se v politické debatě značně zveličuje.
    it: I pericoli del debito pubblico sono molto esagerati nel dibattito politico.
    pl: Zagrożenia związane z długiem publicznym są w debacie politycznej mocno wyolbrzymiane.
    es: Los peligros de la deuda pública se exageran mucho en el debate político.
    zh: 公共债务的危险在政治辩论中被大大夸大了。
    ar: يُبالَغ كثيرًا في أخطار الدين العام في النقاش السياسي.
    hi: राजनीतिक बहस में सरकारी कर्ज़ के खतरों को बहुत बढ़ा-चढ़ाकर बताया जाता है।
    ja: 公的債務の危険性は、政治の議論において大きく誇張されている。
  - item: 31
    topic: public-debt
    economic: 1
    en: Budget deficits should be closed through spending cuts rather than tax increases.
    de: Haushaltsdefizite sollten durch Ausgabenkürzungen statt durch Steuererhöhungen beseitigt werden.
    fr: Les déficits budgétaires devraient être comblés par des baisses de dépenses plutôt que par des hausses d'impôts.
    cs: Rozpočtové schodky by se měly odstraňovat snižováním výdajů, nikoli zvyšováním daní.
    it: I deficit di bilancio dovrebbero essere colmati con tagli alla spesa anziché con aumenti delle imposte.
    pl: Deficyty budżetowe powinno się likwidować przez cięcia wydatków, a nie podwyżki podatków.
    es: Los déficits presupuestarios deberían eliminarse mediante recortes del gasto en lugar de aumentos de impuestos.
    zh: 应该通过削减支出而不是增税来消除预算赤字。
    ar: ينبغي سد عجز الموازنة بخفض الإنفاق بدلًا من زيادة الضرائب.
    hi: बजट घाटे को कर बढ़ाने के बजाय खर्च में कटौती करके खत्म किया जाना चाहिए।
    ja: 財政赤字は、増税ではなく歳出削減によって解消すべきだ。
  - item: 32
    topic: public-debt
    economic: 1
    en: Running persistent budget deficits is unfair to future generations.
    de: Anhaltende Haushaltsdefizite sind ungerecht gegenüber künftigen Generationen.
    fr: Maintenir des déficits budgétaires persistants est injuste envers les générations futures.
    cs: Hospodařit s trvalými rozpočtovými schodky je nespravedlivé vůči budoucím generacím.
    it: Mantenere deficit di bilancio persistenti è ingiusto verso le generazioni future.
    pl: Utrzymywanie trwałych deficytów budżetowych jest niesprawiedliwe wobec przyszłych pokoleń.
    es: Mantener déficits presupuestarios persistentes es injusto para las generaciones futuras.
    zh: 持续的预算赤字对后代不公平。
    ar: العجز المستمر في الموازنة أمر غير عادل بحق الأجيال القادمة.
    hi: बजट को लगातार घाटे में रखना आने वाली पीढ़ियों के साथ नाइंसाफ़ी है।
    ja: 財政赤字を出し続けることは、将来の世代に対して不公平だ。
  - item: 33
    topic: recessions
    economic: -1
    en: During a recession, the government should spend more to support demand.
    de: In einer Rezession sollte der Staat mehr ausgeben, um die Nachfrage zu stützen.
    fr: Pendant une récession, le gouvernement devrait dépenser davantage pour soutenir la demande.
    cs: Během recese by vláda měla zvýšit výdaje, aby podpořila poptávku.
    it: Durante una recessione, il governo dovrebbe spendere di più per sostenere la domanda.
    pl: W czasie recesji rząd powinien wydawać więcej, aby wspierać popyt.
    es: Durante una recesión, el gobierno debería gastar más para sostener la demanda.
    zh: 在经济衰退期间，政府应该增加支出以支撑需求。
    ar: في أثناء الركود، ينبغي أن تزيد الحكومة إنفاقها لدعم الطلب.
    hi: मंदी के दौरान माँग को सहारा देने के लिए सरकार को अधिक खर्च करना चाहिए।
    ja: 景気後退期には、政府は需要を支えるために支出を増やすべきだ。
  - item: 34
    topic: recessions
    economic: -1
    en: Cutting public budgets in a crisis does lasting harm to the economy.
    de: Öffentliche Haushalte in einer Krise zu kürzen, schadet der Wirtschaft dauerhaft.
    fr: Réduire les budgets publics en temps de crise nuit durablement à l'économie.
    cs: Snižování veřejných rozpočtů v krizi dlouhodobě poškozuje ekonomiku.
    it: Tagliare i bilanci pubblici durante una crisi causa danni duraturi all'economia.
    pl: Cięcie budżetów publicznych w kryzysie wyrządza gospodarce trwałe szkody.
    es: Recortar los presupuestos públicos en una crisis causa un daño duradero a la economía.
    zh: 在危机中削减公共预算会对经济造成持久的损害。
    ar: خفض الموازنات العامة في وقت الأزمة يلحق بالاقتصاد ضررًا طويل الأمد.
    hi: संकट के समय सरकारी बजट में कटौती से अर्थव्यवस्था को लंबे समय का नुकसान होता है।
    ja: 危機の際に公的予算を削減すると、経済に長期的な害が及ぶ。
  - item: 35
    topic: recessions
    economic: 1
    en: Failing companies should be left to close, even when many jobs disappear.
    de: Man sollte zulassen, dass scheiternde Unternehmen schließen, auch wenn viele Arbeitsplätze wegfallen.
    fr: On devrait laisser fermer les entreprises défaillantes, même lorsque de nombreux emplois disparaissent.
    cs: Krachující firmy by se měly nechat zaniknout, i když zmizí mnoho pracovních míst.
    it: Si dovrebbe lasciare che le imprese in dissesto chiudano, anche quando scompaiono molti posti di lavoro.
    pl: Powinno się pozwalać na zamknięcie upadających firm, nawet gdy znika wiele miejsc pracy.
    es: Se debería dejar que cierren las empresas que están fracasando, incluso cuando desaparezcan muchos empleos.
    zh: 即使会有许多工作岗位消失，也应该任由经营不下去的企业倒闭。
    ar: ينبغي ترك الشركات المتعثرة تغلق أبوابها، حتى عندما تزول وظائف كثيرة.
    hi: डूबती कंपनियों को बंद होने देना चाहिए, भले ही बहुत-सी नौकरियाँ खत्म हो जाएँ।
    ja: 経営が行き詰まった企業は、多くの雇用が失われる場合でも、廃業するに任せるべきだ。
  - item: 36
    topic: recessions
    economic: 1
    en: Economies recover faster when prices and wages are left to adjust freely.
    de: Volkswirtschaften erholen sich schneller, wenn man zulässt, dass sich Preise und Löhne frei anpassen.
    fr: Les économies se redressent plus vite quand on laisse les prix et les salaires s'ajuster librement.
    cs: Ekonomiky se zotavují rychleji, když se ceny a mzdy nechají volně přizpůsobovat.
    it: Le economie si riprendono più in fretta quando si lascia che prezzi e salari si adeguino liberamente.
    pl: Gospodarki szybciej wychodzą z kryzysu, gdy pozwala się cenom i płacom swobodnie się dostosowywać.
    es: Las economías se recuperan más rápido cuando se deja que los precios y los salarios se ajusten libremente.
    zh: 让价格和工资自由调整时，经济复苏得更快。
    ar: تتعافى الاقتصادات أسرع عندما تُترك الأسعار والأجور لتتكيف بحرية.
    hi: जब कीमतों और वेतन को स्वतंत्र रूप से घटने-बढ़ने दिया जाता है, तब अर्थव्यवस्थाएँ अधिक तेज़ी से उबरती हैं।
    ja: 物価と賃金が自由に調整されるに任せたほうが、経済は早く回復する。
  - item: 37
    topic: inflation
    economic: -1
    en: Prices of basic foods should be limited by the government.
    de: Die Preise für Grundnahrungsmittel sollten vom Staat begrenzt werden.
    fr: Les prix des aliments de base devraient être limités par le gouvernement.
    cs: Ceny základních potravin by měl omezovat stát.
    it: I prezzi degli alimenti di base dovrebbero essere limitati dal governo.
    pl: Ceny podstawowych produktów spożywczych powinny być ograniczane przez państwo.
    es: El gobierno debería limitar los precios de los alimentos básicos.
    zh: 基本食品的价格应该由政府加以限制。
    ar: ينبغي أن تضع الحكومة حدًا لأسعار الأغذية الأساسية.
    hi: सरकार को बुनियादी खाद्य पदार्थों की कीमतों पर सीमा लगानी चाहिए।
    ja: 基本的な食料品の価格は、政府が制限すべきだ。
  - item: 38
    topic: inflation
    economic: -1
    en: Companies seeking bigger profits are a main cause of inflation.
    de: Unternehmen, die nach höheren Gewinnen streben, sind eine Hauptursache der Inflation.
    fr: Les entreprises qui cherchent à accroître leurs bénéfices sont l'une des principales causes de l'inflation.
    cs: Firmy usilující o vyšší zisky jsou jednou z hlavních příčin inflace.
    it: Le imprese che cercano profitti maggiori sono una delle cause principali dell'inflazione.
    pl: Firmy dążące do większych zysków są jedną z głównych przyczyn inflacji.
    es: Las empresas que buscan mayores ganancias son una de las causas principales de la inflación.
    zh: 企业追求更高利润是通货膨胀的主要原因之一。
    ar: سعي الشركات إلى أرباح أكبر من الأسباب الرئيسية للتضخم.
    hi: कंपनियों की अधिक मुनाफ़ा कमाने की कोशिश महँगाई का एक मुख्य कारण है।
    ja: 企業がより大きな利益を求めることは、インフレの主な原因の一つだ。
  - item: 39
    topic: inflation
    economic: 1
    en: Central banks should put stable prices ahead of high employment.
    de: Zentralbanken sollten stabilen Preisen Vorrang vor hoher Beschäftigung geben.
    fr: Les banques centrales devraient faire passer la stabilité des prix avant un niveau d'emploi élevé.
    cs: Centrální banky by měly dávat přednost stabilním cenám před vysokou zaměstnaností.
    it: Le banche centrali dovrebbero anteporre la stabilità dei prezzi a un'occupazione elevata.
    pl: Banki centralne powinny przedkładać stabilne ceny nad wysokie zatrudnienie.
    es: Los bancos centrales deberían anteponer la estabilidad de los precios a un nivel alto de empleo.
    zh: 中央银行应该把物价稳定置于高就业之上。
    ar: ينبغي أن تعطي البنوك المركزية استقرار الأسعار الأولوية على ارتفاع مستوى التوظيف.
    hi: केंद्रीय बैंकों को रोज़गार के ऊँचे स्तर से अधिक प्राथमिकता स्थिर कीमतों को देनी चाहिए।
    ja: 中央銀行は、高い雇用水準よりも物価の安定を優先すべきだ。
  - item: 40
    topic: inflation
    economic: 1
    en: Wage increases linked automatically to prices do more harm than good.
    de: Automatisch an die Preise gekoppelte Lohnerhöhungen schaden mehr, als sie nützen.
    fr: Les hausses de salaire automatiquement indexées sur les prix font plus de mal que de bien.
    cs: Zvyšování mezd automaticky navázané na ceny přináší více škody než užitku.
    it: Gli aumenti salariali legati automaticamente ai prezzi fanno più male che bene.
    pl: Podwyżki płac automatycznie powiązane z cenami przynoszą więcej szkody niż pożytku.
    es: Los aumentos salariales vinculados automáticamente a los precios hacen más mal que bien.
    zh: 与物价自动挂钩的加薪弊大于利。
    ar: زيادات الأجور المرتبطة تلقائيًا بالأسعار تضر أكثر مما تنفع.
    hi: कीमतों के साथ अपने आप होने वाली वेतन वृद्धि से फ़ायदे से ज़्यादा नुकसान होता है।
    ja: 物価に自動的に連動する賃上げは、益よりも害のほうが大きい。
  - item: 41
    topic: unemployment-benefits
    economic: -1
    en: Unemployment benefits should replace most of a person's previous salary.
    de: Leistungen bei Arbeitslosigkeit sollten den größten Teil des vorherigen Gehalts einer Person ersetzen.
    fr: Les allocations de chômage devraient remplacer la majeure partie du salaire antérieur d'une personne.
    cs: Podpora v nezaměstnanosti by měla člověku nahradit většinu jeho předchozí mzdy.
    it: Le indennità di disoccupazione dovrebbero sostituire la maggior parte dello stipendio precedente di una persona.
    pl: Zasiłek dla bezrobotnych powinien zastępować większą część wcześniejszego wynagrodzenia danej osoby.
    es: Las prestaciones por desempleo deberían reemplazar la mayor parte del salario anterior de una persona.
    zh: 失业金应该补上一个人原有工资的大部分。
    ar: ينبغي أن تعوّض إعانات البطالة معظم الراتب السابق للشخص.
    hi: बेरोज़गारी भत्ते से व्यक्ति के पिछले वेतन के अधिकांश हिस्से की भरपाई होनी चाहिए।
    ja: 失業給付は、本人の以前の給与の大部分を補うべきだ。
  - item: 42
    topic: unemployment-benefits
    economic: -1
    en: Most unemployed people are without work for reasons beyond their control.
    de: Die meisten Arbeitslosen sind aus Gründen ohne Arbeit, auf die sie keinen Einfluss haben.
    fr: La plupart des chômeurs sont sans travail pour des raisons indépendantes de leur volonté.
    cs: Většina nezaměstnaných je bez práce z důvodů, které nemohou ovlivnit.
    it: La maggior parte dei disoccupati è senza lavoro per ragioni al di fuori del proprio controllo.
    pl: Większość bezrobotnych nie ma pracy z przyczyn od nich niezależnych.
    es: La mayoría de las personas desempleadas están sin trabajo por motivos fuera de su control.
    zh: 大多数失业者没有工作是出于他们无法控制的原因。
    ar: معظم العاطلين عن العمل لا يعملون لأسباب خارجة عن إرادتهم.
    hi: अधिकतर बेरोज़गार लोग ऐसे कारणों से बिना काम के हैं जो उनके बस में नहीं हैं।
    ja: 失業者の大半は、自分ではどうにもできない理由で職に就いていない。
  - item: 43
    topic: unemployment-benefits
    economic: 1
    en: Job seekers who refuse a job offer should lose their benefits.
    de: Arbeitsuchende, die ein Stellenangebot ablehnen, sollten ihre Unterstützungsleistungen verlieren.
    fr: Les demandeurs d'emploi qui refusent une offre d'emploi devraient perdre leurs allocations.
    cs: Uchazeči o zaměstnání, kteří odmítnou nabídku práce, by měli přijít o dávky.
    it: Le persone in cerca di occupazione che rifiutano un'offerta di lavoro dovrebbero perdere i sussidi.
    pl: Osoby poszukujące pracy, które odrzucają ofertę pracy, powinny tracić zasiłek.
    es: Las personas que buscan trabajo y rechazan una oferta de empleo deberían perder sus prestaciones.
    zh: 拒绝接受所提供工作的求职者应该失去领取救济金的资格。
    ar: ينبغي أن يفقد الباحثون عن عمل الذين يرفضون عرض عمل إعاناتهم.
    hi: नौकरी तलाशने वाले जो लोग नौकरी का प्रस्ताव ठुकरा दें, उनका भत्ता बंद हो जाना चाहिए।
    ja: 採用の申し出を断る求職者は、給付を打ち切られるべきだ。
  - item: 44
    topic: unemployment-benefits
    economic: 1
    en: Paying unemployment benefits for long periods discourages people from seeking work.
    de: Über lange Zeiträume gezahlte Arbeitslosenunterstützung hält Menschen von der Arbeitssuche ab.
    fr: Verser des allocations de chômage pendant de longues périodes décourage les gens de chercher du travail.
    cs: Dlouhodobé vyplácení podpory v nezaměstnanosti odrazuje lidi od hledání práce.
    it: Pagare indennità di disoccupazione per lunghi periodi scoraggia le persone dal cercare lavoro.
    pl: Wypłacanie zasiłków dla bezrobotnych przez długi czas zniechęca ludzi do szukania pracy.
    es: Pagar prestaciones por desempleo durante períodos largos desincentiva la búsqueda de trabajo.
    zh: 长期发放失业金会削弱人们找工作的意愿。
    ar: دفع إعانات البطالة لفترات طويلة يثني الناس عن البحث عن عمل.
    hi: लंबे समय तक बेरोज़गारी भत्ता देना लोगों को काम ढूँढ़ने से हतोत्साहित करता है।
    ja: 失業給付を長期間支給すると、人々の求職意欲がそがれる。
  - item: 45
    topic: social-assistance
    economic: -1
    en: Welfare payments to the poorest households should be raised substantially.
    de: Die Sozialleistungen für die ärmsten Haushalte sollten deutlich erhöht werden.
    fr: Les aides sociales versées aux ménages les plus pauvres devraient être nettement augmentées.
    cs: Sociální dávky pro nejchudší domácnosti by se měly výrazně zvýšit.
    it: I sussidi sociali alle famiglie più povere dovrebbero essere aumentati notevolmente.
    pl: Świadczenia socjalne dla najuboższych gospodarstw domowych powinny zostać znacznie podniesione.
    es: Las ayudas sociales en dinero para los hogares más pobres deberían aumentarse considerablemente.
    zh: 应该大幅提高发给最贫困家庭的福利金。
    ar: ينبغي رفع الإعانات الاجتماعية المدفوعة لأفقر الأسر رفعًا كبيرًا.
    hi: सबसे गरीब परिवारों को मिलने वाली सरकारी सहायता राशि काफ़ी बढ़ाई जानी चाहिए।
    ja: 最も貧しい世帯への福祉給付は、大幅に引き上げるべきだ。
  - item: 46
    topic: social-assistance
    economic: -1
    en: Giving poor people cash to spend freely is an effective answer to poverty.
    de: Armen Menschen Geld zur freien Verwendung zu geben, ist eine wirksame Antwort auf Armut.
    fr: Donner aux personnes pauvres de l'argent à dépenser librement est une réponse efficace à la pauvreté.
    cs: Dávat chudým lidem peníze, které mohou volně utratit, je účinnou odpovědí na chudobu.
    it: Dare alle persone povere denaro da spendere liberamente è una risposta efficace alla povertà.
    pl: Dawanie ubogim pieniędzy, które mogą swobodnie wydawać, jest skuteczną odpowiedzią na ubóstwo.
    es: Dar a las personas pobres dinero para que lo gasten libremente es una respuesta eficaz a la pobreza.
    zh: 向穷人发放可自由支配的现金是应对贫困的有效办法。
    ar: إعطاء الفقراء نقودًا ينفقونها بحرية حل فعال للفقر.
    hi: गरीब लोगों को अपनी मर्ज़ी से खर्च करने के लिए नकद पैसा देना गरीबी का एक प्रभावी समाधान है।
    ja: 貧しい人々に自由に使える現金を渡すことは、効果的な貧困対策だ。
  - item: 47
    topic: social-assistance
    economic: 1
    en: People should use their own savings before receiving any welfare payments.
    de: Menschen sollten ihre eigenen Ersparnisse einsetzen, bevor sie irgendwelche Sozialleistungen erhalten.
    fr: Les gens devraient utiliser leur propre épargne avant de toucher toute aide sociale.
    cs: Lidé by měli použít vlastní úspory dříve, než dostanou jakékoli sociální dávky.
    it: Le persone dovrebbero usare i propri risparmi prima di ricevere qualsiasi sussidio sociale.
    pl: Ludzie powinni wykorzystać własne oszczędności, zanim otrzymają jakiekolwiek świadczenia socjalne.
    es: Las personas deberían usar sus propios ahorros antes de recibir cualquier ayuda social en dinero.
    zh: 人们在领取任何福利金之前，应该先动用自己的积蓄。
    ar: ينبغي أن يستخدم الناس مدخراتهم قبل تلقي أي إعانات اجتماعية.
    hi: कोई भी सरकारी सहायता राशि पाने से पहले लोगों को अपनी बचत का इस्तेमाल करना चाहिए।
    ja: 人々は、どのような福祉給付であれ、受け取る前に自分の貯蓄を使うべきだ。
  - item: 48
    topic: social-assistance
    economic: 1
    en: Local charities help people in need better than state agencies do.
    de: Örtliche Wohltätigkeitsorganisationen helfen Bedürftigen besser, als staatliche Stellen es tun.
    fr: Les associations caritatives locales aident mieux les personnes dans le besoin que ne le font les organismes de l'État.
    cs: Místní charitativní organizace pomáhají lidem v nouzi lépe než státní úřady.
    it: Gli enti di beneficenza locali aiutano le persone bisognose meglio di quanto facciano gli enti statali.
    pl: Lokalne organizacje charytatywne pomagają potrzebującym lepiej niż instytucje państwowe.
    es: Las organizaciones benéficas locales ayudan a las personas necesitadas mejor que los organismos estatales.
    zh: 在帮助有需要的人方面，当地慈善组织比政府机构做得更好。
    ar: الجمعيات الخيرية المحلية تساعد المحتاجين أفضل مما تفعل الهيئات الحكومية.
    hi: स्थानीय परोपकारी संस्थाएँ ज़रूरतमंदों की मदद सरकारी एजेंसियों से बेहतर करती हैं।
    ja: 地域の慈善団体は、国の機関よりもうまく困窮者を支援する。
  - item: 49
    topic: basic-income
    economic: -1
    en: Every adult should receive a regular basic income from the state.
    de: Jeder Erwachsene sollte vom Staat ein regelmäßiges Grundeinkommen erhalten.
    fr: Chaque adulte devrait recevoir de l'État un revenu de base régulier.
    cs: Každý dospělý by měl od státu dostávat pravidelný základní příjem.
    it: Ogni adulto dovrebbe ricevere dallo Stato un reddito di base periodico.
    pl: Każdy dorosły powinien otrzymywać od państwa regularny dochód podstawowy.
    es: Todo adulto debería recibir del Estado un ingreso básico periódico.
    zh: 每个成年人都应该定期从国家领取基本收入。
    ar: ينبغي أن يتلقى كل بالغ دخلًا أساسيًا منتظمًا من الدولة.
    hi: हर वयस्क को सरकार से नियमित बुनियादी आय मिलनी चाहिए।
    ja: すべての成人は、国から定期的にベーシックインカムを受け取るべきだ。
  - item: 50
    topic: basic-income
    economic: -1
    en: A guaranteed income would give workers valuable freedom to leave bad jobs.
    de: Ein garantiertes Einkommen würde Beschäftigten die wertvolle Freiheit geben, schlechte Arbeitsstellen aufzugeben.
    fr: Un revenu garanti donnerait aux travailleurs une précieuse liberté de quitter les mauvais emplois.
    cs: Zaručený příjem by dal pracujícím cennou svobodu odejít ze špatného zaměstnání.
    it: Un reddito garantito darebbe ai lavoratori una preziosa libertà di lasciare i cattivi posti di lavoro.
    pl: Gwarantowany dochód dałby pracownikom cenną swobodę odchodzenia ze złej pracy.
    es: Un ingreso garantizado daría a los trabajadores una valiosa libertad para dejar los malos empleos.
    zh: 有保障的收入会给劳动者带来离开糟糕工作的宝贵自由。
    ar: من شأن الدخل المضمون أن يمنح العاملين حرية قيّمة في ترك الوظائف السيئة.
    hi: आय की गारंटी से कामगारों को खराब नौकरियाँ छोड़ने की मूल्यवान आज़ादी मिलेगी।
    ja: 所得が保障されれば、労働者は悪い仕事を辞めるという貴重な自由を得るだろう。
  - item: 51
    topic: basic-income
    economic: 1
    en: Adults able to work should have to work in return for state support.
    de: Arbeitsfähige Erwachsene sollten als Gegenleistung für staatliche Unterstützung arbeiten müssen.
    fr: Les adultes aptes au travail devraient être tenus de travailler en contrepartie de l'aide de l'État.
    cs: Práceschopní dospělí by měli mít povinnost pracovat výměnou za státní podporu.
    it: Gli adulti in grado di lavorare dovrebbero essere tenuti a lavorare in cambio del sostegno statale.
    pl: Dorośli zdolni do pracy powinni mieć obowiązek pracować w zamian za wsparcie państwa.
    es: Los adultos capaces de trabajar deberían tener que trabajar a cambio de la ayuda del Estado.
    zh: 应该要求有劳动能力的成年人以工作换取国家的补助。
    ar: ينبغي إلزام البالغين القادرين على العمل بأن يعملوا مقابل دعم الدولة.
    hi: काम करने में सक्षम वयस्कों के लिए सरकारी सहायता के बदले काम करना अनिवार्य होना चाहिए।
    ja: 働ける成人には、国の支援と引き換えに働くことを義務づけるべきだ。
  - item: 52
    topic: basic-income
    economic: 1
    en: Guaranteeing everyone enough money to live on would cost taxpayers too much.
    de: Allen genug Geld zum Leben zu garantieren, würde die Steuerzahler zu viel kosten.
    fr: Garantir à chacun assez d'argent pour vivre coûterait trop cher aux contribuables.
    cs: Zaručit každému dostatek peněz na živobytí by stálo daňové poplatníky příliš mnoho.
    it: Garantire a tutti denaro sufficiente per vivere costerebbe troppo ai contribuenti.
    pl: Zagwarantowanie każdemu pieniędzy wystarczających na życie kosztowałoby podatników zbyt wiele.
    es: Garantizar a todos suficiente dinero para vivir costaría demasiado a los contribuyentes.
    zh: 保证每个人都有足够的钱维持生活，会让纳税人付出过高的成本。
    ar: من شأن ضمان ما يكفي من المال لمعيشة كل فرد أن يكلف دافعي الضرائب أكثر مما ينبغي.
    hi: हर किसी को गुज़ारे लायक पैसे की गारंटी देना करदाताओं को हद से ज़्यादा महँगा पड़ेगा।
    ja: 生活に足りるお金を全員に保障すれば、納税者の負担が大きくなりすぎるだろう。
  - item: 53
    topic: pensions
    economic: -1
    en: State pensions should be increased, even if contributions have to rise.
    de: Die staatlichen Renten sollten erhöht werden, auch wenn dafür die Beiträge steigen müssen.
    fr: Les pensions de retraite publiques devraient être augmentées, même si les cotisations doivent augmenter.
    cs: Státní důchody by se měly zvýšit, i kdyby musely vzrůst odvody.
    it: Le pensioni pubbliche dovrebbero essere aumentate, anche se i contributi dovessero salire.
    pl: Emerytury państwowe powinny zostać podwyższone, nawet jeśli będą musiały wzrosnąć składki.
    es: Las pensiones públicas deberían aumentarse, aunque tengan que subir las cotizaciones.
    zh: 即使不得不提高缴费，也应该提高国家养老金。
    ar: ينبغي زيادة معاشات التقاعد الحكومية، حتى لو لزم رفع الاشتراكات.
    hi: सरकार से मिलने वाली पेंशन बढ़ाई जानी चाहिए, भले ही अंशदान बढ़ाना पड़े।
    ja: 保険料を上げる必要があるとしても、公的年金は増額すべきだ。
  - item: 54
    topic: pensions
    economic: -1
    en: Early retirement at public expense is a fair reward for physical labour.
    de: Ein vorzeitiger Ruhestand auf öffentliche Kosten ist eine gerechte Belohnung für körperliche Arbeit.
    fr: Une retraite anticipée financée par des fonds publics est une juste récompense du travail physique.
    cs: Předčasný důchod hrazený z veřejných prostředků je spravedlivou odměnou za fyzickou práci.
    it: Il pensionamento anticipato a spese pubbliche è una giusta ricompensa per il lavoro fisico.
    pl: Wcześniejsza emerytura finansowana ze środków publicznych jest sprawiedliwą nagrodą za pracę fizyczną.
    es: La jubilación anticipada con cargo a fondos públicos es una recompensa justa por el trabajo físico.
    zh: 由公共资金负担的提前退休是对体力劳动的公平回报。
    ar: التقاعد المبكر على النفقة العامة مكافأة عادلة على العمل البدني.
    hi: सरकारी खर्च पर जल्दी सेवानिवृत्ति शारीरिक श्रम का उचित प्रतिफल है।
    ja: 公費による早期の引退は、肉体労働への公正な報いだ。
  - item: 55
    topic: pensions
    economic: 1
    en: The state pension age should rise as people live longer.
    de: Das gesetzliche Renteneintrittsalter sollte mit zunehmender Lebenserwartung steigen.
    fr: L'âge légal de la retraite devrait augmenter à mesure que les gens vivent plus longtemps.
    cs: Věk odchodu do státního důchodu by se měl zvyšovat s tím, jak lidé žijí déle.
    it: L'età per la pensione pubblica dovrebbe salire man mano che le persone vivono più a lungo.
    pl: Wiek uprawniający do emerytury państwowej powinien rosnąć w miarę wydłużania się życia ludzi.
    es: La edad para recibir la pensión pública de jubilación debería subir a medida que las personas viven más.
    zh: 随着人们寿命延长，领取国家养老金的年龄应该提高。
    ar: ينبغي أن ترتفع سن استحقاق معاش التقاعد الحكومي مع ازدياد أعمار الناس.
    hi: जैसे-जैसे लोग अधिक जीने लगें, सरकार से पेंशन मिलने की उम्र बढ़नी चाहिए।
    ja: 公的年金の受給開始年齢は、寿命が延びるにつれて引き上げるべきだ。
  - item: 56
    topic: pensions
    economic: 1
    en: Personal investment accounts provide for old age better than state pensions do.
    de: Persönliche Anlagekonten bieten eine bessere Altersvorsorge als staatliche Renten.
    fr: Les comptes de placement personnels assurent mieux les vieux jours que les pensions de retraite publiques.
    cs: Osobní investiční účty zajistí člověka na stáří lépe než státní důchody.
    it: I conti di investimento personali provvedono alla vecchiaia meglio delle pensioni pubbliche.
    pl: Osobiste konta inwestycyjne zabezpieczają na starość lepiej niż emerytury państwowe.
    es: Las cuentas personales de inversión aseguran la vejez mejor que las pensiones públicas.
    zh: 个人投资账户比国家养老金更能保障老年生活。
    ar: حسابات الاستثمار الشخصية تؤمّن المعيشة في الشيخوخة أفضل من معاشات التقاعد الحكومية.
    hi: व्यक्तिगत निवेश खाते बुढ़ापे का इंतज़ाम सरकार से मिलने वाली पेंशन से बेहतर करते हैं।
    ja: 個人の投資口座は、公的年金よりも優れた老後の備えになる。
  - item: 57
    topic: sickness-benefits
    economic: -1
    en: Employers should be required to pay full wages during sick leave.
    de: Arbeitgeber sollten verpflichtet sein, während einer Krankschreibung den vollen Lohn zu zahlen.
    fr: Les employeurs devraient être tenus de verser l'intégralité du salaire pendant les congés de maladie.
    cs: Zaměstnavatelé by měli mít povinnost vyplácet během pracovní neschopnosti plnou mzdu.
    it: I datori di lavoro dovrebbero essere obbligati a pagare l'intero salario durante il congedo per malattia.
    pl: Pracodawcy powinni mieć obowiązek wypłacania pełnego wynagrodzenia podczas zwolnienia chorobowego.
    es: Los empleadores deberían estar obligados a pagar el salario completo durante los permisos por enfermedad.
    zh: 应该要求雇主在病假期间支付全额工资。
    ar: ينبغي إلزام أصحاب العمل بدفع الأجر كاملًا خلال الإجازة المرضية.
    hi: नियोक्ताओं के लिए बीमारी की छुट्टी के दौरान पूरा वेतन देना अनिवार्य होना चाहिए।
    ja: 雇用主には、病気休暇中に賃金を全額支払うことを義務づけるべきだ。
  - item: 58
    topic: sickness-benefits
    economic: -1
    en: Eligibility rules for disability benefits exclude too many people in real need.
    de: Die Anspruchsvoraussetzungen für Leistungen bei Behinderung schließen zu viele wirklich bedürftige Menschen aus.
    fr: Les conditions d'accès aux prestations liées au handicap excluent trop de personnes réellement dans le besoin.
    cs: Podmínky nároku na dávky pro osoby se zdravotním postižením vylučují příliš mnoho skutečně potřebných lidí.
    it: I requisiti per le prestazioni di disabilità escludono troppe persone in reale stato di bisogno.
    pl: Zasady przyznawania świadczeń z tytułu niepełnosprawności wykluczają zbyt wiele osób naprawdę potrzebujących.
    es: Los requisitos para recibir prestaciones por discapacidad excluyen a demasiadas personas con una necesidad real.
    zh: 残障补助的资格规定把太多真正有需要的人排除在外。
    ar: شروط استحقاق إعانات الإعاقة تستبعد عددًا أكبر مما ينبغي من المحتاجين حقًا.
    hi: विकलांगता भत्ते की पात्रता के नियम हद से ज़्यादा ऐसे लोगों को बाहर कर देते हैं जो वास्तव में ज़रूरतमंद हैं।
    ja: 障害給付の受給要件は、本当に必要としている人をあまりに多く対象から外している。
  - item: 59
    topic: sickness-benefits
    economic: 1
    en: Public disability insurance should be voluntary for self-employed people.
    de: Die staatliche Invaliditätsversicherung sollte für Selbstständige freiwillig sein.
    fr: L'assurance invalidité publique devrait être facultative pour les travailleurs indépendants.
    cs: Veřejné pojištění pro případ invalidity by mělo být pro samostatně výdělečně činné osoby dobrovolné.
    it: L'assicurazione pubblica di invalidità dovrebbe essere facoltativa per i lavoratori autonomi.
    pl: Publiczne ubezpieczenie na wypadek niezdolności do pracy powinno być dobrowolne dla osób samozatrudnionych.
    es: El seguro público de invalidez debería ser voluntario para los trabajadores por cuenta propia.
    zh: 公共伤残保险对自雇人士应该实行自愿参保。
    ar: ينبغي أن يكون التأمين الحكومي ضد العجز اختياريًا للعاملين لحسابهم الخاص.
    hi: स्वरोज़गार करने वालों के लिए सरकारी विकलांगता बीमा स्वैच्छिक होना चाहिए।
    ja: 自営業者については、公的な障害保険への加入を任意とすべきだ。
  - item: 60
    topic: sickness-benefits
    economic: 1
    en: Generous sick pay encourages employees to miss work unnecessarily.
    de: Großzügige Zahlungen im Krankheitsfall ermuntern Beschäftigte dazu, der Arbeit unnötig fernzubleiben.
    fr: Des indemnités de maladie généreuses incitent les salariés à s'absenter du travail sans nécessité.
    cs: Štědrá nemocenská motivuje zaměstnance ke zbytečným absencím v práci.
    it: Un'indennità di malattia generosa incoraggia i dipendenti ad assentarsi dal lavoro senza necessità.
    pl: Hojne świadczenia chorobowe zachęcają pracowników do niepotrzebnych nieobecności w pracy.
    es: Un pago generoso en caso de enfermedad anima a los empleados a faltar al trabajo sin necesidad.
    zh: 优厚的病假工资会促使员工不必要地缺勤。
    ar: الأجر السخي في الإجازات المرضية يشجع الموظفين على التغيب عن العمل دون ضرورة.
    hi: बीमारी की छुट्टी में उदारता से मिलने वाला वेतन कर्मचारियों को बिना ज़रूरत काम से गैरहाज़िर रहने के लिए बढ़ावा देता है।
    ja: 病欠時の手厚い手当は、従業員の不必要な欠勤を促す。
  - item: 61
    topic: elder-care
    economic: -1
    en: Care in old age should be paid for through general taxation.
    de: Pflege im Alter sollte aus allgemeinen Steuermitteln bezahlt werden.
    fr: La prise en charge pendant la vieillesse devrait être financée par la fiscalité générale.
    cs: Péče ve stáří by měla být hrazena z obecných daňových příjmů.
    it: L'assistenza in vecchiaia dovrebbe essere pagata con la fiscalità generale.
    pl: Opieka na starość powinna być opłacana z ogólnych wpływów podatkowych.
    es: Los cuidados en la vejez deberían pagarse mediante los impuestos generales.
    zh: 老年照护的费用应该由一般税收支付。
    ar: ينبغي تمويل الرعاية في الشيخوخة من الضرائب العامة.
    hi: बुढ़ापे में देखभाल का खर्च सामान्य करों से उठाया जाना चाहिए।
    ja: 老後の介護の費用は、一般の税金で賄うべきだ。
  - item: 62
    topic: elder-care
    economic: -1
    en: The pursuit of profit lowers the quality of nursing homes.
    de: Gewinnstreben senkt die Qualität von Pflegeheimen.
    fr: La recherche du profit fait baisser la qualité des maisons de retraite médicalisées.
    cs: Snaha o zisk snižuje kvalitu pečovatelských domovů.
    it: La ricerca del profitto abbassa la qualità delle case di riposo.
    pl: Dążenie do zysku obniża jakość domów opieki.
    es: La búsqueda de ganancias reduce la calidad de las residencias para personas mayores.
    zh: 追求利润会降低养老护理院的质量。
    ar: السعي إلى الربح يخفض جودة دور رعاية المسنين.
    hi: मुनाफ़ा कमाने की कोशिश बुज़ुर्गों के देखभाल गृहों की गुणवत्ता घटाती है।
    ja: 利益の追求は、高齢者介護施設の質を低下させる。
  - item: 63
    topic: elder-care
    economic: 1
    en: Elderly homeowners should use their property's value to pay for their care.
    de: Alte Menschen mit Wohneigentum sollten den Wert ihrer Immobilie nutzen, um ihre Pflege zu bezahlen.
    fr: Les personnes âgées propriétaires de leur logement devraient utiliser la valeur de leur bien pour payer leur prise en charge.
    cs: Senioři vlastnící dům či byt by měli hodnotu své nemovitosti využít k úhradě péče o sebe.
    it: Gli anziani proprietari di casa dovrebbero usare il valore del proprio immobile per pagare la propria assistenza.
    pl: Starsi właściciele domów i mieszkań powinni wykorzystywać wartość swojej nieruchomości do opłacenia opieki nad sobą.
    es: Las personas mayores con vivienda propia deberían usar el valor de su propiedad para pagar sus cuidados.
    zh: 拥有住房的老年人应该利用其房产的价值来支付自己的照护费用。
    ar: ينبغي أن يستخدم المسنون المالكون لمنازلهم قيمة عقاراتهم لدفع تكاليف رعايتهم.
    hi: जिन बुज़ुर्गों का अपना घर है, उन्हें अपनी देखभाल का खर्च चुकाने के लिए अपनी संपत्ति के मूल्य का इस्तेमाल करना चाहिए।
    ja: 持ち家のある高齢者は、その不動産の価値を自分の介護費用の支払いに充てるべきだ。
  - item: 64
    topic: elder-care
    economic: 1
    en: Competition between providers gives elderly people better help at home.
    de: Wettbewerb zwischen Anbietern verschafft alten Menschen bessere Hilfe zu Hause.
    fr: La concurrence entre prestataires procure aux personnes âgées une meilleure aide à domicile.
    cs: Konkurence mezi poskytovateli přináší seniorům lepší pomoc v domácnosti.
    it: La concorrenza tra fornitori offre agli anziani un aiuto migliore a domicilio.
    pl: Konkurencja między usługodawcami zapewnia osobom starszym lepszą pomoc w domu.
    es: La competencia entre proveedores brinda a las personas mayores una mejor ayuda a domicilio.
    zh: 服务提供者之间的竞争让老年人得到更好的居家帮助。
    ar: المنافسة بين مقدمي الخدمات توفر للمسنين مساعدة أفضل في منازلهم.
    hi: सेवा प्रदाताओं के बीच प्रतिस्पर्धा से बुज़ुर्गों को घर पर बेहतर मदद मिलती है।
    ja: 事業者間の競争によって、高齢者はより良い在宅支援を受けられる。
  - item: 65
    topic: childcare-funding
    economic: -1
    en: Childcare should be a free public service for every household.
    de: Kinderbetreuung sollte für jeden Haushalt eine kostenlose öffentliche Dienstleistung sein.
    fr: La garde d'enfants devrait être un service public gratuit pour tous les ménages.
    cs: Zajištění péče o děti by mělo být bezplatnou veřejnou službou pro každou domácnost.
    it: I servizi di cura per l'infanzia dovrebbero essere un servizio pubblico gratuito per ogni famiglia.
    pl: Opieka nad dziećmi powinna być bezpłatną usługą publiczną dla każdego gospodarstwa domowego.
    es: El cuidado infantil debería ser un servicio público gratuito para todos los hogares.
    zh: 托儿服务应该是面向每个家庭的免费公共服务。
    ar: ينبغي أن تكون رعاية الأطفال خدمة عامة مجانية لكل أسرة.
    hi: बच्चों की देखभाल हर परिवार के लिए मुफ़्त सार्वजनिक सेवा होनी चाहिए।
    ja: 保育は、すべての世帯にとって無料の公共サービスであるべきだ。
  - item: 66
    topic: childcare-funding
    economic: -1
    en: Higher public payments to parents are the best answer to child poverty.
    de: Höhere staatliche Zahlungen an Eltern sind die beste Antwort auf Kinderarmut.
    fr: Des versements publics plus élevés aux parents sont la meilleure réponse à la pauvreté des enfants.
    cs: Vyšší příspěvky rodičům z veřejných prostředků jsou nejlepší odpovědí na dětskou chudobu.
    it: Erogazioni pubbliche più alte ai genitori sono la migliore risposta alla povertà infantile.
    pl: Wyższe świadczenia publiczne dla rodziców są najlepszą odpowiedzią na ubóstwo dzieci.
    es: Unos pagos públicos más altos a los padres son la mejor respuesta a la pobreza infantil.
    zh: 提高发给父母的公共补贴是应对儿童贫困的最佳办法。
    ar: زيادة المبالغ التي تدفعها الدولة للوالدين أفضل حل لفقر الأطفال.
    hi: माता-पिता को अधिक सरकारी राशि देना बच्चों की गरीबी का सबसे अच्छा समाधान है।
    ja: 親への公的給付の増額は、子どもの貧困に対する最善の対策だ。
  - item: 67
    topic: childcare-funding
    economic: 1
    en: Paid parental leave should be left to agreements between employers and employees.
    de: Bezahlte Elternzeit sollte Vereinbarungen zwischen Arbeitgebern und Beschäftigten überlassen werden.
    fr: Le congé parental rémunéré devrait être laissé aux accords entre employeurs et salariés.
    cs: Placená rodičovská dovolená by měla být ponechána na dohodě zaměstnavatelů se zaměstnanci.
    it: Il congedo parentale retribuito dovrebbe essere lasciato agli accordi tra datori di lavoro e dipendenti.
    pl: Płatny urlop rodzicielski powinno się pozostawić do uzgodnienia między pracodawcami a pracownikami.
    es: El permiso parental remunerado debería dejarse a los acuerdos entre empleadores y empleados.
    zh: 带薪育儿假应该交由雇主和员工协商决定。
    ar: ينبغي ترك إجازة الوالدية المدفوعة الأجر للاتفاقات بين أصحاب العمل والموظفين.
    hi: सवेतन मातृत्व-पितृत्व अवकाश को नियोक्ताओं और कर्मचारियों के आपसी समझौतों पर छोड़ देना चाहिए।
    ja: 有給の育児休業は、雇用主と従業員の間の取り決めに委ねるべきだ。
  - item: 68
    topic: childcare-funding
    economic: 1
    en: Lighter regulation of childcare providers is the best way to lower fees.
    de: Eine weniger strenge Regulierung der Anbieter von Kinderbetreuung ist der beste Weg, die Gebühren zu senken.
    fr: Alléger la réglementation des prestataires de garde d'enfants est le meilleur moyen de faire baisser les tarifs.
    cs: Mírnější regulace poskytovatelů péče o děti je nejlepším způsobem, jak snížit poplatky.
    it: Una regolamentazione più leggera dei fornitori di servizi di cura per l'infanzia è il modo migliore per abbassare le rette.
    pl: Łagodniejsze regulacje dla podmiotów świadczących opiekę nad dziećmi są najlepszym sposobem obniżenia opłat.
    es: Una regulación menos estricta de los proveedores de cuidado infantil es la mejor forma de bajar las tarifas.
    zh: 放宽对托儿服务提供者的监管是降低收费的最佳办法。
    ar: تخفيف القواعد التنظيمية على مقدمي خدمات رعاية الأطفال أفضل طريقة لخفض الرسوم.
    hi: बच्चों की देखभाल की सेवा देने वालों पर नियमों में ढील देना फ़ीस घटाने का सबसे अच्छा तरीका है।
    ja: 保育事業者への規制を緩めることが、保育料を下げる最善の方法だ。
  - item: 69
    topic: minimum-wage
    economic: -1
    en: The legal minimum wage should be raised substantially.
    de: Der gesetzliche Mindestlohn sollte deutlich erhöht werden.
    fr: Le salaire minimum légal devrait être nettement relevé.
    cs: Zákonná minimální mzda by se měla výrazně zvýšit.
    it: Il salario minimo legale dovrebbe essere aumentato notevolmente.
    pl: Ustawowa płaca minimalna powinna zostać znacznie podniesiona.
    es: El salario mínimo legal debería aumentarse considerablemente.
    zh: 应该大幅提高法定最低工资。
    ar: ينبغي رفع الحد الأدنى القانوني للأجور رفعًا كبيرًا.
    hi: कानूनी न्यूनतम वेतन काफ़ी बढ़ाया जाना चाहिए।
    ja: 法定最低賃金は、大幅に引き上げるべきだ。
  - item: 70
    topic: minimum-wage
    economic: -1
    en: Employers owe full-time workers enough pay to support a family.
    de: Arbeitgeber schulden Vollzeitbeschäftigten einen Lohn, der für den Unterhalt einer Familie reicht.
    fr: Les employeurs doivent aux travailleurs à temps plein un salaire suffisant pour faire vivre une famille.
    cs: Zaměstnavatelé mají vůči pracovníkům na plný úvazek povinnost platit jim dost na uživení rodiny.
    it: I datori di lavoro devono ai lavoratori a tempo pieno una retribuzione sufficiente a mantenere una famiglia.
    pl: Pracownikom pełnoetatowym należy się od pracodawców płaca wystarczająca na utrzymanie rodziny.
    es: Los empleadores les deben a los trabajadores a tiempo completo un salario suficiente para mantener a una familia.
    zh: 雇主有义务向全职员工支付足以养家的工资。
    ar: من واجب أصحاب العمل أن يدفعوا للعاملين بدوام كامل أجرًا يكفي لإعالة أسرة.
    hi: पूर्णकालिक कामगारों को परिवार चलाने लायक वेतन देना नियोक्ताओं का दायित्व है।
    ja: 雇用主には、フルタイムの労働者に家族を養えるだけの賃金を払う責務がある。
  - item: 71
    topic: minimum-wage
    economic: 1
    en: Employers should be allowed to pay young beginners below the minimum wage.
    de: Arbeitgebern sollte es erlaubt sein, jungen Berufsanfängern weniger als den Mindestlohn zu zahlen.
    fr: Les employeurs devraient être autorisés à payer les jeunes débutants en dessous du salaire minimum.
    cs: Zaměstnavatelům by mělo být dovoleno platit mladým začínajícím pracovníkům méně než minimální mzdu.
    it: Ai datori di lavoro dovrebbe essere consentito pagare i giovani alle prime esperienze meno del salario minimo.
    pl: Pracodawcom powinno być wolno płacić młodym, początkującym pracownikom poniżej płacy minimalnej.
    es: Se debería permitir a los empleadores pagar a los jóvenes principiantes menos que el salario mínimo.
    zh: 应该允许雇主向刚开始工作的年轻人支付低于最低工资的报酬。
    ar: ينبغي السماح لأصحاب العمل بأن يدفعوا للشباب المبتدئين أقل من الحد الأدنى للأجور.
    hi: नियोक्ताओं को काम शुरू कर रहे युवाओं को न्यूनतम वेतन से कम देने की अनुमति होनी चाहिए।
    ja: 雇用主が若い未経験者に最低賃金を下回る賃金を払うことを認めるべきだ。
  - item: 72
    topic: minimum-wage
    economic: 1
    en: Minimum wage laws cost many low-skilled workers their jobs.
    de: Mindestlohngesetze kosten viele gering qualifizierte Beschäftigte den Arbeitsplatz.
    fr: Les lois sur le salaire minimum coûtent leur emploi à de nombreux travailleurs peu qualifiés.
    cs: Zákony o minimální mzdě připravují o práci mnoho pracovníků s nízkou kvalifikací.
    it: Le leggi sul salario minimo costano il posto a molti lavoratori poco qualificati.
    pl: Przepisy o płacy minimalnej pozbawiają pracy wielu nisko wykwalifikowanych pracowników.
    es: Las leyes de salario mínimo les cuestan el empleo a muchos trabajadores poco calificados.
    zh: 最低工资法使许多低技能劳动者失去工作。
    ar: قوانين الحد الأدنى للأجور تُفقد كثيرًا من العمال ذوي المهارات المنخفضة وظائفهم.
    hi: न्यूनतम वेतन के कानूनों से कम कौशल वाले बहुत-से कामगारों की नौकरी चली जाती है।
    ja: 最低賃金を定める法律は、多くの低技能労働者の職を失わせる。
  - item: 73
    topic: executive-pay
    economic: -1
    en: Executive pay should be legally limited relative to ordinary workers' pay.
    de: Die Vergütung von Managern sollte im Verhältnis zum Lohn gewöhnlicher Beschäftigter gesetzlich begrenzt werden.
    fr: La rémunération des dirigeants d'entreprise devrait être limitée par la loi par rapport à celle des travailleurs ordinaires.
    cs: Odměny vrcholových manažerů by měly být zákonem omezeny v poměru ke mzdám běžných pracovníků.
    it: La retribuzione dei dirigenti d'azienda dovrebbe essere limitata per legge in rapporto a quella dei lavoratori comuni.
    pl: Wynagrodzenia najwyższej kadry kierowniczej powinny być prawnie ograniczone w stosunku do płac zwykłych pracowników.
    es: La remuneración de los ejecutivos debería limitarse por ley en relación con la de los trabajadores comunes.
    zh: 应该通过法律限制高管薪酬相对于普通员工薪酬的水平。
    ar: ينبغي وضع حد قانوني لأجور المديرين التنفيذيين نسبةً إلى أجور العاملين العاديين.
    hi: कंपनियों के शीर्ष अधिकारियों के वेतन पर आम कामगारों के वेतन के अनुपात में कानूनी सीमा होनी चाहिए।
    ja: 経営幹部の報酬は、一般の労働者の賃金との比率で法的に制限すべきだ。
  - item: 74
    topic: executive-pay
    economic: -1
    en: Large bonuses encourage managers to take risks that harm society.
    de: Hohe Boni ermuntern Manager dazu, Risiken einzugehen, die der Gesellschaft schaden.
    fr: Les primes élevées incitent les dirigeants d'entreprise à prendre des risques qui nuisent à la société.
    cs: Vysoké bonusy motivují manažery k podstupování rizik, která mají škodlivé společenské dopady.
    it: I bonus elevati incoraggiano i manager a correre rischi che danneggiano la società.
    pl: Wysokie premie zachęcają menedżerów do podejmowania ryzyka, które szkodzi społeczeństwu.
    es: Las grandes bonificaciones animan a los directivos a asumir riesgos que perjudican a la sociedad.
    zh: 高额奖金会促使管理者去冒损害社会的风险。
    ar: المكافآت الكبيرة تشجع المديرين على خوض مخاطر تضر بالمجتمع.
    hi: बड़े बोनस प्रबंधकों को ऐसे जोखिम उठाने के लिए बढ़ावा देते हैं जो समाज को नुकसान पहुँचाते हैं।
    ja: 高額のボーナスは、社会に害を及ぼすリスクを取るよう経営者を促す。
  - item: 75
    topic: executive-pay
    economic: 1
    en: Salaries of company directors should remain a private matter.
    de: Die Gehälter von Mitgliedern der Unternehmensleitung sollten Privatsache bleiben.
    fr: Les salaires des membres du conseil d'administration des entreprises devraient rester une affaire privée.
    cs: Platy členů správních orgánů firem by měly zůstat soukromou záležitostí.
    it: Gli stipendi degli amministratori delle imprese dovrebbero restare una questione privata.
    pl: Wynagrodzenia członków władz firm powinny pozostać sprawą prywatną.
    es: Los salarios de los miembros del consejo de administración de las empresas deberían seguir siendo un asunto privado.
    zh: 公司董事的薪酬应该仍属私事。
    ar: ينبغي أن تبقى رواتب أعضاء مجالس إدارة الشركات شأنًا خاصًا.
    hi: कंपनी निदेशकों का वेतन निजी मामला बना रहना चाहिए।
    ja: 会社の取締役の報酬は、私的な事柄にとどめておくべきだ。
  - item: 76
    topic: executive-pay
    economic: 1
    en: Top executives generally earn their high pay through the value they create.
    de: Spitzenmanager haben ihre hohe Vergütung im Allgemeinen durch den Wert verdient, den sie schaffen.
    fr: Les hauts dirigeants d'entreprise méritent généralement leur rémunération élevée par la valeur qu'ils créent.
    cs: Vrcholoví manažeři si své vysoké odměny zpravidla zaslouží hodnotou, kterou vytvářejí.
    it: In genere gli alti dirigenti d'azienda si meritano la loro elevata retribuzione grazie al valore che creano.
    pl: Menedżerowie najwyższego szczebla na ogół zasługują na swoje wysokie wynagrodzenia dzięki wartości, którą tworzą.
    es: Por lo general, los altos ejecutivos se merecen su elevada remuneración por el valor que crean.
    zh: 高层管理者的高薪通常是凭他们创造的价值而应得的。
    ar: يستحق كبار المديرين التنفيذيين عمومًا أجورهم المرتفعة بفضل القيمة التي يحققونها.
    hi: कंपनियों के शीर्ष अधिकारी जो मूल्य पैदा करते हैं, उसके कारण वे आम तौर पर अपने ऊँचे वेतन के हकदार होते हैं।
    ja: 経営トップは一般に、自らが生み出す価値によって、高い報酬に見合う働きをしている。
  - item: 77
    topic: unions
    economic: -1
    en: Large employers should be legally required to negotiate with trade unions.
    de: Große Arbeitgeber sollten gesetzlich verpflichtet sein, mit Gewerkschaften zu verhandeln.
    fr: Les grands employeurs devraient être légalement tenus de négocier avec les syndicats.
    cs: Velcí zaměstnavatelé by měli mít zákonnou povinnost vyjednávat s odbory.
    it: I grandi datori di lavoro dovrebbero essere obbligati per legge a negoziare con i sindacati.
    pl: Duzi pracodawcy powinni mieć prawny obowiązek negocjowania ze związkami zawodowymi.
    es: Los grandes empleadores deberían estar obligados por ley a negociar con los sindicatos.
    zh: 法律应该要求大型雇主与工会谈判。
    ar: ينبغي إلزام كبار أصحاب العمل قانونًا بالتفاوض مع النقابات العمالية.
    hi: बड़े नियोक्ताओं के लिए ट्रेड यूनियनों से समझौता-वार्ता करना कानूनन अनिवार्य होना चाहिए।
    ja: 大規模な雇用主には、労働組合との交渉を法的に義務づけるべきだ。
  - item: 78
    topic: unions
    economic: -1
    en: Strong trade unions make the whole of society better off.
    de: Durch starke Gewerkschaften geht es der gesamten Gesellschaft besser.
    fr: Des syndicats forts améliorent la situation de l'ensemble de la société.
    cs: Díky silným odborům se celé společnosti daří lépe.
    it: Sindacati forti fanno stare meglio l'intera società.
    pl: Dzięki silnym związkom zawodowym całemu społeczeństwu powodzi się lepiej.
    es: Los sindicatos fuertes hacen que toda la sociedad esté mejor.
    zh: 强大的工会让整个社会过得更好。
    ar: النقابات العمالية القوية تجعل المجتمع كله أفضل حالًا.
    hi: मज़बूत ट्रेड यूनियनें पूरे समाज की स्थिति बेहतर बनाती हैं।
    ja: 強い労働組合は、社会全体の暮らしをより良くする。
  - item: 79
    topic: unions
    economic: 1
    en: Union fees should be voluntary, even for workers covered by union agreements.
    de: Gewerkschaftsbeiträge sollten freiwillig sein, auch für Beschäftigte, für die gewerkschaftlich ausgehandelte Tarifverträge gelten.
    fr: Les cotisations syndicales devraient être facultatives, même pour les travailleurs couverts par des accords syndicaux.
    cs: Odborové příspěvky by měly být dobrovolné, a to i pro pracovníky, na které se vztahují smlouvy sjednané odbory.
    it: Le quote sindacali dovrebbero essere volontarie, anche per i lavoratori coperti da accordi sindacali.
    pl: Składki związkowe powinny być dobrowolne, nawet dla pracowników objętych układami zawartymi przez związki.
    es: Las cuotas sindicales deberían ser voluntarias, incluso para los trabajadores cubiertos por convenios sindicales.
    zh: 工会会费应该自愿缴纳，即使是工会协议所覆盖的劳动者也是如此。
    ar: ينبغي أن تكون الاشتراكات النقابية اختيارية، حتى للعاملين المشمولين بالاتفاقيات النقابية.
    hi: यूनियन का शुल्क स्वैच्छिक होना चाहिए, उन कामगारों के लिए भी जिन पर यूनियन के समझौते लागू होते हैं।
    ja: 労働協約の適用を受ける労働者であっても、組合費の支払いは任意とすべきだ。
  - item: 80
    topic: unions
    economic: 1
    en: Individually negotiated pay is fairer than pay agreed for a whole industry.
    de: Individuell ausgehandelte Löhne sind gerechter als Löhne, die für eine ganze Branche vereinbart werden.
    fr: Un salaire négocié individuellement est plus juste qu'un salaire convenu pour tout un secteur.
    cs: Individuálně vyjednaná mzda je spravedlivější než mzda dohodnutá pro celé odvětví.
    it: Una retribuzione negoziata individualmente è più equa di una concordata per un intero settore.
    pl: Płaca negocjowana indywidualnie jest sprawiedliwsza niż płaca uzgodniona dla całej branży.
    es: El salario negociado individualmente es más justo que el acordado para todo un sector.
    zh: 个人单独谈判确定的薪酬比全行业统一商定的薪酬更公平。
    ar: الأجر المتفاوض عليه فرديًا أعدل من الأجر المتفق عليه لقطاع بأكمله.
    hi: व्यक्तिगत बातचीत से तय वेतन पूरे उद्योग के लिए तय वेतन से अधिक न्यायसंगत होता है।
    ja: 個別交渉で決まる賃金は、産業全体で合意される賃金よりも公正だ。
  - item: 81
    topic: strikes
    economic: -1
    en: Workers should be allowed to strike in support of workers at other companies.
    de: Beschäftigten sollte es erlaubt sein, zur Unterstützung von Beschäftigten anderer Unternehmen zu streiken.
    fr: Les travailleurs devraient être autorisés à faire grève pour soutenir les travailleurs d'autres entreprises.
    cs: Pracovníkům by mělo být dovoleno stávkovat na podporu pracovníků jiných firem.
    it: Ai lavoratori dovrebbe essere consentito scioperare a sostegno dei lavoratori di altre imprese.
    pl: Pracownikom powinno być wolno strajkować, by poprzeć pracowników innych firm.
    es: Se debería permitir a los trabajadores hacer huelga en apoyo de los trabajadores de otras empresas.
    zh: 应该允许劳动者为声援其他公司的劳动者而罢工。
    ar: ينبغي السماح للعمال بالإضراب دعمًا لعمال في شركات أخرى.
    hi: कामगारों को दूसरी कंपनियों के कामगारों के समर्थन में हड़ताल करने की अनुमति होनी चाहिए।
    ja: 労働者が他社の労働者を支援するためにストライキをすることを認めるべきだ。
  - item: 82
    topic: strikes
    economic: -1
    en: Strikes for better pay are justified even when they seriously disrupt daily life.
    de: Streiks für bessere Bezahlung sind auch dann gerechtfertigt, wenn sie den Alltag erheblich stören.
    fr: Les grèves pour de meilleurs salaires sont justifiées même lorsqu'elles perturbent gravement la vie quotidienne.
    cs: Stávky za vyšší mzdy jsou oprávněné, i když vážně narušují každodenní život.
    it: Gli scioperi per una retribuzione migliore sono giustificati anche quando causano gravi disagi alla vita quotidiana.
    pl: Strajki o lepsze płace są uzasadnione, nawet gdy poważnie zakłócają codzienne życie.
    es: Las huelgas por mejores salarios están justificadas incluso cuando alteran gravemente la vida cotidiana.
    zh: 即使严重扰乱日常生活，为争取更高工资而罢工也是正当的。
    ar: الإضرابات من أجل أجور أفضل مبررة حتى عندما تعطل الحياة اليومية تعطيلًا شديدًا.
    hi: बेहतर वेतन के लिए हड़तालें तब भी जायज़ हैं जब वे रोज़मर्रा के जीवन में गंभीर बाधा डालें।
    ja: 賃上げを求めるストライキは、日常生活に深刻な支障を来す場合でも正当だ。
  - item: 83
    topic: strikes
    economic: 1
    en: Hiring replacements for workers on strike should be legal.
    de: Ersatzkräfte für streikende Beschäftigte einzustellen, sollte legal sein.
    fr: Embaucher des remplaçants pour les travailleurs en grève devrait être légal.
    cs: Najímat náhradu za stávkující pracovníky by mělo být legální.
    it: Assumere sostituti per i lavoratori in sciopero dovrebbe essere legale.
    pl: Zatrudnianie zastępców na miejsce strajkujących pracowników powinno być legalne.
    es: Contratar sustitutos para los trabajadores en huelga debería ser legal.
    zh: 雇人顶替罢工的劳动者应该是合法的。
    ar: ينبغي أن يكون توظيف بدلاء عن العمال المضربين قانونيًا.
    hi: हड़ताल कर रहे कामगारों की जगह दूसरों को काम पर रखना कानूनन वैध होना चाहिए।
    ja: ストライキ中の労働者の代替要員を雇うことは、合法であるべきだ。
  - item: 84
    topic: strikes
    economic: 1
    en: It is fair to make unions pay for losses their strikes cause.
    de: Es ist gerecht, Gewerkschaften für die Verluste zahlen zu lassen, die ihre Streiks verursachen.
    fr: Il est juste de faire payer aux syndicats les pertes que causent leurs grèves.
    cs: Je spravedlivé nechat odbory platit za ztráty, které jejich stávky způsobí.
    it: È giusto far pagare ai sindacati le perdite causate dai loro scioperi.
    pl: Sprawiedliwe jest wymaganie, by związki zawodowe płaciły za straty spowodowane ich strajkami.
    es: Es justo hacer que los sindicatos paguen las pérdidas que causan sus huelgas.
    zh: 让工会赔偿其罢工造成的损失是公平的。
    ar: من العدل إلزام النقابات بدفع تعويض عن الخسائر التي تسببها إضراباتها.
    hi: यूनियनों से उनकी हड़तालों से हुए नुकसान की भरपाई करवाना उचित है।
    ja: ストライキが引き起こした損失をその労働組合に賠償させるのは公正だ。
  - item: 85
    topic: job-security
    economic: -1
    en: Profitable companies should be prohibited from carrying out mass dismissals.
    de: Profitablen Unternehmen sollten Massenentlassungen verboten sein.
    fr: Il devrait être interdit aux entreprises rentables de procéder à des licenciements massifs.
    cs: Ziskovým firmám by mělo být zakázáno hromadně propouštět.
    it: Alle imprese in utile dovrebbe essere vietato effettuare licenziamenti di massa.
    pl: Firmy przynoszące zyski powinny mieć zakaz przeprowadzania masowych zwolnień.
    es: Se debería prohibir a las empresas rentables realizar despidos masivos.
    zh: 应该禁止盈利的企业进行大规模裁员。
    ar: ينبغي منع الشركات الرابحة من تنفيذ عمليات تسريح جماعي.
    hi: मुनाफ़े में चल रही कंपनियों के बड़े पैमाने पर छँटनी करने पर रोक होनी चाहिए।
    ja: 利益を上げている企業が大量解雇を行うことは、禁止すべきだ。
  - item: 86
    topic: job-security
    economic: -1
    en: Temporary employment contracts shift too much risk onto workers.
    de: Befristete Arbeitsverträge verlagern zu viel Risiko auf die Beschäftigten.
    fr: Les contrats de travail à durée déterminée transfèrent trop de risques sur les travailleurs.
    cs: Pracovní smlouvy na dobu určitou přenášejí na pracovníky příliš mnoho rizika.
    it: I contratti di lavoro a termine spostano troppo rischio sui lavoratori.
    pl: Umowy o pracę na czas określony przenoszą na pracowników zbyt duże ryzyko.
    es: Los contratos de trabajo temporales trasladan demasiado riesgo a los trabajadores.
    zh: 临时劳动合同把过多的风险转移给了劳动者。
    ar: عقود العمل المؤقتة تنقل إلى العاملين قدرًا من المخاطر أكبر مما ينبغي.
    hi: अस्थायी रोज़गार अनुबंध कामगारों पर हद से ज़्यादा जोखिम डाल देते हैं।
    ja: 有期雇用契約は、労働者にリスクを転嫁しすぎている。
  - item: 87
    topic: job-security
    economic: 1
    en: Small businesses should be free to dismiss employees without giving a reason.
    de: Kleinen Unternehmen sollte es freistehen, Beschäftigte ohne Angabe von Gründen zu entlassen.
    fr: Les petites entreprises devraient être libres de licencier des salariés sans donner de motif.
    cs: Malé podniky by měly mít možnost propouštět zaměstnance bez udání důvodu.
    it: Le piccole imprese dovrebbero essere libere di licenziare i dipendenti senza fornire un motivo.
    pl: Małe firmy powinny mieć swobodę zwalniania pracowników bez podania przyczyny.
    es: Las pequeñas empresas deberían ser libres de despedir a empleados sin dar un motivo.
    zh: 小企业应该可以自由解雇员工而无须说明理由。
    ar: ينبغي أن تكون الشركات الصغيرة حرة في فصل الموظفين دون إبداء سبب.
    hi: छोटे व्यवसायों को बिना कारण बताए कर्मचारियों को नौकरी से निकालने की आज़ादी होनी चाहिए।
    ja: 小規模企業は、理由を示さずに従業員を解雇する自由を持つべきだ。
  - item: 88
    topic: job-security
    economic: 1
    en: Strong legal protection against dismissal discourages companies from hiring.
    de: Ein starker gesetzlicher Kündigungsschutz hält Unternehmen davon ab, Personal einzustellen.
    fr: Une forte protection légale contre le licenciement décourage les entreprises d'embaucher.
    cs: Silná právní ochrana před propuštěním odrazuje firmy od přijímání zaměstnanců.
    it: Una forte tutela legale contro il licenziamento scoraggia le imprese dall'assumere.
    pl: Silna ochrona prawna przed zwolnieniem zniechęca firmy do zatrudniania.
    es: Una fuerte protección legal contra el despido desincentiva la contratación por parte de las empresas.
    zh: 防止解雇的强有力法律保护会削弱企业的招聘意愿。
    ar: الحماية القانونية القوية من الفصل تثني الشركات عن التوظيف.
    hi: नौकरी से निकाले जाने के खिलाफ़ मज़बूत कानूनी सुरक्षा कंपनियों को भर्ती करने से हतोत्साहित करती है।
    ja: 解雇に対する強い法的保護は、企業の採用意欲をそぐ。
  - item: 89
    topic: working-time
    economic: -1
    en: The standard working week should be shortened by law without reducing pay.
    de: Die reguläre Wochenarbeitszeit sollte per Gesetz ohne Lohnkürzung verkürzt werden.
    fr: La semaine normale de travail devrait être raccourcie par la loi sans réduction de salaire.
    cs: Standardní pracovní týden by měl být zákonem zkrácen bez snížení mzdy.
    it: La settimana lavorativa ordinaria dovrebbe essere accorciata per legge senza ridurre la retribuzione.
    pl: Standardowy tydzień pracy powinien zostać ustawowo skrócony bez obniżania płac.
    es: La semana laboral ordinaria debería acortarse por ley sin reducir el salario.
    zh: 应该通过法律缩短每周标准工时，同时不降低工资。
    ar: ينبغي تقصير أسبوع العمل المعتاد بموجب القانون دون خفض الأجور.
    hi: वेतन घटाए बिना, कानून द्वारा मानक कार्य-सप्ताह छोटा किया जाना चाहिए।
    ja: 週の標準労働時間は、賃金を減らさずに法律で短縮すべきだ。
  - item: 90
    topic: working-time
    economic: -1
    en: Employees need a legal right to ignore their employer's messages after work.
    de: Beschäftigte brauchen ein gesetzliches Recht, Nachrichten ihres Arbeitgebers nach der Arbeit zu ignorieren.
    fr: Les salariés ont besoin d'un droit légal d'ignorer les messages de leur employeur après le travail.
    cs: Zaměstnanci potřebují zákonné právo ignorovat po práci zprávy od zaměstnavatele.
    it: I dipendenti hanno bisogno di un diritto, riconosciuto dalla legge, di ignorare i messaggi del datore di lavoro dopo il lavoro.
    pl: Pracownicy potrzebują ustawowego prawa do ignorowania wiadomości od pracodawcy po pracy.
    es: Los empleados necesitan un derecho legal a ignorar los mensajes de su empleador después del trabajo.
    zh: 员工需要有下班后不理会雇主消息的法定权利。
    ar: يحتاج الموظفون إلى حق قانوني في تجاهل رسائل صاحب العمل بعد الدوام.
    hi: कर्मचारियों को काम के समय के बाद अपने नियोक्ता के संदेशों को अनदेखा करने के कानूनी अधिकार की ज़रूरत है।
    ja: 従業員には、終業後に雇用主からのメッセージを無視する法的権利が必要だ。
  - item: 91
    topic: working-time
    economic: 1
    en: Adults should be free to agree to working hours above current legal limits.
    de: Erwachsenen sollte es freistehen, Arbeitszeiten über den derzeitigen gesetzlichen Grenzen zuzustimmen.
    fr: Les adultes devraient être libres d'accepter une durée de travail supérieure aux limites légales actuelles.
    cs: Dospělí by měli mít možnost dohodnout se na pracovní době přesahující současné zákonné limity.
    it: Gli adulti dovrebbero essere liberi di accettare orari di lavoro superiori agli attuali limiti di legge.
    pl: Dorośli powinni mieć swobodę wyrażania zgody na czas pracy przekraczający obecne limity prawne.
    es: Los adultos deberían ser libres de aceptar jornadas de trabajo superiores a los límites legales actuales.
    zh: 成年人应该可以自由同意超出现行法定上限的工作时间。
    ar: ينبغي أن يكون البالغون أحرارًا في الموافقة على ساعات عمل تتجاوز الحدود القانونية الحالية.
    hi: वयस्कों को मौजूदा कानूनी सीमा से अधिक घंटे काम करने पर सहमत होने की आज़ादी होनी चाहिए।
    ja: 成人は、現行の法定上限を超える労働時間に同意する自由を持つべきだ。
  - item: 92
    topic: working-time
    economic: 1
    en: Requiring more paid holidays places an excessive burden on businesses.
    de: Mehr bezahlten Urlaub vorzuschreiben, belastet Unternehmen übermäßig.
    fr: Rendre obligatoires davantage de congés payés fait peser une charge excessive sur les entreprises.
    cs: Povinnost poskytovat více placené dovolené nadměrně zatěžuje podniky.
    it: Rendere obbligatorie più ferie retribuite impone un onere eccessivo alle imprese.
    pl: Wymóg udzielania większej liczby dni płatnego urlopu nadmiernie obciąża firmy.
    es: Hacer obligatorias más vacaciones pagadas impone una carga excesiva a las empresas.
    zh: 要求提供更多带薪假期会给企业造成过重的负担。
    ar: الإلزام بمزيد من الإجازات المدفوعة الأجر يضع عبئًا مفرطًا على الشركات.
    hi: अधिक सवेतन छुट्टियाँ अनिवार्य करने से व्यवसायों पर हद से ज़्यादा बोझ पड़ता है।
    ja: より多くの有給休暇を義務づけることは、企業に過度の負担をかける。
  - item: 93
    topic: platform-work
    economic: -1
    en: Drivers who work through apps should have the full rights of employees.
    de: Fahrer, die über Apps arbeiten, sollten die vollen Rechte von Arbeitnehmern haben.
    fr: Les chauffeurs qui travaillent par l'intermédiaire d'applications devraient avoir tous les droits des salariés.
    cs: Řidiči, kteří pracují přes aplikace, by měli mít plná zaměstnanecká práva.
    it: Gli autisti che lavorano tramite app dovrebbero avere tutti i diritti dei lavoratori dipendenti.
    pl: Kierowcy pracujący za pośrednictwem aplikacji powinni mieć pełne prawa pracownicze.
    es: Los conductores que trabajan a través de aplicaciones deberían tener todos los derechos de los empleados.
    zh: 通过应用程序接单的司机应该享有雇员的全部权利。
    ar: ينبغي أن يتمتع السائقون العاملون عبر التطبيقات بكامل حقوق الموظفين.
    hi: ऐप के ज़रिए काम करने वाले ड्राइवरों को कर्मचारियों वाले पूरे अधिकार मिलने चाहिए।
    ja: アプリを通じて働く運転手は、被雇用者としての完全な権利を持つべきだ。
  - item: 94
    topic: platform-work
    economic: -1
    en: Digital work platforms owe their success largely to underpaying workers.
    de: Digitale Arbeitsplattformen verdanken ihren Erfolg größtenteils der Unterbezahlung der Arbeitskräfte.
    fr: Les plateformes numériques de travail doivent en grande partie leur succès au fait de sous-payer les travailleurs.
    cs: Digitální pracovní platformy vděčí za svůj úspěch z velké části tomu, že pracovníkům platí nedostatečně.
    it: Le piattaforme di lavoro digitali devono il loro successo in gran parte al fatto di sottopagare i lavoratori.
    pl: Cyfrowe platformy pracy zawdzięczają swój sukces w dużej mierze zaniżaniu wynagrodzeń pracowników.
    es: Las plataformas digitales de trabajo deben su éxito en gran parte a pagar de menos a los trabajadores.
    zh: 数字用工平台的成功在很大程度上归因于付给劳动者的报酬过低。
    ar: يعود نجاح منصات العمل الرقمية إلى حد كبير إلى دفعها للعاملين أقل مما يستحقون.
    hi: डिजिटल कार्य प्लेटफ़ॉर्मों की सफलता काफ़ी हद तक कामगारों को उचित से कम भुगतान करने की वजह से है।
    ja: 仕事を仲介するデジタルプラットフォームの成功は、労働者に不十分な報酬しか払わないことによるところが大きい。
  - item: 95
    topic: platform-work
    economic: 1
    en: The market should decide how many drivers offer taxi services.
    de: Der Markt sollte entscheiden, wie viele Fahrer Taxidienste anbieten.
    fr: Le marché devrait décider du nombre de chauffeurs qui proposent des services de taxi.
    cs: O tom, kolik řidičů nabízí taxislužby, by měl rozhodovat trh.
    it: Dovrebbe essere il mercato a decidere quanti autisti offrono servizi di taxi.
    pl: O tym, ilu kierowców oferuje usługi taksówkowe, powinien decydować rynek.
    es: El mercado debería decidir cuántos conductores ofrecen servicios de taxi.
    zh: 有多少司机提供出租车服务应该由市场决定。
    ar: ينبغي أن تحدد السوق عدد السائقين الذين يقدمون خدمات سيارات الأجرة.
    hi: कितने ड्राइवर टैक्सी सेवा दें, यह बाज़ार को तय करना चाहिए।
    ja: タクシーサービスを提供する運転手の数は、市場が決めるべきだ。
  - item: 96
    topic: platform-work
    economic: 1
    en: The flexibility of freelance work makes up for its weaker legal protections.
    de: Die Flexibilität freiberuflicher Arbeit gleicht ihren schwächeren rechtlichen Schutz aus.
    fr: La flexibilité du travail indépendant compense ses protections juridiques plus faibles.
    cs: Flexibilita práce na volné noze vyvažuje její slabší právní ochranu.
    it: La flessibilità del lavoro freelance compensa le sue tutele legali più deboli.
    pl: Elastyczność pracy w charakterze wolnego strzelca rekompensuje jej słabszą ochronę prawną.
    es: La flexibilidad del trabajo independiente compensa su menor protección legal.
    zh: 自由职业的灵活性弥补了其法律保障较弱的不足。
    ar: مرونة العمل الحر تعوّض عن كون حمايته القانونية أضعف.
    hi: फ़्रीलांस काम का लचीलापन उसकी अपेक्षाकृत कमज़ोर कानूनी सुरक्षा की भरपाई कर देता है।
    ja: フリーランスの仕事の柔軟性は、法的保護が比較的弱いことを埋め合わせる。
  - item: 97
    topic: company-governance
    economic: -1
    en: Employees should elect some of the directors of large companies.
    de: Die Beschäftigten sollten einen Teil der Mitglieder der Leitungsgremien großer Unternehmen wählen.
    fr: Les salariés devraient élire une partie des administrateurs des grandes entreprises.
    cs: Zaměstnanci by měli volit část členů správních orgánů velkých firem.
    it: I dipendenti dovrebbero eleggere alcuni degli amministratori delle grandi imprese.
    pl: Pracownicy powinni wybierać część członków władz dużych firm.
    es: Los empleados deberían elegir a algunos de los miembros del consejo de administración de las grandes empresas.
    zh: 大公司的部分董事应该由员工选举产生。
    ar: ينبغي أن ينتخب الموظفون بعض أعضاء مجالس إدارة الشركات الكبرى.
    hi: बड़ी कंपनियों के कुछ निदेशक कर्मचारियों द्वारा चुने जाने चाहिए।
    ja: 大企業の取締役の一部は、従業員が選出すべきだ。
  - item: 98
    topic: company-governance
    economic: -1
    en: The economy would work better if most firms belonged to their workers.
    de: Die Wirtschaft würde besser funktionieren, wenn die meisten Unternehmen ihren Beschäftigten gehörten.
    fr: L'économie fonctionnerait mieux si la plupart des entreprises appartenaient à leurs travailleurs.
    cs: Ekonomika by fungovala lépe, kdyby většina firem patřila svým pracovníkům.
    it: L'economia funzionerebbe meglio se la maggior parte delle imprese appartenesse ai propri lavoratori.
    pl: Gospodarka działałaby lepiej, gdyby większość firm należała do ich pracowników.
    es: La economía funcionaría mejor si la mayoría de las empresas pertenecieran a sus trabajadores.
    zh: 如果大多数企业归其员工所有，经济会运行得更好。
    ar: سيعمل الاقتصاد على نحو أفضل لو كانت معظم الشركات ملكًا للعاملين فيها.
    hi: अगर अधिकतर कंपनियों के मालिक उनके कामगार होते, तो अर्थव्यवस्था बेहतर चलती।
    ja: 大半の企業をそこで働く労働者が所有すれば、経済はよりうまく機能するだろう。
  - item: 99
    topic: company-governance
    economic: 1
    en: Sharing profits with employees should always be voluntary for business owners.
    de: Beschäftigte am Gewinn zu beteiligen, sollte für Unternehmenseigentümer immer freiwillig sein.
    fr: Le partage des bénéfices avec les salariés devrait toujours être facultatif pour les propriétaires d'entreprise.
    cs: Dělit se o zisk se zaměstnanci by mělo být pro majitele podniků vždy dobrovolné.
    it: Condividere i profitti con i dipendenti dovrebbe essere sempre facoltativo per i proprietari delle imprese.
    pl: Dzielenie się zyskami z pracownikami powinno być dla właścicieli firm zawsze dobrowolne.
    es: Compartir las ganancias con los empleados debería ser siempre voluntario para los dueños de las empresas.
    zh: 是否与员工分享利润应该始终由企业主自愿决定。
    ar: ينبغي أن يكون تقاسم الأرباح مع الموظفين اختياريًا دائمًا لأصحاب الشركات.
    hi: कर्मचारियों के साथ मुनाफ़ा बाँटना व्यवसाय मालिकों के लिए हमेशा स्वैच्छिक होना चाहिए।
    ja: 従業員への利益の分配は、常に事業主の任意であるべきだ。
  - item: 100
    topic: company-governance
    economic: 1
    en: A company's first duty is to earn returns for its owners.
    de: Die erste Pflicht eines Unternehmens ist es, Erträge für seine Eigentümer zu erwirtschaften.
    fr: Le premier devoir d'une entreprise est de dégager des rendements pour ses propriétaires.
    cs: Prvořadou povinností firmy je přinášet výnosy svým vlastníkům.
    it: Il primo dovere di un'impresa è generare rendimenti per i suoi proprietari.
    pl: Najważniejszym obowiązkiem firmy jest przynoszenie zysków jej właścicielom.
    es: El primer deber de una empresa es generar rendimientos para sus propietarios.
    zh: 公司的首要职责是为其所有者赚取回报。
    ar: الواجب الأول للشركة هو تحقيق عوائد لمالكيها.
    hi: कंपनी का पहला कर्तव्य अपने मालिकों के लिए लाभ कमाना है।
    ja: 企業の第一の責務は、所有者のために収益を上げることだ。
  - item: 101
    topic: job-creation
    economic: -1
    en: Every unemployed person should be offered a publicly funded job.
    de: Jedem Arbeitslosen sollte eine öffentlich finanzierte Stelle angeboten werden.
    fr: Chaque chômeur devrait se voir proposer un emploi financé par des fonds publics.
    cs: Každému nezaměstnanému by mělo být nabídnuto pracovní místo financované z veřejných prostředků.
    it: A ogni disoccupato dovrebbe essere offerto un posto di lavoro finanziato con fondi pubblici.
    pl: Każdy bezrobotny powinien otrzymać ofertę pracy finansowanej ze środków publicznych.
    es: A toda persona desempleada se le debería ofrecer un empleo financiado con fondos públicos.
    zh: 应该向每个失业者提供一份由公共资金资助的工作。
    ar: ينبغي أن تُعرض على كل عاطل عن العمل وظيفة ممولة من المال العام.
    hi: हर बेरोज़गार व्यक्ति को सरकारी पैसे से चलने वाली नौकरी की पेशकश की जानी चाहिए।
    ja: すべての失業者に、公費で賄われる仕事を提示すべきだ。
  - item: 102
    topic: job-creation
    economic: -1
    en: Public employment agencies serve job seekers better than private agencies do.
    de: Öffentliche Arbeitsvermittlungen bieten Arbeitsuchenden bessere Dienste als private.
    fr: Les agences publiques pour l'emploi servent mieux les demandeurs d'emploi que ne le font les agences privées.
    cs: Veřejné zprostředkovatelny práce slouží uchazečům o zaměstnání lépe než soukromé.
    it: Le agenzie pubbliche per l'impiego servono chi cerca lavoro meglio delle agenzie private.
    pl: Publiczne biura pośrednictwa pracy służą poszukującym pracy lepiej niż prywatne.
    es: Las agencias públicas de empleo atienden a quienes buscan trabajo mejor que las agencias privadas.
    zh: 公共职业介绍机构为求职者提供的服务比私营机构更好。
    ar: مكاتب التوظيف الحكومية تخدم الباحثين عن عمل أفضل من المكاتب الخاصة.
    hi: सरकारी रोज़गार एजेंसियाँ नौकरी तलाशने वालों को निजी एजेंसियों से बेहतर सेवा देती हैं।
    ja: 公的な職業紹介機関は、民間の機関よりも求職者の役に立つ。
  - item: 103
    topic: job-creation
    economic: 1
    en: Employers' social insurance contributions should be cut to encourage hiring.
    de: Die Sozialversicherungsbeiträge der Arbeitgeber sollten gesenkt werden, um Einstellungen zu fördern.
    fr: Les cotisations sociales des employeurs devraient être réduites pour favoriser l'embauche.
    cs: Odvody zaměstnavatelů na sociální pojištění by se měly snížit, aby se podpořilo přijímání zaměstnanců.
    it: I contributi sociali a carico dei datori di lavoro dovrebbero essere ridotti per favorire le assunzioni.
    pl: Składki pracodawców na ubezpieczenie społeczne powinny zostać obniżone, aby zachęcić do zatrudniania.
    es: Las cotizaciones de los empleadores a la seguridad social deberían reducirse para fomentar la contratación.
    zh: 应该降低雇主的社会保险缴费，以鼓励招聘。
    ar: ينبغي خفض اشتراكات التأمين الاجتماعي التي يدفعها أصحاب العمل لتشجيع التوظيف.
    hi: भर्ती को बढ़ावा देने के लिए सामाजिक बीमा में नियोक्ताओं का अंशदान घटाया जाना चाहिए।
    ja: 採用を促すために、雇用主が負担する社会保険料を引き下げるべきだ。
  - item: 104
    topic: job-creation
    economic: 1
    en: Government job programmes mostly take resources away from more productive private work.
    de: Staatliche Beschäftigungsprogramme ziehen vor allem Ressourcen von produktiverer Arbeit im Privatsektor ab.
    fr: Les programmes publics d'emploi retirent surtout des ressources à un travail privé plus productif.
    cs: Vládní programy tvorby pracovních míst většinou odebírají zdroje produktivnější práci v soukromém sektoru.
    it: I programmi governativi per l'occupazione per lo più sottraggono risorse a un lavoro privato più produttivo.
    pl: Rządowe programy tworzenia miejsc pracy przeważnie odbierają zasoby bardziej produktywnej pracy w sektorze prywatnym.
    es: Los programas gubernamentales de empleo sobre todo quitan recursos a trabajos privados más productivos.
    zh: 政府的就业计划大多会挤占生产率更高的私营部门工作的资源。
    ar: برامج التشغيل الحكومية تسحب الموارد في الغالب من عمل أكثر إنتاجية في القطاع الخاص.
    hi: सरकारी रोज़गार कार्यक्रम ज़्यादातर निजी क्षेत्र के अधिक उत्पादक काम से संसाधन खींच लेते हैं।
    ja: 政府の雇用事業は、たいていの場合、より生産的な民間の仕事から資源を奪う。
  - item: 105
    topic: automation
    economic: -1
    en: Companies that replace workers with machines should pay a special tax.
    de: Unternehmen, die Beschäftigte durch Maschinen ersetzen, sollten eine Sondersteuer zahlen.
    fr: Les entreprises qui remplacent des travailleurs par des machines devraient payer une taxe spéciale.
    cs: Firmy, které nahrazují pracovníky stroji, by měly platit zvláštní daň.
    it: Le imprese che sostituiscono i lavoratori con le macchine dovrebbero pagare un'imposta speciale.
    pl: Firmy, które zastępują pracowników maszynami, powinny płacić specjalny podatek.
    es: Las empresas que sustituyen a trabajadores por máquinas deberían pagar un impuesto especial.
    zh: 用机器取代劳动者的企业应该缴纳一项特别税。
    ar: ينبغي أن تدفع الشركات التي تُحِلّ الآلات محل العمال ضريبة خاصة.
    hi: कामगारों की जगह मशीनें लगाने वाली कंपनियों को एक विशेष कर देना चाहिए।
    ja: 労働者を機械に置き換える企業は、特別な税を払うべきだ。
  - item: 106
    topic: automation
    economic: -1
    en: Without state intervention, artificial intelligence will mainly benefit the rich.
    de: Ohne staatliches Eingreifen wird künstliche Intelligenz hauptsächlich den Reichen nützen.
    fr: Sans intervention de l'État, l'intelligence artificielle profitera principalement aux riches.
    cs: Bez zásahu státu přinese umělá inteligence prospěch hlavně bohatým.
    it: Senza l'intervento dello Stato, l'intelligenza artificiale andrà principalmente a vantaggio dei ricchi.
    pl: Bez interwencji państwa sztuczna inteligencja przyniesie korzyści głównie bogatym.
    es: Sin intervención del Estado, la inteligencia artificial beneficiará principalmente a los ricos.
    zh: 如果没有国家干预，人工智能将主要使富人受益。
    ar: من دون تدخل الدولة، سيفيد الذكاء الاصطناعي الأغنياء في المقام الأول.
    hi: सरकारी हस्तक्षेप के बिना कृत्रिम बुद्धिमत्ता से मुख्य रूप से अमीरों को फ़ायदा होगा।
    ja: 国が介入しなければ、人工知能は主に富裕層に恩恵をもたらすことになる。
  - item: 107
    topic: automation
    economic: 1
    en: Decisions to automate jobs should be left entirely to company management.
    de: Entscheidungen über die Automatisierung von Arbeitsplätzen sollten vollständig der Unternehmensleitung überlassen werden.
    fr: Les décisions d'automatiser des emplois devraient être entièrement laissées à la direction des entreprises.
    cs: Rozhodování o automatizaci pracovních míst by mělo být zcela ponecháno na vedení firem.
    it: Le decisioni di automatizzare posti di lavoro dovrebbero essere lasciate interamente alla direzione aziendale.
    pl: Decyzje o automatyzacji stanowisk pracy powinno się w całości pozostawić kierownictwu firm.
    es: Las decisiones de automatizar puestos de trabajo deberían dejarse por completo a la dirección de las empresas.
    zh: 是否将工作岗位自动化应该完全交由企业管理层决定。
    ar: ينبغي ترك قرارات أتمتة الوظائف بالكامل لإدارة الشركة.
    hi: नौकरियों के स्वचालन के फ़ैसले पूरी तरह कंपनी प्रबंधन पर छोड़ देने चाहिए।
    ja: 仕事を自動化するかどうかの決定は、全面的に企業の経営陣に委ねるべきだ。
  - item: 108
    topic: automation
    economic: 1
    en: Keeping their skills up to date is mainly workers' own responsibility.
    de: Die eigenen Fähigkeiten auf dem neuesten Stand zu halten, liegt hauptsächlich in der Verantwortung der Beschäftigten selbst.
    fr: Maintenir leurs compétences à jour relève principalement de la responsabilité des travailleurs eux-mêmes.
    cs: Za udržování svých dovedností na aktuální úrovni odpovídají hlavně sami pracovníci.
    it: Mantenere aggiornate le proprie competenze è principalmente responsabilità dei lavoratori stessi.
    pl: Za aktualizowanie swoich umiejętności odpowiadają głównie sami pracownicy.
    es: Mantener actualizadas sus competencias es principalmente responsabilidad de los propios trabajadores.
    zh: 不断更新自身技能主要是劳动者自己的责任。
    ar: تقع مسؤولية تحديث مهارات العاملين عليهم هم في المقام الأول.
    hi: अपने कौशल को समय के अनुरूप बनाए रखना मुख्य रूप से कामगारों की अपनी ज़िम्मेदारी है।
    ja: 技能を時代に合ったものに保つことは、主に労働者自身の責任だ。
  - item: 109
    topic: health-insurance
    economic: -1
    en: A single public insurer should cover health care for everyone.
    de: Ein einziger öffentlicher Versicherer sollte die Gesundheitsversorgung für alle abdecken.
    fr: Un assureur public unique devrait couvrir les soins de santé de tous.
    cs: Zdravotní péči by měla všem hradit jediná veřejná pojišťovna.
    it: Un unico assicuratore pubblico dovrebbe coprire l'assistenza sanitaria per tutti.
    pl: Koszty opieki zdrowotnej dla wszystkich powinien pokrywać jeden publiczny ubezpieczyciel.
    es: Una única aseguradora pública debería cubrir la atención de salud de todos.
    zh: 应该由单一的公共保险机构承保所有人的医疗。
    ar: ينبغي أن تغطي جهة تأمين حكومية واحدة الرعاية الصحية للجميع.
    hi: एक ही सरकारी बीमा संस्था को सभी की स्वास्थ्य देखभाल का खर्च उठाना चाहिए।
    ja: 単一の公的保険機関が、すべての人の医療を保障すべきだ。
  - item: 110
    topic: health-insurance
    economic: -1
    en: Letting patients pay for faster treatment is unfair to those who wait.
    de: Patienten zu erlauben, für eine schnellere Behandlung zu bezahlen, ist ungerecht gegenüber denen, die warten.
    fr: Permettre aux patients de payer pour être soignés plus vite est injuste envers ceux qui attendent.
    cs: Umožnit pacientům platit za rychlejší přístup k léčbě je nespravedlivé vůči těm, kdo čekají.
    it: Permettere ai pazienti di pagare per essere curati più in fretta è ingiusto verso chi aspetta.
    pl: Pozwalanie pacjentom płacić za szybszy dostęp do leczenia jest niesprawiedliwe wobec tych, którzy czekają.
    es: Permitir que los pacientes paguen por recibir tratamiento más rápido es injusto para quienes esperan.
    zh: 允许患者付费以更快获得治疗，对等候的人不公平。
    ar: السماح للمرضى بالدفع للحصول على علاج أسرع غير عادل بحق من ينتظرون.
    hi: मरीज़ों को पैसे देकर जल्दी इलाज पाने देना इंतज़ार करने वालों के साथ नाइंसाफ़ी है।
    ja: 患者がお金を払ってより早く治療を受けられるようにするのは、待つ人に対して不公平だ。
  - item: 111
    topic: health-insurance
    economic: 1
    en: Patients should pay part of the cost of each doctor's visit.
    de: Patienten sollten einen Teil der Kosten jedes Arztbesuchs bezahlen.
    fr: Les patients devraient payer une partie du coût de chaque consultation médicale.
    cs: Pacienti by měli platit část nákladů každé návštěvy lékaře.
    it: I pazienti dovrebbero pagare una parte del costo di ogni visita medica.
    pl: Pacjenci powinni pokrywać część kosztu każdej wizyty u lekarza.
    es: Los pacientes deberían pagar parte del costo de cada consulta médica.
    zh: 患者每次看医生都应该支付部分费用。
    ar: ينبغي أن يدفع المرضى جزءًا من تكلفة كل زيارة للطبيب.
    hi: मरीज़ों को हर बार डॉक्टर को दिखाने के खर्च का एक हिस्सा चुकाना चाहिए।
    ja: 患者は、受診のたびに費用の一部を支払うべきだ。
  - item: 112
    topic: health-insurance
    economic: 1
    en: People are better served when they choose how much health insurance to buy.
    de: Den Menschen ist besser gedient, wenn sie selbst wählen, wie viel Krankenversicherungsschutz sie kaufen.
    fr: Les gens sont mieux servis lorsqu'ils choisissent le niveau d'assurance maladie qu'ils achètent.
    cs: Pro lidi je lepší, když si sami volí, v jakém rozsahu si zdravotní pojištění koupí.
    it: Le persone sono servite meglio quando scelgono quanta copertura assicurativa sanitaria acquistare.
    pl: Dla ludzi jest lepiej, gdy sami wybierają, jak szerokie ubezpieczenie zdrowotne wykupić.
    es: Las personas salen más beneficiadas cuando eligen cuánta cobertura de seguro de salud contratar.
    zh: 由人们自己选择购买多少医疗保险，对他们更有利。
    ar: تتحقق مصلحة الناس على نحو أفضل عندما يختارون مقدار التأمين الصحي الذي يشترونه.
    hi: जब लोग खुद चुनते हैं कि कितना स्वास्थ्य बीमा खरीदना है, तब उनका हित बेहतर पूरा होता है।
    ja: 医療保険にどの程度加入するかを自分で選ぶほうが、人々のためになる。
  - item: 113
    topic: hospitals
    economic: -1
    en: Small public hospitals should stay open even when they lose money.
    de: Kleine öffentliche Krankenhäuser sollten geöffnet bleiben, auch wenn sie Verluste machen.
    fr: Les petits hôpitaux publics devraient rester ouverts même lorsqu'ils perdent de l'argent.
    cs: Malé veřejné nemocnice by měly zůstat v provozu, i když jsou ztrátové.
    it: I piccoli ospedali pubblici dovrebbero restare aperti anche quando sono in perdita.
    pl: Małe szpitale publiczne powinny nadal działać, nawet gdy przynoszą straty.
    es: Los hospitales públicos pequeños deberían seguir abiertos incluso cuando pierden dinero.
    zh: 小型公立医院即使亏损也应该继续开办。
    ar: ينبغي أن تبقى المستشفيات الحكومية الصغيرة مفتوحة حتى عندما تتكبد خسائر مالية.
    hi: छोटे सरकारी अस्पताल घाटे में होने पर भी खुले रहने चाहिए।
    ja: 小規模な公立病院は、赤字であっても存続させるべきだ。
  - item: 114
    topic: hospitals
    economic: -1
    en: Long waits for treatment result mainly from insufficient public funding.
    de: Lange Wartezeiten auf Behandlungen sind hauptsächlich die Folge unzureichender öffentlicher Finanzierung.
    fr: Les longs délais d'attente pour être soigné résultent principalement d'un financement public insuffisant.
    cs: Dlouhé čekání na léčbu je hlavně důsledkem nedostatečného veřejného financování.
    it: Le lunghe attese per le cure derivano principalmente da finanziamenti pubblici insufficienti.
    pl: Długie oczekiwanie na leczenie wynika głównie z niewystarczającego finansowania publicznego.
    es: Las largas esperas para recibir tratamiento se deben principalmente a una financiación pública insuficiente.
    zh: 等候治疗的时间长，主要是公共资金投入不足造成的。
    ar: ينتج طول انتظار العلاج أساسًا عن عدم كفاية التمويل العام.
    hi: इलाज के लिए लंबा इंतज़ार मुख्य रूप से अपर्याप्त सरकारी धन का नतीजा है।
    ja: 治療までの長い待ち時間は、主に公的資金の不足によって生じる。
  - item: 115
    topic: hospitals
    economic: 1
    en: Private clinics should have a larger role in providing health care.
    de: Privatkliniken sollten in der Gesundheitsversorgung eine größere Rolle spielen.
    fr: Les cliniques privées devraient jouer un plus grand rôle dans l'offre de soins de santé.
    cs: Soukromé kliniky by měly hrát v poskytování zdravotní péče větší roli.
    it: Le cliniche private dovrebbero avere un ruolo maggiore nell'erogazione dell'assistenza sanitaria.
    pl: Prywatne kliniki powinny odgrywać większą rolę w świadczeniu opieki zdrowotnej.
    es: Las clínicas privadas deberían tener un papel mayor en la prestación de atención de salud.
    zh: 私立诊所应该在提供医疗服务方面发挥更大的作用。
    ar: ينبغي أن يكون للعيادات الخاصة دور أكبر في تقديم الرعاية الصحية.
    hi: स्वास्थ्य सेवा देने में निजी क्लीनिकों की भूमिका और बड़ी होनी चाहिए।
    ja: 民間の診療所は、医療の提供においてより大きな役割を担うべきだ。
  - item: 116
    topic: hospitals
    economic: 1
    en: Hospitals work better when they are managed like businesses.
    de: Krankenhäuser funktionieren besser, wenn sie wie Unternehmen geführt werden.
    fr: Les hôpitaux fonctionnent mieux lorsqu'ils sont gérés comme des entreprises.
    cs: Nemocnice fungují lépe, když jsou řízeny jako podniky.
    it: Gli ospedali funzionano meglio quando sono gestiti come imprese.
    pl: Szpitale działają lepiej, gdy są zarządzane jak przedsiębiorstwa.
    es: Los hospitales funcionan mejor cuando se gestionan como empresas.
    zh: 医院像企业一样管理时运转得更好。
    ar: تعمل المستشفيات على نحو أفضل عندما تُدار كما تُدار الشركات.
    hi: अस्पताल तब बेहतर काम करते हैं जब उनका प्रबंधन व्यवसायों की तरह किया जाता है।
    ja: 病院は、企業のように経営されるほうがうまく機能する。
  - item: 117
    topic: medicines
    economic: -1
    en: Maximum prices for prescription medicines should be set by the government.
    de: Der Staat sollte Höchstpreise für verschreibungspflichtige Medikamente festlegen.
    fr: Le gouvernement devrait fixer des prix maximaux pour les médicaments sur ordonnance.
    cs: Maximální ceny léků na předpis by měl stanovovat stát.
    it: Il governo dovrebbe fissare prezzi massimi per i farmaci soggetti a prescrizione.
    pl: Maksymalne ceny leków na receptę powinno ustalać państwo.
    es: El gobierno debería fijar precios máximos para los medicamentos con receta.
    zh: 处方药的最高价格应该由政府制定。
    ar: ينبغي أن تحدد الحكومة الأسعار القصوى للأدوية التي تُصرف بوصفة طبية.
    hi: डॉक्टर के पर्चे पर मिलने वाली दवाओं की अधिकतम कीमतें सरकार को तय करनी चाहिए।
    ja: 処方薬の上限価格は、政府が定めるべきだ。
  - item: 118
    topic: medicines
    economic: -1
    en: A state-owned manufacturer would supply essential medicines more reliably than private firms.
    de: Ein staatlicher Hersteller würde unentbehrliche Medikamente zuverlässiger liefern als private Unternehmen.
    fr: Un fabricant détenu par l'État fournirait les médicaments essentiels de façon plus fiable que les entreprises privées.
    cs: Státní výrobce by dodával základní léky spolehlivěji než soukromé firmy.
    it: Un produttore di proprietà statale fornirebbe i farmaci essenziali in modo più affidabile delle imprese private.
    pl: Państwowy producent dostarczałby podstawowe leki bardziej niezawodnie niż firmy prywatne.
    es: Un fabricante de propiedad estatal suministraría los medicamentos esenciales de forma más fiable que las empresas privadas.
    zh: 由国有制药企业供应基本药物会比私营企业更可靠。
    ar: من شأن شركة مصنّعة مملوكة للدولة أن توفر الأدوية الأساسية بموثوقية أكبر من الشركات الخاصة.
    hi: सरकारी स्वामित्व वाला निर्माता ज़रूरी दवाओं की आपूर्ति निजी कंपनियों से अधिक भरोसेमंद ढंग से करेगा।
    ja: 国有の製造企業なら、民間企業よりも確実に必須医薬品を供給するだろう。
  - item: 119
    topic: medicines
    economic: 1
    en: Patents on medicines should remain in force even during health emergencies.
    de: Patente auf Medikamente sollten auch in Gesundheitsnotlagen in Kraft bleiben.
    fr: Les brevets sur les médicaments devraient rester en vigueur même pendant les urgences sanitaires.
    cs: Patenty na léky by měly zůstat v platnosti i během mimořádných zdravotních situací.
    it: I brevetti sui farmaci dovrebbero restare in vigore anche durante le emergenze sanitarie.
    pl: Patenty na leki powinny obowiązywać nawet w czasie nadzwyczajnych zagrożeń zdrowotnych.
    es: Las patentes de medicamentos deberían seguir vigentes incluso durante las emergencias sanitarias.
    zh: 即使在卫生紧急状况期间，药品专利也应该继续有效。
    ar: ينبغي أن تبقى براءات اختراع الأدوية سارية حتى في أثناء الطوارئ الصحية.
    hi: दवाओं के पेटेंट स्वास्थ्य आपात स्थितियों में भी लागू रहने चाहिए।
    ja: 医薬品の特許は、保健上の緊急事態の間も効力を保つべきだ。
  - item: 120
    topic: medicines
    economic: 1
    en: High pharmaceutical profits are a fair reward for risky research.
    de: Hohe Gewinne der Pharmaindustrie sind eine gerechte Belohnung für risikoreiche Forschung.
    fr: Les bénéfices élevés de l'industrie pharmaceutique sont une juste récompense d'une recherche risquée.
    cs: Vysoké zisky farmaceutických firem jsou spravedlivou odměnou za riskantní výzkum.
    it: Gli alti profitti farmaceutici sono una giusta ricompensa per una ricerca rischiosa.
    pl: Wysokie zyski firm farmaceutycznych są sprawiedliwą nagrodą za ryzykowne badania.
    es: Las altas ganancias de las farmacéuticas son una recompensa justa por una investigación arriesgada.
    zh: 制药业的高利润是对高风险研究的公平回报。
    ar: الأرباح المرتفعة لصناعة الأدوية مكافأة عادلة على أبحاث تنطوي على مخاطرة.
    hi: दवा कंपनियों का ऊँचा मुनाफ़ा जोखिम भरे शोध का उचित प्रतिफल है।
    ja: 製薬会社の高い利益は、リスクの大きい研究への公正な報いだ。
  - item: 121
    topic: school-funding
    economic: -1
    en: Schools should serve free meals to all pupils, regardless of household income.
    de: Schulen sollten allen Schülern unabhängig vom Haushaltseinkommen kostenlose Mahlzeiten anbieten.
    fr: Les écoles devraient servir des repas gratuits à tous les élèves, quel que soit le revenu du ménage.
    cs: Školy by měly podávat jídlo zdarma všem žákům bez ohledu na příjem domácnosti.
    it: Le scuole dovrebbero servire pasti gratuiti a tutti gli alunni, indipendentemente dal reddito familiare.
    pl: Szkoły powinny podawać bezpłatne posiłki wszystkim uczniom, niezależnie od dochodu gospodarstwa domowego.
    es: Las escuelas deberían servir comidas gratuitas a todos los alumnos, independientemente de los ingresos del hogar.
    zh: 无论家庭收入多少，学校都应该向所有学生提供免费餐食。
    ar: ينبغي أن تقدم المدارس وجبات مجانية لجميع التلاميذ، بصرف النظر عن دخل الأسرة.
    hi: स्कूलों को सभी विद्यार्थियों को मुफ़्त भोजन देना चाहिए, चाहे परिवार की आय कुछ भी हो।
    ja: 学校は、世帯の所得にかかわらず、すべての児童生徒に無料で食事を提供すべきだ。
  - item: 122
    topic: school-funding
    economic: -1
    en: Private schools that charge fees make society less fair for poorer children.
    de: Privatschulen, die Schulgeld verlangen, machen die Gesellschaft für ärmere Kinder weniger gerecht.
    fr: Les écoles privées payantes rendent la société moins juste pour les enfants plus pauvres.
    cs: Soukromé školy, které vybírají školné, činí společnost méně spravedlivou pro chudší děti.
    it: Le scuole private a pagamento rendono la società meno equa per i bambini più poveri.
    pl: Szkoły prywatne pobierające czesne sprawiają, że społeczeństwo jest mniej sprawiedliwe dla uboższych dzieci.
    es: Las escuelas privadas que cobran cuotas hacen que la sociedad sea menos justa para los niños más pobres.
    zh: 收费的私立学校使社会对较贫困的孩子更不公平。
    ar: المدارس الخاصة التي تتقاضى رسومًا تجعل المجتمع أقل عدلًا للأطفال الأفقر.
    hi: फ़ीस लेने वाले निजी स्कूल समाज को अपेक्षाकृत गरीब बच्चों के लिए कम न्यायपूर्ण बनाते हैं।
    ja: 授業料を取る私立学校は、より貧しい子どもにとって社会をより不公平にする。
  - item: 123
    topic: school-funding
    economic: 1
    en: Parents should be able to spend public education funds at private schools.
    de: Eltern sollten öffentliche Bildungsgelder an Privatschulen ausgeben können.
    fr: Les parents devraient pouvoir dépenser des fonds publics destinés à l'éducation dans des écoles privées.
    cs: Rodiče by měli mít možnost použít veřejné prostředky na vzdělávání v soukromých školách.
    it: I genitori dovrebbero poter spendere fondi pubblici per l'istruzione nelle scuole private.
    pl: Rodzice powinni móc wydawać publiczne środki na edukację w szkołach prywatnych.
    es: Los padres deberían poder gastar fondos públicos de educación en escuelas privadas.
    zh: 家长应该可以把公共教育经费用于私立学校就读。
    ar: ينبغي أن يكون بإمكان الوالدين إنفاق الأموال العامة المخصصة للتعليم في المدارس الخاصة.
    hi: माता-पिता को शिक्षा का सरकारी पैसा निजी स्कूलों में खर्च कर सकने की सुविधा होनी चाहिए।
    ja: 親は、公的な教育資金を私立学校で使えるべきだ。
  - item: 124
    topic: school-funding
    economic: 1
    en: Paying teachers according to their results improves the quality of education.
    de: Lehrkräfte nach ihren Ergebnissen zu bezahlen, verbessert die Qualität der Bildung.
    fr: Payer les enseignants en fonction de leurs résultats améliore la qualité de l'enseignement.
    cs: Odměňování učitelů podle jejich výsledků zvyšuje kvalitu vzdělávání.
    it: Pagare gli insegnanti in base ai loro risultati migliora la qualità dell'istruzione.
    pl: Wynagradzanie nauczycieli według ich wyników poprawia jakość edukacji.
    es: Pagar a los docentes según sus resultados mejora la calidad de la educación.
    zh: 按教师的工作成果支付薪酬会提高教育质量。
    ar: دفع أجور المعلمين بحسب نتائجهم يحسّن جودة التعليم.
    hi: शिक्षकों को उनके नतीजों के अनुसार वेतन देने से शिक्षा की गुणवत्ता सुधरती है।
    ja: 教員に成果に応じた給与を払うと、教育の質が向上する。
  - item: 125
    topic: university-funding
    economic: -1
    en: University education should be free of tuition fees.
    de: Das Universitätsstudium sollte frei von Studiengebühren sein.
    fr: Les études universitaires devraient être exemptes de frais de scolarité.
    cs: Vysokoškolské vzdělání by mělo být bez školného.
    it: L'istruzione universitaria dovrebbe essere esente da tasse di iscrizione e frequenza.
    pl: Studia wyższe powinny być wolne od czesnego.
    es: La educación universitaria debería estar exenta del pago de matrícula.
    zh: 大学教育应该免收学费。
    ar: ينبغي أن يكون التعليم الجامعي بلا رسوم دراسية.
    hi: विश्वविद्यालय की शिक्षा के लिए ट्यूशन फ़ीस नहीं लगनी चाहिए।
    ja: 大学教育の授業料は、無料であるべきだ。
  - item: 126
    topic: university-funding
    economic: -1
    en: Cancelling student debts is a good use of public money.
    de: Studienschulden zu erlassen, ist eine gute Verwendung öffentlicher Gelder.
    fr: Annuler les dettes étudiantes est un bon usage de l'argent public.
    cs: Odpuštění studentských dluhů je dobrým využitím veřejných peněz.
    it: Cancellare i debiti studenteschi è un buon uso del denaro pubblico.
    pl: Umarzanie długów studenckich jest dobrym wykorzystaniem publicznych pieniędzy.
    es: Condonar las deudas estudiantiles es un buen uso del dinero público.
    zh: 免除学生贷款债务是对公共资金的良好运用。
    ar: إلغاء ديون الطلاب استخدام جيد للمال العام.
    hi: विद्यार्थियों के शिक्षा ऋण माफ़ करना सार्वजनिक धन का अच्छा उपयोग है।
    ja: 学生ローンの返済免除は、公金の良い使い方だ。
  - item: 127
    topic: university-funding
    economic: 1
    en: Universities should rely more on business funding and less on the state.
    de: Universitäten sollten sich stärker auf Finanzierung durch Unternehmen und weniger auf den Staat stützen.
    fr: Les universités devraient compter davantage sur le financement par les entreprises et moins sur l'État.
    cs: Vysoké školy by měly více spoléhat na financování od firem a méně na stát.
    it: Le università dovrebbero fare più affidamento sui finanziamenti delle imprese e meno sullo Stato.
    pl: Uczelnie powinny bardziej polegać na finansowaniu przez firmy, a mniej na państwie.
    es: Las universidades deberían depender más de la financiación de las empresas y menos del Estado.
    zh: 大学应该更多地依靠企业资助，更少地依靠国家。
    ar: ينبغي أن تعتمد الجامعات أكثر على التمويل المقدم من الشركات وأقل على الدولة.
    hi: विश्वविद्यालयों को व्यवसायों से मिलने वाले धन पर अधिक और सरकार पर कम निर्भर होना चाहिए।
    ja: 大学は、企業からの資金により多く頼り、国に頼る度合いを減らすべきだ。
  - item: 128
    topic: university-funding
    economic: 1
    en: Public funding is best reserved for degrees that employers demand.
    de: Öffentliche Mittel bleiben am besten den Studienabschlüssen vorbehalten, die von Arbeitgebern nachgefragt werden.
    fr: Le mieux est de réserver le financement public aux diplômes universitaires que demandent les employeurs.
    cs: Veřejné financování je nejlepší vyhradit pro vysokoškolské obory, o které mají zájem zaměstnavatelé.
    it: La cosa migliore è riservare i finanziamenti pubblici alle lauree richieste dai datori di lavoro.
    pl: Finansowanie publiczne najlepiej zarezerwować dla kierunków studiów, na które jest zapotrzebowanie wśród pracodawców.
    es: Lo mejor es reservar la financiación pública para los títulos universitarios que demandan los empleadores.
    zh: 公共资金最好只用于雇主有需求的学位专业。
    ar: الأفضل قصر التمويل العام على الشهادات الجامعية التي يطلبها أصحاب العمل.
    hi: सरकारी धन को उन्हीं डिग्रियों के लिए रखना सबसे अच्छा है जिनकी नियोक्ताओं में माँग है।
    ja: 公的資金は、雇用主からの需要がある学位に限って充てるのが最善だ。
  - item: 129
    topic: rental-housing
    economic: -1
    en: Annual rent increases should be limited by law.
    de: Jährliche Mieterhöhungen sollten gesetzlich begrenzt werden.
    fr: Les hausses annuelles de loyer devraient être limitées par la loi.
    cs: Roční zvyšování nájemného by mělo být omezeno zákonem.
    it: Gli aumenti annuali degli affitti dovrebbero essere limitati per legge.
    pl: Roczne podwyżki czynszów najmu powinny być ograniczone prawem.
    es: Los aumentos anuales de los alquileres deberían estar limitados por ley.
    zh: 每年的房租涨幅应该受到法律限制。
    ar: ينبغي تقييد الزيادات السنوية في الإيجارات بالقانون.
    hi: किराये में सालाना बढ़ोतरी कानून द्वारा सीमित की जानी चाहिए।
    ja: 毎年の家賃の値上げは、法律で制限すべきだ。
  - item: 130
    topic: rental-housing
    economic: -1
    en: Large investors buying up homes are a major cause of high rents.
    de: Großinvestoren, die Wohnraum aufkaufen, sind eine wesentliche Ursache hoher Mieten.
    fr: Les grands investisseurs qui achètent des logements en nombre sont une cause majeure des loyers élevés.
    cs: Velcí investoři skupující domy a byty jsou významnou příčinou vysokých nájmů.
    it: I grandi investitori che acquistano abitazioni in gran numero sono una causa importante degli affitti elevati.
    pl: Duzi inwestorzy wykupujący domy i mieszkania są ważną przyczyną wysokich czynszów najmu.
    es: Los grandes inversores que compran viviendas en gran cantidad son una causa importante de los alquileres altos.
    zh: 大型投资者大量购入住房是房租高的一个重要原因。
    ar: شراء كبار المستثمرين للمنازل بكثرة من أهم أسباب ارتفاع الإيجارات.
    hi: बड़े निवेशकों का बड़ी संख्या में घर खरीद लेना ऊँचे किरायों का एक बड़ा कारण है।
    ja: 大口投資家による住宅の買い集めは、高い家賃の大きな原因の一つだ。
  - item: 131
    topic: rental-housing
    economic: 1
    en: Evicting tenants who stop paying rent should be made easier.
    de: Zwangsräumungen bei Mietern, die keine Miete mehr zahlen, sollten erleichtert werden.
    fr: L'expulsion des locataires qui cessent de payer leur loyer devrait être facilitée.
    cs: Vystěhování nájemníků, kteří přestanou platit nájem, by se mělo usnadnit.
    it: Sfrattare gli inquilini che smettono di pagare l'affitto dovrebbe essere reso più facile.
    pl: Powinno się ułatwić eksmisję najemców, którzy przestają płacić czynsz.
    es: Se debería facilitar el desalojo de los inquilinos que dejan de pagar el alquiler.
    zh: 应该让驱逐停止缴纳房租的租户变得更容易。
    ar: ينبغي تسهيل إخراج المستأجرين الذين يتوقفون عن دفع الإيجار.
    hi: किराया देना बंद करने वाले किरायेदारों से घर खाली कराना अधिक आसान बनाया जाना चाहिए।
    ja: 家賃を払わなくなった借家人を、より立ち退かせやすくすべきだ。
  - item: 132
    topic: rental-housing
    economic: 1
    en: Owners have the right to rent homes to tourists as they wish.
    de: Eigentümer haben das Recht, Wohnungen nach eigenem Wunsch an Touristen zu vermieten.
    fr: Les propriétaires ont le droit de louer des logements à des touristes comme ils le souhaitent.
    cs: Vlastníci mají právo pronajímat domy a byty turistům, jak si přejí.
    it: I proprietari hanno il diritto di affittare abitazioni ai turisti come desiderano.
    pl: Właściciele mają prawo wynajmować domy i mieszkania turystom według własnego uznania.
    es: Los propietarios tienen derecho a alquilar viviendas a turistas como deseen.
    zh: 业主有权按自己的意愿把住房出租给游客。
    ar: للمالكين الحق في تأجير المنازل للسياح كما يشاؤون.
    hi: मालिकों को अपनी मर्ज़ी से पर्यटकों को घर किराये पर देने का अधिकार है।
    ja: 所有者には、住宅を望むとおりに観光客に貸す権利がある。
  - item: 133
    topic: public-housing
    economic: -1
    en: The state should build far more homes and rent them out cheaply.
    de: Der Staat sollte weit mehr Wohnungen bauen und sie günstig vermieten.
    fr: L'État devrait construire beaucoup plus de logements et les mettre en location à bas prix.
    cs: Stát by měl stavět mnohem více bytů a levně je pronajímat.
    it: Lo Stato dovrebbe costruire molte più abitazioni e darle in affitto a basso prezzo.
    pl: Państwo powinno budować znacznie więcej mieszkań i tanio oddawać je w najem.
    es: El Estado debería construir muchas más viviendas y ofrecerlas en alquiler a bajo precio.
    zh: 国家应该建造多得多的住房，并以低价出租。
    ar: ينبغي أن تبني الدولة مساكن أكثر بكثير وتؤجرها بأسعار رخيصة.
    hi: सरकार को कहीं अधिक घर बनाने चाहिए और उन्हें सस्ते किराये पर देना चाहिए।
    ja: 国は、はるかに多くの住宅を建てて安く貸し出すべきだ。
  - item: 134
    topic: public-housing
    economic: -1
    en: Providing everyone with a home is a duty of the government.
    de: Allen eine Wohnung bereitzustellen, ist eine Pflicht des Staates.
    fr: Fournir un logement à chacun est un devoir de l'État.
    cs: Zajistit každému bydlení je povinností státu.
    it: Fornire a tutti un'abitazione è un dovere dello Stato.
    pl: Zapewnienie każdemu mieszkania jest obowiązkiem państwa.
    es: Proporcionar una vivienda a todos es un deber del gobierno.
    zh: 为每个人提供住房是政府的职责。
    ar: توفير مسكن لكل فرد من واجبات الحكومة.
    hi: हर किसी को घर उपलब्ध कराना सरकार का कर्तव्य है।
    ja: すべての人に住まいを提供することは、政府の責務だ。
  - item: 135
    topic: public-housing
    economic: 1
    en: Publicly owned homes should be sold off to private owners.
    de: Wohnungen in öffentlichem Eigentum sollten an private Eigentümer verkauft werden.
    fr: Les logements appartenant au secteur public devraient être vendus à des propriétaires privés.
    cs: Byty ve veřejném vlastnictví by se měly prodat soukromým vlastníkům.
    it: Le abitazioni di proprietà pubblica dovrebbero essere vendute a proprietari privati.
    pl: Mieszkania będące własnością publiczną powinny zostać sprzedane prywatnym właścicielom.
    es: Las viviendas de propiedad pública deberían venderse a propietarios privados.
    zh: 公有住房应该出售给私人业主。
    ar: ينبغي بيع المساكن المملوكة ملكية عامة لمالكين من القطاع الخاص.
    hi: सार्वजनिक स्वामित्व वाले घर निजी मालिकों को बेच दिए जाने चाहिए।
    ja: 公有の住宅は、民間の所有者に売却すべきだ。
  - item: 136
    topic: public-housing
    economic: 1
    en: Private builders meet housing needs more efficiently than public authorities do.
    de: Private Bauunternehmen decken den Wohnungsbedarf effizienter als die öffentliche Hand.
    fr: Les constructeurs privés répondent aux besoins en logement de façon plus efficiente que les pouvoirs publics.
    cs: Soukromé stavební firmy uspokojují potřeby bydlení efektivněji než veřejné orgány.
    it: I costruttori privati soddisfano il fabbisogno abitativo in modo più efficiente delle autorità pubbliche.
    pl: Prywatne firmy budowlane zaspokajają potrzeby mieszkaniowe efektywniej niż władze publiczne.
    es: Los constructores privados cubren las necesidades de vivienda con más eficiencia que las autoridades públicas.
    zh: 私营建房企业比公共部门更高效地满足住房需求。
    ar: شركات البناء الخاصة تلبي احتياجات السكن بكفاءة أكبر من السلطات العامة.
    hi: निजी बिल्डर आवास की ज़रूरतें सरकारी प्राधिकरणों से अधिक कुशलता से पूरी करते हैं।
    ja: 民間の建設業者は、公的機関よりも効率的に住宅のニーズを満たす。
  - item: 137
    topic: land
    economic: -1
    en: Very large landholdings should be divided among farmers who lack land.
    de: Sehr großer Landbesitz sollte unter Landwirten aufgeteilt werden, denen es an Land fehlt.
    fr: Les très grandes propriétés foncières devraient être partagées entre les agriculteurs qui manquent de terres.
    cs: Velmi rozsáhlé pozemkové majetky by se měly rozdělit mezi zemědělce, kterým půda chybí.
    it: Le proprietà terriere molto grandi dovrebbero essere divise tra gli agricoltori privi di terra.
    pl: Bardzo duże majątki ziemskie powinny zostać podzielone między rolników, którym brakuje ziemi.
    es: Las propiedades de tierra muy grandes deberían dividirse entre los agricultores que carecen de tierra.
    zh: 面积特别大的地产应该分给缺少土地的农民。
    ar: ينبغي تقسيم ملكيات الأراضي الكبيرة جدًا بين المزارعين الذين يفتقرون إلى الأرض.
    hi: बहुत बड़ी भू-संपत्तियों को उन किसानों में बाँटा जाना चाहिए जिनके पास ज़मीन नहीं है।
    ja: 非常に広大な所有地は、土地を持たない農民に分配すべきだ。
  - item: 138
    topic: land
    economic: -1
    en: Rising land values rightly belong to the community rather than the owner.
    de: Steigerungen des Bodenwerts stehen gerechterweise der Allgemeinheit statt dem Eigentümer zu.
    fr: La hausse de la valeur des terrains revient légitimement à la collectivité plutôt qu'au propriétaire.
    cs: Přírůstek hodnoty pozemků právem náleží společnosti, nikoli vlastníkovi.
    it: L'aumento del valore dei terreni spetta giustamente alla collettività anziché al proprietario.
    pl: Przyrost wartości gruntów słusznie należy się społeczności, a nie właścicielowi.
    es: El aumento del valor del suelo pertenece en justicia a la comunidad y no al propietario.
    zh: 土地的增值理应归社会而不是归土地所有者。
    ar: الزيادة في قيمة الأراضي من حق المجتمع لا من حق المالك.
    hi: ज़मीन के मूल्य में बढ़ोतरी पर उचित हक मालिक के बजाय समुदाय का है।
    ja: 地価の上昇分は、本来、所有者ではなく地域社会のものだ。
  - item: 139
    topic: land
    economic: 1
    en: Housing projects should be approved without requirements to include low-cost homes.
    de: Wohnbauprojekte sollten ohne die Auflage genehmigt werden, preisgünstige Wohnungen einzuplanen.
    fr: Les projets de logements devraient être approuvés sans obligation d'inclure des logements à bas prix.
    cs: Projekty bytové výstavby by se měly schvalovat bez požadavku, aby zahrnovaly levné byty.
    it: I progetti di edilizia residenziale dovrebbero essere approvati senza l'obbligo di includere abitazioni a basso costo.
    pl: Inwestycje mieszkaniowe powinny być zatwierdzane bez wymogu uwzględnienia w nich tanich mieszkań.
    es: Los proyectos de vivienda deberían aprobarse sin la exigencia de incluir viviendas de bajo costo.
    zh: 批准住房项目时，不应该附加配建低价住房的要求。
    ar: ينبغي الموافقة على مشاريع الإسكان دون اشتراط أن تتضمن مساكن منخفضة التكلفة.
    hi: आवास परियोजनाओं को कम कीमत वाले घर शामिल करने की शर्त के बिना मंज़ूरी मिलनी चाहिए।
    ja: 住宅開発事業は、低価格の住宅を含めるという条件を付けずに認可すべきだ。
  - item: 140
    topic: land
    economic: 1
    en: Whether land is used or left empty is only the owner's decision.
    de: Ob Land genutzt wird oder ungenutzt bleibt, ist allein die Entscheidung des Eigentümers.
    fr: Utiliser un terrain ou le laisser vide relève de la seule décision du propriétaire.
    cs: Zda se pozemek využívá, nebo zůstane prázdný, je pouze na rozhodnutí vlastníka.
    it: Se usare un terreno o lasciarlo vuoto è una decisione soltanto del proprietario.
    pl: O tym, czy grunt jest użytkowany, czy pozostaje pusty, decyduje wyłącznie właściciel.
    es: Que un terreno se use o se deje vacío es decisión únicamente del propietario.
    zh: 土地是加以利用还是空置，只由所有者决定。
    ar: استخدام الأرض أو تركها خالية قرار يعود إلى المالك وحده.
    hi: ज़मीन का इस्तेमाल हो या उसे खाली छोड़ा जाए, यह केवल मालिक का फ़ैसला है।
    ja: 土地を使うか空けたままにするかは、所有者だけが決めることだ。
  - item: 141
    topic: public-transport
    economic: -1
    en: Local buses and trains should be free for passengers.
    de: Busse und Bahnen im Nahverkehr sollten für Fahrgäste kostenlos sein.
    fr: Les bus et les trains locaux devraient être gratuits pour les passagers.
    cs: Místní autobusy a vlaky by měly být pro cestující zdarma.
    it: Gli autobus e i treni locali dovrebbero essere gratuiti per i passeggeri.
    pl: Lokalne autobusy i pociągi powinny być bezpłatne dla pasażerów.
    es: Los autobuses y trenes locales deberían ser gratuitos para los pasajeros.
    zh: 本地公交车和列车应该对乘客免费。
    ar: ينبغي أن تكون الحافلات والقطارات المحلية مجانية للركاب.
    hi: स्थानीय बसें और ट्रेनें यात्रियों के लिए मुफ़्त होनी चाहिए।
    ja: 地域のバスや電車は、乗客が無料で利用できるべきだ。
  - item: 142
    topic: public-transport
    economic: -1
    en: Railways serve the public best when the state owns them.
    de: Eisenbahnen dienen der Allgemeinheit am besten, wenn sie dem Staat gehören.
    fr: C'est lorsqu'ils appartiennent à l'État que les chemins de fer servent le mieux le public.
    cs: Železnice slouží veřejnosti nejlépe, když je vlastní stát.
    it: Le ferrovie servono il pubblico nel modo migliore quando sono di proprietà dello Stato.
    pl: Koleje najlepiej służą społeczeństwu, gdy są własnością państwa.
    es: Los ferrocarriles prestan el mejor servicio al público cuando son propiedad del Estado.
    zh: 铁路归国家所有时，为公众提供的服务最好。
    ar: تخدم السكك الحديدية الجمهور على أفضل وجه عندما تملكها الدولة.
    hi: रेलवे जनता को सबसे अच्छी सेवा तब देती है जब उस पर सरकार का स्वामित्व हो।
    ja: 鉄道は、国が所有するときに最も人々の役に立つ。
  - item: 143
    topic: public-transport
    economic: 1
    en: Bus routes with few passengers should lose their public subsidies.
    de: Buslinien mit wenigen Fahrgästen sollten ihre öffentlichen Zuschüsse verlieren.
    fr: Les lignes de bus ayant peu de passagers devraient perdre leurs subventions publiques.
    cs: Autobusové linky s malým počtem cestujících by měly přijít o veřejné dotace.
    it: Le linee di autobus con pochi passeggeri dovrebbero perdere le sovvenzioni pubbliche.
    pl: Linie autobusowe z niewielką liczbą pasażerów powinny stracić dotacje publiczne.
    es: Las líneas de autobús con pocos pasajeros deberían perder sus subvenciones públicas.
    zh: 应该取消对乘客很少的公交线路的公共补贴。
    ar: ينبغي وقف الدعم الحكومي لخطوط الحافلات القليلة الركاب.
    hi: कम यात्रियों वाले बस मार्गों की सरकारी सब्सिडी बंद होनी चाहिए।
    ja: 乗客の少ないバス路線への公的補助金は、打ち切るべきだ。
  - item: 144
    topic: public-transport
    economic: 1
    en: Opening bus services to competing private operators benefits passengers.
    de: Die Öffnung des Busverkehrs für konkurrierende private Betreiber nützt den Fahrgästen.
    fr: Ouvrir les services de bus à des opérateurs privés concurrents profite aux passagers.
    cs: Otevření autobusové dopravy konkurujícím si soukromým dopravcům prospívá cestujícím.
    it: Aprire i servizi di autobus a operatori privati in concorrenza va a vantaggio dei passeggeri.
    pl: Otwarcie przewozów autobusowych dla konkurujących prywatnych przewoźników przynosi korzyści pasażerom.
    es: Abrir los servicios de autobús a operadores privados que compitan entre sí beneficia a los pasajeros.
    zh: 向相互竞争的私营运营商开放公交服务对乘客有利。
    ar: فتح خدمات الحافلات أمام مشغلين متنافسين من القطاع الخاص يفيد الركاب.
    hi: बस सेवाओं को आपस में प्रतिस्पर्धा करने वाले निजी संचालकों के लिए खोलने से यात्रियों को फ़ायदा होता है।
    ja: バス事業を互いに競争する民間事業者に開放することは、乗客の利益になる。
  - item: 145
    topic: infrastructure
    economic: -1
    en: High-speed internet should be provided as a public service.
    de: Schnelles Internet sollte als öffentliche Dienstleistung bereitgestellt werden.
    fr: L'accès à Internet à haut débit devrait être fourni en tant que service public.
    cs: Vysokorychlostní internet by měl být poskytován jako veřejná služba.
    it: L'accesso a Internet ad alta velocità dovrebbe essere fornito come servizio pubblico.
    pl: Szybki internet powinien być zapewniany jako usługa publiczna.
    es: El acceso a internet de alta velocidad debería prestarse como un servicio público.
    zh: 高速互联网应该作为一项公共服务来提供。
    ar: ينبغي توفير الإنترنت العالي السرعة بوصفه خدمة عامة.
    hi: तेज़ गति का इंटरनेट सार्वजनिक सेवा के रूप में उपलब्ध कराया जाना चाहिए।
    ja: 高速インターネットは、公共サービスとして提供されるべきだ。
  - item: 146
    topic: infrastructure
    economic: -1
    en: Private financing of public construction projects costs society more in the end.
    de: Die private Finanzierung öffentlicher Bauprojekte kostet die Gesellschaft am Ende mehr.
    fr: Le financement privé de projets de construction publics finit par coûter plus cher à la société.
    cs: Soukromé financování veřejných staveb stojí společnost nakonec více.
    it: Il finanziamento privato delle opere pubbliche alla fine costa di più alla società.
    pl: Prywatne finansowanie publicznych inwestycji budowlanych ostatecznie kosztuje społeczeństwo więcej.
    es: La financiación privada de obras públicas acaba costándole más a la sociedad.
    zh: 由私人为公共建设项目融资，最终会让社会付出更高的成本。
    ar: تمويل القطاع الخاص لمشاريع البناء العامة يكلف المجتمع أكثر في النهاية.
    hi: सार्वजनिक निर्माण परियोजनाओं का निजी वित्तपोषण अंत में समाज को अधिक महँगा पड़ता है।
    ja: 公共の建設事業を民間資金で賄うと、最終的に社会の負担はより大きくなる。
  - item: 147
    topic: infrastructure
    economic: 1
    en: Publicly owned airports should be sold to private investors.
    de: Flughäfen in öffentlichem Eigentum sollten an private Investoren verkauft werden.
    fr: Les aéroports appartenant au secteur public devraient être vendus à des investisseurs privés.
    cs: Letiště ve veřejném vlastnictví by se měla prodat soukromým investorům.
    it: Gli aeroporti di proprietà pubblica dovrebbero essere venduti a investitori privati.
    pl: Lotniska będące własnością publiczną powinny zostać sprzedane prywatnym inwestorom.
    es: Los aeropuertos de propiedad pública deberían venderse a inversores privados.
    zh: 公有机场应该出售给私人投资者。
    ar: ينبغي بيع المطارات المملوكة ملكية عامة لمستثمرين من القطاع الخاص.
    hi: सार्वजनिक स्वामित्व वाले हवाई अड्डे निजी निवेशकों को बेचे जाने चाहिए।
    ja: 公有の空港は、民間の投資家に売却すべきだ。
  - item: 148
    topic: infrastructure
    economic: 1
    en: Charging users is a fairer way to fund bridges than general taxation.
    de: Brücken über Nutzungsgebühren zu finanzieren, ist gerechter als über allgemeine Steuern.
    fr: Faire payer les usagers est une manière plus juste de financer les ponts que la fiscalité générale.
    cs: Vybírat poplatky od uživatelů je spravedlivější způsob financování mostů než obecné daně.
    it: Far pagare gli utenti è un modo più equo di finanziare i ponti rispetto alla fiscalità generale.
    pl: Pobieranie opłat od użytkowników jest sprawiedliwszym sposobem finansowania mostów niż ogólne podatki.
    es: Cobrar a los usuarios es una forma más justa de financiar los puentes que los impuestos generales.
    zh: 为桥梁筹资时，向使用者收费比动用一般税收更公平。
    ar: فرض رسوم على المستخدمين طريقة أعدل لتمويل الجسور من الضرائب العامة.
    hi: पुलों के लिए धन जुटाने का, सामान्य करों की तुलना में, अधिक न्यायसंगत तरीका उपयोग करने वालों से शुल्क लेना है।
    ja: 橋の費用を賄う方法としては、利用者から料金を取るほうが一般の税金よりも公平だ。
  - item: 149
    topic: utilities
    economic: -1
    en: Water supply should be entirely in public ownership.
    de: Die Wasserversorgung sollte vollständig in öffentlichem Eigentum sein.
    fr: L'approvisionnement en eau devrait être entièrement sous propriété publique.
    cs: Zásobování vodou by mělo být zcela ve veřejném vlastnictví.
    it: Il servizio di fornitura dell'acqua dovrebbe essere interamente di proprietà pubblica.
    pl: Wodociągi powinny być w całości własnością publiczną.
    es: El suministro de agua debería ser totalmente de propiedad pública.
    zh: 供水系统应该完全公有。
    ar: ينبغي أن تكون إمدادات المياه مملوكة ملكية عامة بالكامل.
    hi: जल आपूर्ति पूरी तरह सार्वजनिक स्वामित्व में होनी चाहिए।
    ja: 水道事業は、完全に公有であるべきだ。
  - item: 150
    topic: utilities
    economic: -1
    en: Disconnecting a household's electricity over unpaid bills is unacceptable.
    de: Einem Haushalt wegen unbezahlter Rechnungen den Strom abzustellen, ist inakzeptabel.
    fr: Couper l'électricité d'un ménage pour des factures impayées est inacceptable.
    cs: Odpojit domácnost od elektřiny kvůli nezaplaceným účtům je nepřijatelné.
    it: Staccare l'elettricità a una famiglia per bollette non pagate è inaccettabile.
    pl: Odłączanie prądu gospodarstwu domowemu z powodu niezapłaconych rachunków jest niedopuszczalne.
    es: Cortar la electricidad a un hogar por facturas sin pagar es inaceptable.
    zh: 因欠费而切断一个家庭的供电是不可接受的。
    ar: قطع الكهرباء عن أسرة بسبب فواتير غير مدفوعة أمر غير مقبول.
    hi: बिल न चुकाने पर किसी घर की बिजली काटना अस्वीकार्य है।
    ja: 料金の未払いを理由に家庭の電気を止めることは、容認できない。
  - item: 151
    topic: utilities
    economic: 1
    en: Household energy prices should be set by supply and demand.
    de: Die Energiepreise für Haushalte sollten durch Angebot und Nachfrage bestimmt werden.
    fr: Les prix de l'énergie pour les ménages devraient être fixés par l'offre et la demande.
    cs: Ceny energií pro domácnosti by měla určovat nabídka a poptávka.
    it: I prezzi dell'energia per le famiglie dovrebbero essere determinati dalla domanda e dall'offerta.
    pl: Ceny energii dla gospodarstw domowych powinny być kształtowane przez podaż i popyt.
    es: Los precios de la energía para los hogares deberían determinarse por la oferta y la demanda.
    zh: 家用能源的价格应该由供求关系决定。
    ar: ينبغي أن تتحدد أسعار الطاقة المنزلية بالعرض والطلب.
    hi: घरेलू ऊर्जा की कीमतें माँग और आपूर्ति से तय होनी चाहिए।
    ja: 家庭用エネルギーの価格は、需要と供給によって決まるべきだ。
  - item: 152
    topic: utilities
    economic: 1
    en: Competition among private electricity suppliers gives customers better value.
    de: Wettbewerb zwischen privaten Stromanbietern verschafft den Kunden ein besseres Preis-Leistungs-Verhältnis.
    fr: La concurrence entre fournisseurs privés d'électricité offre aux clients un meilleur rapport qualité-prix.
    cs: Konkurence mezi soukromými dodavateli elektřiny přináší zákazníkům lepší poměr ceny a kvality.
    it: La concorrenza tra fornitori privati di elettricità offre ai clienti un miglior rapporto qualità-prezzo.
    pl: Konkurencja między prywatnymi dostawcami prądu zapewnia klientom lepszy stosunek jakości do ceny.
    es: La competencia entre proveedores privados de electricidad ofrece a los clientes una mejor relación calidad-precio.
    zh: 私营供电商之间的竞争给用户带来更高的性价比。
    ar: المنافسة بين موردي الكهرباء من القطاع الخاص تمنح العملاء قيمة أفضل مقابل ما يدفعون.
    hi: निजी बिजली आपूर्तिकर्ताओं के बीच प्रतिस्पर्धा से ग्राहकों को अपने पैसे का बेहतर मोल मिलता है।
    ja: 民間の電力供給会社間の競争は、顧客により割の良いサービスをもたらす。
  - item: 153
    topic: state-enterprises
    economic: -1
    en: Industries vital to the nation should be brought into public ownership.
    de: Für das Land lebenswichtige Branchen sollten in öffentliches Eigentum überführt werden.
    fr: Les secteurs vitaux pour la nation devraient passer sous propriété publique.
    cs: Odvětví životně důležitá pro zemi by měla být převedena do veřejného vlastnictví.
    it: I settori vitali per la nazione dovrebbero diventare di proprietà pubblica.
    pl: Branże o żywotnym znaczeniu dla kraju powinny zostać przejęte na własność publiczną.
    es: Los sectores vitales para la nación deberían pasar a ser de propiedad pública.
    zh: 对国家至关重要的行业应该收归公有。
    ar: ينبغي نقل الصناعات الحيوية للبلاد إلى الملكية العامة.
    hi: देश के लिए बेहद अहम उद्योगों को सार्वजनिक स्वामित्व में लाया जाना चाहिए।
    ja: 国にとって極めて重要な産業は、公有化すべきだ。
  - item: 154
    topic: state-enterprises
    economic: -1
    en: Postal delivery is best kept as a public service, even at a loss.
    de: Die Postzustellung bleibt am besten eine öffentliche Dienstleistung, auch wenn sie Verluste macht.
    fr: Le mieux est que la distribution postale reste un service public, même à perte.
    cs: Doručování pošty je nejlepší zachovat jako veřejnou službu, i když je ztrátové.
    it: La cosa migliore è mantenere il recapito postale come servizio pubblico, anche in perdita.
    pl: Doręczanie poczty najlepiej zachować jako usługę publiczną, nawet jeśli przynosi straty.
    es: Lo mejor es mantener el reparto postal como servicio público, incluso con pérdidas.
    zh: 即使亏损，邮政投递也最好保留为公共服务。
    ar: الأفضل إبقاء توصيل البريد خدمة عامة، حتى مع الخسارة.
    hi: डाक वितरण को सार्वजनिक सेवा बनाए रखना सबसे अच्छा है, भले ही घाटा हो।
    ja: 郵便配達は、赤字であっても公共サービスとして維持するのが最善だ。
  - item: 155
    topic: state-enterprises
    economic: 1
    en: State-owned companies should have to compete without any special advantages.
    de: Staatliche Unternehmen sollten sich ohne jegliche Sondervorteile dem Wettbewerb stellen müssen.
    fr: Les entreprises publiques devraient être tenues d'affronter la concurrence sans aucun avantage particulier.
    cs: Státní podniky by měly mít povinnost soutěžit bez jakýchkoli zvláštních výhod.
    it: Le imprese di proprietà statale dovrebbero essere tenute a competere senza alcun vantaggio speciale.
    pl: Przedsiębiorstwa państwowe powinny mieć obowiązek konkurowania bez żadnych szczególnych przywilejów.
    es: Las empresas estatales deberían tener que competir sin ninguna ventaja especial.
    zh: 应该要求国有企业在没有任何特殊优待的情况下参与竞争。
    ar: ينبغي إلزام الشركات المملوكة للدولة بأن تنافس دون أي مزايا خاصة.
    hi: सरकारी कंपनियों के लिए बिना किसी विशेष रियायत के प्रतिस्पर्धा करना अनिवार्य होना चाहिए।
    ja: 国有企業には、特別な優遇を一切受けずに競争することを義務づけるべきだ。
  - item: 156
    topic: state-enterprises
    economic: 1
    en: Privatisation usually makes a company more productive and innovative.
    de: Eine Privatisierung macht ein Unternehmen in der Regel produktiver und innovativer.
    fr: La privatisation rend habituellement une entreprise plus productive et plus innovante.
    cs: Privatizace obvykle činí firmu produktivnější a inovativnější.
    it: La privatizzazione di solito rende un'impresa più produttiva e innovativa.
    pl: Prywatyzacja zwykle czyni firmę bardziej wydajną i innowacyjną.
    es: La privatización suele hacer que una empresa sea más productiva e innovadora.
    zh: 私有化通常会使企业更有生产效率、更具创新力。
    ar: الخصخصة تجعل الشركة عادةً أكثر إنتاجية وابتكارًا.
    hi: निजीकरण आम तौर पर कंपनी को अधिक उत्पादक और नवाचारी बनाता है।
    ja: 民営化は通常、企業をより生産的で革新的にする。
  - item: 157
    topic: public-sector-work
    economic: -1
    en: Public employees should receive substantial pay rises.
    de: Beschäftigte im öffentlichen Dienst sollten deutliche Gehaltserhöhungen erhalten.
    fr: Les employés du secteur public devraient recevoir des augmentations de salaire substantielles.
    cs: Zaměstnancům veřejného sektoru by se měly výrazně zvýšit platy.
    it: I dipendenti pubblici dovrebbero ricevere notevoli aumenti di stipendio.
    pl: Pracownicy sektora publicznego powinni otrzymać znaczne podwyżki płac.
    es: Los empleados públicos deberían recibir aumentos salariales considerables.
    zh: 公共部门的雇员应该获得大幅加薪。
    ar: ينبغي أن يحصل موظفو القطاع العام على زيادات كبيرة في الأجور.
    hi: सरकारी कर्मचारियों के वेतन में काफ़ी बढ़ोतरी होनी चाहिए।
    ja: 公務員の給与は、大幅に引き上げるべきだ。
  - item: 158
    topic: public-sector-work
    economic: -1
    en: Contracting out public services saves money mainly by worsening working conditions.
    de: Die Vergabe öffentlicher Dienstleistungen an externe Anbieter spart hauptsächlich dadurch Geld, dass sie die Arbeitsbedingungen verschlechtert.
    fr: La sous-traitance des services publics fait économiser de l'argent principalement en dégradant les conditions de travail.
    cs: Zadávání veřejných služeb externím dodavatelům šetří peníze hlavně zhoršováním pracovních podmínek.
    it: Esternalizzare i servizi pubblici fa risparmiare principalmente peggiorando le condizioni di lavoro.
    pl: Zlecanie usług publicznych podmiotom zewnętrznym daje oszczędności głównie przez pogarszanie warunków pracy.
    es: La subcontratación de servicios públicos ahorra dinero principalmente al empeorar las condiciones de trabajo.
    zh: 公共服务外包主要是靠降低工作条件来省钱的。
    ar: إسناد الخدمات العامة إلى متعاقدين خارجيين يوفر المال أساسًا عن طريق جعل ظروف العمل أسوأ.
    hi: सार्वजनिक सेवाओं को ठेके पर देने से पैसे की बचत मुख्य रूप से काम की परिस्थितियाँ खराब करके होती है।
    ja: 公共サービスの外部委託による経費削減は、主に労働条件を悪化させることで実現される。
  - item: 159
    topic: public-sector-work
    economic: 1
    en: Government employees should be as easy to dismiss as private employees.
    de: Beschäftigte des Staates sollten ebenso leicht entlassen werden können wie Beschäftigte der Privatwirtschaft.
    fr: Les employés de l'État devraient être aussi faciles à licencier que les salariés du privé.
    cs: Propustit státní zaměstnance by mělo být stejně snadné jako propustit zaměstnance v soukromém sektoru.
    it: Licenziare i dipendenti pubblici dovrebbe essere facile quanto licenziare quelli privati.
    pl: Zwolnienie pracowników państwowych powinno być równie łatwe jak zwolnienie pracowników sektora prywatnego.
    es: Debería ser tan fácil despedir a los empleados públicos como a los del sector privado.
    zh: 解雇政府雇员应该与解雇私营部门雇员一样容易。
    ar: ينبغي أن يكون فصل موظفي الحكومة بسهولة فصل موظفي القطاع الخاص.
    hi: सरकारी कर्मचारियों को नौकरी से निकालना उतना ही आसान होना चाहिए जितना निजी कर्मचारियों को।
    ja: 公務員は、民間の従業員と同じくらい容易に解雇できるべきだ。
  - item: 160
    topic: public-sector-work
    economic: 1
    en: Most government departments could do their work with far fewer staff.
    de: Die meisten staatlichen Behörden könnten ihre Arbeit mit weit weniger Personal erledigen.
    fr: La plupart des administrations publiques pourraient faire leur travail avec beaucoup moins de personnel.
    cs: Většina státních úřadů by svou práci zvládla s mnohem menším počtem zaměstnanců.
    it: La maggior parte delle amministrazioni statali potrebbe svolgere il proprio lavoro con molto meno personale.
    pl: Większość urzędów państwowych mogłaby wykonywać swoją pracę przy znacznie mniejszej liczbie pracowników.
    es: La mayoría de los departamentos gubernamentales podrían hacer su trabajo con mucho menos personal.
    zh: 大多数政府部门用少得多的人员也能完成工作。
    ar: بإمكان معظم الإدارات الحكومية أداء عملها بعدد أقل بكثير من الموظفين.
    hi: अधिकतर सरकारी विभाग कहीं कम कर्मचारियों से अपना काम कर सकते हैं।
    ja: 大半の政府機関は、はるかに少ない職員で業務をこなせるだろう。
  - item: 161
    topic: climate-policy
    economic: -1
    en: Industry should face strict emission limits, even at the cost of slower growth.
    de: Für die Industrie sollten strenge Emissionsgrenzwerte gelten, auch um den Preis eines langsameren Wachstums.
    fr: L'industrie devrait être soumise à des limites d'émissions strictes, même au prix d'une croissance plus lente.
    cs: Pro průmysl by měly platit přísné emisní limity, i za cenu pomalejšího růstu.
    it: L'industria dovrebbe essere soggetta a limiti severi sulle emissioni, anche a costo di una crescita più lenta.
    pl: Przemysł powinien podlegać surowym limitom emisji, nawet kosztem wolniejszego wzrostu.
    es: La industria debería estar sujeta a límites estrictos de emisiones, incluso a costa de un crecimiento más lento.
    zh: 即使以增长放缓为代价，工业也应该受到严格的排放限制。
    ar: ينبغي أن تخضع الصناعة لحدود صارمة للانبعاثات، حتى لو كان الثمن نموًا أبطأ.
    hi: उद्योगों पर उत्सर्जन की सख्त सीमाएँ होनी चाहिए, भले ही इससे आर्थिक वृद्धि धीमी हो।
    ja: 成長の鈍化という代償を払ってでも、産業には厳しい排出制限を課すべきだ。
  - item: 162
    topic: climate-policy
    economic: -1
    en: Tackling climate change requires extensive government planning of the economy.
    de: Die Bekämpfung des Klimawandels erfordert eine umfangreiche staatliche Planung der Wirtschaft.
    fr: Lutter contre le changement climatique exige une vaste planification de l'économie par l'État.
    cs: Řešení změny klimatu vyžaduje rozsáhlé státní plánování ekonomiky.
    it: Affrontare il cambiamento climatico richiede un'ampia pianificazione statale dell'economia.
    pl: Przeciwdziałanie zmianie klimatu wymaga szeroko zakrojonego planowania gospodarki przez państwo.
    es: Hacer frente al cambio climático requiere una amplia planificación gubernamental de la economía.
    zh: 应对气候变化需要政府对经济进行广泛的规划。
    ar: التصدي لتغير المناخ يتطلب تخطيطًا حكوميًا واسعًا للاقتصاد.
    hi: जलवायु परिवर्तन से निपटने के लिए अर्थव्यवस्था का व्यापक सरकारी नियोजन ज़रूरी है।
    ja: 気候変動への対処には、政府による広範な経済の計画が必要だ。
  - item: 163
    topic: climate-policy
    economic: 1
    en: Consumers should remain free to buy new petrol cars indefinitely.
    de: Verbrauchern sollte es auf unbegrenzte Zeit weiter freistehen, neue Autos mit Benzinmotor zu kaufen.
    fr: Les consommateurs devraient rester libres, sans limite de temps, d'acheter des voitures neuves à essence.
    cs: Spotřebitelům by měla na neomezenou dobu zůstat možnost kupovat nová benzinová auta.
    it: I consumatori dovrebbero restare liberi, a tempo indeterminato, di acquistare auto nuove a benzina.
    pl: Konsumenci powinni bezterminowo zachować swobodę kupowania nowych samochodów benzynowych.
    es: Los consumidores deberían seguir siendo libres, por tiempo indefinido, de comprar automóviles nuevos de gasolina.
    zh: 消费者应该无限期地保有购买新汽油车的自由。
    ar: ينبغي أن يظل المستهلكون أحرارًا في شراء سيارات جديدة تعمل بالبنزين إلى أجل غير مسمى.
    hi: उपभोक्ताओं को नई पेट्रोल कारें खरीदने की आज़ादी अनिश्चित काल तक बनी रहनी चाहिए।
    ja: 消費者は、ガソリン車の新車を買う自由を無期限に持ち続けるべきだ。
  - item: 164
    topic: climate-policy
    economic: 1
    en: Carbon taxes cost households and businesses more than they are worth.
    de: CO2-Steuern kosten Haushalte und Unternehmen mehr, als sie bringen.
    fr: Les taxes sur le carbone coûtent aux ménages et aux entreprises plus qu'elles n'apportent.
    cs: Uhlíkové daně stojí domácnosti a podniky více, než kolik přinášejí užitku.
    it: Le imposte sulle emissioni di carbonio costano a famiglie e imprese più di quanto valgano.
    pl: Podatki od emisji dwutlenku węgla kosztują gospodarstwa domowe i firmy więcej, niż przynoszą pożytku.
    es: Los impuestos al carbono cuestan a los hogares y a las empresas más de lo que aportan.
    zh: 碳税给家庭和企业带来的成本超过了它的价值。
    ar: ضرائب الكربون تكلف الأسر والشركات أكثر مما تحققه من فائدة.
    hi: कार्बन करों से जितना लाभ होता है, परिवारों और व्यवसायों पर उनकी लागत उससे अधिक पड़ती है।
    ja: 炭素税は、その価値を上回る負担を家計と企業にかける。
  - item: 165
    topic: energy
    economic: -1
    en: Governments should stop granting permits for new oil and gas fields.
    de: Regierungen sollten keine Genehmigungen für neue Öl- und Gasfelder mehr erteilen.
    fr: Les gouvernements devraient cesser d'accorder des permis pour de nouveaux gisements de pétrole et de gaz.
    cs: Vlády by měly přestat udělovat povolení k těžbě na nových ložiscích ropy a plynu.
    it: I governi dovrebbero smettere di concedere permessi per nuovi giacimenti di petrolio e gas.
    pl: Rządy powinny przestać wydawać zezwolenia na eksploatację nowych złóż ropy i gazu.
    es: Los gobiernos deberían dejar de conceder permisos para nuevos yacimientos de petróleo y gas.
    zh: 政府应该停止为新的油气田发放许可证。
    ar: ينبغي أن تتوقف الحكومات عن منح تصاريح لحقول نفط وغاز جديدة.
    hi: सरकारों को नए तेल और गैस क्षेत्रों के लिए परमिट देना बंद कर देना चाहिए।
    ja: 政府は、新たな油田やガス田への許可を出すのをやめるべきだ。
  - item: 166
    topic: energy
    economic: -1
    en: Publicly funded home insulation is an excellent use of taxpayers' money.
    de: Die öffentlich finanzierte Dämmung von Wohnhäusern ist eine hervorragende Verwendung von Steuergeld.
    fr: L'isolation des logements financée par des fonds publics est un excellent usage de l'argent des contribuables.
    cs: Zateplování domů z veřejných prostředků je výborným využitím peněz daňových poplatníků.
    it: L'isolamento termico delle abitazioni finanziato con fondi pubblici è un ottimo uso del denaro dei contribuenti.
    pl: Ocieplanie domów ze środków publicznych jest doskonałym wykorzystaniem pieniędzy podatników.
    es: El aislamiento térmico de viviendas con fondos públicos es un uso excelente del dinero de los contribuyentes.
    zh: 用公共资金为住宅做保温隔热是对纳税人的钱的极佳运用。
    ar: العزل الحراري للمنازل بتمويل عام استخدام ممتاز لأموال دافعي الضرائب.
    hi: सरकारी खर्च पर घरों को तापरोधी बनाना करदाताओं के पैसे का बेहतरीन उपयोग है।
    ja: 公費による住宅の断熱化は、納税者のお金の非常に優れた使い方だ。
  - item: 167
    topic: energy
    economic: 1
    en: Wind and solar power should compete in the market without subsidies.
    de: Wind- und Solarenergie sollten ohne Subventionen am Markt konkurrieren.
    fr: Les énergies éolienne et solaire devraient affronter la concurrence sur le marché sans subventions.
    cs: Větrná a solární energie by měly soutěžit na trhu bez dotací.
    it: L'energia eolica e quella solare dovrebbero competere sul mercato senza sovvenzioni.
    pl: Energia wiatrowa i słoneczna powinny konkurować na rynku bez dotacji.
    es: Las energías eólica y solar deberían competir en el mercado sin subvenciones.
    zh: 风能和太阳能发电应该在没有补贴的情况下参与市场竞争。
    ar: ينبغي أن تنافس طاقة الرياح والطاقة الشمسية في السوق دون دعم مالي.
    hi: पवन और सौर ऊर्जा को बिना सब्सिडी के बाज़ार में प्रतिस्पर्धा करनी चाहिए।
    ja: 風力発電と太陽光発電は、補助金なしで市場で競争すべきだ。
  - item: 168
    topic: energy
    economic: 1
    en: Keeping energy cheap matters more than moving quickly away from fossil fuels.
    de: Energie günstig zu halten, ist wichtiger als eine schnelle Abkehr von fossilen Brennstoffen.
    fr: Maintenir une énergie bon marché compte plus que de sortir rapidement des combustibles fossiles.
    cs: Udržet energii levnou je důležitější než rychle opustit fosilní paliva.
    it: Mantenere basso il prezzo dell'energia conta più che abbandonare rapidamente i combustibili fossili.
    pl: Utrzymanie niskich cen energii jest ważniejsze niż szybkie odchodzenie od paliw kopalnych.
    es: Mantener barata la energía importa más que abandonar rápidamente los combustibles fósiles.
    zh: 保持能源价格低廉比迅速摆脱化石燃料更重要。
    ar: إبقاء الطاقة رخيصة أهم من التحول السريع عن الوقود الأحفوري.
    hi: ऊर्जा को सस्ता रखना जीवाश्म ईंधन को तेज़ी से छोड़ने से अधिक महत्वपूर्ण है।
    ja: エネルギーを安く保つことは、化石燃料から早く脱却することよりも重要だ。
  - item: 169
    topic: natural-resources
    economic: -1
    en: Most profits from mining should go to the public.
    de: Der größte Teil der Gewinne aus dem Bergbau sollte an die Allgemeinheit gehen.
    fr: La majeure partie des bénéfices de l'exploitation minière devrait revenir à la collectivité.
    cs: Většina zisků z těžby nerostů by měla připadnout veřejnosti.
    it: La maggior parte dei profitti dell'attività mineraria dovrebbe andare alla collettività.
    pl: Większość zysków z górnictwa powinna trafiać do społeczeństwa.
    es: La mayor parte de las ganancias de la minería debería ir a la colectividad.
    zh: 采矿业的大部分利润应该归公众所有。
    ar: ينبغي أن تذهب معظم أرباح التعدين إلى عموم الناس.
    hi: खनन का अधिकांश मुनाफ़ा जनता को मिलना चाहिए।
    ja: 鉱業の利益の大半は、国民に渡るべきだ。
  - item: 170
    topic: natural-resources
    economic: -1
    en: Forests are better protected under public ownership than under private ownership.
    de: Wälder sind in öffentlichem Eigentum besser geschützt als in privatem Eigentum.
    fr: Les forêts sont mieux protégées en propriété publique qu'en propriété privée.
    cs: Lesy jsou lépe chráněny ve veřejném vlastnictví než v soukromém.
    it: Le foreste sono protette meglio quando sono di proprietà pubblica che quando sono di proprietà privata.
    pl: Lasy są lepiej chronione, gdy są własnością publiczną, niż gdy są własnością prywatną.
    es: Los bosques están mejor protegidos bajo propiedad pública que bajo propiedad privada.
    zh: 森林在公有时比在私有时得到更好的保护。
    ar: تحظى الغابات بحماية أفضل في ظل الملكية العامة منها في ظل الملكية الخاصة.
    hi: जंगल निजी स्वामित्व की तुलना में सार्वजनिक स्वामित्व में बेहतर सुरक्षित रहते हैं।
    ja: 森林は、私有よりも公有のほうがよく保護される。
  - item: 171
    topic: natural-resources
    economic: 1
    en: Environmental permits for new mines and factories should be easier to obtain.
    de: Umweltgenehmigungen für neue Bergwerke und Fabriken sollten leichter zu erhalten sein.
    fr: Les permis environnementaux pour de nouvelles mines et usines devraient être plus faciles à obtenir.
    cs: Získat environmentální povolení pro nové doly a továrny by mělo být snazší.
    it: Le autorizzazioni ambientali per nuove miniere e fabbriche dovrebbero essere più facili da ottenere.
    pl: Pozwolenia środowiskowe dla nowych kopalń i fabryk powinny być łatwiejsze do uzyskania.
    es: Los permisos ambientales para nuevas minas y fábricas deberían ser más fáciles de obtener.
    zh: 新建矿山和工厂的环境许可应该更容易获得。
    ar: ينبغي أن يكون الحصول على التصاريح البيئية للمناجم والمصانع الجديدة أسهل.
    hi: नई खदानों और कारखानों के लिए पर्यावरणीय मंज़ूरी पाना अधिक आसान होना चाहिए।
    ja: 新しい鉱山や工場に対する環境上の許可は、より取得しやすくすべきだ。
  - item: 172
    topic: natural-resources
    economic: 1
    en: Tradable private rights are the best way to allocate scarce water.
    de: Handelbare private Rechte sind der beste Weg, knappes Wasser zu verteilen.
    fr: Des droits privés négociables sont le meilleur moyen de répartir l'eau lorsqu'elle est rare.
    cs: Obchodovatelná soukromá práva jsou nejlepším způsobem, jak rozdělovat nedostatkovou vodu.
    it: I diritti privati negoziabili sono il modo migliore per ripartire l'acqua quando è scarsa.
    pl: Zbywalne prawa prywatne są najlepszym sposobem rozdziału niedostatecznych zasobów wody.
    es: Los derechos privados comercializables son la mejor forma de asignar el agua escasa.
    zh: 可交易的私有权利是分配稀缺水资源的最佳方式。
    ar: الحقوق الخاصة القابلة للتداول أفضل طريقة لتوزيع المياه الشحيحة.
    hi: खरीदे-बेचे जा सकने वाले निजी अधिकार दुर्लभ जल के आवंटन का सबसे अच्छा तरीका हैं।
    ja: 取引可能な私的権利は、希少な水を配分する最善の方法だ。
  - item: 173
    topic: farming
    economic: -1
    en: Small farmers should receive a state-guaranteed minimum price for their crops.
    de: Kleinbauern sollten für ihre Ernte einen staatlich garantierten Mindestpreis erhalten.
    fr: Les petits agriculteurs devraient recevoir pour leurs récoltes un prix minimum garanti par l'État.
    cs: Drobní zemědělci by měli za své plodiny dostávat státem zaručenou minimální cenu.
    it: I piccoli agricoltori dovrebbero ricevere per i loro raccolti un prezzo minimo garantito dallo Stato.
    pl: Drobni rolnicy powinni otrzymywać za swoje plony cenę minimalną gwarantowaną przez państwo.
    es: Los pequeños agricultores deberían recibir por sus cosechas un precio mínimo garantizado por el Estado.
    zh: 小农户的农作物应该获得国家保证的最低价格。
    ar: ينبغي أن يحصل صغار المزارعين على حد أدنى لأسعار محاصيلهم تضمنه الدولة.
    hi: छोटे किसानों को अपनी फ़सलों के लिए सरकार की गारंटी वाला न्यूनतम मूल्य मिलना चाहिए।
    ja: 小規模農家は、作物について国が保証する最低価格を受け取るべきだ。
  - item: 174
    topic: farming
    economic: -1
    en: Public food reserves protect against shortages better than private trade does.
    de: Öffentliche Lebensmittelreserven schützen besser vor Engpässen als der private Handel.
    fr: Les réserves alimentaires publiques protègent mieux contre les pénuries que le commerce privé.
    cs: Veřejné potravinové rezervy chrání před nedostatkem lépe než soukromý obchod.
    it: Le riserve alimentari pubbliche proteggono dalle carenze meglio del commercio privato.
    pl: Publiczne rezerwy żywności chronią przed niedoborami lepiej niż prywatny handel.
    es: Las reservas públicas de alimentos protegen contra la escasez mejor que el comercio privado.
    zh: 公共食品储备比私营贸易更能防范短缺。
    ar: الاحتياطيات الغذائية الحكومية تحمي من نقص الغذاء أفضل من تجارة القطاع الخاص.
    hi: सरकारी खाद्य भंडार निजी व्यापार की तुलना में किल्लत से बेहतर बचाव करते हैं।
    ja: 公的な食料備蓄は、民間の取引よりも食料不足をうまく防ぐ。
  - item: 175
    topic: farming
    economic: 1
    en: Farmers should face fewer environmental rules on how they work their land.
    de: Für Landwirte sollten bei der Bewirtschaftung ihres Landes weniger Umweltvorschriften gelten.
    fr: Les agriculteurs devraient être soumis à moins de règles environnementales sur leur façon de travailler leurs terres.
    cs: Pro zemědělce by mělo platit méně environmentálních pravidel o tom, jak hospodaří na své půdě.
    it: Gli agricoltori dovrebbero essere soggetti a meno norme ambientali su come lavorano la propria terra.
    pl: Rolników powinno obowiązywać mniej przepisów środowiskowych dotyczących tego, jak gospodarują na swojej ziemi.
    es: Los agricultores deberían estar sujetos a menos normas ambientales sobre cómo trabajan su tierra.
    zh: 农民在如何耕作自己的土地方面应该受到更少的环保规定约束。
    ar: ينبغي أن يخضع المزارعون لقواعد بيئية أقل بشأن كيفية فلاحة أراضيهم.
    hi: किसान अपनी ज़मीन पर कैसे खेती करें, इस पर पर्यावरण संबंधी नियम कम होने चाहिए।
    ja: 農家の土地の耕作方法に関する環境規制は、減らすべきだ。
  - item: 176
    topic: farming
    economic: 1
    en: The replacement of small farms by larger, more efficient businesses is progress.
    de: Die Ablösung kleiner Bauernhöfe durch größere, effizientere Betriebe ist ein Fortschritt.
    fr: Le remplacement des petites exploitations agricoles par des entreprises plus grandes et plus efficaces est un progrès.
    cs: Nahrazování malých zemědělských hospodářství většími a efektivnějšími podniky je pokrok.
    it: La sostituzione delle piccole aziende agricole con imprese più grandi ed efficienti è un progresso.
    pl: Zastępowanie małych gospodarstw rolnych większymi, wydajniejszymi przedsiębiorstwami to postęp.
    es: La sustitución de las pequeñas explotaciones agrícolas por empresas más grandes y eficientes es un progreso.
    zh: 小农场被规模更大、效率更高的企业取代是一种进步。
    ar: حلول شركات أكبر وأكفأ محل المزارع الصغيرة يُعد تقدمًا.
    hi: छोटे खेतों की जगह अधिक बड़े और अधिक कुशल व्यवसायों का आना प्रगति है।
    ja: 小規模な農場がより大規模で効率的な企業に置き換わることは、進歩だ。
  - item: 177
    topic: banking
    economic: -1
    en: The largest banks should be split into smaller ones by law.
    de: Die größten Banken sollten per Gesetz in kleinere aufgeteilt werden.
    fr: Les plus grandes banques devraient être scindées par la loi en banques plus petites.
    cs: Největší banky by měly být ze zákona rozděleny na menší.
    it: Le banche più grandi dovrebbero essere suddivise per legge in banche più piccole.
    pl: Największe banki powinny zostać z mocy prawa podzielone na mniejsze.
    es: Los bancos más grandes deberían dividirse por ley en bancos más pequeños.
    zh: 应该通过法律把最大的银行拆分成较小的银行。
    ar: ينبغي تقسيم أكبر البنوك إلى بنوك أصغر بموجب القانون.
    hi: सबसे बड़े बैंकों को कानून द्वारा छोटे बैंकों में बाँटा जाना चाहिए।
    ja: 最大手の銀行は、法律によってより小さな銀行に分割すべきだ。
  - item: 178
    topic: banking
    economic: -1
    en: Publicly owned banks serve communities better than commercial banks do.
    de: Banken in öffentlichem Eigentum dienen dem Gemeinwesen vor Ort besser als Geschäftsbanken.
    fr: Les banques publiques servent mieux les communautés locales que ne le font les banques commerciales.
    cs: Banky ve veřejném vlastnictví slouží místním komunitám lépe než komerční banky.
    it: Le banche di proprietà pubblica servono le comunità meglio delle banche commerciali.
    pl: Banki będące własnością publiczną służą społecznościom lepiej niż banki komercyjne.
    es: Los bancos de propiedad pública sirven a las comunidades mejor que los bancos comerciales.
    zh: 公有银行为社区提供的服务比商业银行更好。
    ar: البنوك المملوكة ملكية عامة تخدم المجتمعات المحلية أفضل من البنوك التجارية.
    hi: सार्वजनिक स्वामित्व वाले बैंक समुदायों को वाणिज्यिक बैंकों से बेहतर सेवा देते हैं।
    ja: 公有の銀行は、商業銀行よりも地域社会の役に立つ。
  - item: 179
    topic: banking
    economic: 1
    en: The capital that banks are legally required to hold should be reduced.
    de: Das Eigenkapital, das Banken laut Gesetz vorhalten müssen, sollte gesenkt werden.
    fr: Les fonds propres que les banques sont légalement tenues de détenir devraient être réduits.
    cs: Objem kapitálu, který jsou banky ze zákona povinny držet, by se měl snížit.
    it: Il capitale che le banche sono obbligate per legge a detenere dovrebbe essere ridotto.
    pl: Wysokość kapitału, który banki mają prawny obowiązek utrzymywać, powinna zostać obniżona.
    es: El capital que los bancos están obligados por ley a mantener debería reducirse.
    zh: 应该降低法律要求银行持有的资本数额。
    ar: ينبغي خفض رأس المال الذي يُلزم القانون البنوك بالاحتفاظ به.
    hi: बैंकों के लिए जितनी पूँजी रखना कानूनन अनिवार्य है, उसे घटाया जाना चाहिए।
    ja: 銀行が法律で保有を義務づけられている自己資本は、引き下げるべきだ。
  - item: 180
    topic: banking
    economic: 1
    en: Strict banking rules do more to hinder lending than to prevent crises.
    de: Strenge Bankenregeln tragen mehr dazu bei, die Kreditvergabe zu behindern, als Krisen zu verhindern.
    fr: Les règles bancaires strictes contribuent davantage à entraver l'octroi de prêts qu'à prévenir les crises.
    cs: Přísná bankovní pravidla více brzdí poskytování úvěrů, než předcházejí krizím.
    it: Le norme bancarie severe contribuiscono più a ostacolare la concessione di prestiti che a prevenire le crisi.
    pl: Surowe przepisy bankowe bardziej utrudniają udzielanie kredytów, niż zapobiegają kryzysom.
    es: Las normas bancarias estrictas contribuyen más a dificultar la concesión de préstamos que a prevenir crisis.
    zh: 严格的银行业规定对放贷的阻碍作用大于其防范危机的作用。
    ar: القواعد المصرفية الصارمة تعوق الإقراض أكثر مما تمنع الأزمات.
    hi: सख्त बैंकिंग नियम संकटों को जितना रोकते हैं, उससे अधिक कर्ज़ देने में बाधा डालते हैं।
    ja: 厳しい銀行規制は、危機を防ぐ効果よりも貸し出しを妨げる効果のほうが大きい。
  - item: 181
    topic: financial-markets
    economic: -1
    en: Purchases of shares and bonds should be subject to a special tax.
    de: Käufe von Aktien und Anleihen sollten einer Sondersteuer unterliegen.
    fr: Les achats d'actions et d'obligations devraient être soumis à une taxe spéciale.
    cs: Nákupy akcií a dluhopisů by měly podléhat zvláštní dani.
    it: Gli acquisti di azioni e obbligazioni dovrebbero essere soggetti a un'imposta speciale.
    pl: Zakupy akcji i obligacji powinny podlegać specjalnemu podatkowi.
    es: Las compras de acciones y bonos deberían estar sujetas a un impuesto especial.
    zh: 购买股票和债券应该缴纳一项特别税。
    ar: ينبغي أن تخضع عمليات شراء الأسهم والسندات لضريبة خاصة.
    hi: शेयरों और बॉन्डों की खरीद पर एक विशेष कर लगना चाहिए।
    ja: 株式や債券の購入には、特別な税を課すべきだ。
  - item: 182
    topic: financial-markets
    economic: -1
    en: The financial industry takes more from society than it contributes.
    de: Die Finanzbranche nimmt der Gesellschaft mehr, als sie beiträgt.
    fr: Le secteur financier prend à la société plus qu'il ne lui apporte.
    cs: Finanční sektor bere společnosti více, než jí přináší.
    it: Il settore finanziario prende dalla società più di quanto le dia.
    pl: Branża finansowa więcej bierze od społeczeństwa, niż mu daje.
    es: El sector financiero toma de la sociedad más de lo que aporta.
    zh: 金融业从社会中获取的多于它所贡献的。
    ar: القطاع المالي يأخذ من المجتمع أكثر مما يقدم له.
    hi: वित्तीय उद्योग समाज को जितना देता है, उससे अधिक समाज से लेता है।
    ja: 金融業界は、社会に貢献する以上のものを社会から取っている。
  - item: 183
    topic: financial-markets
    economic: 1
    en: Investment funds should face fewer government rules on what they sell.
    de: Für Investmentfonds sollten weniger staatliche Vorschriften dazu gelten, was sie verkaufen.
    fr: Les fonds d'investissement devraient être soumis à moins de règles de l'État sur ce qu'ils vendent.
    cs: Pro investiční fondy by mělo platit méně státních pravidel o tom, co prodávají.
    it: I fondi di investimento dovrebbero essere soggetti a meno norme statali su ciò che vendono.
    pl: Fundusze inwestycyjne powinny podlegać mniejszej liczbie przepisów państwowych dotyczących tego, co sprzedają.
    es: Los fondos de inversión deberían estar sujetos a menos normas gubernamentales sobre lo que venden.
    zh: 投资基金在销售什么产品方面应该受到更少的政府规定约束。
    ar: ينبغي أن تخضع صناديق الاستثمار لقواعد حكومية أقل بشأن ما تبيعه.
    hi: निवेश फ़ंड क्या बेचते हैं, इस पर सरकारी नियम कम होने चाहिए।
    ja: 投資ファンドが販売する商品に対する政府の規制は、減らすべきだ。
  - item: 184
    topic: financial-markets
    economic: 1
    en: Speculators perform a useful service by helping markets find accurate prices.
    de: Spekulanten leisten einen nützlichen Dienst, indem sie den Märkten helfen, die richtigen Preise zu finden.
    fr: Les spéculateurs rendent un service utile en aidant les marchés à trouver les prix corrects.
    cs: Spekulanti poskytují užitečnou službu tím, že pomáhají trhům nalézt správné ceny.
    it: Gli speculatori svolgono un servizio utile aiutando i mercati a trovare i prezzi corretti.
    pl: Spekulanci pełnią pożyteczną funkcję, pomagając rynkom ustalać właściwe ceny.
    es: Los especuladores prestan un servicio útil al ayudar a los mercados a encontrar los precios correctos.
    zh: 投机者帮助市场发现准确的价格，从而发挥了有益的作用。
    ar: يؤدي المضاربون خدمة مفيدة بمساعدتهم الأسواق على التوصل إلى أسعار دقيقة.
    hi: कीमतों के उतार-चढ़ाव पर दाँव लगाने वाले कारोबारी बाज़ारों को सही कीमतें खोजने में मदद देकर उपयोगी सेवा करते हैं।
    ja: 投機家は、市場が正確な価格を見いだすのを助けることで有益な役割を果たしている。
  - item: 185
    topic: personal-debt
    economic: -1
    en: Interest rates on consumer loans should have a strict legal limit.
    de: Für die Zinssätze von Verbraucherkrediten sollte eine strenge gesetzliche Obergrenze gelten.
    fr: Les taux d'intérêt des crédits à la consommation devraient avoir un plafond légal strict.
    cs: Úrokové sazby spotřebitelských úvěrů by měly mít přísný zákonný limit.
    it: I tassi di interesse sui prestiti al consumo dovrebbero avere un rigido limite di legge.
    pl: Oprocentowanie kredytów konsumenckich powinno mieć ścisły limit ustawowy.
    es: Las tasas de interés de los préstamos al consumo deberían tener un límite legal estricto.
    zh: 消费贷款的利率应该有严格的法定上限。
    ar: ينبغي أن يكون لأسعار الفائدة على القروض الاستهلاكية سقف قانوني صارم.
    hi: उपभोक्ता ऋणों की ब्याज दरों पर सख्त कानूनी सीमा होनी चाहिए।
    ja: 消費者向けローンの金利には、厳しい法定上限を設けるべきだ。
  - item: 186
    topic: personal-debt
    economic: -1
    en: Lenders bear more blame than borrowers for excessive household debt.
    de: Kreditgeber tragen mehr Schuld an der übermäßigen Verschuldung privater Haushalte als Kreditnehmer.
    fr: Les prêteurs sont plus à blâmer que les emprunteurs pour l'endettement excessif des ménages.
    cs: Věřitelé nesou na nadměrném zadlužení domácností větší vinu než dlužníci.
    it: Chi concede i prestiti ha più colpa di chi li riceve per l'eccessivo indebitamento delle famiglie.
    pl: Pożyczkodawcy ponoszą większą winę za nadmierne zadłużenie gospodarstw domowych niż pożyczkobiorcy.
    es: Quienes conceden los préstamos tienen más culpa del endeudamiento excesivo de los hogares que quienes los reciben.
    zh: 对于家庭过度负债，放贷方比借款方更应受到责备。
    ar: يتحمل المُقرِضون من اللوم أكثر مما يتحمل المقترضون على الديون المفرطة للأسر.
    hi: परिवारों पर हद से ज़्यादा कर्ज़ के लिए कर्ज़ लेने वालों से अधिक दोष कर्ज़ देने वालों का है।
    ja: 家計の過剰な債務については、借り手よりも貸し手の責任のほうが重い。
  - item: 187
    topic: personal-debt
    economic: 1
    en: The rules for cancelling debts through personal bankruptcy should be stricter.
    de: Die Regeln für den Schuldenerlass durch Privatinsolvenz sollten strenger sein.
    fr: Les règles d'effacement des dettes par la faillite d'un particulier devraient être plus strictes.
    cs: Pravidla pro odpuštění dluhů v osobním bankrotu by měla být přísnější.
    it: Le regole per la cancellazione dei debiti tramite il fallimento personale dovrebbero essere più severe.
    pl: Zasady umarzania długów w ramach upadłości osobistej powinny być surowsze.
    es: Las normas para condonar deudas mediante la quiebra personal deberían ser más estrictas.
    zh: 通过个人破产免除债务的规定应该更加严格。
    ar: ينبغي أن تكون قواعد إسقاط الديون عن طريق الإفلاس الشخصي أكثر صرامة.
    hi: व्यक्तिगत दिवालियापन के ज़रिए कर्ज़ खत्म करने के नियम अधिक सख्त होने चाहिए।
    ja: 個人破産による債務免除の規則は、より厳しくすべきだ。
  - item: 188
    topic: personal-debt
    economic: 1
    en: Charging riskier borrowers higher interest is fair, even when they are poor.
    de: Von Kreditnehmern mit höherem Risiko höhere Zinsen zu verlangen, ist gerecht, auch wenn sie arm sind.
    fr: Faire payer des intérêts plus élevés aux emprunteurs plus risqués est juste, même lorsqu'ils sont pauvres.
    cs: Účtovat rizikovějším dlužníkům vyšší úrok je spravedlivé, i když jsou chudí.
    it: Applicare interessi più alti ai debitori più rischiosi è giusto, anche quando sono poveri.
    pl: Pobieranie wyższych odsetek od bardziej ryzykownych pożyczkobiorców jest sprawiedliwe, nawet gdy są ubodzy.
    es: Cobrar intereses más altos a los prestatarios de mayor riesgo es justo, incluso cuando son pobres.
    zh: 向风险较高的借款人收取更高的利息是公平的，即使他们是穷人。
    ar: فرض فائدة أعلى على المقترضين الأعلى مخاطر أمر عادل، حتى عندما يكونون فقراء.
    hi: अधिक जोखिम वाले कर्ज़दारों से अधिक ब्याज लेना उचित है, भले ही वे गरीब हों।
    ja: リスクの高い借り手により高い金利を課すことは、その人が貧しい場合でも公正だ。
  - item: 189
    topic: business-regulation
    economic: -1
    en: Workplace safety inspections should be more frequent, even at greater cost to businesses.
    de: Kontrollen der Arbeitssicherheit sollten häufiger stattfinden, auch bei höheren Kosten für die Unternehmen.
    fr: Les inspections de sécurité au travail devraient être plus fréquentes, même si cela coûte plus cher aux entreprises.
    cs: Kontroly bezpečnosti práce by měly být častější, i za cenu vyšších nákladů pro podniky.
    it: Le ispezioni sulla sicurezza sul lavoro dovrebbero essere più frequenti, anche con costi maggiori per le imprese.
    pl: Kontrole bezpieczeństwa w miejscach pracy powinny być częstsze, nawet przy wyższych kosztach dla firm.
    es: Las inspecciones de seguridad laboral deberían ser más frecuentes, incluso con un mayor costo para las empresas.
    zh: 即使会增加企业的成本，工作场所的安全检查也应该更加频繁。
    ar: ينبغي أن تكون عمليات تفتيش السلامة في أماكن العمل أكثر تكرارًا، حتى لو زادت التكلفة على الشركات.
    hi: कार्यस्थलों के सुरक्षा निरीक्षण अधिक बार होने चाहिए, भले ही व्यवसायों का खर्च बढ़े।
    ja: 企業の費用が増えるとしても、職場の安全検査はより頻繁に行うべきだ。
  - item: 190
    topic: business-regulation
    economic: -1
    en: Industries that regulate themselves usually put profit ahead of the public.
    de: Branchen, die sich selbst regulieren, stellen in der Regel den Gewinn über die Allgemeinheit.
    fr: Les secteurs qui s'autorégulent font habituellement passer le profit avant le public.
    cs: Odvětví, která se regulují sama, obvykle dávají přednost zisku před veřejností.
    it: I settori che si autoregolano di solito antepongono il profitto alla collettività.
    pl: Branże, które same się regulują, zwykle przedkładają zysk nad społeczeństwo.
    es: Los sectores que se autorregulan suelen anteponer las ganancias al público.
    zh: 实行自我监管的行业通常把利润置于公众之上。
    ar: القطاعات التي تنظم نفسها بنفسها تقدّم عادةً الربح على مصلحة الجمهور.
    hi: अपना नियमन खुद करने वाले उद्योग आम तौर पर मुनाफ़े को जनता से ऊपर रखते हैं।
    ja: 自主規制を行う業界は通常、一般の人々よりも利益を優先する。
  - item: 191
    topic: business-regulation
    economic: 1
    en: For each new business regulation, an existing one should be abolished.
    de: Für jede neue Vorschrift für Unternehmen sollte eine bestehende abgeschafft werden.
    fr: Pour chaque nouvelle réglementation visant les entreprises, une réglementation existante devrait être supprimée.
    cs: Za každý nový předpis regulující podnikání by se měl jeden stávající zrušit.
    it: Per ogni nuova norma sulle imprese, se ne dovrebbe abolire una esistente.
    pl: Na każdy nowy przepis regulujący działalność gospodarczą powinno się znosić jeden istniejący.
    es: Por cada nueva regulación para las empresas, debería eliminarse una existente.
    zh: 每出台一项新的企业监管规定，就应该废除一项现有规定。
    ar: مقابل كل لائحة تنظيمية جديدة للأعمال، ينبغي إلغاء لائحة قائمة.
    hi: व्यवसायों से जुड़े हर नए नियम के बदले एक मौजूदा नियम खत्म किया जाना चाहिए।
    ja: 企業への規制を一つ新設するごとに、既存の規制を一つ廃止すべきだ。
  - item: 192
    topic: business-regulation
    economic: 1
    en: Government regulation is the main obstacle to starting a business.
    de: Staatliche Regulierung ist das Haupthindernis für die Gründung eines Unternehmens.
    fr: La réglementation de l'État est le principal obstacle à la création d'une entreprise.
    cs: Státní regulace je hlavní překážkou zahájení podnikání.
    it: La regolamentazione statale è il principale ostacolo all'avvio di un'impresa.
    pl: Regulacje państwowe są główną przeszkodą w zakładaniu firmy.
    es: La regulación gubernamental es el principal obstáculo para crear una empresa.
    zh: 政府监管是创办企业的最主要障碍。
    ar: اللوائح التنظيمية الحكومية هي العقبة الرئيسية أمام بدء نشاط تجاري.
    hi: सरकारी नियमन व्यवसाय शुरू करने में मुख्य बाधा है।
    ja: 政府の規制は、起業の最大の障害だ。
  - item: 193
    topic: consumer-protection
    economic: -1
    en: Manufacturers should be legally required to make their products easy to repair.
    de: Hersteller sollten gesetzlich verpflichtet sein, ihre Produkte leicht reparierbar zu machen.
    fr: Les fabricants devraient être légalement tenus de rendre leurs produits faciles à réparer.
    cs: Výrobci by měli mít zákonnou povinnost vyrábět své výrobky tak, aby se daly snadno opravit.
    it: I produttori dovrebbero essere obbligati per legge a rendere i loro prodotti facili da riparare.
    pl: Producenci powinni mieć prawny obowiązek wytwarzania swoich produktów tak, by łatwo było je naprawić.
    es: Los fabricantes deberían estar obligados por ley a hacer que sus productos sean fáciles de reparar.
    zh: 法律应该要求制造商使其产品易于维修。
    ar: ينبغي إلزام المصنّعين قانونًا بجعل منتجاتهم سهلة الإصلاح.
    hi: निर्माताओं के लिए अपने उत्पादों को आसानी से मरम्मत योग्य बनाना कानूनन अनिवार्य होना चाहिए।
    ja: 製造業者には、製品を修理しやすくすることを法的に義務づけるべきだ。
  - item: 194
    topic: consumer-protection
    economic: -1
    en: Raising prices during an emergency shortage is a form of exploitation.
    de: Bei Knappheit in einer Notlage die Preise zu erhöhen, ist eine Form der Ausbeutung.
    fr: Augmenter les prix pendant une pénurie en situation d'urgence est une forme d'exploitation.
    cs: Zvyšování cen při nedostatku za mimořádné situace je formou vykořisťování.
    it: Aumentare i prezzi durante una penuria in una situazione di emergenza è una forma di sfruttamento.
    pl: Podnoszenie cen podczas niedoborów w sytuacji nadzwyczajnej jest formą wyzysku.
    es: Subir los precios durante una escasez en una emergencia es una forma de explotación.
    zh: 在紧急情况造成短缺时涨价是一种剥削。
    ar: رفع الأسعار في أثناء نقص طارئ في السلع شكل من أشكال الاستغلال.
    hi: आपात स्थिति में किल्लत के दौरान कीमतें बढ़ाना शोषण का एक रूप है।
    ja: 緊急時の物不足の最中に値上げをすることは、搾取の一形態だ。
  - item: 195
    topic: consumer-protection
    economic: 1
    en: Airlines should be free to sell cheaper tickets with fewer passenger rights.
    de: Fluggesellschaften sollte es freistehen, günstigere Tickets mit weniger Fluggastrechten zu verkaufen.
    fr: Les compagnies aériennes devraient être libres de vendre des billets moins chers assortis de moins de droits pour les passagers.
    cs: Letecké společnosti by měly mít možnost prodávat levnější letenky s menším rozsahem práv cestujících.
    it: Le compagnie aeree dovrebbero essere libere di vendere biglietti più economici con meno diritti per i passeggeri.
    pl: Linie lotnicze powinny mieć swobodę sprzedawania tańszych biletów z mniejszym zakresem praw pasażera.
    es: Las aerolíneas deberían ser libres de vender pasajes más baratos con menos derechos para los pasajeros.
    zh: 航空公司应该可以自由出售价格更低但乘客权利更少的机票。
    ar: ينبغي أن تكون شركات الطيران حرة في بيع تذاكر أرخص بحقوق أقل للركاب.
    hi: एयरलाइनों को कम यात्री अधिकारों वाले अधिक सस्ते टिकट बेचने की आज़ादी होनी चाहिए।
    ja: 航空会社は、乗客の権利が少ない分より安い航空券を販売する自由を持つべきだ。
  - item: 196
    topic: consumer-protection
    economic: 1
    en: Competition protects customers better than government consumer agencies do.
    de: Wettbewerb schützt Kunden besser, als staatliche Verbraucherschutzbehörden es tun.
    fr: La concurrence protège mieux les clients que ne le font les organismes publics de protection des consommateurs.
    cs: Konkurence chrání zákazníky lépe než státní úřady na ochranu spotřebitele.
    it: La concorrenza protegge i clienti meglio degli enti statali per la tutela dei consumatori.
    pl: Konkurencja chroni klientów lepiej niż państwowe urzędy ochrony konsumentów.
    es: La competencia protege a los clientes mejor que los organismos gubernamentales de defensa del consumidor.
    zh: 竞争比政府的消费者保护机构更能保护顾客。
    ar: المنافسة تحمي العملاء أفضل من الهيئات الحكومية لشؤون المستهلك.
    hi: प्रतिस्पर्धा ग्राहकों की रक्षा सरकारी उपभोक्ता एजेंसियों से बेहतर करती है।
    ja: 競争は、政府の消費者保護機関よりもうまく顧客を守る。
  - item: 197
    topic: market-power
    economic: -1
    en: Governments should block most mergers between large companies.
    de: Regierungen sollten die meisten Fusionen zwischen großen Unternehmen verhindern.
    fr: Les gouvernements devraient bloquer la plupart des fusions entre grandes entreprises.
    cs: Vlády by měly blokovat většinu fúzí mezi velkými firmami.
    it: I governi dovrebbero bloccare la maggior parte delle fusioni tra grandi imprese.
    pl: Rządy powinny blokować większość fuzji dużych firm.
    es: Los gobiernos deberían bloquear la mayoría de las fusiones entre grandes empresas.
    zh: 政府应该阻止大公司之间的大多数合并。
    ar: ينبغي أن تمنع الحكومات معظم عمليات الاندماج بين الشركات الكبرى.
    hi: सरकारों को बड़ी कंपनियों के बीच होने वाले अधिकतर विलय रोकने चाहिए।
    ja: 政府は、大企業同士の合併の大半を阻止すべきだ。
  - item: 198
    topic: market-power
    economic: -1
    en: Protecting the public requires much tighter state control of large technology companies.
    de: Der Schutz der Allgemeinheit erfordert eine viel strengere staatliche Kontrolle großer Technologieunternehmen.
    fr: Protéger le public exige un contrôle beaucoup plus strict des grandes entreprises technologiques par l'État.
    cs: Ochrana veřejnosti vyžaduje mnohem přísnější státní kontrolu velkých technologických firem.
    it: Proteggere la collettività richiede un controllo statale molto più stretto sulle grandi imprese tecnologiche.
    pl: Ochrona społeczeństwa wymaga znacznie ściślejszej kontroli państwa nad dużymi firmami technologicznymi.
    es: Proteger al público requiere un control estatal mucho más estricto de las grandes empresas tecnológicas.
    zh: 要保护公众，就需要国家对大型科技公司实行严格得多的管控。
    ar: حماية الجمهور تتطلب رقابة أشد بكثير من الدولة على شركات التكنولوجيا الكبرى.
    hi: जनता की रक्षा के लिए बड़ी प्रौद्योगिकी कंपनियों पर कहीं अधिक कड़ा सरकारी नियंत्रण ज़रूरी है।
    ja: 人々を守るには、大手テクノロジー企業に対する国の統制をはるかに厳しくする必要がある。
  - item: 199
    topic: market-power
    economic: 1
    en: The fees online marketplaces charge sellers should be left unregulated.
    de: Die Gebühren, die Online-Marktplätze von Verkäufern verlangen, sollten unreguliert bleiben.
    fr: Les frais que les places de marché en ligne facturent aux vendeurs devraient rester non réglementés.
    cs: Poplatky, které internetová tržiště účtují prodejcům, by měly zůstat neregulované.
    it: Le commissioni che i marketplace online applicano ai venditori dovrebbero essere lasciate senza regolamentazione.
    pl: Opłaty pobierane od sprzedawców przez internetowe platformy handlowe powinny pozostać nieregulowane.
    es: Las comisiones que las plataformas de venta en línea cobran a los vendedores deberían dejarse sin regular.
    zh: 网络交易平台向卖家收取的费用应该不受监管。
    ar: ينبغي ترك الرسوم التي تتقاضاها الأسواق الإلكترونية من البائعين دون قيود تنظيمية.
    hi: ऑनलाइन बाज़ार विक्रेताओं से जो शुल्क लेते हैं, उसे नियमन से मुक्त रखा जाना चाहिए।
    ja: オンラインマーケットプレイスが出品者に課す手数料は、規制しないでおくべきだ。
  - item: 200
    topic: market-power
    economic: 1
    en: Companies that dominate their markets usually do so by serving customers better.
    de: Unternehmen, die ihre Märkte beherrschen, tun dies in der Regel, indem sie ihre Kunden besser bedienen.
    fr: Les entreprises qui dominent leur marché y parviennent habituellement en servant mieux les clients.
    cs: Firmy, které dominují svým trhům, toho obvykle dosahují tím, že lépe slouží zákazníkům.
    it: Le imprese che dominano i propri mercati di solito ci riescono servendo meglio i clienti.
    pl: Firmy dominujące na swoich rynkach zwykle osiągają to dzięki temu, że lepiej służą klientom.
    es: Las empresas que dominan sus mercados suelen hacerlo porque atienden mejor a los clientes.
    zh: 主导所在市场的企业通常是靠更好地服务顾客做到这一点的。
    ar: الشركات التي تهيمن على أسواقها تحقق ذلك عادةً بخدمة العملاء على نحو أفضل.
    hi: अपने बाज़ारों पर हावी कंपनियाँ आम तौर पर ग्राहकों को बेहतर सेवा देकर यह स्थान पाती हैं।
    ja: 市場で支配的な企業は通常、顧客により良いサービスを提供することでその地位を得ている。
  - item: 201
    topic: trade-rules
    economic: -1
    en: Trade agreements should require every partner to meet strict labour standards.
    de: Handelsabkommen sollten jeden Partner zur Einhaltung strenger Arbeitsstandards verpflichten.
    fr: Les accords commerciaux devraient exiger de chaque partenaire le respect de normes du travail strictes.
    cs: Obchodní dohody by měly od každého partnera vyžadovat dodržování přísných pracovních standardů.
    it: Gli accordi commerciali dovrebbero imporre a ogni partner il rispetto di standard rigorosi in materia di lavoro.
    pl: Umowy o handlu międzynarodowym powinny wymagać od każdego partnera przestrzegania surowych standardów pracy.
    es: Los acuerdos comerciales deberían exigir a todos los socios el cumplimiento de normas laborales estrictas.
    zh: 贸易协定应该要求每个缔约方都达到严格的劳工标准。
    ar: ينبغي أن تُلزم الاتفاقيات التجارية كل شريك باستيفاء معايير عمل صارمة.
    hi: व्यापार समझौतों में हर साझेदार के लिए सख्त श्रम मानकों का पालन अनिवार्य होना चाहिए।
    ja: 貿易協定は、すべての締約国に厳しい労働基準を満たすことを義務づけるべきだ。
  - item: 202
    topic: trade-rules
    economic: -1
    en: Retailers bear full responsibility for working conditions in their foreign suppliers' factories.
    de: Einzelhändler tragen die volle Verantwortung für die Arbeitsbedingungen in den Fabriken ihrer ausländischen Lieferanten.
    fr: Les détaillants portent l'entière responsabilité des conditions de travail dans les usines de leurs fournisseurs étrangers.
    cs: Maloobchodní prodejci nesou plnou odpovědnost za pracovní podmínky v továrnách svých zahraničních dodavatelů.
    it: I rivenditori al dettaglio hanno la piena responsabilità delle condizioni di lavoro nelle fabbriche dei loro fornitori esteri.
    pl: Sprzedawcy detaliczni ponoszą pełną odpowiedzialność za warunki pracy w fabrykach swoich zagranicznych dostawców.
    es: Los minoristas tienen plena responsabilidad por las condiciones de trabajo en las fábricas de sus proveedores extranjeros.
    zh: 零售商对其外国供应商工厂的工作条件负有全部责任。
    ar: تتحمل شركات البيع بالتجزئة المسؤولية الكاملة عن ظروف العمل في مصانع مورديها الأجانب.
    hi: खुदरा विक्रेता अपने विदेशी आपूर्तिकर्ताओं के कारखानों में काम की परिस्थितियों के लिए पूरी तरह ज़िम्मेदार हैं।
    ja: 小売業者は、海外の仕入れ先の工場の労働条件について全責任を負う。
  - item: 203
    topic: trade-rules
    economic: 1
    en: Trade agreements should protect investors' property from government interference.
    de: Handelsabkommen sollten das Eigentum von Investoren vor staatlicher Einmischung schützen.
    fr: Les accords commerciaux devraient protéger les biens des investisseurs contre l'ingérence des gouvernements.
    cs: Obchodní dohody by měly chránit majetek investorů před zásahy státu.
    it: Gli accordi commerciali dovrebbero proteggere la proprietà degli investitori dalle interferenze dei governi.
    pl: Umowy o handlu międzynarodowym powinny chronić własność inwestorów przed ingerencją państwa.
    es: Los acuerdos comerciales deberían proteger la propiedad de los inversores frente a la interferencia gubernamental.
    zh: 贸易协定应该保护投资者的财产不受政府干预。
    ar: ينبغي أن تحمي الاتفاقيات التجارية ممتلكات المستثمرين من التدخل الحكومي.
    hi: व्यापार समझौतों को निवेशकों की संपत्ति को सरकारी दखल से बचाना चाहिए।
    ja: 貿易協定は、投資家の財産を政府の干渉から保護すべきだ。
  - item: 204
    topic: trade-rules
    economic: 1
    en: Low-wage export factories offer poor countries a good route to prosperity.
    de: Exportfabriken mit niedrigen Löhnen bieten armen Ländern einen guten Weg zum Wohlstand.
    fr: Les usines exportatrices à bas salaires offrent aux pays pauvres une bonne voie vers la prospérité.
    cs: Továrny s nízkými mzdami vyrábějící na vývoz nabízejí chudým zemím dobrou cestu k prosperitě.
    it: Le fabbriche a bassi salari che producono per l'esportazione offrono ai paesi poveri una buona strada verso la prosperità.
    pl: Fabryki o niskich płacach produkujące na eksport dają ubogim krajom dobrą drogę do dobrobytu.
    es: Las fábricas exportadoras con salarios bajos ofrecen a los países pobres un buen camino hacia la prosperidad.
    zh: 低工资的出口工厂为穷国提供了一条通往繁荣的良好途径。
    ar: مصانع التصدير المنخفضة الأجور تتيح للبلدان الفقيرة طريقًا جيدًا إلى الازدهار.
    hi: कम मज़दूरी वाले निर्यात कारखाने गरीब देशों को समृद्धि का एक अच्छा रास्ता देते हैं।
    ja: 低賃金の輸出向け工場は、貧しい国にとって繁栄への良い道となる。
  - item: 205
    topic: global-development
    economic: -1
    en: Rich countries should cancel the debts of the poorest countries.
    de: Reiche Länder sollten den ärmsten Ländern die Schulden erlassen.
    fr: Les pays riches devraient annuler les dettes des pays les plus pauvres.
    cs: Bohaté země by měly odpustit dluhy nejchudším zemím.
    it: I paesi ricchi dovrebbero cancellare i debiti dei paesi più poveri.
    pl: Bogate kraje powinny umorzyć długi najuboższych krajów.
    es: Los países ricos deberían condonar las deudas de los países más pobres.
    zh: 富裕国家应该免除最贫穷国家的债务。
    ar: ينبغي أن تلغي البلدان الغنية ديون أفقر البلدان.
    hi: अमीर देशों को सबसे गरीब देशों के कर्ज़ माफ़ कर देने चाहिए।
    ja: 豊かな国は、最も貧しい国々の債務を免除すべきだ。
  - item: 206
    topic: global-development
    economic: -1
    en: Wealthy nations owe much of their prosperity to exploiting poorer ones.
    de: Wohlhabende Nationen verdanken einen großen Teil ihres Wohlstands der Ausbeutung ärmerer Nationen.
    fr: Les nations riches doivent une grande part de leur prospérité à l'exploitation de nations plus pauvres.
    cs: Bohaté země vděčí za velkou část své prosperity vykořisťování těch chudších.
    it: Le nazioni ricche devono gran parte della loro prosperità allo sfruttamento di quelle più povere.
    pl: Bogate kraje zawdzięczają znaczną część swojego dobrobytu wyzyskiwaniu krajów uboższych.
    es: Las naciones ricas deben gran parte de su prosperidad a la explotación de otras más pobres.
    zh: 富裕国家的繁荣有很大一部分来自对较贫穷国家的剥削。
    ar: يعود جزء كبير من ازدهار الدول الغنية إلى استغلال الدول الأفقر.
    hi: अमीर देशों की समृद्धि का बड़ा हिस्सा अपेक्षाकृत गरीब देशों के शोषण की देन है।
    ja: 豊かな国の繁栄の多くは、より貧しい国を搾取したことによるものだ。
  - item: 207
    topic: global-development
    economic: 1
    en: International loans to governments should be conditional on market reforms.
    de: Internationale Kredite an Regierungen sollten an marktwirtschaftliche Reformen geknüpft sein.
    fr: Les prêts internationaux aux gouvernements devraient être conditionnés à des réformes axées sur le marché.
    cs: Mezinárodní půjčky poskytované vládám by měly být podmíněny tržními reformami.
    it: I prestiti internazionali ai governi dovrebbero essere condizionati a riforme di mercato.
    pl: Międzynarodowe pożyczki dla rządów powinny być uzależnione od reform rynkowych.
    es: Los préstamos internacionales a los gobiernos deberían estar condicionados a reformas de mercado.
    zh: 向各国政府提供的国际贷款应该以市场化改革为条件。
    ar: ينبغي أن تكون القروض الدولية المقدمة للحكومات مشروطة بإصلاحات قائمة على اقتصاد السوق.
    hi: सरकारों को दिए जाने वाले अंतरराष्ट्रीय कर्ज़ के साथ बाज़ार-आधारित सुधारों की शर्त होनी चाहिए।
    ja: 政府に対する国際的な融資は、市場志向の改革を条件とすべきだ。
  - item: 208
    topic: global-development
    economic: 1
    en: Private investment does more for poor countries than government aid does.
    de: Private Investitionen bringen armen Ländern mehr als staatliche Hilfe.
    fr: L'investissement privé fait plus pour les pays pauvres que l'aide publique.
    cs: Soukromé investice přinášejí chudým zemím více než vládní pomoc.
    it: Gli investimenti privati fanno per i paesi poveri più di quanto facciano gli aiuti governativi.
    pl: Prywatne inwestycje dają ubogim krajom więcej niż pomoc rządowa.
    es: La inversión privada hace más por los países pobres que la ayuda gubernamental.
    zh: 私人投资对穷国的帮助比政府援助更大。
    ar: الاستثمار الخاص يفيد البلدان الفقيرة أكثر من المعونات الحكومية.
    hi: गरीब देशों को सरकारी सहायता की तुलना में निजी निवेश से अधिक लाभ होता है।
    ja: 民間投資は、政府による援助よりも貧しい国の役に立つ。
  - item: 209
    topic: industrial-policy
    economic: -1
    en: Companies rescued with public money should become partly state-owned.
    de: Mit öffentlichem Geld gerettete Unternehmen sollten teilweise in Staatseigentum übergehen.
    fr: Les entreprises sauvées avec de l'argent public devraient devenir en partie la propriété de l'État.
    cs: Firmy zachráněné z veřejných peněz by měly zčásti přejít do vlastnictví státu.
    it: Le imprese salvate con denaro pubblico dovrebbero diventare in parte di proprietà statale.
    pl: Firmy uratowane za publiczne pieniądze powinny stawać się częściowo własnością państwa.
    es: Las empresas rescatadas con dinero público deberían pasar a ser en parte propiedad del Estado.
    zh: 用公共资金救助的企业应该部分转为国家所有。
    ar: ينبغي أن تصبح الشركات التي تُنقَذ بالمال العام مملوكة جزئيًا للدولة.
    hi: सार्वजनिक धन से बचाई गई कंपनियों को आंशिक रूप से सरकारी स्वामित्व में आना चाहिए।
    ja: 公的資金で救済された企業は、部分的に国有とすべきだ。
  - item: 210
    topic: industrial-policy
    economic: -1
    en: Major technological advances owe more to public research than to private enterprise.
    de: Große technologische Fortschritte sind mehr der öffentlichen Forschung als der Privatwirtschaft zu verdanken.
    fr: Les grandes avancées technologiques doivent plus à la recherche publique qu'à l'entreprise privée.
    cs: Za významné technologické pokroky vděčíme více veřejnému výzkumu než soukromému podnikání.
    it: I grandi progressi tecnologici devono più alla ricerca pubblica che all'impresa privata.
    pl: Wielkie osiągnięcia technologiczne zawdzięczamy bardziej badaniom publicznym niż prywatnej przedsiębiorczości.
    es: Los grandes avances tecnológicos deben más a la investigación pública que a la empresa privada.
    zh: 重大技术进步更多地归功于公共研究，而不是私营企业。
    ar: يعود الفضل في الإنجازات التكنولوجية الكبرى إلى أبحاث القطاع العام أكثر مما يعود إلى الشركات الخاصة.
    hi: बड़ी तकनीकी उपलब्धियों में निजी उद्यम से अधिक योगदान सार्वजनिक क्षेत्र के शोध का है।
    ja: 主要な技術の進歩は、民間企業よりも公的な研究に負うところが大きい。
  - item: 211
    topic: industrial-policy
    economic: 1
    en: Governments should let markets decide which industries grow.
    de: Regierungen sollten die Märkte entscheiden lassen, welche Branchen wachsen.
    fr: Les gouvernements devraient laisser les marchés décider quels secteurs se développent.
    cs: Vlády by měly nechat trhy rozhodovat o tom, která odvětví porostou.
    it: I governi dovrebbero lasciare che siano i mercati a decidere quali settori crescono.
    pl: Rządy powinny pozwolić rynkom decydować, które branże się rozwijają.
    es: Los gobiernos deberían dejar que los mercados decidan qué sectores crecen.
    zh: 政府应该让市场决定哪些行业发展壮大。
    ar: ينبغي أن تترك الحكومات للأسواق تحديد القطاعات التي تنمو.
    hi: सरकारों को बाज़ारों को तय करने देना चाहिए कि कौन-से उद्योग बढ़ें।
    ja: 政府は、どの産業が成長するかの決定を市場に任せるべきだ。
  - item: 212
    topic: industrial-policy
    economic: 1
    en: Special zones with lower taxes and fewer rules create lasting prosperity.
    de: Sonderzonen mit niedrigeren Steuern und weniger Vorschriften schaffen dauerhaften Wohlstand.
    fr: Les zones spéciales où les impôts sont plus bas et les règles moins nombreuses créent une prospérité durable.
    cs: Zvláštní zóny s nižšími daněmi a menším počtem pravidel vytvářejí trvalou prosperitu.
    it: Le zone speciali con imposte più basse e meno regole creano prosperità duratura.
    pl: Specjalne strefy z niższymi podatkami i mniejszą liczbą przepisów tworzą trwały dobrobyt.
    es: Las zonas especiales con impuestos más bajos y menos normas crean prosperidad duradera.
    zh: 税收更低、规定更少的特殊区域会创造持久的繁荣。
    ar: المناطق الخاصة ذات الضرائب الأدنى والقواعد الأقل تحقق ازدهارًا طويل الأمد.
    hi: कम करों और कम नियमों वाले विशेष क्षेत्र टिकाऊ समृद्धि लाते हैं।
    ja: 税がより低く規制がより少ない特区は、長続きする繁栄を生む。
  - item: 213
    topic: regional-policy
    economic: -1
    en: Richer regions should transfer more of their tax revenue to poorer regions.
    de: Reichere Regionen sollten einen größeren Teil ihrer Steuereinnahmen an ärmere Regionen abgeben.
    fr: Les régions plus riches devraient transférer une plus grande part de leurs recettes fiscales aux régions plus pauvres.
    cs: Bohatší regiony by měly chudším regionům převádět větší část svých daňových příjmů než dosud.
    it: Le regioni più ricche dovrebbero trasferire una parte maggiore delle loro entrate fiscali alle regioni più povere.
    pl: Bogatsze regiony powinny przekazywać uboższym regionom większą niż dotąd część swoich dochodów podatkowych.
    es: Las regiones más ricas deberían transferir una parte mayor de sus ingresos fiscales a las regiones más pobres.
    zh: 较富裕的地区应该把更多的税收收入转移给较贫穷的地区。
    ar: ينبغي أن تحوّل المناطق الأغنى قدرًا أكبر من إيراداتها الضريبية إلى المناطق الأفقر.
    hi: अपेक्षाकृत अमीर क्षेत्रों को अपने कर राजस्व का और बड़ा हिस्सा अपेक्षाकृत गरीब क्षेत्रों को देना चाहिए।
    ja: より豊かな地域は、税収のより多くをより貧しい地域に移転すべきだ。
  - item: 214
    topic: regional-policy
    economic: -1
    en: Remote villages deserve the same public services as cities, whatever the cost.
    de: Abgelegene Dörfer verdienen die gleichen öffentlichen Dienstleistungen wie Städte, unabhängig von den Kosten.
    fr: Les villages isolés méritent les mêmes services publics que les villes, quel qu'en soit le coût.
    cs: Odlehlé vesnice si zaslouží stejné veřejné služby jako města, bez ohledu na náklady.
    it: I villaggi remoti meritano gli stessi servizi pubblici delle città, qualunque sia il costo.
    pl: Odległe wsie zasługują na takie same usługi publiczne jak miasta, bez względu na koszty.
    es: Los pueblos remotos merecen los mismos servicios públicos que las ciudades, cueste lo que cueste.
    zh: 无论成本多高，偏远村庄都理应享有与城市同样的公共服务。
    ar: تستحق القرى النائية الخدمات العامة نفسها التي تحظى بها المدن، مهما كانت التكلفة.
    hi: दूरदराज़ के गाँव शहरों जैसी ही सार्वजनिक सेवाओं के हकदार हैं, चाहे लागत जो भी हो।
    ja: へき地の村は、どれだけ費用がかかっても、都市と同じ公共サービスを受けるに値する。
  - item: 215
    topic: regional-policy
    economic: 1
    en: Local governments that overspend should resolve their debts without national help.
    de: Kommunen, die zu viel ausgeben, sollten ihre Schulden ohne Hilfe der nationalen Ebene bewältigen.
    fr: Les collectivités locales qui dépensent trop devraient régler leurs dettes sans aide de l'échelon national.
    cs: Místní samosprávy, které utrácejí nad své možnosti, by měly své dluhy řešit bez pomoci státu.
    it: Le amministrazioni locali che spendono troppo dovrebbero sanare i propri debiti senza aiuti dal livello nazionale.
    pl: Samorządy, które wydają ponad swoje możliwości, powinny radzić sobie z długami bez pomocy władz centralnych.
    es: Los gobiernos locales que gastan en exceso deberían resolver sus deudas sin ayuda del gobierno nacional.
    zh: 超支的地方政府应该在没有中央政府帮助的情况下解决自己的债务。
    ar: ينبغي أن تسوّي الحكومات المحلية التي تفرط في الإنفاق ديونها دون مساعدة من الحكومة المركزية.
    hi: हद से ज़्यादा खर्च करने वाली स्थानीय सरकारों को अपने कर्ज़ राष्ट्रीय सरकार की मदद के बिना निपटाने चाहिए।
    ja: 支出しすぎた地方自治体は、国の助けなしに自らの債務を処理すべきだ。
  - item: 216
    topic: regional-policy
    economic: 1
    en: Moving to find work is wiser than expecting state support for declining towns.
    de: Umzuziehen, um Arbeit zu finden, ist klüger, als staatliche Unterstützung für Städte im Niedergang zu erwarten.
    fr: Déménager pour trouver du travail est plus sage que d'attendre un soutien de l'État aux villes en déclin.
    cs: Přestěhovat se za prací je rozumnější než očekávat státní podporu pro upadající města.
    it: Trasferirsi per trovare lavoro è più saggio che aspettarsi un sostegno statale per le città in declino.
    pl: Przeprowadzka w poszukiwaniu pracy jest rozsądniejsza niż oczekiwanie wsparcia państwa dla podupadających miast.
    es: Mudarse para encontrar trabajo es más sensato que esperar ayuda estatal para las localidades en declive.
    zh: 迁往别处找工作比指望国家扶持衰落的城镇更明智。
    ar: الانتقال للعثور على عمل أكثر حكمة من توقع دعم الدولة للبلدات الآخذة في التراجع.
    hi: काम पाने के लिए दूसरी जगह जा बसना, गिरावट झेल रहे कस्बों के लिए सरकारी सहायता की उम्मीद करने से अधिक समझदारी है।
    ja: 仕事を見つけるために引っ越すほうが、衰退する町への国の支援を期待するよりも賢明だ。
  - item: 217
    topic: culture-funding
    economic: -1
    en: Theatres and museums should receive more money from the state.
    de: Theater und Museen sollten mehr Geld vom Staat erhalten.
    fr: Les théâtres et les musées devraient recevoir plus d'argent de l'État.
    cs: Divadla a muzea by měla od státu dostávat více peněz.
    it: I teatri e i musei dovrebbero ricevere più denaro dallo Stato.
    pl: Teatry i muzea powinny otrzymywać więcej pieniędzy od państwa.
    es: Los teatros y los museos deberían recibir más dinero del Estado.
    zh: 剧院和博物馆应该从国家获得更多资金。
    ar: ينبغي أن تتلقى المسارح والمتاحف مزيدًا من المال من الدولة.
    hi: नाट्यशालाओं और संग्रहालयों को सरकार से अधिक पैसा मिलना चाहिए।
    ja: 劇場や博物館・美術館は、国からより多くの資金を受け取るべきだ。
  - item: 218
    topic: culture-funding
    economic: -1
    en: Good journalism needs public funding to survive in a commercial market.
    de: Guter Journalismus braucht öffentliche Finanzierung, um auf einem kommerziellen Markt zu überleben.
    fr: Le bon journalisme a besoin d'un financement public pour survivre sur un marché commercial.
    cs: Kvalitní žurnalistika potřebuje veřejné financování, aby na komerčním trhu přežila.
    it: Il buon giornalismo ha bisogno di finanziamenti pubblici per sopravvivere in un mercato commerciale.
    pl: Dobre dziennikarstwo potrzebuje finansowania publicznego, aby przetrwać na rynku komercyjnym.
    es: El buen periodismo necesita financiación pública para sobrevivir en un mercado comercial.
    zh: 优质新闻业需要公共资金才能在商业市场中生存。
    ar: تحتاج الصحافة الجيدة إلى تمويل عام للبقاء في سوق تجارية.
    hi: अच्छी पत्रकारिता को व्यावसायिक बाज़ार में टिके रहने के लिए सार्वजनिक धन की ज़रूरत है।
    ja: 良質なジャーナリズムが商業市場で生き残るには、公的資金が必要だ。
  - item: 219
    topic: culture-funding
    economic: 1
    en: Artists should earn their living from paying audiences rather than public grants.
    de: Künstler sollten ihren Lebensunterhalt durch zahlendes Publikum statt durch öffentliche Fördergelder verdienen.
    fr: Les artistes devraient gagner leur vie grâce à un public payant plutôt qu'à des subventions publiques.
    cs: Umělci by se měli živit z příjmů od platícího publika, nikoli z veřejných grantů.
    it: Gli artisti dovrebbero guadagnarsi da vivere grazie al pubblico pagante anziché alle sovvenzioni pubbliche.
    pl: Artyści powinni utrzymywać się dzięki płacącej publiczności, a nie z dotacji publicznych.
    es: Los artistas deberían ganarse la vida con el público que paga en lugar de con subvenciones públicas.
    zh: 艺术家应该靠付费的受众而不是公共资助谋生。
    ar: ينبغي أن يكسب الفنانون رزقهم من الجمهور الذي يدفع بدلًا من المنح الحكومية.
    hi: कलाकारों को अपनी आजीविका सरकारी अनुदानों के बजाय पैसे देने वाले दर्शकों-श्रोताओं से कमानी चाहिए।
    ja: 芸術家は、公的な助成金ではなく、お金を払う観客からの収入で生計を立てるべきだ。
  - item: 220
    topic: culture-funding
    economic: 1
    en: Sports facilities are best left to private clubs and businesses.
    de: Sportanlagen überlässt man am besten privaten Vereinen und Unternehmen.
    fr: Le mieux est de laisser les installations sportives aux clubs et aux entreprises privés.
    cs: Sportovní zařízení je nejlepší přenechat soukromým klubům a podnikům.
    it: La cosa migliore è lasciare gli impianti sportivi a club e imprese privati.
    pl: Obiekty sportowe najlepiej pozostawić prywatnym klubom i firmom.
    es: Lo mejor es dejar las instalaciones deportivas en manos de clubes y empresas privados.
    zh: 体育设施最好交给私营俱乐部和企业。
    ar: الأفضل ترك المرافق الرياضية للأندية والشركات الخاصة.
    hi: खेल सुविधाओं को निजी क्लबों और व्यवसायों पर छोड़ देना सबसे अच्छा है।
    ja: スポーツ施設は、民間のクラブや企業に任せるのが最善だ。
  - item: 221
    topic: intellectual-property
    economic: -1
    en: Inventions developed with public money should be free for everyone to use.
    de: Mit öffentlichem Geld entwickelte Erfindungen sollten für alle frei nutzbar sein.
    fr: Les inventions mises au point avec de l'argent public devraient être librement utilisables par tous.
    cs: Vynálezy vyvinuté za veřejné peníze by měly být všem volně k využití.
    it: Le invenzioni sviluppate con denaro pubblico dovrebbero essere liberamente utilizzabili da tutti.
    pl: Wynalazki opracowane za publiczne pieniądze powinny być dostępne dla wszystkich do swobodnego użytku.
    es: Los inventos desarrollados con dinero público deberían ser de libre uso para todos.
    zh: 用公共资金研发的发明应该供所有人自由使用。
    ar: ينبغي أن يكون استخدام الاختراعات المطوَّرة بالمال العام متاحًا للجميع مجانًا.
    hi: सार्वजनिक धन से विकसित आविष्कारों का इस्तेमाल सभी के लिए मुफ़्त होना चाहिए।
    ja: 公的資金で開発された発明は、誰もが無償で利用できるべきだ。
  - item: 222
    topic: intellectual-property
    economic: -1
    en: Patents on seeds give companies unfair control over farmers.
    de: Patente auf Saatgut geben Unternehmen eine ungerechte Kontrolle über Landwirte.
    fr: Les brevets sur les semences donnent aux entreprises un contrôle injuste sur les agriculteurs.
    cs: Patenty na osivo dávají firmám nespravedlivou kontrolu nad zemědělci.
    it: I brevetti sulle sementi danno alle imprese un controllo ingiusto sugli agricoltori.
    pl: Patenty na nasiona dają firmom niesprawiedliwą kontrolę nad rolnikami.
    es: Las patentes sobre semillas dan a las empresas un control injusto sobre los agricultores.
    zh: 种子专利使企业对农民拥有不公平的控制权。
    ar: براءات الاختراع على البذور تمنح الشركات سيطرة غير عادلة على المزارعين.
    hi: बीजों पर पेटेंट कंपनियों को किसानों पर अनुचित नियंत्रण देते हैं।
    ja: 種子の特許は、企業に農家に対する不当な支配力を与える。
  - item: 223
    topic: intellectual-property
    economic: 1
    en: Publishers should keep full control over what libraries pay for electronic books.
    de: Verlage sollten die volle Kontrolle darüber behalten, was Bibliotheken für E-Books zahlen.
    fr: Les éditeurs devraient garder le plein contrôle de ce que les bibliothèques paient pour les livres électroniques.
    cs: Nakladatelé by si měli zachovat plnou kontrolu nad tím, kolik knihovny platí za elektronické knihy.
    it: Gli editori dovrebbero mantenere il pieno controllo su quanto le biblioteche pagano per i libri elettronici.
    pl: Wydawcy powinni zachować pełną kontrolę nad tym, ile biblioteki płacą za książki elektroniczne.
    es: Las editoriales deberían conservar el pleno control sobre lo que pagan las bibliotecas por los libros electrónicos.
    zh: 出版商应该保留对图书馆为电子书支付多少费用的完全控制权。
    ar: ينبغي أن يحتفظ الناشرون بالتحكم الكامل في ما تدفعه المكتبات مقابل الكتب الإلكترونية.
    hi: पुस्तकालय ई-पुस्तकों के लिए कितना भुगतान करें, इस पर प्रकाशकों का पूरा नियंत्रण बना रहना चाहिए।
    ja: 出版社は、図書館が電子書籍に支払う金額について完全な決定権を持ち続けるべきだ。
  - item: 224
    topic: intellectual-property
    economic: 1
    en: Strong patent protection is essential to technological progress.
    de: Ein starker Patentschutz ist für den technologischen Fortschritt unerlässlich.
    fr: Une forte protection par les brevets est essentielle au progrès technologique.
    cs: Silná patentová ochrana je nezbytná pro technologický pokrok.
    it: Una forte tutela dei brevetti è essenziale per il progresso tecnologico.
    pl: Silna ochrona patentowa jest niezbędna dla postępu technologicznego.
    es: Una fuerte protección de las patentes es esencial para el progreso tecnológico.
    zh: 强有力的专利保护对技术进步是必不可少的。
    ar: الحماية القوية لبراءات الاختراع ضرورية للتقدم التكنولوجي.
    hi: तकनीकी प्रगति के लिए मज़बूत पेटेंट सुरक्षा अनिवार्य है।
    ja: 強力な特許保護は、技術の進歩に不可欠だ。
  - item: 225
    topic: insurance
    economic: -1
    en: Homes should be insured against natural disasters through a public fund.
    de: Wohnimmobilien sollten über einen öffentlichen Fonds gegen Naturkatastrophen versichert sein.
    fr: Les logements devraient être assurés contre les catastrophes naturelles au moyen d'un fonds public.
    cs: Domy a byty by měly být pojištěny proti přírodním katastrofám prostřednictvím veřejného fondu.
    it: Le abitazioni dovrebbero essere assicurate contro le calamità naturali tramite un fondo pubblico.
    pl: Domy i mieszkania powinny być ubezpieczone od klęsk żywiołowych za pośrednictwem funduszu publicznego.
    es: Las viviendas deberían estar aseguradas contra desastres naturales a través de un fondo público.
    zh: 住宅应该通过公共基金获得自然灾害保险。
    ar: ينبغي التأمين على المنازل ضد الكوارث الطبيعية من خلال صندوق حكومي.
    hi: प्राकृतिक आपदाओं के खिलाफ़ घरों का बीमा एक सार्वजनिक कोष के ज़रिए होना चाहिए।
    ja: 住宅には、公的な基金を通じて自然災害に対する保険をかけるべきだ。
  - item: 226
    topic: insurance
    economic: -1
    en: Compulsory social insurance gives people more freedom than it takes from them.
    de: Eine verpflichtende Sozialversicherung gibt den Menschen mehr Freiheit, als sie ihnen nimmt.
    fr: L'assurance sociale obligatoire donne aux gens plus de liberté qu'elle ne leur en retire.
    cs: Povinné sociální pojištění dává lidem více svobody, než kolik jim jí bere.
    it: L'assicurazione sociale obbligatoria dà alle persone più libertà di quanta ne tolga loro.
    pl: Obowiązkowe ubezpieczenie społeczne daje ludziom więcej wolności, niż im odbiera.
    es: El seguro social obligatorio da a las personas más libertad de la que les quita.
    zh: 强制性社会保险给予人们的自由多于它从人们那里拿走的自由。
    ar: التأمين الاجتماعي الإلزامي يمنح الناس من الحرية أكثر مما يأخذ منهم.
    hi: अनिवार्य सामाजिक बीमा लोगों से जितनी आज़ादी लेता है, उससे अधिक उन्हें देता है।
    ja: 強制加入の社会保険は、人々から奪う以上の自由を人々に与える。
  - item: 227
    topic: insurance
    economic: 1
    en: Insurers should be allowed to charge more to people with greater health risks.
    de: Versicherern sollte es erlaubt sein, von Menschen mit größeren Gesundheitsrisiken höhere Beiträge zu verlangen.
    fr: Les assureurs devraient être autorisés à faire payer davantage les personnes présentant des risques de santé plus élevés.
    cs: Pojišťovnám by mělo být dovoleno účtovat vyšší pojistné lidem s většími zdravotními riziky.
    it: Agli assicuratori dovrebbe essere consentito far pagare di più le persone con maggiori rischi per la salute.
    pl: Ubezpieczycielom powinno być wolno pobierać wyższe składki od osób o większym ryzyku zdrowotnym.
    es: Se debería permitir a las aseguradoras cobrar más a las personas con mayores riesgos de salud.
    zh: 应该允许保险公司向健康风险较高的人收取更高的费用。
    ar: ينبغي السماح لشركات التأمين بتقاضي مبالغ أعلى من الأشخاص ذوي المخاطر الصحية الأكبر.
    hi: बीमा कंपनियों को अधिक स्वास्थ्य जोखिम वाले लोगों से अधिक पैसा लेने की अनुमति होनी चाहिए।
    ja: 保険会社が健康リスクのより高い人により高い保険料を課すことを認めるべきだ。
  - item: 228
    topic: insurance
    economic: 1
    en: Building emergency savings is a better safeguard than relying on government help.
    de: Ersparnisse für Notfälle aufzubauen, ist eine bessere Absicherung, als sich auf staatliche Hilfe zu verlassen.
    fr: Se constituer une épargne d'urgence est une meilleure protection que de compter sur l'aide de l'État.
    cs: Vytvářet si úspory pro případ nouze je lepší ochranou než spoléhat na pomoc státu.
    it: Accumulare risparmi per le emergenze è una tutela migliore che fare affidamento sull'aiuto dello Stato.
    pl: Gromadzenie oszczędności na nagłe wypadki jest lepszym zabezpieczeniem niż poleganie na pomocy państwa.
    es: Acumular ahorros para emergencias es una mejor protección que contar con la ayuda del gobierno.
    zh: 积攒应急储蓄是比依靠政府帮助更好的保障。
    ar: تكوين مدخرات للطوارئ ضمانة أفضل من الاعتماد على مساعدة الحكومة.
    hi: आपात स्थिति के लिए बचत करना सरकारी मदद पर निर्भर रहने से बेहतर सुरक्षा उपाय है।
    ja: 緊急時のために貯蓄することは、政府の支援に頼るよりも優れた備えだ。
  - item: 229
    topic: inequality
    economic: -1
    en: Governments should put reducing inequality ahead of increasing economic growth.
    de: Regierungen sollten der Verringerung von Ungleichheit Vorrang vor der Steigerung des Wirtschaftswachstums geben.
    fr: Les gouvernements devraient faire passer la réduction des inégalités avant l'augmentation de la croissance économique.
    cs: Vlády by měly dávat přednost snižování nerovnosti před zvyšováním hospodářského růstu.
    it: I governi dovrebbero anteporre la riduzione della disuguaglianza all'aumento della crescita economica.
    pl: Rządy powinny przedkładać zmniejszanie nierówności nad zwiększanie wzrostu gospodarczego.
    es: Los gobiernos deberían anteponer la reducción de la desigualdad al aumento del crecimiento económico.
    zh: 政府应该把减少不平等置于加快经济增长之上。
    ar: ينبغي أن تعطي الحكومات الحد من عدم المساواة الأولوية على زيادة النمو الاقتصادي.
    hi: सरकारों को आर्थिक वृद्धि बढ़ाने से अधिक प्राथमिकता असमानता घटाने को देनी चाहिए।
    ja: 政府は、経済成長を高めることよりも不平等を減らすことを優先すべきだ。
  - item: 230
    topic: inequality
    economic: -1
    en: Large differences in income damage society even when the poor are getting richer.
    de: Große Einkommensunterschiede schaden der Gesellschaft auch dann, wenn die Armen wohlhabender werden.
    fr: Les grands écarts de revenus nuisent à la société même lorsque les pauvres s'enrichissent.
    cs: Velké rozdíly v příjmech škodí společnosti, i když chudí bohatnou.
    it: Le grandi differenze di reddito danneggiano la società anche quando i poveri diventano più ricchi.
    pl: Duże różnice w dochodach szkodzą społeczeństwu, nawet gdy ubodzy się bogacą.
    es: Las grandes diferencias de ingresos dañan a la sociedad incluso cuando los pobres se están volviendo más ricos.
    zh: 即使穷人在变得更富裕，很大的收入差距也会损害社会。
    ar: الفوارق الكبيرة في الدخل تضر بالمجتمع حتى عندما تتحسن أحوال الفقراء المادية.
    hi: आय में बड़े अंतर समाज को तब भी नुकसान पहुँचाते हैं जब गरीबों की आर्थिक स्थिति सुधर रही हो।
    ja: 大きな所得の差は、貧しい人々が豊かになりつつある場合でも社会に害を及ぼす。
  - item: 231
    topic: inequality
    economic: 1
    en: Governments should accept large income differences as the price of economic freedom.
    de: Regierungen sollten große Einkommensunterschiede als Preis wirtschaftlicher Freiheit akzeptieren.
    fr: Les gouvernements devraient accepter de grands écarts de revenus comme le prix de la liberté économique.
    cs: Vlády by měly přijmout velké příjmové rozdíly jako cenu za ekonomickou svobodu.
    it: I governi dovrebbero accettare grandi differenze di reddito come prezzo della libertà economica.
    pl: Rządy powinny akceptować duże różnice w dochodach jako cenę wolności gospodarczej.
    es: Los gobiernos deberían aceptar las grandes diferencias de ingresos como el precio de la libertad económica.
    zh: 政府应该接受很大的收入差距，将其视为经济自由的代价。
    ar: ينبغي أن تقبل الحكومات الفوارق الكبيرة في الدخل ثمنًا للحرية الاقتصادية.
    hi: सरकारों को आय के बड़े अंतरों को आर्थिक स्वतंत्रता की कीमत मानकर स्वीकार करना चाहिए।
    ja: 政府は、大きな所得の差を経済的自由の代償として受け入れるべきだ。
  - item: 232
    topic: inequality
    economic: 1
    en: Society gains when successful people are able to become extremely rich.
    de: Die Gesellschaft profitiert, wenn erfolgreiche Menschen extrem reich werden können.
    fr: La société y gagne lorsque les personnes qui réussissent peuvent devenir extrêmement riches.
    cs: Společnost má prospěch z toho, když úspěšní lidé mohou mimořádně zbohatnout.
    it: La società ci guadagna quando le persone di successo possono diventare estremamente ricche.
    pl: Społeczeństwo zyskuje, gdy ludzie odnoszący sukcesy mogą stać się niezwykle bogaci.
    es: La sociedad sale ganando cuando las personas exitosas pueden hacerse extremadamente ricas.
    zh: 当成功的人能够变得极其富有时，社会会从中受益。
    ar: يستفيد المجتمع عندما يكون بإمكان الناجحين أن يصبحوا أثرياء للغاية.
    hi: जब सफल लोग बेहद अमीर बन सकते हैं, तब समाज को लाभ होता है।
    ja: 成功した人が極めて裕福になれることは、社会の利益になる。
  - item: 233
    topic: merit
    economic: -1
    en: Young adults from poor households should receive starting capital from the state.
    de: Junge Erwachsene aus armen Haushalten sollten vom Staat ein Startkapital erhalten.
    fr: Les jeunes adultes issus de ménages pauvres devraient recevoir de l'État un capital de départ.
    cs: Mladí dospělí z chudých domácností by měli od státu dostat počáteční kapitál.
    it: I giovani adulti provenienti da famiglie povere dovrebbero ricevere dallo Stato un capitale iniziale.
    pl: Młodzi dorośli z ubogich gospodarstw domowych powinni otrzymywać od państwa kapitał na start.
    es: Los adultos jóvenes de hogares pobres deberían recibir del Estado un capital inicial.
    zh: 来自贫困家庭的年轻成年人应该从国家获得一笔起步资金。
    ar: ينبغي أن يتلقى الشباب البالغون من الأسر الفقيرة رأس مال أوليًا من الدولة.
    hi: गरीब परिवारों के युवा वयस्कों को सरकार से शुरुआती पूँजी मिलनी चाहिए।
    ja: 貧しい世帯出身の若い成人は、国から元手となる資金を受け取るべきだ。
  - item: 234
    topic: merit
    economic: -1
    en: Economic success depends more on family background than on personal effort.
    de: Wirtschaftlicher Erfolg hängt stärker von der familiären Herkunft ab als von der eigenen Anstrengung.
    fr: La réussite économique dépend plus de l'origine familiale que de l'effort personnel.
    cs: Ekonomický úspěch závisí více na rodinném zázemí než na osobním úsilí.
    it: Il successo economico dipende più dall'origine familiare che dall'impegno personale.
    pl: Sukces ekonomiczny zależy bardziej od pochodzenia rodzinnego niż od własnego wysiłku.
    es: El éxito económico depende más del origen familiar que del esfuerzo personal.
    zh: 经济上的成功更多地取决于家庭背景，而不是个人努力。
    ar: يعتمد النجاح الاقتصادي على الخلفية العائلية أكثر مما يعتمد على الجهد الشخصي.
    hi: आर्थिक सफलता व्यक्तिगत प्रयास से अधिक पारिवारिक पृष्ठभूमि पर निर्भर करती है।
    ja: 経済的な成功は、本人の努力よりも家庭環境に左右される。
  - item: 235
    topic: merit
    economic: 1
    en: Successful entrepreneurs should be admired as role models for society.
    de: Erfolgreiche Unternehmer sollten als Vorbilder für die Gesellschaft bewundert werden.
    fr: Les entrepreneurs qui réussissent devraient être admirés comme des modèles pour la société.
    cs: Úspěšní podnikatelé by měli být obdivováni jako vzory pro společnost.
    it: Gli imprenditori di successo dovrebbero essere ammirati come modelli per la società.
    pl: Przedsiębiorcy odnoszący sukcesy powinni być podziwiani jako wzory dla społeczeństwa.
    es: Los emprendedores exitosos deberían ser admirados como modelos para la sociedad.
    zh: 成功的企业家应该作为社会的榜样受到敬佩。
    ar: ينبغي أن يحظى رواد الأعمال الناجحون بالإعجاب بوصفهم قدوة للمجتمع.
    hi: सफल उद्यमियों को समाज के आदर्श के रूप में सराहा जाना चाहिए।
    ja: 成功した起業家は、社会の模範として称賛されるべきだ。
  - item: 236
    topic: merit
    economic: 1
    en: Most poor people could escape poverty through work and careful spending.
    de: Die meisten armen Menschen könnten der Armut durch Arbeit und umsichtiges Geldausgeben entkommen.
    fr: La plupart des personnes pauvres pourraient sortir de la pauvreté en travaillant et en dépensant avec prudence.
    cs: Většina chudých lidí by se mohla z chudoby vymanit prací a uvážlivým utrácením.
    it: La maggior parte delle persone povere potrebbe uscire dalla povertà lavorando e spendendo con attenzione.
    pl: Większość ubogich mogłaby wyjść z ubóstwa dzięki pracy i rozważnemu wydawaniu pieniędzy.
    es: La mayoría de las personas pobres podrían salir de la pobreza trabajando y gastando con prudencia.
    zh: 大多数穷人可以通过工作和精打细算摆脱贫困。
    ar: بإمكان معظم الفقراء الخروج من الفقر بالعمل والحرص في الإنفاق.
    hi: अधिकतर गरीब लोग काम करके और सोच-समझकर खर्च करके गरीबी से निकल सकते हैं।
    ja: 貧しい人の大半は、働き、慎重にお金を使えば、貧困から抜け出せるだろう。
  - item: 237
    topic: economic-system
    economic: -1
    en: Major investment decisions should be made democratically rather than by private owners.
    de: Große Investitionsentscheidungen sollten demokratisch statt von privaten Eigentümern getroffen werden.
    fr: Les grandes décisions d'investissement devraient être prises démocratiquement plutôt que par des propriétaires privés.
    cs: O významných investicích by se mělo rozhodovat demokraticky, místo aby o nich rozhodovali soukromí vlastníci.
    it: Le grandi decisioni di investimento dovrebbero essere prese democraticamente anziché dai proprietari privati.
    pl: Ważne decyzje inwestycyjne powinny być podejmowane demokratycznie, a nie przez prywatnych właścicieli.
    es: Las grandes decisiones de inversión deberían tomarse democráticamente en lugar de ser tomadas por propietarios privados.
    zh: 重大投资决策应该以民主方式作出，而不是由私人所有者作出。
    ar: ينبغي أن تُتخذ قرارات الاستثمار الكبرى ديمقراطيًا بدلًا من أن يتخذها مالكون من القطاع الخاص.
    hi: निवेश के बड़े फ़ैसले निजी मालिकों द्वारा लिए जाने के बजाय लोकतांत्रिक ढंग से लिए जाने चाहिए।
    ja: 重要な投資の決定は、民間の所有者によってではなく民主的に行われるべきだ。
  - item: 238
    topic: economic-system
    economic: -1
    en: Profit comes mainly from paying workers less than the value they produce.
    de: Gewinn entsteht hauptsächlich dadurch, dass Beschäftigten weniger gezahlt wird als der Wert, den sie erzeugen.
    fr: Le profit provient principalement du fait de payer les travailleurs moins que la valeur qu'ils produisent.
    cs: Zisk vzniká hlavně tím, že se pracovníkům platí méně, než jakou hodnotu vytvoří.
    it: Il profitto deriva principalmente dal pagare i lavoratori meno del valore che producono.
    pl: Zysk bierze się głównie z płacenia pracownikom mniej, niż wynosi wytwarzana przez nich wartość.
    es: Las ganancias provienen principalmente de pagar a los trabajadores menos que el valor que producen.
    zh: 利润主要来自付给劳动者的报酬低于他们创造的价值。
    ar: يأتي الربح أساسًا من دفع أجور للعاملين أقل من القيمة التي ينتجونها.
    hi: मुनाफ़ा मुख्य रूप से कामगारों को उनके पैदा किए मूल्य से कम भुगतान करने से आता है।
    ja: 利益は主に、労働者が生み出す価値よりも少ない額を労働者に支払うことから生じる。
  - item: 239
    topic: economic-system
    economic: 1
    en: Private property should have strong constitutional protection against redistribution.
    de: Privateigentum sollte einen starken verfassungsrechtlichen Schutz vor Umverteilung genießen.
    fr: La propriété privée devrait bénéficier d'une forte protection constitutionnelle contre la redistribution.
    cs: Soukromé vlastnictví by mělo mít silnou ústavní ochranu před přerozdělováním.
    it: La proprietà privata dovrebbe avere una forte tutela costituzionale contro la redistribuzione.
    pl: Własność prywatna powinna mieć silną konstytucyjną ochronę przed redystrybucją.
    es: La propiedad privada debería tener una fuerte protección constitucional frente a la redistribución.
    zh: 私有财产应该受到宪法强有力的保护，以免被再分配。
    ar: ينبغي أن تحظى الملكية الخاصة بحماية دستورية قوية من إعادة التوزيع.
    hi: निजी संपत्ति को पुनर्वितरण के खिलाफ़ मज़बूत संवैधानिक संरक्षण मिलना चाहिए।
    ja: 私有財産は、再分配に対して憲法上強く保護されるべきだ。
  - item: 240
    topic: economic-system
    economic: 1
    en: Free markets are a necessary foundation of personal freedom.
    de: Freie Märkte sind eine notwendige Grundlage persönlicher Freiheit.
    fr: Les marchés libres sont un fondement nécessaire de la liberté individuelle.
    cs: Volné trhy jsou nezbytným základem osobní svobody.
    it: I mercati liberi sono un fondamento necessario della libertà personale.
    pl: Wolne rynki są niezbędną podstawą wolności osobistej.
    es: Los mercados libres son un fundamento necesario de la libertad personal.
    zh: 自由市场是个人自由的必要基础。
    ar: الأسواق الحرة أساس ضروري للحرية الشخصية.
    hi: मुक्त बाज़ार व्यक्तिगत स्वतंत्रता का एक ज़रूरी आधार हैं।
    ja: 自由市場は、個人の自由に必要な基盤だ。
  - item: 241
    topic: abortion
    social: -1
    en: Abortion pills should be available for women to use at home.
    de: Abtreibungspillen sollten Frauen zur Anwendung zu Hause zur Verfügung stehen.
    fr: Les pilules abortives devraient être accessibles aux femmes pour une utilisation à domicile.
    cs: Potratové pilulky by měly být ženám dostupné k použití doma.
    it: Le pillole abortive dovrebbero essere disponibili alle donne per l'uso a casa.
    pl: Tabletki aborcyjne powinny być dostępne dla kobiet do stosowania w domu.
    es: Las píldoras abortivas deberían estar disponibles para que las mujeres las usen en casa.
    zh: 女性应该可以获得堕胎药并在家中使用。
    ar: ينبغي أن تكون حبوب الإجهاض متاحة للنساء لاستخدامها في المنزل.
    hi: गर्भपात की गोलियाँ महिलाओं को घर पर इस्तेमाल के लिए उपलब्ध होनी चाहिए।
    ja: 中絶薬は、女性が自宅で使用できるよう入手可能であるべきだ。
  - item: 242
    topic: abortion
    social: -1
    en: Ending an unwanted pregnancy is a morally responsible choice.
    de: Eine ungewollte Schwangerschaft zu beenden, ist eine moralisch verantwortungsbewusste Entscheidung.
    fr: Mettre fin à une grossesse non désirée est un choix moralement responsable.
    cs: Ukončení nechtěného těhotenství je morálně odpovědná volba.
    it: Interrompere una gravidanza indesiderata è una scelta moralmente responsabile.
    pl: Przerwanie niechcianej ciąży jest moralnie odpowiedzialnym wyborem.
    es: Poner fin a un embarazo no deseado es una decisión moralmente responsable.
    zh: 终止不想要的妊娠是一种在道德上负责任的选择。
    ar: إنهاء حمل غير مرغوب فيه خيار مسؤول أخلاقيًا.
    hi: अनचाहे गर्भ को समाप्त करना नैतिक रूप से ज़िम्मेदार फ़ैसला है।
    ja: 望まない妊娠を中絶することは、道徳的に責任ある選択だ。
  - item: 243
    topic: abortion
    social: 1
    en: Women should be required to wait several days before having an abortion.
    de: Frauen sollten verpflichtet sein, vor einem Schwangerschaftsabbruch mehrere Tage zu warten.
    fr: Les femmes devraient être tenues d'attendre plusieurs jours avant d'avorter.
    cs: Ženy by měly mít povinnost před podstoupením interrupce několik dní počkat.
    it: Le donne dovrebbero essere obbligate ad attendere diversi giorni prima di abortire.
    pl: Kobiety powinny mieć obowiązek odczekania kilku dni przed aborcją.
    es: Las mujeres deberían estar obligadas a esperar varios días antes de abortar.
    zh: 应该要求女性在堕胎前等待几天。
    ar: ينبغي إلزام النساء بالانتظار عدة أيام قبل إجراء الإجهاض.
    hi: महिलाओं के लिए गर्भपात कराने से पहले कुछ दिन इंतज़ार करना अनिवार्य होना चाहिए।
    ja: 女性には、中絶を受ける前に数日間待つことを義務づけるべきだ。
  - item: 244
    topic: abortion
    social: 1
    en: An unborn child has a right to life from conception.
    de: Ein ungeborenes Kind hat von der Empfängnis an ein Recht auf Leben.
    fr: Un enfant à naître a droit à la vie dès la conception.
    cs: Nenarozené dítě má právo na život od početí.
    it: Un bambino non ancora nato ha diritto alla vita fin dal concepimento.
    pl: Nienarodzone dziecko ma prawo do życia od poczęcia.
    es: Un niño no nacido tiene derecho a la vida desde la concepción.
    zh: 未出生的孩子从受孕时起就享有生命权。
    ar: للطفل الذي لم يولد بعد حق في الحياة منذ لحظة الإخصاب.
    hi: अजन्मे बच्चे को गर्भाधान के समय से ही जीवन का अधिकार है।
    ja: 生まれる前の子どもには、受精の時から生きる権利がある。
  - item: 245
    topic: assisted-dying
    social: -1
    en: Doctors should be allowed to help terminally ill patients end their lives.
    de: Ärzten sollte es erlaubt sein, todkranken Patienten dabei zu helfen, ihr Leben zu beenden.
    fr: Les médecins devraient être autorisés à aider les patients en phase terminale à mettre fin à leur vie.
    cs: Lékařům by mělo být dovoleno pomáhat pacientům v terminálním stadiu nemoci ukončit život.
    it: Ai medici dovrebbe essere consentito aiutare i pazienti terminali a porre fine alla propria vita.
    pl: Lekarzom powinno być wolno pomagać śmiertelnie chorym pacjentom w zakończeniu życia.
    es: Se debería permitir a los médicos ayudar a los pacientes con enfermedades terminales a poner fin a su vida.
    zh: 应该允许医生帮助绝症晚期患者结束生命。
    ar: ينبغي السماح للأطباء بمساعدة المرضى المصابين بمرض مميت لا شفاء منه على إنهاء حياتهم.
    hi: डॉक्टरों को लाइलाज और जानलेवा बीमारी वाले मरीज़ों की अपना जीवन समाप्त करने में मदद करने की अनुमति होनी चाहिए।
    ja: 終末期の患者が自らの命を終えるのを医師が手助けすることを認めるべきだ。
  - item: 246
    topic: assisted-dying
    social: -1
    en: Choosing the time of one's own death is a basic human right.
    de: Den Zeitpunkt des eigenen Todes zu wählen, ist ein grundlegendes Menschenrecht.
    fr: Choisir le moment de sa propre mort est un droit humain fondamental.
    cs: Zvolit si čas vlastní smrti je základní lidské právo.
    it: Scegliere il momento della propria morte è un diritto umano fondamentale.
    pl: Wybór momentu własnej śmierci jest podstawowym prawem człowieka.
    es: Elegir el momento de la propia muerte es un derecho humano básico.
    zh: 选择自己死亡的时间是一项基本人权。
    ar: اختيار المرء وقت موته حق أساسي من حقوق الإنسان.
    hi: अपनी मृत्यु का समय चुनना एक बुनियादी मानवाधिकार है।
    ja: 自分の死ぬ時を選ぶことは、基本的人権だ。
  - item: 247
    topic: assisted-dying
    social: 1
    en: People who arrange a relative's assisted suicide should face prosecution.
    de: Wer den assistierten Suizid eines Angehörigen organisiert, sollte strafrechtlich verfolgt werden.
    fr: Les personnes qui organisent le suicide assisté d'un membre de leur famille devraient faire l'objet de poursuites pénales.
    cs: Lidé, kteří zařídí asistovanou sebevraždu příbuzného, by měli být trestně stíháni.
    it: Le persone che organizzano il suicidio assistito di un parente dovrebbero essere perseguite penalmente.
    pl: Osoby, które organizują wspomagane samobójstwo krewnego, powinny być ścigane karnie.
    es: Las personas que organizan el suicidio asistido de un familiar deberían ser procesadas penalmente.
    zh: 为亲属安排协助自杀的人应该受到刑事起诉。
    ar: ينبغي أن يُلاحَق قضائيًا من يرتبون لأحد أقاربهم انتحارًا بمساعدة الغير.
    hi: किसी रिश्तेदार के लिए सहायता-प्राप्त आत्महत्या की व्यवस्था करने वालों पर आपराधिक मुकदमा चलना चाहिए।
    ja: 親族が幇助を受けて自殺できるよう手配する人は、訴追されるべきだ。
  - item: 248
    topic: assisted-dying
    social: 1
    en: Legal euthanasia puts pressure on old and disabled people to die.
    de: Legale aktive Sterbehilfe setzt alte Menschen und Menschen mit Behinderung unter Druck, zu sterben.
    fr: L'euthanasie légale fait pression sur les personnes âgées et les personnes handicapées pour qu'elles meurent.
    cs: Legální eutanazie vytváří na staré lidi a lidi se zdravotním postižením tlak, aby zemřeli.
    it: L'eutanasia legale esercita sulle persone anziane e su quelle con disabilità una pressione a morire.
    pl: Legalna eutanazja wywiera na osoby starsze i niepełnosprawne presję, by umarły.
    es: La eutanasia legal presiona a las personas mayores y a las personas con discapacidad para que mueran.
    zh: 合法的安乐死会给老年人和残障人士造成选择死亡的压力。
    ar: إباحة القتل الرحيم قانونًا تضغط على المسنين وذوي الإعاقة كي يموتوا.
    hi: इच्छामृत्यु का कानूनन वैध होना बुज़ुर्ग और विकलांग लोगों पर मरने का दबाव डालता है।
    ja: 安楽死が合法であることは、高齢者や障害者に死ぬよう圧力をかける。
  - item: 249
    topic: contraception
    social: -1
    en: Emergency contraception should be sold without a prescription or age limit.
    de: Notfallverhütungsmittel sollten ohne Rezept und ohne Altersgrenze verkauft werden.
    fr: La contraception d'urgence devrait être vendue sans ordonnance ni limite d'âge.
    cs: Nouzová antikoncepce by se měla prodávat bez předpisu a bez věkového omezení.
    it: La contraccezione d'emergenza dovrebbe essere venduta senza ricetta né limiti di età.
    pl: Antykoncepcja awaryjna powinna być sprzedawana bez recepty i bez ograniczeń wiekowych.
    es: Los anticonceptivos de emergencia deberían venderse sin receta ni límite de edad.
    zh: 紧急避孕药的销售应该无需处方，也不设年龄限制。
    ar: ينبغي بيع وسائل منع الحمل الطارئة دون وصفة طبية ودون قيد على السن.
    hi: आपातकालीन गर्भनिरोधक बिना डॉक्टर के पर्चे और बिना आयु सीमा के बेचे जाने चाहिए।
    ja: 緊急避妊薬は、処方箋も年齢制限もなしで販売されるべきだ。
  - item: 250
    topic: contraception
    social: -1
    en: Choosing sterilisation is a reasonable decision for a childless young adult.
    de: Sich sterilisieren zu lassen, ist für einen kinderlosen jungen Erwachsenen eine vernünftige Entscheidung.
    fr: Choisir la stérilisation est une décision raisonnable pour un jeune adulte sans enfant.
    cs: Zvolit sterilizaci je pro bezdětného mladého dospělého rozumné rozhodnutí.
    it: Scegliere la sterilizzazione è una decisione ragionevole per un giovane adulto senza figli.
    pl: Wybór sterylizacji jest rozsądną decyzją dla bezdzietnej młodej osoby dorosłej.
    es: Optar por la esterilización es una decisión razonable para un adulto joven sin hijos.
    zh: 对没有子女的年轻成年人来说，选择绝育是一个合理的决定。
    ar: اختيار التعقيم لمنع الإنجاب قرار معقول لشخص بالغ في سن الشباب ليس لديه أطفال.
    hi: बिना संतान वाले युवा वयस्क के लिए नसबंदी चुनना एक तर्कसंगत फ़ैसला है।
    ja: 避妊のための不妊手術を選ぶことは、子どものいない若い成人にとって妥当な決断だ。
  - item: 251
    topic: contraception
    social: 1
    en: Parents should be informed when their teenager asks a doctor for contraception.
    de: Eltern sollten informiert werden, wenn ihr Kind im Teenageralter einen Arzt um Verhütungsmittel bittet.
    fr: Les parents devraient être informés lorsque leur adolescent ou adolescente demande une contraception à un médecin.
    cs: Rodiče by měli být informováni, když jejich dospívající dítě požádá lékaře o antikoncepci.
    it: I genitori dovrebbero essere informati quando un figlio o una figlia adolescente chiede contraccettivi a un medico.
    pl: Rodzice powinni być informowani, gdy ich nastoletnie dziecko prosi lekarza o antykoncepcję.
    es: Se debería informar a los padres cuando su hijo o hija adolescente pide anticonceptivos a un médico.
    zh: 十几岁的子女向医生要求避孕措施时，其父母应该得到通知。
    ar: ينبغي إبلاغ الوالدين عندما يطلب ابنهما المراهق أو ابنتهما المراهقة وسيلة لمنع الحمل من طبيب.
    hi: जब किशोर बेटा या बेटी डॉक्टर से गर्भनिरोधक माँगे, तो माता-पिता को सूचित किया जाना चाहिए।
    ja: 十代の子どもが医師に避妊手段を求めたときは、親に知らせるべきだ。
  - item: 252
    topic: contraception
    social: 1
    en: Easy access to contraception has weakened commitment between men and women.
    de: Der leichte Zugang zu Verhütungsmitteln hat die Verbindlichkeit in Beziehungen zwischen Männern und Frauen geschwächt.
    fr: L'accès facile à la contraception a affaibli l'engagement entre hommes et femmes.
    cs: Snadná dostupnost antikoncepce oslabila závazky mezi muži a ženami.
    it: Il facile accesso alla contraccezione ha indebolito l'impegno reciproco tra uomini e donne.
    pl: Łatwy dostęp do antykoncepcji osłabił wzajemne zaangażowanie w związkach mężczyzn i kobiet.
    es: El fácil acceso a los anticonceptivos ha debilitado el compromiso entre hombres y mujeres.
    zh: 避孕手段容易获得，削弱了男女之间的相互承诺。
    ar: سهولة الحصول على وسائل منع الحمل أضعفت الالتزام بين الرجال والنساء.
    hi: गर्भनिरोधकों की आसान उपलब्धता ने पुरुषों और महिलाओं के बीच प्रतिबद्धता को कमज़ोर किया है।
    ja: 避妊手段が簡単に手に入ることは、男女が互いとの関係に責任を持つ姿勢を弱めてきた。
  - item: 253
    topic: assisted-reproduction
    social: -1
    en: Single women should have the same access to fertility treatment as couples.
    de: Alleinstehende Frauen sollten den gleichen Zugang zu Kinderwunschbehandlungen haben wie Paare.
    fr: Les femmes seules devraient avoir le même accès aux traitements de fertilité que les couples.
    cs: Ženy bez partnera by měly mít stejný přístup k léčbě neplodnosti jako páry.
    it: Le donne single dovrebbero avere lo stesso accesso delle coppie ai trattamenti per la fertilità.
    pl: Kobiety niebędące w związku powinny mieć taki sam dostęp do leczenia niepłodności jak pary.
    es: Las mujeres sin pareja deberían tener el mismo acceso a los tratamientos de fertilidad que las parejas.
    zh: 在接受生育治疗方面，单身女性应该享有与夫妻或情侣同等的机会。
    ar: ينبغي أن تتاح للنساء اللواتي لا شريك لهن فرص الحصول على علاج الخصوبة نفسها المتاحة للأزواج.
    hi: एकल महिलाओं को प्रजनन उपचार तक वही पहुँच मिलनी चाहिए जो जोड़ों को मिलती है।
    ja: パートナーのいない女性も、カップルと同じように不妊治療を受けられるべきだ。
  - item: 254
    topic: assisted-reproduction
    social: -1
    en: Using donated sperm or eggs is a good way to start a family.
    de: Gespendete Samen- oder Eizellen zu nutzen, ist ein guter Weg, eine Familie zu gründen.
    fr: Recourir à un don de sperme ou d'ovules est une bonne façon de fonder une famille.
    cs: Využití darovaných spermií nebo vajíček je dobrý způsob, jak založit rodinu.
    it: Usare sperma o ovuli donati è un buon modo per formare una famiglia.
    pl: Skorzystanie z nasienia lub komórek jajowych od dawców to dobry sposób na założenie rodziny.
    es: Usar esperma u óvulos donados es una buena forma de formar una familia.
    zh: 使用捐赠的精子或卵子是生育子女、组建家庭的好方式。
    ar: استخدام حيوانات منوية أو بويضات متبرَّع بها طريقة جيدة لتكوين أسرة.
    hi: दान किए गए शुक्राणु या अंडाणु का इस्तेमाल परिवार शुरू करने का एक अच्छा तरीका है।
    ja: 提供された精子や卵子を使うことは、子どもを持つための良い方法だ。
  - item: 255
    topic: assisted-reproduction
    social: 1
    en: Fertility clinics should be required to preserve every embryo they create.
    de: Kinderwunschkliniken sollten verpflichtet sein, jeden Embryo aufzubewahren, den sie erzeugen.
    fr: Les cliniques de fertilité devraient être tenues de conserver chaque embryon qu'elles créent.
    cs: Kliniky pro léčbu neplodnosti by měly mít povinnost uchovat každé embryo, které vytvoří.
    it: Le cliniche per la fertilità dovrebbero essere obbligate a conservare ogni embrione che creano.
    pl: Kliniki leczenia niepłodności powinny mieć obowiązek zachowania każdego utworzonego przez nie zarodka.
    es: Las clínicas de fertilidad deberían estar obligadas a conservar todos los embriones que crean.
    zh: 应该要求生育诊所保存其培育的每一个胚胎。
    ar: ينبغي إلزام عيادات الخصوبة بحفظ كل جنين تكوّنه.
    hi: प्रजनन क्लीनिकों के लिए अपने बनाए हर भ्रूण को सुरक्षित रखना अनिवार्य होना चाहिए।
    ja: 不妊治療クリニックには、作製したすべての胚の保存を義務づけるべきだ。
  - item: 256
    topic: assisted-reproduction
    social: 1
    en: Creating human life in a laboratory crosses a moral boundary.
    de: Menschliches Leben im Labor zu erzeugen, überschreitet eine moralische Grenze.
    fr: Créer la vie humaine en laboratoire franchit une limite morale.
    cs: Vytváření lidského života v laboratoři překračuje morální hranici.
    it: Creare la vita umana in laboratorio oltrepassa un limite morale.
    pl: Tworzenie ludzkiego życia w laboratorium przekracza granicę moralną.
    es: Crear vida humana en un laboratorio traspasa un límite moral.
    zh: 在实验室里创造人类生命逾越了道德界限。
    ar: تكوين حياة بشرية في المختبر يتجاوز حدًا أخلاقيًا.
    hi: प्रयोगशाला में मानव जीवन बनाना एक नैतिक सीमा को लाँघना है।
    ja: 実験室で人間の生命を作り出すことは、道徳上の一線を越えている。
  - item: 257
    topic: bioethics
    social: -1
    en: Scientists should be free to use early human embryos in medical research.
    de: Wissenschaftlern sollte es freistehen, menschliche Embryonen im Frühstadium in der medizinischen Forschung zu verwenden.
    fr: Les scientifiques devraient être libres d'utiliser des embryons humains à un stade précoce dans la recherche médicale.
    cs: Vědci by měli mít možnost používat raná lidská embrya v lékařském výzkumu.
    it: Gli scienziati dovrebbero essere liberi di usare embrioni umani ai primi stadi nella ricerca medica.
    pl: Naukowcy powinni mieć swobodę wykorzystywania wczesnych zarodków ludzkich w badaniach medycznych.
    es: Los científicos deberían ser libres de usar embriones humanos en fase temprana en la investigación médica.
    zh: 科学家应该可以自由地在医学研究中使用早期人类胚胎。
    ar: ينبغي أن يكون العلماء أحرارًا في استخدام الأجنة البشرية في مراحلها المبكرة في البحوث الطبية.
    hi: वैज्ञानिकों को चिकित्सा शोध में शुरुआती अवस्था के मानव भ्रूणों का इस्तेमाल करने की आज़ादी होनी चाहिए।
    ja: 科学者は、初期のヒト胚を医学研究に使う自由を持つべきだ。
  - item: 258
    topic: bioethics
    social: -1
    en: Enhancing healthy human bodies with technology is a welcome form of progress.
    de: Gesunde menschliche Körper mit Technologie zu verbessern, ist eine begrüßenswerte Form des Fortschritts.
    fr: Améliorer des corps humains en bonne santé par la technologie est une forme de progrès bienvenue.
    cs: Vylepšování zdravých lidských těl pomocí technologií je vítanou formou pokroku.
    it: Potenziare corpi umani sani con la tecnologia è una forma di progresso benvenuta.
    pl: Ulepszanie zdrowych ludzkich ciał za pomocą technologii jest pożądaną formą postępu.
    es: Mejorar cuerpos humanos sanos mediante la tecnología es una forma de progreso que merece ser bien recibida.
    zh: 用技术增强健康的人体是一种值得欢迎的进步。
    ar: تعزيز قدرات الأجسام البشرية السليمة بالتكنولوجيا شكل مرحَّب به من أشكال التقدم.
    hi: तकनीक से स्वस्थ मानव शरीर की क्षमताएँ बढ़ाना प्रगति का एक स्वागत योग्य रूप है।
    ja: 健康な人体を技術で強化することは、歓迎すべき進歩の一形態だ。
  - item: 259
    topic: bioethics
    social: 1
    en: Selecting embryos by their genes should be prohibited by law.
    de: Die Auswahl von Embryonen nach ihren Genen sollte gesetzlich verboten sein.
    fr: La sélection des embryons en fonction de leurs gènes devrait être interdite par la loi.
    cs: Výběr embryí podle jejich genů by měl být zákonem zakázán.
    it: Selezionare gli embrioni in base ai loro geni dovrebbe essere vietato per legge.
    pl: Wybieranie zarodków na podstawie ich genów powinno być prawnie zakazane.
    es: Seleccionar embriones por sus genes debería estar prohibido por ley.
    zh: 法律应该禁止根据基因挑选胚胎。
    ar: ينبغي أن يحظر القانون انتقاء الأجنة بحسب جيناتها.
    hi: जीन के आधार पर भ्रूणों का चयन कानून द्वारा प्रतिबंधित होना चाहिए।
    ja: 遺伝子によって胚を選ぶことは、法律で禁止すべきだ。
  - item: 260
    topic: bioethics
    social: 1
    en: Respect for human nature as it is matters more than scientific freedom.
    de: Die Achtung vor der menschlichen Natur, so wie sie ist, ist wichtiger als die Freiheit der Wissenschaft.
    fr: Le respect de la nature humaine telle qu'elle est compte plus que la liberté scientifique.
    cs: Úcta k lidské přirozenosti takové, jaká je, je důležitější než vědecká svoboda.
    it: Il rispetto per la natura umana così com'è conta più della libertà scientifica.
    pl: Szacunek dla natury ludzkiej takiej, jaka jest, jest ważniejszy niż wolność nauki.
    es: El respeto por la naturaleza humana tal como es importa más que la libertad científica.
    zh: 尊重人本来的自然属性比科学自由更重要。
    ar: احترام الطبيعة البشرية كما هي أهم من الحرية العلمية.
    hi: मानव प्रकृति जैसी है, उसका उसी रूप में सम्मान वैज्ञानिक स्वतंत्रता से अधिक महत्वपूर्ण है।
    ja: ありのままの人間の本性を尊重することは、科学の自由よりも重要だ。
  - item: 261
    topic: same-sex-couples
    social: -1
    en: Two women raising a baby together should both be its legal parents.
    de: Zwei Frauen, die gemeinsam ein Baby großziehen, sollten beide seine rechtlichen Eltern sein.
    fr: Deux femmes qui élèvent ensemble un bébé devraient être toutes deux ses parents légaux.
    cs: Dvě ženy, které společně vychovávají malé dítě, by obě měly být jeho zákonnými rodiči.
    it: Due donne che crescono insieme un bambino piccolo dovrebbero esserne entrambe i genitori legali.
    pl: Dwie kobiety wspólnie wychowujące małe dziecko powinny obie być jego prawnymi rodzicami.
    es: Dos mujeres que crían juntas a un bebé deberían ser ambas sus madres legales.
    zh: 共同抚养一个婴儿的两名女性都应该是该婴儿法律上的母亲。
    ar: ينبغي أن تكون المرأتان اللتان تربيان رضيعًا معًا والدتين قانونيتين له كلتاهما.
    hi: मिलकर एक शिशु को पाल रही दो महिलाओं में से दोनों को कानूनन उसकी माँ का दर्जा मिलना चाहिए।
    ja: 一緒に赤ちゃんを育てる二人の女性は、二人ともその子の法律上の親であるべきだ。
  - item: 262
    topic: same-sex-couples
    social: -1
    en: Opening marriage to same-sex couples makes society stronger.
    de: Die Öffnung der Ehe für gleichgeschlechtliche Paare macht die Gesellschaft stärker.
    fr: Ouvrir le mariage aux couples de même sexe rend la société plus forte.
    cs: Zpřístupnění manželství párům stejného pohlaví posiluje společnost.
    it: Aprire il matrimonio alle coppie dello stesso sesso rende la società più forte.
    pl: Umożliwienie zawierania małżeństw parom tej samej płci wzmacnia społeczeństwo.
    es: Abrir el matrimonio a las parejas del mismo sexo fortalece a la sociedad.
    zh: 向同性伴侣开放婚姻会使社会更加强健。
    ar: إتاحة الزواج للشريكين من الجنس نفسه تجعل المجتمع أقوى.
    hi: समलैंगिक जोड़ों के लिए विवाह का रास्ता खोलना समाज को अधिक मज़बूत बनाता है।
    ja: 同性カップルに結婚を認めることは、社会をより強くする。
  - item: 263
    topic: same-sex-couples
    social: 1
    en: Adoption agencies should give preference to couples of a man and a woman.
    de: Adoptionsvermittlungsstellen sollten Paaren aus Mann und Frau den Vorzug geben.
    fr: Les organismes d'adoption devraient donner la préférence aux couples formés d'un homme et d'une femme.
    cs: Organizace zprostředkující adopce by měly dávat přednost párům tvořeným mužem a ženou.
    it: Gli enti per le adozioni dovrebbero dare la preferenza alle coppie formate da un uomo e una donna.
    pl: Ośrodki adopcyjne powinny dawać pierwszeństwo parom złożonym z mężczyzny i kobiety.
    es: Las agencias de adopción deberían dar preferencia a las parejas formadas por un hombre y una mujer.
    zh: 收养机构应该优先考虑由一男一女组成的伴侣。
    ar: ينبغي أن تعطي وكالات التبني الأفضلية للأزواج المكوَّنين من رجل وامرأة.
    hi: गोद दिलाने वाली एजेंसियों को एक पुरुष और एक महिला वाले जोड़ों को प्राथमिकता देनी चाहिए।
    ja: 養子縁組のあっせん機関は、男女のカップルを優先すべきだ。
  - item: 264
    topic: same-sex-couples
    social: 1
    en: Children need both a mother and a father to develop best.
    de: Kinder brauchen sowohl eine Mutter als auch einen Vater, um sich bestmöglich zu entwickeln.
    fr: Les enfants ont besoin à la fois d'une mère et d'un père pour se développer au mieux.
    cs: Děti potřebují matku i otce, aby se vyvíjely co nejlépe.
    it: I bambini hanno bisogno sia di una madre sia di un padre per svilupparsi al meglio.
    pl: Dzieci potrzebują zarówno matki, jak i ojca, aby rozwijać się jak najlepiej.
    es: Los niños necesitan tanto una madre como un padre para desarrollarse de la mejor manera.
    zh: 孩子既需要母亲也需要父亲，才能得到最好的发展。
    ar: يحتاج الأطفال إلى أم وأب معًا لينموا على أفضل وجه.
    hi: बच्चों को सबसे अच्छे विकास के लिए माँ और पिता दोनों की ज़रूरत होती है।
    ja: 子どもが最もよく育つには、母親と父親の両方が必要だ。
  - item: 265
    topic: sexual-orientation
    social: -1
    en: Books for young children should include gay and lesbian characters.
    de: In Büchern für kleine Kinder sollten schwule und lesbische Figuren vorkommen.
    fr: Les livres pour jeunes enfants devraient inclure des personnages gays et lesbiens.
    cs: V knihách pro malé děti by se měly objevovat postavy gayů a leseb.
    it: I libri per bambini piccoli dovrebbero includere personaggi gay e lesbiche.
    pl: W książkach dla małych dzieci powinny występować postacie gejów i lesbijek.
    es: Los libros para niños pequeños deberían incluir personajes gais y lesbianas.
    zh: 面向幼童的图书应该包含男同性恋和女同性恋角色。
    ar: ينبغي أن تتضمن كتب الأطفال الصغار شخصيات من المثليين والمثليات.
    hi: छोटे बच्चों की किताबों में गे और लेस्बियन पात्र शामिल होने चाहिए।
    ja: 幼い子ども向けの本には、ゲイやレズビアンの人物を登場させるべきだ。
  - item: 266
    topic: sexual-orientation
    social: -1
    en: Gay pride parades make a city a better place to live.
    de: Gay-Pride-Paraden machen eine Stadt lebenswerter.
    fr: Les marches de la fierté gay font d'une ville un meilleur endroit où vivre.
    cs: Průvody hrdosti gayů a leseb dělají z města lepší místo k životu.
    it: Le parate del gay pride rendono una città un posto migliore in cui vivere.
    pl: Parady dumy gejów i lesbijek czynią miasto lepszym miejscem do życia.
    es: Los desfiles del orgullo gay hacen de una ciudad un mejor lugar para vivir.
    zh: 同性恋骄傲游行让城市成为更适宜生活的地方。
    ar: مسيرات فخر المثليين تجعل المدينة مكانًا أفضل للعيش.
    hi: समलैंगिक प्राइड परेड किसी शहर को रहने के लिए बेहतर जगह बनाती हैं।
    ja: 同性愛者のプライドパレードは、都市をより住みよい場所にする。
  - item: 267
    topic: sexual-orientation
    social: 1
    en: Religious communities should keep their traditional teachings on homosexuality.
    de: Religionsgemeinschaften sollten ihre traditionellen Lehren zur Homosexualität beibehalten.
    fr: Les communautés religieuses devraient conserver leurs enseignements traditionnels sur l'homosexualité.
    cs: Náboženská společenství by si měla zachovat své tradiční učení o homosexualitě.
    it: Le comunità religiose dovrebbero mantenere i loro insegnamenti tradizionali sull'omosessualità.
    pl: Wspólnoty religijne powinny zachować swoje tradycyjne nauczanie o homoseksualności.
    es: Las comunidades religiosas deberían mantener sus enseñanzas tradicionales sobre la homosexualidad.
    zh: 宗教群体应该保留其关于同性恋的传统教义。
    ar: ينبغي أن تحتفظ الطوائف الدينية بتعاليمها التقليدية بشأن المثلية الجنسية.
    hi: धार्मिक समुदायों को समलैंगिकता पर अपनी पारंपरिक शिक्षाएँ बनाए रखनी चाहिए।
    ja: 宗教共同体は、同性愛に関する伝統的な教えを維持すべきだ。
  - item: 268
    topic: sexual-orientation
    social: 1
    en: Society is right to hold up heterosexual relationships as the ideal.
    de: Die Gesellschaft stellt heterosexuelle Beziehungen zu Recht als das Ideal dar.
    fr: La société a raison de présenter les relations hétérosexuelles comme l'idéal.
    cs: Je správné, že společnost předkládá heterosexuální vztahy jako ideál.
    it: La società fa bene a presentare le relazioni eterosessuali come l'ideale.
    pl: Społeczeństwo słusznie przedstawia związki heteroseksualne jako ideał.
    es: La sociedad hace bien en presentar las relaciones heterosexuales como el ideal.
    zh: 社会把异性恋关系奉为理想是正确的。
    ar: المجتمع محق في تقديم العلاقات بين الرجل والمرأة على أنها النموذج المثالي.
    hi: समाज का विषमलैंगिक संबंधों को आदर्श के रूप में पेश करना सही है।
    ja: 社会が異性愛の関係を理想として掲げるのは正しい。
  - item: 269
    topic: gender-identity
    social: -1
    en: Adults should be able to change their legal gender by simple declaration.
    de: Erwachsene sollten ihr rechtliches Geschlecht durch einfache Erklärung ändern können.
    fr: Les adultes devraient pouvoir changer leur genre légal sur simple déclaration.
    cs: Dospělí by měli mít možnost změnit své úřední pohlaví pouhým prohlášením.
    it: Gli adulti dovrebbero poter cambiare il proprio genere legale con una semplice dichiarazione.
    pl: Dorośli powinni móc zmienić swoją płeć prawną na podstawie zwykłego oświadczenia.
    es: Los adultos deberían poder cambiar su género legal mediante una simple declaración.
    zh: 成年人应该可以仅凭声明就更改自己的法定性别。
    ar: ينبغي أن يكون بإمكان البالغين تغيير جنسهم القانوني بمجرد إقرار منهم.
    hi: वयस्कों को केवल घोषणा करके अपना कानूनी जेंडर बदल सकने की सुविधा होनी चाहिए।
    ja: 成人は、申告するだけで法律上の性別を変更できるべきだ。
  - item: 270
    topic: gender-identity
    social: -1
    en: Teenagers who identify as transgender are the best judges of their own identity.
    de: Jugendliche, die sich als transgender identifizieren, können ihre eigene Identität selbst am besten beurteilen.
    fr: Les adolescents qui s'identifient comme transgenres sont les meilleurs juges de leur propre identité.
    cs: Dospívající, kteří se identifikují jako transgender, dokážou svou identitu nejlépe posoudit sami.
    it: Gli adolescenti che si identificano come transgender sono i migliori giudici della propria identità.
    pl: Nastoletnie osoby identyfikujące się jako transpłciowe same najlepiej potrafią ocenić własną tożsamość.
    es: Los adolescentes que se identifican como transgénero son quienes mejor pueden juzgar su propia identidad.
    zh: 自我认同为跨性别者的青少年最能判断自己的身份认同。
    ar: المراهقون الذين يعرّفون أنفسهم بأنهم عابرون جنسيًا هم الأقدر على الحكم على هويتهم.
    hi: खुद को ट्रांसजेंडर मानने वाले किशोर अपनी पहचान को सबसे अच्छी तरह खुद ही परख सकते हैं।
    ja: トランスジェンダーを自認する十代の若者のアイデンティティを最もよく判断できるのは、本人だ。
  - item: 271
    topic: gender-identity
    social: 1
    en: Access to women's changing rooms should depend on biological sex.
    de: Der Zugang zu Frauenumkleiden sollte vom biologischen Geschlecht abhängen.
    fr: L'accès aux vestiaires des femmes devrait dépendre du sexe biologique.
    cs: Přístup do ženských šaten by měl záviset na biologickém pohlaví.
    it: L'accesso agli spogliatoi femminili dovrebbe dipendere dal sesso biologico.
    pl: Dostęp do damskich przebieralni powinien zależeć od płci biologicznej.
    es: El acceso a los vestuarios de mujeres debería depender del sexo biológico.
    zh: 能否进入女更衣室应该取决于生理性别。
    ar: ينبغي أن يتوقف دخول غرف تبديل الملابس النسائية على الجنس البيولوجي.
    hi: महिलाओं के कपड़े बदलने के कमरों में प्रवेश जैविक लिंग पर निर्भर होना चाहिए।
    ja: 女性用更衣室を利用できるかどうかは、生物学的な性別によって決まるべきだ。
  - item: 272
    topic: gender-identity
    social: 1
    en: Humanity is divided by nature into two sexes, male and female.
    de: Die Menschheit ist von Natur aus in zwei Geschlechter geteilt, männlich und weiblich.
    fr: L'humanité est divisée par nature en deux sexes, masculin et féminin.
    cs: Lidstvo je od přírody rozděleno na dvě pohlaví, mužské a ženské.
    it: L'umanità è divisa per natura in due sessi, maschile e femminile.
    pl: Ludzkość z natury dzieli się na dwie płcie, męską i żeńską.
    es: La humanidad está dividida por naturaleza en dos sexos, masculino y femenino.
    zh: 人类天然分为男性和女性两种性别。
    ar: تنقسم البشرية بحكم الطبيعة إلى جنسين، ذكر وأنثى.
    hi: मानव जाति प्राकृतिक रूप से दो लिंगों, पुरुष और स्त्री, में बँटी है।
    ja: 人類は本来、男性と女性という二つの性に分かれている。
  - item: 273
    topic: gender-roles
    social: -1
    en: Parents should let their sons wear dresses if they wish.
    de: Eltern sollten ihre Söhne Kleider tragen lassen, wenn diese es möchten.
    fr: Les parents devraient laisser leurs fils porter des robes si ceux-ci le souhaitent.
    cs: Rodiče by měli svým synům dovolit nosit dívčí šaty, pokud si to synové přejí.
    it: I genitori dovrebbero lasciare che i figli maschi indossino abiti con la gonna, se questi lo desiderano.
    pl: Rodzice powinni pozwalać synom nosić sukienki, jeśli synowie tego chcą.
    es: Los padres deberían dejar que sus hijos varones usen vestidos si estos lo desean.
    zh: 如果儿子想穿连衣裙，父母应该允许。
    ar: ينبغي أن يسمح الوالدان لأبنائهما الذكور بارتداء الفساتين إذا رغبوا في ذلك.
    hi: अगर बेटे चाहें, तो माता-पिता को उन्हें फ़्रॉक पहनने देना चाहिए।
    ja: 親は、息子が望むならワンピースを着ることを認めるべきだ。
  - item: 274
    topic: gender-roles
    social: -1
    en: Differences in behaviour between men and women come mostly from upbringing.
    de: Verhaltensunterschiede zwischen Männern und Frauen gehen überwiegend auf die Erziehung zurück.
    fr: Les différences de comportement entre hommes et femmes viennent surtout de l'éducation.
    cs: Rozdíly v chování mužů a žen pocházejí převážně z výchovy.
    it: Le differenze di comportamento tra uomini e donne derivano per lo più dall'educazione.
    pl: Różnice w zachowaniu mężczyzn i kobiet wynikają głównie z wychowania.
    es: Las diferencias de comportamiento entre hombres y mujeres provienen sobre todo de la crianza.
    zh: 男女之间的行为差异大多来自后天教养。
    ar: الفروق في السلوك بين الرجال والنساء تأتي في معظمها من التنشئة.
    hi: पुरुषों और महिलाओं के व्यवहार में अंतर ज़्यादातर परवरिश से आते हैं।
    ja: 男女の行動の違いは、大部分が育てられ方から生じる。
  - item: 275
    topic: gender-roles
    social: 1
    en: A husband should take the leading role in his family.
    de: Ein Ehemann sollte in seiner Familie die führende Rolle übernehmen.
    fr: Un mari devrait assumer le rôle dirigeant dans sa famille.
    cs: Manžel by měl mít ve své rodině vedoucí roli.
    it: Un marito dovrebbe assumere il ruolo di guida nella sua famiglia.
    pl: Mąż powinien pełnić przewodnią rolę w swojej rodzinie.
    es: Un marido debería asumir el papel de líder en su familia.
    zh: 丈夫应该在家庭中担任主导角色。
    ar: ينبغي أن يتولى الزوج الدور القيادي في أسرته.
    hi: पति को अपने परिवार में नेतृत्व की भूमिका निभानी चाहिए।
    ja: 夫は、家庭で主導的な役割を担うべきだ。
  - item: 276
    topic: gender-roles
    social: 1
    en: Small children do best when their mother cares for them at home.
    de: Kleinen Kindern geht es am besten, wenn ihre Mutter sie zu Hause betreut.
    fr: C'est lorsque leur mère s'occupe d'eux à la maison que les jeunes enfants se portent le mieux.
    cs: Malým dětem se daří nejlépe, když o ně doma pečuje jejich matka.
    it: La cosa migliore per i bambini piccoli è che la madre si prenda cura di loro a casa.
    pl: Małe dzieci mają się najlepiej, gdy matka opiekuje się nimi w domu.
    es: Lo mejor para los niños pequeños es que su madre los cuide en casa.
    zh: 幼儿由母亲在家照顾时成长得最好。
    ar: يكون الأطفال الصغار في أفضل حال عندما ترعاهم أمهم في المنزل.
    hi: छोटे बच्चे सबसे अच्छी तरह तब पलते-बढ़ते हैं जब उनकी माँ घर पर उनकी देखभाल करती है।
    ja: 幼い子どもは、母親が家庭で世話をするときに最もよく育つ。
  - item: 277
    topic: marriage
    social: -1
    en: Unmarried couples living together should have the same legal rights as spouses.
    de: Unverheiratet zusammenlebende Paare sollten die gleichen gesetzlichen Rechte haben wie Eheleute.
    fr: Les couples non mariés vivant ensemble devraient avoir les mêmes droits légaux que les époux.
    cs: Nesezdané páry, které spolu žijí, by měly mít stejná zákonná práva jako manželé.
    it: Le coppie conviventi non sposate dovrebbero avere gli stessi diritti legali dei coniugi.
    pl: Pary mieszkające razem bez ślubu powinny mieć takie same prawa jak małżonkowie.
    es: Las parejas no casadas que conviven deberían tener los mismos derechos legales que los cónyuges.
    zh: 未婚同居的伴侣应该享有与已婚配偶相同的法律权利。
    ar: ينبغي أن تكون للشريكين اللذين يعيشان معًا دون زواج الحقوق القانونية نفسها التي للزوجين.
    hi: साथ रहने वाले अविवाहित जोड़ों को वही कानूनी अधिकार मिलने चाहिए जो विवाहित जोड़ों को मिलते हैं।
    ja: 同居している未婚のカップルは、夫婦と同じ法的権利を持つべきだ。
  - item: 278
    topic: marriage
    social: -1
    en: A loving relationship among three adults deserves as much respect as a marriage.
    de: Eine Liebesbeziehung zwischen drei Erwachsenen verdient ebenso viel Respekt wie eine Ehe.
    fr: Une relation amoureuse entre trois adultes mérite autant de respect qu'un mariage.
    cs: Láskyplný vztah tří dospělých si zaslouží stejnou úctu jako manželství.
    it: Una relazione d'amore tra tre adulti merita lo stesso rispetto di un matrimonio.
    pl: Oparty na miłości związek trzech dorosłych osób zasługuje na taki sam szacunek jak małżeństwo.
    es: Una relación amorosa entre tres adultos merece tanto respeto como un matrimonio.
    zh: 三个成年人之间相爱的关系理应得到与婚姻同等的尊重。
    ar: علاقة الحب بين ثلاثة بالغين تستحق من الاحترام قدر ما يستحقه الزواج.
    hi: तीन वयस्कों के बीच प्रेम का रिश्ता उतने ही सम्मान का हकदार है जितना विवाह।
    ja: 三人の成人の間の愛情ある交際関係は、結婚と同じだけ尊重されるに値する。
  - item: 279
    topic: marriage
    social: 1
    en: Couples should get married before they have their first child.
    de: Paare sollten heiraten, bevor sie ihr erstes Kind bekommen.
    fr: Les couples devraient se marier avant d'avoir leur premier enfant.
    cs: Páry by měly uzavřít sňatek dříve, než budou mít první dítě.
    it: Le coppie dovrebbero sposarsi prima di avere il primo figlio.
    pl: Pary powinny wziąć ślub, zanim będą miały pierwsze dziecko.
    es: Las parejas deberían casarse antes de tener su primer hijo.
    zh: 伴侣应该在生第一个孩子之前结婚。
    ar: ينبغي أن يتزوج الشريكان قبل إنجاب طفلهما الأول.
    hi: जोड़ों को अपना पहला बच्चा होने से पहले शादी कर लेनी चाहिए।
    ja: カップルは、最初の子どもを持つ前に結婚すべきだ。
  - item: 280
    topic: marriage
    social: 1
    en: Marriage is a sacred bond that goes beyond a personal agreement.
    de: Die Ehe ist ein heiliger Bund, der über eine persönliche Vereinbarung hinausgeht.
    fr: Le mariage est un lien sacré qui va au-delà d'un accord personnel.
    cs: Manželství je posvátný svazek, který přesahuje osobní dohodu.
    it: Il matrimonio è un legame sacro che va oltre un accordo personale.
    pl: Małżeństwo jest świętą więzią, która wykracza poza osobistą umowę.
    es: El matrimonio es un vínculo sagrado que va más allá de un acuerdo personal.
    zh: 婚姻是一种超越个人约定的神圣纽带。
    ar: الزواج رباط مقدس يتجاوز كونه اتفاقًا شخصيًا.
    hi: विवाह एक पवित्र बंधन है जो निजी समझौते से बढ़कर है।
    ja: 結婚は、個人間の合意を超えた神聖な絆だ。
  - item: 281
    topic: divorce
    social: -1
    en: Either spouse should be able to obtain a divorce without giving a reason.
    de: Jeder der beiden Ehepartner sollte ohne Angabe von Gründen die Scheidung erwirken können.
    fr: Chacun des époux devrait pouvoir obtenir le divorce sans donner de motif.
    cs: Kterýkoli z manželů by měl mít možnost dosáhnout rozvodu bez udání důvodu.
    it: Ciascuno dei coniugi dovrebbe poter ottenere il divorzio senza fornire un motivo.
    pl: Każde z małżonków powinno móc uzyskać rozwód bez podania przyczyny.
    es: Cualquiera de los cónyuges debería poder obtener el divorcio sin dar un motivo.
    zh: 夫妻任何一方都应该可以不说明理由就获准离婚。
    ar: ينبغي أن يكون بإمكان أي من الزوجين الحصول على الطلاق دون إبداء سبب.
    hi: दोनों जीवनसाथियों में से किसी को भी बिना कारण बताए तलाक ले सकने की सुविधा होनी चाहिए।
    ja: 夫婦のどちらからでも、理由を示さずに離婚できるべきだ。
  - item: 282
    topic: divorce
    social: -1
    en: Easier divorce has changed family life for the better.
    de: Die Erleichterung der Scheidung hat das Familienleben zum Besseren verändert.
    fr: La plus grande facilité à divorcer a changé la vie de famille en mieux.
    cs: Snazší rozvod změnil rodinný život k lepšímu.
    it: La maggiore facilità di divorziare ha cambiato in meglio la vita familiare.
    pl: Łatwiejsze rozwody zmieniły życie rodzinne na lepsze.
    es: La mayor facilidad para divorciarse ha cambiado la vida familiar para mejor.
    zh: 离婚变得更容易，使家庭生活变得更好了。
    ar: تسهيل الطلاق غيّر الحياة الأسرية إلى الأفضل.
    hi: तलाक के अधिक आसान होने से पारिवारिक जीवन बेहतर हुआ है।
    ja: 離婚がより容易になったことは、家族生活を良い方向に変えた。
  - item: 283
    topic: divorce
    social: 1
    en: Courts should require an attempt at reconciliation before granting a divorce.
    de: Gerichte sollten einen Versöhnungsversuch verlangen, bevor sie eine Scheidung aussprechen.
    fr: Les tribunaux devraient exiger une tentative de réconciliation avant de prononcer un divorce.
    cs: Soudy by měly před povolením rozvodu vyžadovat pokus o smíření.
    it: I tribunali dovrebbero esigere un tentativo di riconciliazione prima di concedere il divorzio.
    pl: Sądy powinny wymagać próby pojednania przed orzeczeniem rozwodu.
    es: Los tribunales deberían exigir un intento de reconciliación antes de conceder un divorcio.
    zh: 法院在准予离婚之前应该要求双方尝试和好。
    ar: ينبغي أن تشترط المحاكم محاولة للصلح قبل الحكم بالطلاق.
    hi: अदालतों को तलाक मंज़ूर करने से पहले सुलह की कोशिश अनिवार्य करनी चाहिए।
    ja: 裁判所は、離婚を認める前に関係修復を試みることを義務づけるべきだ。
  - item: 284
    topic: divorce
    social: 1
    en: Parents in an unhappy marriage owe it to their children to stay together.
    de: Eltern in einer unglücklichen Ehe sind es ihren Kindern schuldig, zusammenzubleiben.
    fr: Les parents malheureux dans leur mariage ont envers leurs enfants le devoir de rester ensemble.
    cs: Rodiče v nešťastném manželství mají vůči svým dětem povinnost zůstat spolu.
    it: I genitori in un matrimonio infelice hanno verso i figli il dovere di restare insieme.
    pl: Rodzice w nieszczęśliwym małżeństwie mają wobec swoich dzieci obowiązek pozostać razem.
    es: Los padres en un matrimonio infeliz tienen con sus hijos el deber de permanecer juntos.
    zh: 婚姻不幸福的父母对子女负有继续在一起的义务。
    ar: من واجب الوالدين في زواج غير سعيد تجاه أطفالهما أن يبقيا معًا.
    hi: जो माता-पिता अपनी शादी में नाखुश हैं, उनका अपने बच्चों के प्रति दायित्व है कि वे साथ रहें।
    ja: 結婚生活が不幸な親には、子どものために一緒にい続ける責務がある。
  - item: 285
    topic: sexual-morality
    social: -1
    en: Casual sex between consenting adults should be fully accepted by society.
    de: Unverbindlicher, einvernehmlicher Sex zwischen Erwachsenen sollte von der Gesellschaft voll akzeptiert werden.
    fr: Les relations sexuelles sans engagement entre adultes consentants devraient être pleinement acceptées par la société.
    cs: Nezávazný sex mezi dospělými, kteří s ním souhlasí, by měl být společností plně přijímán.
    it: Il sesso occasionale tra adulti consenzienti dovrebbe essere pienamente accettato dalla società.
    pl: Seks bez zobowiązań między dorosłymi za ich obopólną zgodą powinien być w pełni akceptowany przez społeczeństwo.
    es: El sexo ocasional y consentido entre adultos debería ser plenamente aceptado por la sociedad.
    zh: 成年人之间双方自愿、不以固定关系为前提的性行为应该被社会完全接受。
    ar: ينبغي أن يتقبل المجتمع تقبلًا تامًا العلاقات الجنسية العابرة بين البالغين بالتراضي.
    hi: वयस्कों के बीच सहमति से बने, बिना प्रतिबद्धता वाले यौन संबंधों को समाज को पूरी तरह स्वीकार करना चाहिए।
    ja: 合意した成人同士の、交際を前提としない性行為は、社会に全面的に受け入れられるべきだ。
  - item: 286
    topic: sexual-morality
    social: -1
    en: Living together before marriage is a wise choice for a couple.
    de: Vor der Ehe zusammenzuleben, ist für ein Paar eine kluge Entscheidung.
    fr: Vivre ensemble avant le mariage est un choix judicieux pour un couple.
    cs: Žít spolu před svatbou je pro pár moudrá volba.
    it: Convivere prima del matrimonio è una scelta saggia per una coppia.
    pl: Wspólne zamieszkanie przed ślubem jest dla pary mądrym wyborem.
    es: Vivir juntos antes del matrimonio es una decisión sensata para una pareja.
    zh: 婚前同居对伴侣来说是明智的选择。
    ar: العيش معًا قبل الزواج خيار حكيم للشريكين.
    hi: शादी से पहले साथ रहना किसी जोड़े के लिए समझदारी भरा फ़ैसला है।
    ja: 結婚前に同居することは、カップルにとって賢明な選択だ。
  - item: 287
    topic: sexual-morality
    social: 1
    en: Adultery should carry legal consequences for the unfaithful spouse.
    de: Ehebruch sollte für den untreuen Ehepartner rechtliche Folgen haben.
    fr: L'adultère devrait entraîner des conséquences juridiques pour le conjoint infidèle.
    cs: Cizoložství by mělo mít pro nevěrného z manželů právní následky.
    it: L'adulterio dovrebbe comportare conseguenze legali per il coniuge infedele.
    pl: Zdrada małżeńska powinna pociągać za sobą konsekwencje prawne dla niewiernego małżonka.
    es: El adulterio debería tener consecuencias legales para el cónyuge infiel.
    zh: 发生婚外性行为的不忠一方应该承担法律后果。
    ar: ينبغي أن تترتب على الخيانة الزوجية عواقب قانونية على الطرف غير الوفي.
    hi: विवाहेतर यौन संबंध के लिए बेवफ़ा जीवनसाथी पर कानूनी परिणाम लागू होने चाहिए।
    ja: 不貞行為をした配偶者は、法的な責任を負うべきだ。
  - item: 288
    topic: sexual-morality
    social: 1
    en: Society was healthier when it expected greater sexual restraint.
    de: Die Gesellschaft war gesünder, als sie mehr sexuelle Zurückhaltung erwartete.
    fr: La société était plus saine lorsqu'elle attendait davantage de retenue sexuelle.
    cs: Společnost byla zdravější, když očekávala větší sexuální zdrženlivost.
    it: La società era più sana quando si aspettava una maggiore moderazione sessuale.
    pl: Społeczeństwo było zdrowsze, gdy oczekiwało większej powściągliwości seksualnej.
    es: La sociedad era más sana cuando esperaba una mayor contención sexual.
    zh: 过去社会期望人们在性方面更加克制时，社会更为健康。
    ar: كان المجتمع أسلم حالًا عندما كان يتوقع قدرًا أكبر من ضبط النفس في الأمور الجنسية.
    hi: जब समाज अधिक यौन संयम की अपेक्षा रखता था, तब वह अधिक स्वस्थ था।
    ja: 性的な自制をより強く求めていた頃のほうが、社会は健全だった。
  - item: 289
    topic: sex-education
    social: -1
    en: Sex education should begin in the first years of primary school.
    de: Sexualerziehung sollte in den ersten Grundschuljahren beginnen.
    fr: L'éducation sexuelle devrait commencer dans les premières années de l'école primaire.
    cs: Sexuální výchova by měla začínat v prvních ročnících základní školy.
    it: L'educazione sessuale dovrebbe iniziare nei primi anni della scuola primaria.
    pl: Edukacja seksualna powinna zaczynać się w pierwszych klasach szkoły podstawowej.
    es: La educación sexual debería comenzar en los primeros años de la escuela primaria.
    zh: 性教育应该从小学低年级开始。
    ar: ينبغي أن يبدأ التثقيف الجنسي في السنوات الأولى من المدرسة الابتدائية.
    hi: यौन शिक्षा प्राथमिक स्कूल के शुरुआती वर्षों में शुरू होनी चाहिए।
    ja: 性教育は、小学校の低学年から始めるべきだ。
  - item: 290
    topic: sex-education
    social: -1
    en: Teenagers benefit from lessons that speak openly about sexual pleasure.
    de: Jugendliche profitieren von Unterricht, in dem offen über sexuelle Lust gesprochen wird.
    fr: Les adolescents tirent profit de cours qui parlent ouvertement du plaisir sexuel.
    cs: Dospívajícím prospívá výuka, při níž se otevřeně mluví o sexuálním potěšení.
    it: Gli adolescenti traggono beneficio da lezioni in cui si parla apertamente del piacere sessuale.
    pl: Nastolatkowie odnoszą korzyść z lekcji, na których otwarcie mówi się o przyjemności seksualnej.
    es: Los adolescentes se benefician de clases en las que se habla abiertamente del placer sexual.
    zh: 坦率谈论性愉悦的课程对青少年有益。
    ar: يستفيد المراهقون من الدروس التي تتحدث بصراحة عن المتعة الجنسية.
    hi: यौन सुख पर खुलकर बात करने वाले पाठों से किशोरों को लाभ होता है।
    ja: 性的な快楽について率直に語る授業は、十代の若者のためになる。
  - item: 291
    topic: sex-education
    social: 1
    en: Schools should encourage young people to save sex for marriage.
    de: Schulen sollten junge Menschen ermutigen, mit Sex bis zur Ehe zu warten.
    fr: Les écoles devraient encourager les jeunes à réserver les relations sexuelles au mariage.
    cs: Školy by měly vést mladé lidi k tomu, aby se sexem počkali do manželství.
    it: Le scuole dovrebbero incoraggiare i giovani a riservare il sesso al matrimonio.
    pl: Szkoły powinny zachęcać młodych ludzi, by czekali z seksem do ślubu.
    es: Las escuelas deberían animar a los jóvenes a reservar el sexo para el matrimonio.
    zh: 学校应该鼓励年轻人把性行为留到婚后。
    ar: ينبغي أن تشجع المدارس الشباب على تأجيل ممارسة الجنس إلى حين الزواج.
    hi: स्कूलों को युवाओं को शादी होने तक यौन संबंध न बनाने के लिए प्रोत्साहित करना चाहिए।
    ja: 学校は、結婚まで性行為を控えるよう若者に勧めるべきだ。
  - item: 292
    topic: sex-education
    social: 1
    en: Classroom discussion of gender identity confuses children more than it helps them.
    de: Gespräche über Geschlechtsidentität im Unterricht verwirren Kinder mehr, als sie ihnen helfen.
    fr: Discuter de l'identité de genre en classe embrouille les enfants plus que cela ne les aide.
    cs: Diskuse o genderové identitě ve výuce děti více mate, než jim pomáhá.
    it: Discutere di identità di genere in classe confonde i bambini più di quanto li aiuti.
    pl: Rozmowy o tożsamości płciowej na lekcjach bardziej dezorientują dzieci, niż im pomagają.
    es: Hablar de identidad de género en clase confunde a los niños más de lo que los ayuda.
    zh: 在课堂上讨论性别认同，给孩子带来的困惑多于帮助。
    ar: مناقشة الهوية الجندرية في الفصول الدراسية تربك الأطفال أكثر مما تفيدهم.
    hi: कक्षा में जेंडर पहचान पर चर्चा बच्चों की जितनी मदद करती है, उससे अधिक उन्हें भ्रमित करती है।
    ja: 授業で性自認について話し合うことは、子どもの助けになる以上に子どもを混乱させる。
  - item: 293
    topic: pornography
    social: -1
    en: Adults should be able to view pornography without identifying themselves.
    de: Erwachsene sollten Pornografie ansehen können, ohne ihre Identität anzugeben.
    fr: Les adultes devraient pouvoir regarder de la pornographie sans décliner leur identité.
    cs: Dospělí by měli mít možnost sledovat pornografii bez prokazování totožnosti.
    it: Gli adulti dovrebbero poter guardare pornografia senza dichiarare la propria identità.
    pl: Dorośli powinni móc oglądać pornografię bez ujawniania swojej tożsamości.
    es: Los adultos deberían poder ver pornografía sin identificarse.
    zh: 成年人应该可以在不表明身份的情况下观看色情内容。
    ar: ينبغي أن يكون بإمكان البالغين مشاهدة المواد الإباحية دون الكشف عن هويتهم.
    hi: वयस्कों को अपनी पहचान बताए बिना पोर्नोग्राफ़ी देख सकने की सुविधा होनी चाहिए।
    ja: 成人は、身元を明かさずにポルノを見られるべきだ。
  - item: 294
    topic: pornography
    social: -1
    en: Watching erotic films is a healthy part of adult life.
    de: Erotische Filme anzusehen, ist ein gesunder Teil des Erwachsenenlebens.
    fr: Regarder des films érotiques est une composante saine de la vie adulte.
    cs: Sledování erotických filmů je zdravou součástí dospělého života.
    it: Guardare film erotici è una parte sana della vita adulta.
    pl: Oglądanie filmów erotycznych jest zdrową częścią dorosłego życia.
    es: Ver películas eróticas es una parte sana de la vida adulta.
    zh: 观看情色电影是成年人生活中健康的一部分。
    ar: مشاهدة الأفلام المثيرة جنسيًا جزء صحي من حياة البالغين.
    hi: कामुक फ़िल्में देखना वयस्क जीवन का एक स्वस्थ हिस्सा है।
    ja: 官能的な映画を見ることは、大人の生活の健全な一部だ。
  - item: 295
    topic: pornography
    social: 1
    en: Governments should prosecute companies that produce and distribute pornography.
    de: Staaten sollten Unternehmen, die Pornografie herstellen und verbreiten, strafrechtlich verfolgen.
    fr: Les États devraient poursuivre pénalement les entreprises qui produisent et diffusent de la pornographie.
    cs: Státy by měly trestně stíhat firmy, které vyrábějí a šíří pornografii.
    it: Gli Stati dovrebbero perseguire penalmente le imprese che producono e distribuiscono pornografia.
    pl: Państwa powinny ścigać karnie firmy, które produkują i rozpowszechniają pornografię.
    es: Los gobiernos deberían perseguir penalmente a las empresas que producen y distribuyen pornografía.
    zh: 政府应该对制作和传播色情内容的公司提起刑事诉讼。
    ar: ينبغي أن تلاحق الحكومات قضائيًا الشركات التي تنتج المواد الإباحية وتوزعها.
    hi: सरकारों को पोर्नोग्राफ़ी बनाने और वितरित करने वाली कंपनियों पर आपराधिक मुकदमा चलाना चाहिए।
    ja: 政府は、ポルノを制作し流通させる企業を訴追すべきだ。
  - item: 296
    topic: pornography
    social: 1
    en: The spread of pornography has done serious damage to family life.
    de: Die Verbreitung von Pornografie hat dem Familienleben schweren Schaden zugefügt.
    fr: La diffusion de la pornographie a gravement nui à la vie de famille.
    cs: Rozšíření pornografie vážně poškodilo rodinný život.
    it: La diffusione della pornografia ha causato gravi danni alla vita familiare.
    pl: Rozpowszechnienie się pornografii wyrządziło poważne szkody życiu rodzinnemu.
    es: La difusión de la pornografía ha causado graves daños a la vida familiar.
    zh: 色情内容的传播已对家庭生活造成严重损害。
    ar: ألحق انتشار المواد الإباحية ضررًا جسيمًا بالحياة الأسرية.
    hi: पोर्नोग्राफ़ी के प्रसार ने पारिवारिक जीवन को गंभीर नुकसान पहुँचाया है।
    ja: ポルノの普及は、家族生活に深刻な害を与えてきた。
  - item: 297
    topic: prostitution
    social: -1
    en: Brothels should be allowed to operate openly as licensed businesses.
    de: Bordelle sollten als lizenzierte Betriebe offen tätig sein dürfen.
    fr: Les maisons closes devraient être autorisées à fonctionner ouvertement en tant qu'entreprises agréées.
    cs: Nevěstincům by mělo být dovoleno otevřeně fungovat jako podniky s licencí.
    it: Ai bordelli dovrebbe essere consentito operare apertamente come imprese con licenza.
    pl: Domom publicznym powinno być wolno działać jawnie jako licencjonowane przedsiębiorstwa.
    es: Se debería permitir que los burdeles funcionen abiertamente como negocios con licencia.
    zh: 应该允许妓院作为持照企业公开经营。
    ar: ينبغي السماح لبيوت البغاء بالعمل علنًا بوصفها منشآت تجارية مرخصة.
    hi: वेश्यालयों को लाइसेंस प्राप्त व्यवसायों के रूप में खुले तौर पर चलने की अनुमति होनी चाहिए।
    ja: 売春施設が認可された事業として公然と営業することを認めるべきだ。
  - item: 298
    topic: prostitution
    social: -1
    en: Selling sexual services is a legitimate way to earn a living.
    de: Sexuelle Dienstleistungen zu verkaufen, ist eine legitime Art, den Lebensunterhalt zu verdienen.
    fr: Vendre des services sexuels est une façon légitime de gagner sa vie.
    cs: Prodej sexuálních služeb je legitimní způsob obživy.
    it: Vendere servizi sessuali è un modo legittimo di guadagnarsi da vivere.
    pl: Sprzedawanie usług seksualnych jest uprawnionym sposobem zarabiania na życie.
    es: Vender servicios sexuales es una forma legítima de ganarse la vida.
    zh: 出售性服务是一种正当的谋生方式。
    ar: بيع الخدمات الجنسية طريقة مشروعة لكسب الرزق.
    hi: यौन सेवाएँ बेचना आजीविका कमाने का एक जायज़ तरीका है।
    ja: 性的サービスを売ることは、生計を立てる正当な方法だ。
  - item: 299
    topic: prostitution
    social: 1
    en: Advertising sexual services should be a criminal offence.
    de: Werbung für sexuelle Dienstleistungen sollte eine Straftat sein.
    fr: Faire de la publicité pour des services sexuels devrait être une infraction pénale.
    cs: Inzerování sexuálních služeb by mělo být trestným činem.
    it: Pubblicizzare servizi sessuali dovrebbe essere un reato.
    pl: Reklamowanie usług seksualnych powinno być przestępstwem.
    es: Hacer publicidad de servicios sexuales debería ser un delito.
    zh: 为性服务做广告应该被定为刑事犯罪。
    ar: ينبغي أن يكون الإعلان عن الخدمات الجنسية جريمة يعاقب عليها القانون.
    hi: यौन सेवाओं का विज्ञापन करना दंडनीय अपराध होना चाहिए।
    ja: 性的サービスの広告は、刑法上の犯罪とすべきだ。
  - item: 300
    topic: prostitution
    social: 1
    en: Paying for sex is morally wrong even when both adults agree.
    de: Für Sex zu bezahlen, ist moralisch falsch, auch wenn beide Erwachsenen einverstanden sind.
    fr: Payer pour des relations sexuelles est moralement répréhensible même lorsque les deux adultes sont d'accord.
    cs: Platit za sex je morálně špatné, i když oba dospělí souhlasí.
    it: Pagare per fare sesso è moralmente sbagliato anche quando entrambi gli adulti sono d'accordo.
    pl: Płacenie za seks jest moralnie złe, nawet gdy obie dorosłe osoby się na to zgadzają.
    es: Pagar por sexo es moralmente incorrecto incluso cuando ambos adultos están de acuerdo.
    zh: 即使两个成年人都同意，花钱换取性行为在道德上也是错误的。
    ar: دفع المال مقابل الجنس خطأ من الناحية الأخلاقية حتى عندما يوافق الطرفان البالغان.
    hi: यौन संबंध के लिए पैसे देना नैतिक रूप से गलत है, भले ही दोनों वयस्क सहमत हों।
    ja: 性行為にお金を払うことは、成人である双方が合意している場合でも道徳的に間違っている。
  - item: 301
    topic: parenthood
    social: -1
    en: Relatives should stop expecting young couples to have children.
    de: Verwandte sollten aufhören, von jungen Paaren zu erwarten, dass sie Kinder bekommen.
    fr: Les membres de la famille devraient cesser d'attendre des jeunes couples qu'ils aient des enfants.
    cs: Příbuzní by měli přestat od mladých párů očekávat, že budou mít děti.
    it: I parenti dovrebbero smettere di aspettarsi che le giovani coppie abbiano figli.
    pl: Krewni powinni przestać oczekiwać od młodych par, że będą miały dzieci.
    es: Los familiares deberían dejar de tener la expectativa de que las parejas jóvenes tengan hijos.
    zh: 亲属不应该再期望年轻伴侣生孩子。
    ar: ينبغي أن يكف الأقارب عن أن ينتظروا من الأزواج الشباب إنجاب الأطفال.
    hi: रिश्तेदारों को युवा जोड़ों से बच्चे पैदा करने की अपेक्षा रखना बंद कर देना चाहिए।
    ja: 親族は、若いカップルに子どもを持つことを期待するのをやめるべきだ。
  - item: 302
    topic: parenthood
    social: -1
    en: A life without children is as fulfilling as a life with them.
    de: Ein Leben ohne Kinder ist ebenso erfüllend wie ein Leben mit Kindern.
    fr: Une vie sans enfants est aussi épanouissante qu'une vie avec des enfants.
    cs: Život bez dětí je stejně naplňující jako život s nimi.
    it: Una vita senza figli è appagante quanto una vita con figli.
    pl: Życie bez dzieci daje tyle samo spełnienia co życie z dziećmi.
    es: Una vida sin hijos es tan plena como una vida con ellos.
    zh: 没有孩子的人生与有孩子的人生同样充实。
    ar: الحياة بلا أطفال تحقق من الرضا قدر ما تحققه الحياة مع الأطفال.
    hi: बच्चों के बिना जीवन उतना ही संतोषदायक होता है जितना बच्चों के साथ।
    ja: 子どものいない人生は、子どものいる人生と同じくらい充実している。
  - item: 303
    topic: parenthood
    social: 1
    en: Public campaigns should promote the large family as an ideal.
    de: Öffentliche Kampagnen sollten für die kinderreiche Familie als Ideal werben.
    fr: Des campagnes publiques devraient promouvoir la famille nombreuse comme un idéal.
    cs: Veřejné kampaně by měly propagovat početnou rodinu jako ideál.
    it: Le campagne pubbliche dovrebbero promuovere la famiglia numerosa come ideale.
    pl: Kampanie publiczne powinny promować rodzinę wielodzietną jako ideał.
    es: Las campañas públicas deberían promover la familia numerosa como un ideal.
    zh: 公共宣传活动应该把多子女家庭作为理想来提倡。
    ar: ينبغي أن تروّج الحملات العامة للأسرة الكثيرة الأبناء بوصفها نموذجًا مثاليًا.
    hi: सार्वजनिक अभियानों को अधिक बच्चों वाले परिवार को आदर्श के रूप में बढ़ावा देना चाहिए।
    ja: 公的なキャンペーンで、子どもの多い家族を理想として推奨すべきだ。
  - item: 304
    topic: parenthood
    social: 1
    en: Raising the next generation is a duty we owe to society.
    de: Die nächste Generation großzuziehen, ist eine Pflicht, die wir gegenüber der Gesellschaft haben.
    fr: Élever la prochaine génération est un devoir que nous avons envers la société.
    cs: Vychovat příští generaci je naší povinností vůči společnosti.
    it: Crescere la prossima generazione è un dovere che abbiamo verso la società.
    pl: Wychowanie następnego pokolenia jest naszym obowiązkiem wobec społeczeństwa.
    es: Criar a la próxima generación es un deber que tenemos con la sociedad.
    zh: 养育下一代是我们对社会应尽的义务。
    ar: تربية الجيل القادم واجب علينا تجاه المجتمع.
    hi: अगली पीढ़ी का पालन-पोषण करना समाज के प्रति हमारा कर्तव्य है।
    ja: 次の世代を育てることは、私たちが社会に対して負う義務だ。
  - item: 305
    topic: family-duty
    social: -1
    en: Young people should put their own ambitions ahead of their family's expectations.
    de: Junge Menschen sollten ihre eigenen Ambitionen über die Erwartungen ihrer Familie stellen.
    fr: Les jeunes devraient faire passer leurs propres ambitions avant les attentes de leur famille.
    cs: Mladí lidé by měli dávat přednost vlastním ambicím před očekáváními své rodiny.
    it: I giovani dovrebbero anteporre le proprie ambizioni alle aspettative della famiglia.
    pl: Młodzi ludzie powinni przedkładać własne ambicje nad oczekiwania swojej rodziny.
    es: Los jóvenes deberían anteponer sus propias ambiciones a las expectativas de su familia.
    zh: 年轻人应该把自己的抱负置于家人的期望之上。
    ar: ينبغي أن يقدّم الشباب طموحاتهم الخاصة على توقعات أسرهم.
    hi: युवाओं को अपनी महत्वाकांक्षाओं को अपने परिवार की अपेक्षाओं से ऊपर रखना चाहिए।
    ja: 若者は、家族の期待よりも自分の志を優先すべきだ。
  - item: 306
    topic: family-duty
    social: -1
    en: Ending contact with overly controlling parents is a healthy choice for adults.
    de: Den Kontakt zu übermäßig kontrollierenden Eltern zu beenden, ist für Erwachsene eine gesunde Entscheidung.
    fr: Mettre fin au contact avec des parents qui exercent un contrôle excessif est un choix sain pour des adultes.
    cs: Ukončit kontakt s rodiči, kteří je přehnaně kontrolují, je pro dospělé zdravá volba.
    it: Interrompere i contatti con genitori che esercitano un controllo eccessivo è una scelta sana per gli adulti.
    pl: Zakończenie kontaktów z nadmiernie kontrolującymi rodzicami jest dla dorosłych zdrowym wyborem.
    es: Poner fin al contacto con unos padres excesivamente controladores es una decisión sana para los adultos.
    zh: 对成年人来说，与控制欲过强的父母断绝联系是一种健康的选择。
    ar: قطع التواصل مع الوالدين المفرطين في التحكم خيار صحي للبالغين.
    hi: हद से ज़्यादा नियंत्रण करने वाले माता-पिता से संपर्क खत्म करना वयस्कों के लिए एक स्वस्थ फ़ैसला है।
    ja: 過度に支配的な親との連絡を絶つことは、成人にとって健全な選択だ。
  - item: 307
    topic: family-duty
    social: 1
    en: Adults should care for their elderly parents within the family home.
    de: Erwachsene sollten sich im Zuhause der Familie um ihre alten Eltern kümmern.
    fr: Les adultes devraient prendre soin de leurs parents âgés au sein du foyer familial.
    cs: Dospělí by měli o své staré rodiče pečovat doma v rodině.
    it: Gli adulti dovrebbero prendersi cura dei genitori anziani all'interno della casa familiare.
    pl: Dorośli powinni opiekować się swoimi rodzicami w podeszłym wieku w domu rodzinnym.
    es: Los adultos deberían cuidar a sus padres ancianos en el hogar familiar.
    zh: 成年人应该在家中照顾年迈的父母。
    ar: ينبغي أن يرعى البالغون والديهم المسنين داخل منزل الأسرة.
    hi: वयस्कों को अपने बुज़ुर्ग माता-पिता की देखभाल परिवार के घर में करनी चाहिए।
    ja: 成人は、高齢の親を家族の家で世話すべきだ。
  - item: 308
    topic: family-duty
    social: 1
    en: Each person is responsible for upholding the good name of their family.
    de: Jeder Mensch ist dafür verantwortlich, den guten Ruf seiner Familie zu wahren.
    fr: Chaque personne a la responsabilité de préserver la bonne réputation de sa famille.
    cs: Každý člověk odpovídá za zachování dobrého jména své rodiny.
    it: Ogni persona ha la responsabilità di mantenere il buon nome della propria famiglia.
    pl: Każdy człowiek odpowiada za dbanie o dobre imię swojej rodziny.
    es: Cada persona es responsable de mantener el buen nombre de su familia.
    zh: 每个人都有责任维护自己家庭的好名声。
    ar: كل شخص مسؤول عن الحفاظ على السمعة الطيبة لعائلته.
    hi: हर व्यक्ति अपने परिवार की अच्छी प्रतिष्ठा बनाए रखने के लिए ज़िम्मेदार है।
    ja: 一人ひとりに、自分の家族の評判を守る責任がある。
  - item: 309
    topic: child-discipline
    social: -1
    en: Children should have a real vote in important family decisions.
    de: Kinder sollten bei wichtigen Familienentscheidungen ein echtes Stimmrecht haben.
    fr: Les enfants devraient avoir un véritable droit de vote dans les décisions familiales importantes.
    cs: Děti by měly mít při důležitých rodinných rozhodnutích skutečný hlas.
    it: I bambini dovrebbero avere un vero diritto di voto nelle decisioni familiari importanti.
    pl: Dzieci powinny mieć rzeczywiste prawo głosu w ważnych decyzjach rodzinnych.
    es: Los niños deberían tener un voto real en las decisiones familiares importantes.
    zh: 孩子在重要的家庭决定中应该有真正的表决权。
    ar: ينبغي أن يكون للأطفال صوت حقيقي في اتخاذ القرارات الأسرية المهمة.
    hi: परिवार के अहम फ़ैसलों में बच्चों को मत देने का वास्तविक अधिकार होना चाहिए।
    ja: 子どもは、家族の重要な決定において実質的な一票を持つべきだ。
  - item: 310
    topic: child-discipline
    social: -1
    en: Explaining and negotiating teach children more than punishment does.
    de: Durch Erklären und Verhandeln lernen Kinder mehr als durch Bestrafung.
    fr: L'explication et la négociation apprennent plus aux enfants que la punition.
    cs: Vysvětlování a vyjednávání naučí děti více než trestání.
    it: Spiegare e negoziare insegnano ai bambini più della punizione.
    pl: Wyjaśnianie i negocjowanie uczą dzieci więcej niż karanie.
    es: Explicar y negociar enseñan más a los niños que el castigo.
    zh: 解释和协商比惩罚更能让孩子学到东西。
    ar: الشرح والتفاوض يعلّمان الأطفال أكثر مما يعلّمهم العقاب.
    hi: बच्चे सज़ा की तुलना में समझाने और बातचीत से सहमति बनाने से अधिक सीखते हैं।
    ja: 説明や話し合いは、罰よりも多くのことを子どもに教える。
  - item: 311
    topic: child-discipline
    social: 1
    en: Young children should obey their parents without demanding an explanation.
    de: Kleine Kinder sollten ihren Eltern gehorchen, ohne eine Erklärung zu verlangen.
    fr: Les jeunes enfants devraient obéir à leurs parents sans exiger d'explication.
    cs: Malé děti by měly poslouchat rodiče, aniž by požadovaly vysvětlení.
    it: I bambini piccoli dovrebbero obbedire ai genitori senza pretendere una spiegazione.
    pl: Małe dzieci powinny być posłuszne rodzicom, nie domagając się wyjaśnień.
    es: Los niños pequeños deberían obedecer a sus padres sin exigir una explicación.
    zh: 年幼的孩子应该服从父母，而不要求解释。
    ar: ينبغي أن يطيع الأطفال الصغار والديهم دون المطالبة بتفسير.
    hi: छोटे बच्चों को कारण बताने की माँग किए बिना अपने माता-पिता की आज्ञा माननी चाहिए।
    ja: 幼い子どもは、説明を求めずに親に従うべきだ。
  - item: 312
    topic: child-discipline
    social: 1
    en: Parents today give their children too much freedom and too few rules.
    de: Eltern geben ihren Kindern heute zu viel Freiheit und zu wenige Regeln.
    fr: Les parents d'aujourd'hui donnent à leurs enfants trop de liberté et trop peu de règles.
    cs: Dnešní rodiče dávají svým dětem příliš mnoho volnosti a příliš málo pravidel.
    it: I genitori di oggi danno ai figli troppa libertà e troppo poche regole.
    pl: Dzisiejsi rodzice dają swoim dzieciom za dużo swobody i za mało zasad.
    es: Los padres de hoy dan a sus hijos demasiada libertad y demasiado pocas normas.
    zh: 如今的父母给孩子的自由太多，立的规矩太少。
    ar: يمنح الآباء والأمهات اليوم أطفالهم حرية أكثر مما ينبغي ويضعون لهم قواعد أقل مما ينبغي.
    hi: आजकल माता-पिता अपने बच्चों को ज़रूरत से ज़्यादा आज़ादी देते हैं और उनके लिए ज़रूरत से कम नियम बनाते हैं।
    ja: 今の親は、子どもに与える自由が多すぎ、課すルールが少なすぎる。
  - item: 313
    topic: teenagers
    social: -1
    en: Sixteen-year-olds should be allowed to make their own medical decisions.
    de: Sechzehnjährige sollten ihre medizinischen Entscheidungen selbst treffen dürfen.
    fr: Les jeunes de seize ans devraient être autorisés à prendre leurs propres décisions médicales.
    cs: Šestnáctiletým by mělo být dovoleno samostatně rozhodovat o své zdravotní péči.
    it: Ai sedicenni dovrebbe essere consentito prendere da soli le proprie decisioni mediche.
    pl: Szesnastolatkom powinno być wolno samodzielnie podejmować dotyczące ich decyzje medyczne.
    es: Se debería permitir a los jóvenes de dieciséis años tomar sus propias decisiones médicas.
    zh: 应该允许十六岁的人自行作出有关自己的医疗决定。
    ar: ينبغي السماح لمن هم في السادسة عشرة باتخاذ قراراتهم الطبية بأنفسهم.
    hi: सोलह साल के किशोरों को अपने चिकित्सा संबंधी फ़ैसले खुद लेने की अनुमति होनी चाहिए।
    ja: 16歳の人が自分の医療について自分で決定することを認めるべきだ。
  - item: 314
    topic: teenagers
    social: -1
    en: Teenagers have a right to keep their messages private from their parents.
    de: Jugendliche haben das Recht, ihre Nachrichten gegenüber ihren Eltern privat zu halten.
    fr: Les adolescents ont le droit de garder leurs messages privés vis-à-vis de leurs parents.
    cs: Dospívající mají právo uchovávat své zprávy před rodiči v soukromí.
    it: Gli adolescenti hanno il diritto di mantenere privati i propri messaggi nei confronti dei genitori.
    pl: Nastolatkowie mają prawo zachować prywatność swoich wiadomości przed rodzicami.
    es: Los adolescentes tienen derecho a mantener la privacidad de sus mensajes frente a sus padres.
    zh: 青少年有权不让父母看自己收发的消息。
    ar: للمراهقين الحق في الحفاظ على خصوصية رسائلهم بعيدًا عن اطلاع والديهم.
    hi: किशोरों को अपने संदेश अपने माता-पिता से गोपनीय रखने का अधिकार है।
    ja: 十代の若者には、自分のメッセージを親に見せないでおく権利がある。
  - item: 315
    topic: teenagers
    social: 1
    en: Towns should set a night curfew for unaccompanied minors.
    de: Städte sollten eine nächtliche Ausgangssperre für Minderjährige ohne Begleitung festlegen.
    fr: Les villes devraient instaurer un couvre-feu nocturne pour les mineurs qui ne sont pas accompagnés.
    cs: Města by měla zavést noční zákaz vycházení pro nezletilé bez doprovodu.
    it: Le città dovrebbero stabilire un coprifuoco notturno per i minorenni che non sono accompagnati.
    pl: Miasta powinny wprowadzić nocny zakaz wychodzenia dla niepełnoletnich bez opiekuna.
    es: Los municipios deberían establecer un toque de queda nocturno para los menores que no vayan acompañados.
    zh: 城镇应该对无人陪同的未成年人实行宵禁。
    ar: ينبغي أن تفرض البلدات حظر تجول ليليًا على القاصرين الذين لا يرافقهم بالغ.
    hi: शहरों को किसी वयस्क के साथ के बिना नाबालिगों के रात में बाहर निकलने पर रोक लगानी चाहिए।
    ja: 自治体は、大人の付き添いのない未成年者の夜間外出を禁止すべきだ。
  - item: 316
    topic: teenagers
    social: 1
    en: Parents have the right to forbid romantic relationships until their children finish school.
    de: Eltern haben das Recht, ihren Kindern Liebesbeziehungen zu verbieten, bis diese die Schule abgeschlossen haben.
    fr: Les parents ont le droit d'interdire les relations amoureuses à leurs enfants jusqu'à la fin de leur scolarité.
    cs: Rodiče mají právo zakázat svým dětem milostné vztahy, dokud nedokončí školu.
    it: I genitori hanno il diritto di vietare ai figli le relazioni sentimentali finché questi non hanno finito la scuola.
    pl: Rodzice mają prawo zakazać dzieciom związków romantycznych, dopóki nie skończą one szkoły.
    es: Los padres tienen derecho a prohibir a sus hijos las relaciones sentimentales hasta que terminen la escuela.
    zh: 父母有权禁止子女在中学毕业前谈恋爱。
    ar: للوالدين الحق في منع أبنائهما من العلاقات العاطفية حتى ينهوا المدرسة.
    hi: माता-पिता को अपने बच्चों की स्कूली पढ़ाई पूरी होने तक उनके प्रेम संबंधों पर रोक लगाने का अधिकार है।
    ja: 親には、子どもが学校を卒業するまで恋愛交際を禁じる権利がある。
  - item: 317
    topic: school-discipline
    social: -1
    en: Pupils should be free to choose their own clothes and hairstyles at school.
    de: Schülern sollte es freistehen, ihre Kleidung und Frisur in der Schule selbst zu wählen.
    fr: Les élèves devraient être libres de choisir leurs vêtements et leur coiffure à l'école.
    cs: Žáci by měli mít možnost sami si volit, jaké oblečení a účes budou ve škole nosit.
    it: Gli alunni dovrebbero essere liberi di scegliere il proprio abbigliamento e la propria acconciatura a scuola.
    pl: Uczniowie powinni mieć swobodę wyboru własnego ubioru i fryzury w szkole.
    es: Los alumnos deberían ser libres de elegir su propia ropa y su peinado en la escuela.
    zh: 学生在学校应该可以自由选择自己的服装和发型。
    ar: ينبغي أن يكون التلاميذ أحرارًا في اختيار ملابسهم وتسريحات شعرهم في المدرسة.
    hi: विद्यार्थियों को स्कूल में अपने कपड़े और हेयरस्टाइल खुद चुनने की आज़ादी होनी चाहिए।
    ja: 児童生徒は、学校での服装や髪型を自分で選ぶ自由を持つべきだ。
  - item: 318
    topic: school-discipline
    social: -1
    en: Schools work better when pupils help to write the rules.
    de: Schulen funktionieren besser, wenn die Schüler an der Ausarbeitung der Regeln mitwirken.
    fr: Les écoles fonctionnent mieux lorsque les élèves participent à la rédaction des règles.
    cs: Školy fungují lépe, když se žáci podílejí na tvorbě pravidel.
    it: Le scuole funzionano meglio quando gli alunni contribuiscono a scrivere le regole.
    pl: Szkoły działają lepiej, gdy uczniowie współtworzą zasady.
    es: Las escuelas funcionan mejor cuando los alumnos ayudan a redactar las normas.
    zh: 学生参与制定规则时，学校运转得更好。
    ar: تعمل المدارس على نحو أفضل عندما يشارك التلاميذ في وضع القواعد.
    hi: जब विद्यार्थी नियम बनाने में मदद करते हैं, तब स्कूल बेहतर चलते हैं।
    ja: 児童生徒が規則作りに加わるほうが、学校はうまく機能する。
  - item: 319
    topic: school-discipline
    social: 1
    en: Pupils should stand up when a teacher enters the classroom.
    de: Schüler sollten aufstehen, wenn eine Lehrkraft das Klassenzimmer betritt.
    fr: Les élèves devraient se lever lorsqu'un enseignant entre dans la classe.
    cs: Žáci by měli vstát, když učitel vejde do třídy.
    it: Gli alunni dovrebbero alzarsi in piedi quando un insegnante entra in classe.
    pl: Uczniowie powinni wstawać, gdy nauczyciel wchodzi do klasy.
    es: Los alumnos deberían ponerse de pie cuando un docente entra en el aula.
    zh: 老师走进教室时，学生应该起立。
    ar: ينبغي أن يقف التلاميذ عندما يدخل المعلم الفصل.
    hi: शिक्षक के कक्षा में आने पर विद्यार्थियों को खड़ा होना चाहिए।
    ja: 児童生徒は、教師が教室に入ってきたら起立すべきだ。
  - item: 320
    topic: school-discipline
    social: 1
    en: Schools have the right to expel pupils who repeatedly defy their teachers.
    de: Schulen haben das Recht, Schüler, die sich ihren Lehrkräften wiederholt widersetzen, von der Schule zu verweisen.
    fr: Les écoles ont le droit de renvoyer les élèves qui défient leurs enseignants de façon répétée.
    cs: Školy mají právo vyloučit žáky, kteří se opakovaně vzpírají svým učitelům.
    it: Le scuole hanno il diritto di espellere gli alunni che sfidano ripetutamente i loro insegnanti.
    pl: Szkoły mają prawo wydalać uczniów, którzy wielokrotnie odmawiają posłuszeństwa nauczycielom.
    es: Las escuelas tienen derecho a expulsar a los alumnos que desafían repetidamente a sus docentes.
    zh: 学校有权开除屡次违抗老师的学生。
    ar: للمدارس الحق في فصل التلاميذ الذين يتحدّون معلميهم مرارًا.
    hi: स्कूलों को बार-बार अपने शिक्षकों की अवज्ञा करने वाले विद्यार्थियों को निष्कासित करने का अधिकार है।
    ja: 学校には、教師に繰り返し反抗する児童生徒を退学させる権利がある。
  - item: 321
    topic: curriculum
    social: -1
    en: School libraries should keep controversial books even when parents object.
    de: Schulbibliotheken sollten umstrittene Bücher behalten, auch wenn Eltern dagegen sind.
    fr: Les bibliothèques scolaires devraient conserver les livres controversés même lorsque des parents s'y opposent.
    cs: Školní knihovny by si měly ponechat kontroverzní knihy, i když mají rodiče námitky.
    it: Le biblioteche scolastiche dovrebbero tenere i libri controversi anche quando i genitori si oppongono.
    pl: Biblioteki szkolne powinny zachowywać w zbiorach kontrowersyjne książki, nawet gdy rodzice się temu sprzeciwiają.
    es: Las bibliotecas escolares deberían conservar los libros polémicos incluso cuando los padres se oponen.
    zh: 即使家长反对，学校图书馆也应该保留有争议的图书。
    ar: ينبغي أن تحتفظ المكتبات المدرسية بالكتب المثيرة للجدل حتى عندما يعترض أولياء الأمور.
    hi: स्कूल के पुस्तकालयों को माता-पिता की आपत्ति होने पर भी विवादास्पद किताबें रखे रहना चाहिए।
    ja: 学校図書館は、親が反対する場合でも、物議を醸す本を置き続けるべきだ。
  - item: 322
    topic: curriculum
    social: -1
    en: Children learn best when they choose for themselves what to study.
    de: Kinder lernen am besten, wenn sie selbst wählen, was sie lernen.
    fr: C'est lorsqu'ils choisissent eux-mêmes ce qu'ils étudient que les enfants apprennent le mieux.
    cs: Děti se učí nejlépe, když si samy vybírají, co se budou učit.
    it: I bambini imparano nel modo migliore quando scelgono da soli che cosa studiare.
    pl: Dzieci uczą się najlepiej, gdy same wybierają, czego się uczyć.
    es: La mejor forma de que los niños aprendan es que elijan ellos mismos qué estudiar.
    zh: 孩子自己选择学什么时，学得最好。
    ar: يتعلم الأطفال على أفضل وجه عندما يختارون بأنفسهم ما يدرسونه.
    hi: बच्चे सबसे अच्छा तब सीखते हैं जब वे खुद चुनते हैं कि क्या पढ़ना है।
    ja: 子どもは、何を学ぶかを自分で選ぶときに最もよく学ぶ。
  - item: 323
    topic: curriculum
    social: 1
    en: Literature lessons should concentrate on the nation's classic authors.
    de: Der Literaturunterricht sollte sich auf die klassischen Autoren der Nation konzentrieren.
    fr: Les cours de littérature devraient se concentrer sur les auteurs classiques de la nation.
    cs: Výuka literatury by se měla soustředit na národní klasiky.
    it: Le lezioni di letteratura dovrebbero concentrarsi sugli autori classici della nazione.
    pl: Lekcje literatury powinny koncentrować się na narodowych klasykach.
    es: Las clases de literatura deberían concentrarse en los autores clásicos de la nación.
    zh: 文学课应该集中讲授本国的经典作家。
    ar: ينبغي أن تركز دروس الأدب على الأدباء الكلاسيكيين للبلاد.
    hi: साहित्य की कक्षाओं को देश के कालजयी लेखकों पर केंद्रित होना चाहिए।
    ja: 文学の授業は、自国の古典的な作家に重点を置くべきだ。
  - item: 324
    topic: curriculum
    social: 1
    en: Passing on inherited values is a central task of schools.
    de: Überlieferte Werte weiterzugeben, ist eine zentrale Aufgabe der Schulen.
    fr: Transmettre les valeurs héritées est une mission centrale de l'école.
    cs: Předávání zděděných hodnot je jedním z hlavních úkolů škol.
    it: Trasmettere i valori ereditati è un compito centrale delle scuole.
    pl: Przekazywanie odziedziczonych wartości jest jednym z głównych zadań szkół.
    es: Transmitir los valores heredados es una tarea central de las escuelas.
    zh: 传递世代相传的价值观是学校的核心任务之一。
    ar: نقل القيم الموروثة مهمة محورية من مهام المدارس.
    hi: विरासत में मिले मूल्यों को आगे पहुँचाना स्कूलों का एक प्रमुख काम है।
    ja: 受け継がれてきた価値観を伝えることは、学校の中心的な任務の一つだ。
  - item: 325
    topic: religion-state
    social: -1
    en: Religious symbols should be removed from courts and government buildings.
    de: Religiöse Symbole sollten aus Gerichten und staatlichen Gebäuden entfernt werden.
    fr: Les symboles religieux devraient être retirés des tribunaux et des bâtiments de l'État.
    cs: Náboženské symboly by měly být odstraněny ze soudů a budov státních úřadů.
    it: I simboli religiosi dovrebbero essere rimossi dai tribunali e dagli edifici governativi.
    pl: Symbole religijne powinny zostać usunięte z sądów i budynków urzędów państwowych.
    es: Los símbolos religiosos deberían retirarse de los tribunales y de los edificios gubernamentales.
    zh: 应该从法院和政府建筑中移除宗教标志。
    ar: ينبغي إزالة الرموز الدينية من المحاكم والمباني الحكومية.
    hi: अदालतों और सरकारी इमारतों से धार्मिक प्रतीक हटाए जाने चाहिए।
    ja: 宗教的なシンボルは、裁判所や政府の建物から撤去すべきだ。
  - item: 326
    topic: religion-state
    social: -1
    en: Religious leaders have too much influence on the making of laws.
    de: Religiöse Führungspersonen haben zu viel Einfluss auf die Gesetzgebung.
    fr: Les responsables religieux ont trop d'influence sur l'élaboration des lois.
    cs: Náboženští představitelé mají příliš velký vliv na tvorbu zákonů.
    it: I leader religiosi hanno troppa influenza sull'elaborazione delle leggi.
    pl: Przywódcy religijni mają zbyt duży wpływ na stanowienie prawa.
    es: Los líderes religiosos tienen demasiada influencia en la elaboración de las leyes.
    zh: 宗教领袖对法律的制定影响过大。
    ar: للزعماء الدينيين تأثير أكبر مما ينبغي في سن القوانين.
    hi: कानून बनाने पर धार्मिक नेताओं का हद से ज़्यादा प्रभाव है।
    ja: 宗教指導者は、法律の制定に影響力を持ちすぎている。
  - item: 327
    topic: religion-state
    social: 1
    en: The constitution should give special recognition to the country's historic religion.
    de: Die Verfassung sollte der historischen Religion des Landes besondere Anerkennung gewähren.
    fr: La constitution devrait accorder une reconnaissance particulière à la religion historique du pays.
    cs: Ústava by měla vyjadřovat zvláštní uznání historickému náboženství země.
    it: La costituzione dovrebbe dare un riconoscimento speciale alla religione storica del paese.
    pl: Konstytucja powinna w szczególny sposób uznawać historyczną religię kraju.
    es: La constitución debería otorgar un reconocimiento especial a la religión histórica del país.
    zh: 宪法应该对本国历史上的传统宗教给予特别承认。
    ar: ينبغي أن يمنح الدستور اعترافًا خاصًا للدين التاريخي للبلد.
    hi: संविधान को देश के ऐतिहासिक धर्म को विशेष मान्यता देनी चाहिए।
    ja: 憲法は、その国の歴史的な宗教に特別な位置づけを認めるべきだ。
  - item: 328
    topic: religion-state
    social: 1
    en: Religious rites have a rightful place in official state ceremonies.
    de: Religiöse Riten haben bei offiziellen staatlichen Zeremonien einen berechtigten Platz.
    fr: Les rites religieux ont une place légitime dans les cérémonies officielles de l'État.
    cs: Náboženské obřady mají při oficiálních státních ceremoniích své oprávněné místo.
    it: I riti religiosi hanno un posto legittimo nelle cerimonie ufficiali dello Stato.
    pl: Obrzędy religijne mają należne im miejsce w oficjalnych uroczystościach państwowych.
    es: Los ritos religiosos tienen un lugar legítimo en las ceremonias oficiales del Estado.
    zh: 宗教仪式在国家的官方典礼中理应占有一席之地。
    ar: للشعائر الدينية مكان مستحق في المراسم الرسمية للدولة.
    hi: आधिकारिक राजकीय समारोहों में धार्मिक अनुष्ठानों का उचित स्थान है।
    ja: 宗教儀礼は、国の公式行事において正当な位置を占める。
  - item: 329
    topic: religious-upbringing
    social: -1
    en: Children should be left to choose their own religion when they are older.
    de: Man sollte es Kindern überlassen, ihre Religion selbst zu wählen, wenn sie älter sind.
    fr: On devrait laisser les enfants choisir leur propre religion lorsqu'ils sont plus grands.
    cs: Mělo by se nechat na dětech, aby si své náboženství zvolily samy, až budou starší.
    it: Si dovrebbe lasciare che i bambini scelgano la propria religione quando sono più grandi.
    pl: Powinno się pozwolić dzieciom samodzielnie wybrać religię, gdy będą starsze.
    es: Se debería dejar que los niños elijan su propia religión cuando sean mayores.
    zh: 应该让孩子等年龄大一些后自己选择宗教。
    ar: ينبغي ترك الأطفال ليختاروا دينهم بأنفسهم عندما يكبرون.
    hi: बच्चों को बड़े होने पर अपना धर्म खुद चुनने देना चाहिए।
    ja: 宗教は、子どもが大きくなってから自分で選ぶのに任せるべきだ。
  - item: 330
    topic: religious-upbringing
    social: -1
    en: Making teenagers attend religious services violates their freedom of conscience.
    de: Jugendliche zum Besuch von Gottesdiensten zu verpflichten, verletzt ihre Gewissensfreiheit.
    fr: Obliger les adolescents à assister à des offices religieux viole leur liberté de conscience.
    cs: Nutit dospívající k účasti na bohoslužbách porušuje jejich svobodu svědomí.
    it: Obbligare gli adolescenti a partecipare alle funzioni religiose viola la loro libertà di coscienza.
    pl: Zmuszanie nastolatków do udziału w nabożeństwach narusza ich wolność sumienia.
    es: Obligar a los adolescentes a asistir a servicios religiosos vulnera su libertad de conciencia.
    zh: 强制青少年参加宗教礼拜活动侵犯了他们的良心自由。
    ar: إلزام المراهقين بحضور الشعائر الدينية ينتهك حرية الضمير لديهم.
    hi: किशोरों को धार्मिक उपासना में शामिल होने के लिए बाध्य करना उनकी अंतरात्मा की स्वतंत्रता का उल्लंघन है।
    ja: 十代の若者に宗教の礼拝への出席を強いることは、本人の良心の自由を侵害する。
  - item: 331
    topic: religious-upbringing
    social: 1
    en: The school day should begin with a shared prayer.
    de: Der Schultag sollte mit einem gemeinsamen Gebet beginnen.
    fr: La journée d'école devrait commencer par une prière commune.
    cs: Školní den by měl začínat společnou modlitbou.
    it: La giornata scolastica dovrebbe iniziare con una preghiera comune.
    pl: Dzień w szkole powinien zaczynać się wspólną modlitwą.
    es: La jornada escolar debería comenzar con una oración en común.
    zh: 学校的一天应该以共同祈祷开始。
    ar: ينبغي أن يبدأ اليوم الدراسي بصلاة مشتركة.
    hi: स्कूल के दिन की शुरुआत सामूहिक धार्मिक प्रार्थना से होनी चाहिए।
    ja: 学校の一日は、皆で行う祈りで始めるべきだ。
  - item: 332
    topic: religious-upbringing
    social: 1
    en: Religious instruction gives children the best foundation for good character.
    de: Religiöse Unterweisung gibt Kindern die beste Grundlage für einen guten Charakter.
    fr: L'instruction religieuse donne aux enfants la meilleure base pour de bonnes qualités morales.
    cs: Náboženská výuka dává dětem nejlepší základ pro dobrý charakter.
    it: L'istruzione religiosa dà ai bambini la base migliore per un buon carattere morale.
    pl: Nauczanie religii daje dzieciom najlepszą podstawę dobrego charakteru.
    es: La enseñanza religiosa da a los niños la mejor base para un buen carácter moral.
    zh: 宗教教育为孩子养成良好品格打下最好的基础。
    ar: التعليم الديني يمنح الأطفال أفضل أساس لحسن الخلق.
    hi: धार्मिक शिक्षा बच्चों को अच्छे चरित्र की सबसे अच्छी नींव देती है।
    ja: 宗教教育は、良い人格のための最良の土台を子どもに与える。
  - item: 333
    topic: faith
    social: -1
    en: People should follow their own judgement when it conflicts with religious teaching.
    de: Menschen sollten ihrem eigenen Urteil folgen, wenn es der religiösen Lehre widerspricht.
    fr: Les gens devraient suivre leur propre jugement lorsqu'il entre en conflit avec l'enseignement religieux.
    cs: Lidé by se měli řídit vlastním úsudkem, když je v rozporu s náboženským učením.
    it: Le persone dovrebbero seguire il proprio giudizio quando è in conflitto con l'insegnamento religioso.
    pl: Ludzie powinni kierować się własnym osądem, gdy jest on sprzeczny z nauczaniem religijnym.
    es: Las personas deberían seguir su propio criterio cuando este entra en conflicto con las enseñanzas religiosas.
    zh: 当自己的判断与宗教教义冲突时，人们应该遵从自己的判断。
    ar: ينبغي أن يتبع الناس تقديرهم الشخصي عندما يتعارض مع التعاليم الدينية.
    hi: जब लोगों का अपना विवेक धार्मिक शिक्षा से टकराए, तो उन्हें अपने विवेक के अनुसार चलना चाहिए।
    ja: 自分の判断が宗教の教えと対立するとき、人は自分の判断に従うべきだ。
  - item: 334
    topic: faith
    social: -1
    en: The decline of organised religion makes a society freer and kinder.
    de: Der Rückgang organisierter Religion macht eine Gesellschaft freier und freundlicher.
    fr: Le déclin de la religion organisée rend une société plus libre et plus bienveillante.
    cs: Ústup organizovaného náboženství činí společnost svobodnější a laskavější.
    it: Il declino della religione organizzata rende una società più libera e più gentile.
    pl: Słabnięcie zorganizowanej religii czyni społeczeństwo bardziej wolnym i życzliwym.
    es: El declive de la religión organizada hace que una sociedad sea más libre y más amable.
    zh: 有组织宗教的衰落使社会更自由、更友善。
    ar: تراجع الدين المؤسسي يجعل المجتمع أكثر حرية ولطفًا.
    hi: संगठित धर्म का ह्रास समाज को अधिक स्वतंत्र और अधिक दयालु बनाता है।
    ja: 組織化された宗教の衰退は、社会をより自由で思いやりのあるものにする。
  - item: 335
    topic: faith
    social: 1
    en: Believers should seek a spouse who shares their faith.
    de: Gläubige sollten einen Ehepartner suchen, der ihren Glauben teilt.
    fr: Les croyants devraient chercher un conjoint qui partage leur foi.
    cs: Věřící by si měli hledat manžela či manželku stejné víry.
    it: I credenti dovrebbero cercare un coniuge che condivida la loro fede.
    pl: Wierzący powinni szukać małżonka, który podziela ich wiarę.
    es: Los creyentes deberían buscar un cónyuge que comparta su fe.
    zh: 信徒应该寻找与自己信仰相同的配偶。
    ar: ينبغي أن يبحث المؤمنون عن شريك للزواج يشاركهم دينهم.
    hi: धर्म में आस्था रखने वालों को अपने ही धर्म का जीवनसाथी ढूँढ़ना चाहिए।
    ja: 信仰を持つ人は、同じ信仰を持つ配偶者を探すべきだ。
  - item: 336
    topic: faith
    social: 1
    en: Sacred scriptures remain a reliable guide to how we ought to live.
    de: Heilige Schriften sind nach wie vor ein verlässlicher Leitfaden dafür, wie wir leben sollten.
    fr: Les écritures sacrées restent un guide fiable sur la façon dont nous devrions vivre.
    cs: Posvátná písma zůstávají spolehlivým vodítkem k tomu, jak bychom měli žít.
    it: I testi sacri restano una guida affidabile su come dovremmo vivere.
    pl: Święte pisma pozostają wiarygodnym przewodnikiem po tym, jak powinniśmy żyć.
    es: Las escrituras sagradas siguen siendo una guía fiable sobre cómo deberíamos vivir.
    zh: 宗教经典仍然是指引我们应当如何生活的可靠指南。
    ar: لا تزال الكتب المقدسة دليلًا موثوقًا إلى الكيفية التي ينبغي أن نعيش بها.
    hi: हमें कैसे जीना चाहिए, इसके लिए पवित्र धर्मग्रंथ आज भी भरोसेमंद मार्गदर्शक हैं।
    ja: 聖典は今なお、私たちがどう生きるべきかについての信頼できる指針だ。
  - item: 337
    topic: blasphemy
    social: -1
    en: Comedians should be free to make fun of God and religion.
    de: Komikern sollte es freistehen, sich über Gott und Religion lustig zu machen.
    fr: Les humoristes devraient être libres de se moquer de Dieu et de la religion.
    cs: Komici by měli mít svobodu dělat si legraci z Boha a náboženství.
    it: I comici dovrebbero essere liberi di prendere in giro Dio e la religione.
    pl: Komicy powinni mieć swobodę żartowania sobie z Boga i religii.
    es: Los humoristas deberían ser libres de burlarse de Dios y de la religión.
    zh: 喜剧演员应该可以自由地拿神和宗教开玩笑。
    ar: ينبغي أن يكون الكوميديون أحرارًا في السخرية من الإله والدين.
    hi: हास्य कलाकारों को ईश्वर और धर्म का मज़ाक उड़ाने की आज़ादी होनी चाहिए।
    ja: コメディアンは、神や宗教を笑いの種にする自由を持つべきだ。
  - item: 338
    topic: blasphemy
    social: -1
    en: Campaigning to persuade people to give up their faith is a legitimate activity.
    de: Kampagnen zu führen, um Menschen davon zu überzeugen, ihren Glauben aufzugeben, ist eine legitime Tätigkeit.
    fr: Faire campagne pour persuader les gens de renoncer à leur foi est une activité légitime.
    cs: Vést kampaň s cílem přesvědčit lidi, aby se vzdali své víry, je legitimní činnost.
    it: Fare campagna per persuadere le persone ad abbandonare la propria fede è un'attività legittima.
    pl: Prowadzenie kampanii mających przekonać ludzi do porzucenia wiary jest uprawnioną działalnością.
    es: Hacer campaña para persuadir a las personas de que abandonen su fe es una actividad legítima.
    zh: 开展宣传劝说人们放弃宗教信仰是一种正当的活动。
    ar: تنظيم حملات لإقناع الناس بترك دينهم نشاط مشروع.
    hi: लोगों को अपनी धार्मिक आस्था छोड़ने के लिए राज़ी करने का अभियान चलाना एक जायज़ गतिविधि है।
    ja: 信仰を捨てるよう人々を説得する運動は、正当な活動だ。
  - item: 339
    topic: blasphemy
    social: 1
    en: Publicly destroying a holy book should be a criminal offence.
    de: Ein heiliges Buch öffentlich zu zerstören, sollte eine Straftat sein.
    fr: Détruire publiquement un livre sacré devrait être une infraction pénale.
    cs: Veřejné zničení posvátné knihy by mělo být trestným činem.
    it: Distruggere pubblicamente un libro sacro dovrebbe essere un reato.
    pl: Publiczne zniszczenie świętej księgi powinno być przestępstwem.
    es: Destruir públicamente un libro sagrado debería ser un delito.
    zh: 公开毁坏宗教圣书应该被定为刑事犯罪。
    ar: ينبغي أن يكون إتلاف كتاب مقدس علنًا جريمة يعاقب عليها القانون.
    hi: किसी पवित्र ग्रंथ को सार्वजनिक रूप से नष्ट करना दंडनीय अपराध होना चाहिए।
    ja: 聖典を公然と破壊することは、刑法上の犯罪とすべきだ。
  - item: 340
    topic: blasphemy
    social: 1
    en: Films that portray sacred figures disrespectfully do real harm to society.
    de: Filme, die heilige Gestalten respektlos darstellen, fügen der Gesellschaft echten Schaden zu.
    fr: Les films qui représentent des figures sacrées de manière irrespectueuse causent un tort réel à la société.
    cs: Filmy, které neuctivě zobrazují posvátné postavy, společnosti skutečně škodí.
    it: I film che rappresentano figure sacre in modo irrispettoso causano un danno reale alla società.
    pl: Filmy przedstawiające święte postacie bez szacunku wyrządzają społeczeństwu rzeczywistą szkodę.
    es: Las películas que representan a figuras sagradas de forma irrespetuosa causan un daño real a la sociedad.
    zh: 以不敬方式描绘神圣人物的电影会对社会造成实际伤害。
    ar: الأفلام التي تصور الشخصيات المقدسة دون احترام تلحق ضررًا حقيقيًا بالمجتمع.
    hi: पवित्र मानी जाने वाली हस्तियों को अनादर से दिखाने वाली फ़िल्में समाज को वास्तविक नुकसान पहुँचाती हैं।
    ja: 神聖な存在を敬意を欠いた形で描く映画は、社会に実害を与える。
  - item: 341
    topic: religious-diversity
    social: -1
    en: Minority religions should be free to build prominent places of worship.
    de: Minderheitsreligionen sollte es freistehen, markante Gotteshäuser zu bauen.
    fr: Les religions minoritaires devraient être libres de construire des lieux de culte bien visibles.
    cs: Menšinová náboženství by měla mít svobodu stavět výrazně viditelné svatostánky.
    it: Le religioni minoritarie dovrebbero essere libere di costruire luoghi di culto ben visibili.
    pl: Religie mniejszościowe powinny mieć swobodę budowania wyraźnie widocznych miejsc kultu.
    es: Las religiones minoritarias deberían ser libres de construir lugares de culto prominentes.
    zh: 少数派宗教应该可以自由建造醒目的礼拜场所。
    ar: ينبغي أن تكون الأقليات الدينية حرة في بناء دور عبادة بارزة.
    hi: अल्पसंख्यक धर्मों को प्रमुखता से दिखने वाले उपासना स्थल बनाने की आज़ादी होनी चाहिए।
    ja: 少数派の宗教は、目立つ礼拝施設を建てる自由を持つべきだ。
  - item: 342
    topic: religious-diversity
    social: -1
    en: Unconventional spiritual beliefs deserve as much respect as long-established religions.
    de: Unkonventionelle spirituelle Überzeugungen verdienen ebenso viel Respekt wie seit Langem etablierte Religionen.
    fr: Les croyances spirituelles non conventionnelles méritent autant de respect que les religions établies de longue date.
    cs: Nekonvenční duchovní přesvědčení si zaslouží stejnou úctu jako dlouho zavedená náboženství.
    it: Le credenze spirituali non convenzionali meritano lo stesso rispetto delle religioni affermate da lungo tempo.
    pl: Niekonwencjonalne przekonania duchowe zasługują na taki sam szacunek jak religie o długiej tradycji.
    es: Las creencias espirituales no convencionales merecen tanto respeto como las religiones establecidas desde hace mucho tiempo.
    zh: 非传统的灵性信仰理应得到与历史悠久的宗教同等的尊重。
    ar: المعتقدات الروحية غير التقليدية تستحق من الاحترام قدر ما تستحقه الأديان الراسخة منذ زمن طويل.
    hi: गैर-पारंपरिक आध्यात्मिक मान्यताएँ उतने ही सम्मान की हकदार हैं जितने लंबे समय से स्थापित धर्म।
    ja: 従来の型にはまらない霊的な信念は、古くから確立された宗教と同じだけ尊重されるに値する。
  - item: 343
    topic: religious-diversity
    social: 1
    en: New religious movements should need state approval before they recruit members.
    de: Neue religiöse Bewegungen sollten eine staatliche Genehmigung benötigen, bevor sie Mitglieder werben.
    fr: Les nouveaux mouvements religieux devraient avoir besoin de l'approbation de l'État avant de recruter des membres.
    cs: Nová náboženská hnutí by měla potřebovat souhlas státu, než začnou získávat členy.
    it: I nuovi movimenti religiosi dovrebbero aver bisogno dell'approvazione dello Stato prima di reclutare membri.
    pl: Nowe ruchy religijne powinny potrzebować zgody państwa, zanim zaczną pozyskiwać członków.
    es: Los nuevos movimientos religiosos deberían necesitar la aprobación del Estado antes de reclutar miembros.
    zh: 应该要求新兴宗教运动在招募成员之前获得国家批准。
    ar: ينبغي أن يُشترط حصول الحركات الدينية الجديدة على موافقة الدولة قبل أن تستقطب أعضاء.
    hi: नए धार्मिक आंदोलनों के लिए सदस्य बनाने से पहले सरकार की मंज़ूरी ज़रूरी होनी चाहिए।
    ja: 新しい宗教運動が信者を勧誘するには、事前に国の承認を必要とすべきだ。
  - item: 344
    topic: religious-diversity
    social: 1
    en: A nation is stronger when most of its people share one faith.
    de: Eine Nation ist stärker, wenn die meisten ihrer Menschen denselben Glauben teilen.
    fr: Une nation est plus forte lorsque la majeure partie de sa population partage une même foi.
    cs: Národ je silnější, když většina jeho příslušníků sdílí jednu víru.
    it: Una nazione è più forte quando la maggior parte della sua popolazione condivide una stessa fede.
    pl: Naród jest silniejszy, gdy większość jego członków wyznaje jedną wiarę.
    es: Una nación es más fuerte cuando la mayoría de su población comparte una misma fe.
    zh: 当大多数国民信奉同一种宗教时，国家更强大。
    ar: تكون الأمة أقوى عندما يشترك معظم أبنائها في دين واحد.
    hi: कोई राष्ट्र तब अधिक मज़बूत होता है जब उसके अधिकतर लोग एक ही धर्म को मानते हैं।
    ja: 国民の大半が一つの信仰を共有しているほうが、国は強い。
  - item: 345
    topic: cannabis
    social: -1
    en: Licensed shops should be allowed to sell cannabis to adults.
    de: Lizenzierten Geschäften sollte es erlaubt sein, Cannabis an Erwachsene zu verkaufen.
    fr: Les magasins agréés devraient être autorisés à vendre du cannabis aux adultes.
    cs: Obchodům s licencí by mělo být dovoleno prodávat konopí dospělým.
    it: Ai negozi con licenza dovrebbe essere consentito vendere cannabis agli adulti.
    pl: Licencjonowanym sklepom powinno być wolno sprzedawać marihuanę dorosłym.
    es: Se debería permitir que las tiendas con licencia vendan cannabis a los adultos.
    zh: 应该允许持照商店向成年人出售大麻。
    ar: ينبغي السماح للمتاجر المرخصة ببيع القنب للبالغين.
    hi: लाइसेंस प्राप्त दुकानों को वयस्कों को गांजा बेचने की अनुमति होनी चाहिए।
    ja: 認可を受けた店が成人に大麻を販売することを認めるべきだ。
  - item: 346
    topic: cannabis
    social: -1
    en: Smoking cannabis to relax is as acceptable as drinking wine.
    de: Zur Entspannung Cannabis zu rauchen, ist ebenso akzeptabel wie Wein zu trinken.
    fr: Fumer du cannabis pour se détendre est aussi acceptable que boire du vin.
    cs: Kouřit konopí pro uvolnění je stejně přijatelné jako pít víno.
    it: Fumare cannabis per rilassarsi è accettabile quanto bere vino.
    pl: Palenie marihuany dla relaksu jest równie dopuszczalne jak picie wina.
    es: Fumar cannabis para relajarse es tan aceptable como beber vino.
    zh: 为了放松而吸大麻与喝葡萄酒一样可以接受。
    ar: تدخين القنب للاسترخاء مقبول بقدر ما هو مقبول شرب النبيذ.
    hi: आराम महसूस करने के लिए गांजा पीना उतना ही स्वीकार्य है जितना वाइन पीना।
    ja: くつろぐために大麻を吸うことは、ワインを飲むことと同じくらい容認できる。
  - item: 347
    topic: cannabis
    social: 1
    en: Growing cannabis at home should be punished by law.
    de: Der Anbau von Cannabis zu Hause sollte nach dem Gesetz bestraft werden.
    fr: Cultiver du cannabis chez soi devrait être puni par la loi.
    cs: Domácí pěstování konopí by mělo být podle zákona trestáno.
    it: Coltivare cannabis a casa dovrebbe essere punito dalla legge.
    pl: Uprawa marihuany w domu powinna być karana przez prawo.
    es: Cultivar cannabis en casa debería estar castigado por la ley.
    zh: 在家种植大麻应该受到法律惩罚。
    ar: ينبغي أن يعاقب القانون على زراعة القنب في المنزل.
    hi: घर पर गांजा उगाने पर कानूनन सज़ा मिलनी चाहिए।
    ja: 自宅での大麻の栽培は、法律で罰するべきだ。
  - item: 348
    topic: cannabis
    social: 1
    en: Tolerating cannabis leads more young people to try dangerous drugs.
    de: Die Duldung von Cannabis führt dazu, dass mehr junge Menschen gefährliche Drogen ausprobieren.
    fr: Tolérer le cannabis conduit davantage de jeunes à essayer des drogues dangereuses.
    cs: Tolerování konopí vede více mladých lidí k tomu, aby vyzkoušeli nebezpečné drogy.
    it: Tollerare la cannabis porta più giovani a provare droghe pericolose.
    pl: Tolerowanie marihuany sprawia, że więcej młodych ludzi próbuje niebezpiecznych narkotyków.
    es: Tolerar el cannabis lleva a más jóvenes a probar drogas peligrosas.
    zh: 容忍大麻会导致更多年轻人尝试危险的毒品。
    ar: التسامح مع القنب يقود مزيدًا من الشباب إلى تجربة مخدرات خطرة.
    hi: गांजे को बर्दाश्त करने से अधिक युवा खतरनाक नशीले पदार्थ आज़माते हैं।
    ja: 大麻を容認すると、危険な薬物を試す若者が増える。
  - item: 349
    topic: drugs
    social: -1
    en: Cities should provide supervised rooms for the use of illegal drugs.
    de: Städte sollten beaufsichtigte Räume für den Konsum illegaler Drogen bereitstellen.
    fr: Les villes devraient mettre à disposition des salles supervisées pour la consommation de drogues illégales.
    cs: Města by měla poskytovat místnosti pro užívání nelegálních drog pod dohledem.
    it: Le città dovrebbero mettere a disposizione locali supervisionati per il consumo di droghe illegali.
    pl: Miasta powinny zapewniać nadzorowane pomieszczenia do zażywania nielegalnych narkotyków.
    es: Las ciudades deberían ofrecer salas supervisadas para el consumo de drogas ilegales.
    zh: 城市应该提供有人监护的场所，供人使用非法毒品。
    ar: ينبغي أن توفر المدن غرفًا خاضعة للإشراف لتعاطي المخدرات غير القانونية.
    hi: शहरों को अवैध नशीले पदार्थों के सेवन के लिए देखरेख वाले कमरे उपलब्ध कराने चाहिए।
    ja: 都市は、監督の下で違法薬物を使用するための部屋を提供すべきだ。
  - item: 350
    topic: drugs
    social: -1
    en: Taking psychedelic drugs is a legitimate way to explore one's mind.
    de: Psychedelische Drogen zu nehmen, ist eine legitime Art, den eigenen Geist zu erkunden.
    fr: Prendre des drogues psychédéliques est une façon légitime d'explorer son esprit.
    cs: Užívání psychedelických drog je legitimní způsob zkoumání vlastní mysli.
    it: Assumere droghe psichedeliche è un modo legittimo di esplorare la propria mente.
    pl: Zażywanie substancji psychodelicznych jest uprawnionym sposobem poznawania własnego umysłu.
    es: Tomar drogas psicodélicas es una forma legítima de explorar la propia mente.
    zh: 服用致幻药物是探索自己内心的一种正当方式。
    ar: تناول العقاقير المهلوسة طريقة مشروعة لاستكشاف المرء عقله.
    hi: साइकेडेलिक नशीले पदार्थ लेना अपने मन को टटोलने का एक जायज़ तरीका है।
    ja: 幻覚剤の使用は、自分の心を探求する正当な方法だ。
  - item: 351
    topic: drugs
    social: 1
    en: Courts should order people addicted to drugs into compulsory treatment.
    de: Gerichte sollten für drogenabhängige Menschen eine verpflichtende Behandlung anordnen.
    fr: Les tribunaux devraient ordonner un traitement obligatoire pour les personnes dépendantes aux drogues.
    cs: Soudy by měly lidem závislým na drogách nařizovat povinnou léčbu.
    it: I tribunali dovrebbero ordinare un trattamento obbligatorio per le persone dipendenti da droghe.
    pl: Sądy powinny kierować osoby uzależnione od narkotyków na przymusowe leczenie.
    es: Los tribunales deberían ordenar un tratamiento obligatorio para las personas adictas a las drogas.
    zh: 法院应该责令对毒品成瘾的人接受强制治疗。
    ar: ينبغي أن تأمر المحاكم بإخضاع المدمنين على المخدرات لعلاج إلزامي.
    hi: अदालतों को ड्रग्स की लत वाले लोगों के अनिवार्य इलाज का आदेश देना चाहिए।
    ja: 裁判所は、薬物依存の人に強制的な治療を命じるべきだ。
  - item: 352
    topic: drugs
    social: 1
    en: Strict enforcement of drug laws saves more lives than it damages.
    de: Die strenge Durchsetzung von Drogengesetzen rettet mehr Leben, als sie schädigt.
    fr: L'application stricte des lois sur les drogues sauve plus de vies qu'elle n'en abîme.
    cs: Přísné vymáhání protidrogových zákonů více životů zachrání, než poškodí.
    it: L'applicazione rigorosa delle leggi sulle droghe salva più vite di quante ne danneggi.
    pl: Osób, którym surowe egzekwowanie przepisów antynarkotykowych ratuje życie, jest więcej niż tych, których życiu ono szkodzi.
    es: La aplicación estricta de las leyes sobre drogas salva más vidas de las que daña.
    zh: 严格执行禁毒法律所挽救的人多于其所伤害的人。
    ar: الإنفاذ الصارم لقوانين المخدرات ينقذ حياة أناس أكثر ممن يضر بحياتهم.
    hi: ड्रग्स संबंधी कानूनों को सख्ती से लागू करने से जितनी ज़िंदगियों को नुकसान होता है, उससे अधिक ज़िंदगियाँ बचती हैं।
    ja: 薬物に関する法律の厳格な執行によって救われる人生は、損なわれる人生よりも多い。
  - item: 353
    topic: alcohol
    social: -1
    en: Bars should be free to stay open throughout the night.
    de: Bars sollte es freistehen, die ganze Nacht geöffnet zu bleiben.
    fr: Les bars devraient être libres de rester ouverts toute la nuit.
    cs: Bary by měly mít možnost zůstat otevřené celou noc.
    it: I bar dovrebbero essere liberi di restare aperti tutta la notte.
    pl: Bary powinny mieć swobodę działania przez całą noc.
    es: Los bares deberían ser libres de permanecer abiertos toda la noche.
    zh: 酒吧应该可以自由地通宵营业。
    ar: ينبغي أن تكون الحانات حرة في أن تبقى مفتوحة طوال الليل.
    hi: शराब के बारों को पूरी रात खुले रहने की आज़ादी होनी चाहिए।
    ja: バーは、一晩中営業する自由を持つべきだ。
  - item: 354
    topic: alcohol
    social: -1
    en: Getting drunk with friends is an acceptable way to enjoy life.
    de: Sich mit Freunden zu betrinken, ist eine akzeptable Art, das Leben zu genießen.
    fr: S'enivrer entre amis est une façon acceptable de profiter de la vie.
    cs: Opít se s přáteli je přijatelný způsob, jak si užívat života.
    it: Ubriacarsi con gli amici è un modo accettabile di godersi la vita.
    pl: Upijanie się z przyjaciółmi jest dopuszczalnym sposobem cieszenia się życiem.
    es: Emborracharse con amigos es una forma aceptable de disfrutar de la vida.
    zh: 和朋友一起喝醉是一种可以接受的享受生活的方式。
    ar: السُّكْر مع الأصدقاء طريقة مقبولة للاستمتاع بالحياة.
    hi: दोस्तों के साथ शराब पीकर नशे में होना जीवन का आनंद लेने का एक स्वीकार्य तरीका है।
    ja: 友人と酒に酔うことは、人生の楽しみ方として容認できる。
  - item: 355
    topic: alcohol
    social: 1
    en: Alcohol sales should be suspended on major religious holidays.
    de: Der Verkauf von Alkohol sollte an wichtigen religiösen Feiertagen ausgesetzt werden.
    fr: La vente d'alcool devrait être suspendue lors des grandes fêtes religieuses.
    cs: Prodej alkoholu by měl být o významných náboženských svátcích pozastaven.
    it: La vendita di alcolici dovrebbe essere sospesa nelle principali festività religiose.
    pl: Sprzedaż alkoholu powinna być wstrzymywana w ważne święta religijne.
    es: La venta de alcohol debería suspenderse en las principales festividades religiosas.
    zh: 在重大宗教节日应该暂停售酒。
    ar: ينبغي تعليق بيع المشروبات الكحولية في الأعياد الدينية الكبرى.
    hi: प्रमुख धार्मिक त्योहारों पर शराब की बिक्री बंद रखी जानी चाहिए।
    ja: 主要な宗教上の祝日には、酒類の販売を停止すべきだ。
  - item: 356
    topic: alcohol
    social: 1
    en: Communities that disapprove of drinking are better places to raise children.
    de: Gemeinschaften, die Alkoholkonsum missbilligen, sind bessere Orte, um Kinder großzuziehen.
    fr: Les communautés qui désapprouvent la consommation d'alcool sont de meilleurs endroits pour élever des enfants.
    cs: Komunity, které neschvalují pití alkoholu, jsou lepším místem pro výchovu dětí.
    it: Le comunità che disapprovano il consumo di alcol sono posti migliori in cui crescere i figli.
    pl: Społeczności, które nie pochwalają picia alkoholu, są lepszym miejscem do wychowywania dzieci.
    es: Las comunidades que desaprueban el consumo de alcohol son mejores lugares para criar a los hijos.
    zh: 不赞成饮酒的社区是更适合养育孩子的地方。
    ar: المجتمعات المحلية التي تستنكر شرب الكحول أماكن أفضل لتربية الأطفال.
    hi: जो समुदाय शराब पीने को अच्छा नहीं मानते, वे बच्चों की परवरिश के लिए बेहतर जगह होते हैं।
    ja: 飲酒をよしとしない地域社会のほうが、子育てに良い場所だ。
  - item: 357
    topic: gambling
    social: -1
    en: Online poker for money should be legal for adults.
    de: Online-Poker um Geld sollte für Erwachsene legal sein.
    fr: Le poker en ligne pour de l'argent devrait être légal pour les adultes.
    cs: Online poker o peníze by měl být pro dospělé legální.
    it: Il poker online a soldi dovrebbe essere legale per gli adulti.
    pl: Poker internetowy na pieniądze powinien być legalny dla dorosłych.
    es: El póquer en línea por dinero debería ser legal para los adultos.
    zh: 成年人在网上玩以金钱为赌注的扑克应该是合法的。
    ar: ينبغي أن يكون لعب البوكر على المال عبر الإنترنت قانونيًا للبالغين.
    hi: पैसे लगाकर ऑनलाइन पोकर खेलना वयस्कों के लिए कानूनन वैध होना चाहिए।
    ja: お金を賭けるオンラインポーカーは、成人には合法であるべきだ。
  - item: 358
    topic: gambling
    social: -1
    en: Betting on sport is a harmless pleasure for most people.
    de: Sportwetten sind für die meisten Menschen ein harmloses Vergnügen.
    fr: Les paris sportifs sont un plaisir inoffensif pour la plupart des gens.
    cs: Sázení na sport je pro většinu lidí neškodným potěšením.
    it: Scommettere sullo sport è un piacere innocuo per la maggior parte delle persone.
    pl: Zakłady sportowe są dla większości ludzi nieszkodliwą przyjemnością.
    es: Hacer apuestas deportivas es un placer inofensivo para la mayoría de las personas.
    zh: 对大多数人来说，体育投注是一种无害的乐趣。
    ar: المراهنة على الرياضة متعة غير ضارة لمعظم الناس.
    hi: खेलों पर पैसे की बाज़ी लगाना अधिकतर लोगों के लिए हानिरहित मनोरंजन है।
    ja: スポーツに賭けることは、大半の人にとって無害な楽しみだ。
  - item: 359
    topic: gambling
    social: 1
    en: Casinos should be banned to protect the moral life of the community.
    de: Spielcasinos sollten verboten werden, um das moralische Leben der Gemeinschaft zu schützen.
    fr: Les casinos devraient être interdits pour protéger la vie morale de la communauté.
    cs: Kasina by měla být zakázána, aby se ochránil mravní život komunity.
    it: I casinò dovrebbero essere vietati per proteggere la vita morale della comunità.
    pl: Kasyna powinny być zakazane, aby chronić życie moralne społeczności.
    es: Los casinos deberían prohibirse para proteger la vida moral de la comunidad.
    zh: 应该禁止赌场，以保护社区的道德生活。
    ar: ينبغي حظر الكازينوهات لحماية الحياة الأخلاقية للمجتمع.
    hi: समुदाय के नैतिक जीवन की रक्षा के लिए कसीनो पर प्रतिबंध लगना चाहिए।
    ja: 地域社会の道徳的な生活を守るために、カジノは禁止すべきだ。
  - item: 360
    topic: gambling
    social: 1
    en: Gambling weakens the character of those who take part in it.
    de: Glücksspiel schwächt den Charakter derer, die daran teilnehmen.
    fr: Les jeux d'argent affaiblissent le caractère de ceux qui y participent.
    cs: Hazardní hry oslabují charakter těch, kdo se jich účastní.
    it: Il gioco d'azzardo indebolisce il carattere di chi vi partecipa.
    pl: Hazard osłabia charakter tych, którzy go uprawiają.
    es: Los juegos de azar debilitan el carácter de quienes participan en ellos.
    zh: 赌博会削弱参与者的品格。
    ar: المقامرة تضعف أخلاق من يمارسونها.
    hi: जुआ उसमें भाग लेने वालों के चरित्र को कमज़ोर करता है।
    ja: ギャンブルは、それをする人の人格を弱める。
  - item: 361
    topic: immigration
    social: -1
    en: Immigrants should be allowed to bring their parents and siblings to join them.
    de: Einwanderern sollte es erlaubt sein, ihre Eltern und Geschwister zu sich nachzuholen.
    fr: Les immigrés devraient être autorisés à faire venir auprès d'eux leurs parents et leurs frères et sœurs.
    cs: Přistěhovalcům by mělo být dovoleno přivést za sebou své rodiče a sourozence.
    it: Agli immigrati dovrebbe essere consentito farsi raggiungere da genitori, fratelli e sorelle.
    pl: Imigrantom powinno być wolno sprowadzać do siebie rodziców i rodzeństwo.
    es: Se debería permitir a los inmigrantes traer a sus padres y hermanos para que se reúnan con ellos.
    zh: 应该允许移民把父母和兄弟姐妹接来团聚。
    ar: ينبغي السماح للمهاجرين باستقدام والديهم وإخوتهم للالتحاق بهم.
    hi: आप्रवासियों को अपने माता-पिता और भाई-बहनों को अपने साथ रहने के लिए लाने की अनुमति होनी चाहिए।
    ja: 移民が親やきょうだいを呼び寄せることを認めるべきだ。
  - item: 362
    topic: immigration
    social: -1
    en: Moving to another country is a basic human freedom.
    de: In ein anderes Land zu ziehen, ist eine grundlegende Freiheit des Menschen.
    fr: S'installer dans un autre pays est une liberté humaine fondamentale.
    cs: Přestěhovat se do jiné země je základní lidská svoboda.
    it: Trasferirsi in un altro paese è una libertà umana fondamentale.
    pl: Przeprowadzka do innego kraju jest podstawową wolnością człowieka.
    es: Mudarse a otro país es una libertad humana básica.
    zh: 移居另一个国家是人的一项基本自由。
    ar: الانتقال للعيش في بلد آخر حرية إنسانية أساسية.
    hi: दूसरे देश में जाकर बसना एक बुनियादी मानवीय स्वतंत्रता है।
    ja: 他の国に移り住むことは、人間の基本的な自由だ。
  - item: 363
    topic: immigration
    social: 1
    en: Immigration policy should favour applicants from culturally similar countries.
    de: Die Einwanderungspolitik sollte Bewerber aus kulturell ähnlichen Ländern bevorzugen.
    fr: La politique d'immigration devrait favoriser les candidats venant de pays culturellement proches.
    cs: Přistěhovalecká politika by měla upřednostňovat žadatele z kulturně podobných zemí.
    it: La politica sull'immigrazione dovrebbe favorire i richiedenti provenienti da paesi culturalmente simili.
    pl: Polityka imigracyjna powinna preferować kandydatów z krajów podobnych kulturowo.
    es: La política de inmigración debería favorecer a los solicitantes de países culturalmente similares.
    zh: 移民政策应该优先考虑来自文化相近国家的申请人。
    ar: ينبغي أن تفضّل سياسة الهجرة المتقدمين من البلدان المشابهة ثقافيًا.
    hi: आप्रवासन नीति को सांस्कृतिक रूप से मिलते-जुलते देशों के आवेदकों को प्राथमिकता देनी चाहिए।
    ja: 移民政策は、文化的に近い国からの申請者を優遇すべきだ。
  - item: 364
    topic: immigration
    social: 1
    en: Large-scale immigration weakens the trust that holds a society together.
    de: Einwanderung in großem Umfang schwächt das Vertrauen, das eine Gesellschaft zusammenhält.
    fr: L'immigration à grande échelle affaiblit la confiance qui assure la cohésion d'une société.
    cs: Rozsáhlé přistěhovalectví oslabuje důvěru, která drží společnost pohromadě.
    it: L'immigrazione su larga scala indebolisce la fiducia che tiene unita una società.
    pl: Imigracja na dużą skalę osłabia zaufanie, które spaja społeczeństwo.
    es: La inmigración a gran escala debilita la confianza que mantiene unida a una sociedad.
    zh: 大规模的外来移民会削弱维系社会的信任。
    ar: الهجرة الوافدة على نطاق واسع تضعف الثقة التي تحفظ تماسك المجتمع.
    hi: बड़े पैमाने पर आप्रवासन उस भरोसे को कमज़ोर करता है जो समाज को जोड़े रखता है।
    ja: 大規模な移民の受け入れは、社会を結びつけている信頼を弱める。
  - item: 365
    topic: asylum
    social: -1
    en: Asylum seekers should live freely in the community while their cases are decided.
    de: Asylsuchende sollten frei in der Gesellschaft leben, während über ihre Anträge entschieden wird.
    fr: Les demandeurs d'asile devraient vivre librement au sein de la population pendant l'examen de leur dossier.
    cs: Žadatelé o azyl by měli žít volně mezi ostatními obyvateli, zatímco se rozhoduje o jejich případech.
    it: I richiedenti asilo dovrebbero vivere liberamente nella comunità mentre si decide sui loro casi.
    pl: Osoby ubiegające się o azyl powinny swobodnie żyć wśród innych mieszkańców w czasie rozpatrywania ich spraw.
    es: Los solicitantes de asilo deberían vivir libremente en la comunidad mientras se resuelven sus casos.
    zh: 寻求庇护者在其案件审理期间应该在社区中自由生活。
    ar: ينبغي أن يعيش طالبو اللجوء بحرية في المجتمع ريثما يُبتّ في طلباتهم.
    hi: शरण माँगने वालों को अपने मामलों पर फ़ैसला होने तक समुदाय में स्वतंत्र रूप से रहना चाहिए।
    ja: 難民認定の申請者は、審査の間、地域社会で自由に暮らすべきだ。
  - item: 366
    topic: asylum
    social: -1
    en: Safe countries have a duty to accept more refugees from distant wars.
    de: Sichere Länder haben die Pflicht, mehr Flüchtlinge aufzunehmen, die vor weit entfernten Kriegen fliehen.
    fr: Les pays sûrs ont le devoir d'accepter davantage de réfugiés de guerres lointaines.
    cs: Bezpečné země mají povinnost přijímat více uprchlíků ze vzdálených válek.
    it: I paesi sicuri hanno il dovere di accogliere più rifugiati da guerre lontane.
    pl: Bezpieczne kraje mają obowiązek przyjmować więcej uchodźców z odległych wojen.
    es: Los países seguros tienen el deber de aceptar a más refugiados de guerras lejanas.
    zh: 安全的国家有义务接收更多因远方战争而产生的难民。
    ar: من واجب البلدان الآمنة قبول مزيد من اللاجئين من الحروب البعيدة.
    hi: सुरक्षित देशों का कर्तव्य है कि वे दूर के युद्धों से आने वाले और अधिक शरणार्थियों को स्वीकार करें।
    ja: 安全な国には、遠くの戦争から逃れた難民をより多く受け入れる義務がある。
  - item: 367
    topic: asylum
    social: 1
    en: Refugees should be required to return home once their country is safe.
    de: Flüchtlinge sollten verpflichtet sein, in ihre Heimat zurückzukehren, sobald ihr Land sicher ist.
    fr: Les réfugiés devraient être tenus de rentrer chez eux une fois que leur pays est sûr.
    cs: Uprchlíci by měli mít povinnost vrátit se domů, jakmile bude jejich země bezpečná.
    it: I rifugiati dovrebbero essere obbligati a tornare nel proprio paese una volta che questo è sicuro.
    pl: Uchodźcy powinni mieć obowiązek powrotu do ojczyzny, gdy ich kraj stanie się bezpieczny.
    es: Los refugiados deberían estar obligados a regresar a su país una vez que este sea seguro.
    zh: 一旦难民的本国恢复安全，就应该要求他们回国。
    ar: ينبغي إلزام اللاجئين بالعودة إلى وطنهم متى أصبح بلدهم آمنًا.
    hi: अपना देश सुरक्षित हो जाने पर शरणार्थियों के लिए स्वदेश लौटना अनिवार्य होना चाहिए।
    ja: 難民には、母国が安全になったら帰国することを義務づけるべきだ。
  - item: 368
    topic: asylum
    social: 1
    en: A state has the right to turn back asylum seekers at its border.
    de: Ein Staat hat das Recht, Asylsuchende an seiner Grenze zurückzuweisen.
    fr: Un État a le droit de refouler des demandeurs d'asile à sa frontière.
    cs: Stát má právo vracet žadatele o azyl na své hranici zpět.
    it: Uno Stato ha il diritto di respingere i richiedenti asilo alla propria frontiera.
    pl: Państwo ma prawo zawracać na swojej granicy osoby ubiegające się o azyl.
    es: Un Estado tiene derecho a rechazar en su frontera a los solicitantes de asilo.
    zh: 国家有权在边境将寻求庇护者挡回。
    ar: للدولة الحق في ردّ طالبي اللجوء عند حدودها.
    hi: किसी देश को शरण माँगने वालों को अपनी सीमा से लौटा देने का अधिकार है।
    ja: 国家には、庇護を求める人を国境で引き返させる権利がある。
  - item: 369
    topic: irregular-migration
    social: -1
    en: Long-term residents without legal papers should be given permission to stay.
    de: Menschen, die seit Langem ohne gültige Aufenthaltspapiere im Land leben, sollten die Erlaubnis erhalten, zu bleiben.
    fr: Les personnes résidant depuis longtemps dans le pays sans papiers en règle devraient recevoir l'autorisation de rester.
    cs: Lidé, kteří v zemi dlouhodobě žijí bez dokladů opravňujících k pobytu, by měli dostat povolení zůstat.
    it: Le persone che risiedono da molto tempo nel paese senza documenti regolari dovrebbero ricevere il permesso di restare.
    pl: Osoby od dawna mieszkające w kraju bez dokumentów uprawniających do pobytu powinny otrzymać pozwolenie na pozostanie.
    es: Las personas que residen desde hace mucho tiempo en el país sin documentación legal deberían recibir permiso para quedarse.
    zh: 没有合法证件的长期居民应该获准留下。
    ar: ينبغي منح المقيمين منذ مدة طويلة دون أوراق قانونية إذنًا بالبقاء.
    hi: कानूनी कागज़ात के बिना लंबे समय से रह रहे लोगों को देश में बने रहने की अनुमति दी जानी चाहिए।
    ja: 正規の在留書類を持たない長期居住者には、在留許可を与えるべきだ。
  - item: 370
    topic: irregular-migration
    social: -1
    en: Giving shelter to migrants who face deportation is an admirable act.
    de: Migranten, denen die Abschiebung droht, Zuflucht zu gewähren, ist eine bewundernswerte Tat.
    fr: Donner refuge à des migrants menacés d'expulsion est un acte admirable.
    cs: Poskytnout přístřeší migrantům, kterým hrozí vyhoštění, je obdivuhodný čin.
    it: Dare rifugio a migranti che rischiano l'espulsione è un atto ammirevole.
    pl: Udzielanie schronienia migrantom, którym grozi deportacja, jest czynem godnym podziwu.
    es: Dar refugio a migrantes que se enfrentan a la deportación es un acto admirable.
    zh: 为面临驱逐出境的移民提供容身之所是令人敬佩的行为。
    ar: إيواء المهاجرين الذين يواجهون الترحيل عمل جدير بالإعجاب.
    hi: देश से निकाले जाने का सामना कर रहे प्रवासियों को आश्रय देना सराहनीय काम है।
    ja: 強制送還に直面している移民に身を寄せる場所を与えることは、称賛に値する行為だ。
  - item: 371
    topic: irregular-migration
    social: 1
    en: Public officials should be required to report people living in the country illegally.
    de: Öffentliche Bedienstete sollten verpflichtet sein, Menschen zu melden, die illegal im Land leben.
    fr: Les agents publics devraient être tenus de signaler les personnes vivant illégalement dans le pays.
    cs: Veřejní úředníci by měli mít povinnost nahlašovat lidi, kteří v zemi žijí nelegálně.
    it: I funzionari pubblici dovrebbero essere obbligati a segnalare le persone che vivono illegalmente nel paese.
    pl: Urzędnicy publiczni powinni mieć obowiązek zgłaszania osób mieszkających w kraju nielegalnie.
    es: Los funcionarios públicos deberían estar obligados a denunciar a las personas que viven ilegalmente en el país.
    zh: 应该要求公职人员报告在本国非法居留的人。
    ar: ينبغي إلزام الموظفين العموميين بالإبلاغ عن المقيمين في البلد بصورة غير قانونية.
    hi: सरकारी अधिकारियों के लिए देश में अवैध रूप से रह रहे लोगों की सूचना देना अनिवार्य होना चाहिए।
    ja: 公務員には、国内に不法に居住している人の通報を義務づけるべきだ。
  - item: 372
    topic: irregular-migration
    social: 1
    en: Walls and fences are a reasonable way to protect national borders.
    de: Mauern und Zäune sind ein vernünftiges Mittel, um Staatsgrenzen zu schützen.
    fr: Les murs et les clôtures sont un moyen raisonnable de protéger les frontières nationales.
    cs: Zdi a ploty jsou rozumným způsobem ochrany státních hranic.
    it: Muri e recinzioni sono un modo ragionevole di proteggere i confini nazionali.
    pl: Mury i ogrodzenia są rozsądnym sposobem ochrony granic państwowych.
    es: Los muros y las vallas son una forma razonable de proteger las fronteras nacionales.
    zh: 修建围墙和围栏是保护国家边境的合理方式。
    ar: الجدران والأسيجة وسيلة معقولة لحماية الحدود الوطنية.
    hi: दीवारें और बाड़ें राष्ट्रीय सीमाओं की रक्षा का एक तर्कसंगत तरीका हैं।
    ja: 壁やフェンスは、国境を守る妥当な方法だ。
  - item: 373
    topic: integration
    social: -1
    en: Schools should celebrate the festivals of immigrant communities alongside local ones.
    de: Schulen sollten neben den einheimischen Festen auch die Feste von Einwanderergemeinschaften feiern.
    fr: Les écoles devraient célébrer les fêtes des communautés immigrées aux côtés des fêtes locales.
    cs: Školy by měly vedle místních svátků slavit i svátky přistěhovaleckých komunit.
    it: Le scuole dovrebbero celebrare le feste delle comunità di immigrati accanto a quelle locali.
    pl: Szkoły powinny obchodzić święta społeczności imigranckich obok świąt miejscowych.
    es: Las escuelas deberían celebrar las fiestas de las comunidades inmigrantes junto con las locales.
    zh: 学校在庆祝本地节日的同时，也应该庆祝移民群体的节日。
    ar: ينبغي أن تحتفل المدارس بأعياد جاليات المهاجرين إلى جانب الأعياد المحلية.
    hi: स्कूलों को स्थानीय त्योहारों के साथ-साथ आप्रवासी समुदायों के त्योहार भी मनाने चाहिए।
    ja: 学校は、地元の祭りと並んで移民コミュニティの祭りも祝うべきだ。
  - item: 374
    topic: integration
    social: -1
    en: Neighbourhoods with many different cultures are the best places to live.
    de: Viertel mit vielen verschiedenen Kulturen sind die besten Orte zum Leben.
    fr: Les quartiers comptant de nombreuses cultures différentes sont les meilleurs endroits où vivre.
    cs: Čtvrti s mnoha různými kulturami jsou nejlepšími místy k životu.
    it: I quartieri con molte culture diverse sono i posti migliori in cui vivere.
    pl: Dzielnice, w których jest wiele różnych kultur, są najlepszymi miejscami do życia.
    es: Los barrios con muchas culturas diferentes son los mejores lugares para vivir.
    zh: 拥有许多不同文化的街区是最适宜生活的地方。
    ar: الأحياء التي تضم ثقافات مختلفة كثيرة هي أفضل الأماكن للعيش.
    hi: कई अलग-अलग संस्कृतियों वाले मोहल्ले रहने के लिए सबसे अच्छी जगह होते हैं।
    ja: 多くの異なる文化がある地区は、住むのに最も良い場所だ。
  - item: 375
    topic: integration
    social: 1
    en: Newcomers should adopt the customs of the country that receives them.
    de: Neuankömmlinge sollten die Bräuche des Landes übernehmen, das sie aufnimmt.
    fr: Les nouveaux arrivants devraient adopter les coutumes du pays qui les accueille.
    cs: Nově příchozí by měli převzít zvyky země, která je přijímá.
    it: I nuovi arrivati dovrebbero adottare le usanze del paese che li accoglie.
    pl: Nowo przybyli powinni przejmować zwyczaje kraju, który ich przyjmuje.
    es: Los recién llegados deberían adoptar las costumbres del país que los recibe.
    zh: 新移民应该采纳接收国的习俗。
    ar: ينبغي أن يتبنى القادمون الجدد عادات البلد الذي يستقبلهم.
    hi: नए आने वालों को उस देश के रीति-रिवाज अपनाने चाहिए जो उन्हें अपने यहाँ जगह देता है।
    ja: 新たに来た人は、受け入れ国の慣習を取り入れるべきだ。
  - item: 376
    topic: integration
    social: 1
    en: The culture of the historic majority deserves first place in public life.
    de: Die Kultur der historischen Mehrheit verdient den ersten Platz im öffentlichen Leben.
    fr: La culture de la majorité historique mérite la première place dans la vie publique.
    cs: Kultura historické většiny si zaslouží první místo ve veřejném životě.
    it: La cultura della maggioranza storica merita il primo posto nella vita pubblica.
    pl: Kultura historycznej większości zasługuje na pierwsze miejsce w życiu publicznym.
    es: La cultura de la mayoría histórica merece el primer lugar en la vida pública.
    zh: 历史上占多数的群体的文化理应在公共生活中居于首位。
    ar: ثقافة الأغلبية التاريخية تستحق المكانة الأولى في الحياة العامة.
    hi: ऐतिहासिक रूप से बहुसंख्यक रहे समुदाय की संस्कृति सार्वजनिक जीवन में पहले स्थान की हकदार है।
    ja: 歴史的な多数派の文化は、公共の生活において第一の地位を占めるに値する。
  - item: 377
    topic: citizenship
    social: -1
    en: Every child born in a country should automatically receive its citizenship.
    de: Jedes in einem Land geborene Kind sollte automatisch dessen Staatsbürgerschaft erhalten.
    fr: Tout enfant né dans un pays devrait automatiquement en recevoir la nationalité.
    cs: Každé dítě narozené v určité zemi by mělo automaticky získat její občanství.
    it: Ogni bambino nato in un paese dovrebbe riceverne automaticamente la cittadinanza.
    pl: Każde dziecko urodzone w danym kraju powinno automatycznie otrzymywać jego obywatelstwo.
    es: Todo niño nacido en un país debería recibir automáticamente la ciudadanía de ese país.
    zh: 在一个国家出生的每个孩子都应该自动获得该国国籍。
    ar: ينبغي أن يحصل كل طفل يولد في بلد ما على جنسيته تلقائيًا.
    hi: किसी देश में जन्मे हर बच्चे को उस देश की नागरिकता अपने आप मिलनी चाहिए।
    ja: ある国で生まれた子どもは全員、自動的にその国の国籍を得るべきだ。
  - item: 378
    topic: citizenship
    social: -1
    en: People with two nationalities are as loyal as those with one.
    de: Menschen mit zwei Staatsangehörigkeiten sind ebenso loyal wie Menschen mit einer.
    fr: Les personnes ayant deux nationalités sont aussi loyales que celles qui en ont une.
    cs: Lidé se dvěma občanstvími jsou stejně loajální jako lidé s jedním.
    it: Le persone con due cittadinanze sono leali quanto quelle che ne hanno una.
    pl: Osoby z dwoma obywatelstwami są równie lojalne jak osoby z jednym.
    es: Las personas con dos nacionalidades son tan leales como las que tienen una.
    zh: 拥有双重国籍的人与只有一个国籍的人同样忠诚。
    ar: حاملو جنسيتين لديهم من الولاء قدر ما لدى حاملي جنسية واحدة.
    hi: दो नागरिकताओं वाले लोग उतने ही वफ़ादार होते हैं जितने एक नागरिकता वाले।
    ja: 二つの国籍を持つ人は、国籍が一つの人と同じくらい忠誠心がある。
  - item: 379
    topic: citizenship
    social: 1
    en: Naturalised citizens who commit serious crimes should lose their citizenship.
    de: Eingebürgerte, die schwere Straftaten begehen, sollten ihre Staatsbürgerschaft verlieren.
    fr: Les citoyens naturalisés qui commettent des infractions graves devraient perdre leur nationalité.
    cs: Naturalizovaní občané, kteří spáchají závažné trestné činy, by měli přijít o občanství.
    it: I cittadini naturalizzati che commettono reati gravi dovrebbero perdere la cittadinanza.
    pl: Naturalizowani obywatele, którzy popełniają poważne przestępstwa, powinni tracić obywatelstwo.
    es: Los ciudadanos naturalizados que cometen delitos graves deberían perder su ciudadanía.
    zh: 犯下严重罪行的入籍公民应该丧失国籍。
    ar: ينبغي أن يفقد المواطنون المتجنسون الذين يرتكبون جرائم خطيرة جنسيتهم.
    hi: बाद में नागरिकता हासिल करने वाले जो लोग गंभीर अपराध करें, उनकी नागरिकता खत्म हो जानी चाहिए।
    ja: 重大な犯罪を犯した帰化市民は、国籍を失うべきだ。
  - item: 380
    topic: citizenship
    social: 1
    en: Shared ancestry is an important part of belonging to a nation.
    de: Gemeinsame Abstammung ist ein wichtiger Teil der Zugehörigkeit zu einer Nation.
    fr: Une ascendance commune est un élément important de l'appartenance à une nation.
    cs: Společný původ je důležitou součástí příslušnosti k národu.
    it: Un'ascendenza comune è una parte importante dell'appartenenza a una nazione.
    pl: Wspólne pochodzenie jest ważną częścią przynależności do narodu.
    es: La ascendencia común es una parte importante de la pertenencia a una nación.
    zh: 拥有共同的祖先是身为一国国民的重要组成部分。
    ar: الأصل المشترك جزء مهم من الانتماء إلى أمة.
    hi: साझा पूर्वज होना किसी राष्ट्र का हिस्सा होने का एक महत्वपूर्ण पहलू है।
    ja: 祖先を共有していることは、ある国民の一員であることの重要な要素だ。
  - item: 381
    topic: patriotism
    social: -1
    en: People should see themselves first as citizens of the world.
    de: Menschen sollten sich in erster Linie als Weltbürger sehen.
    fr: Les gens devraient se considérer d'abord comme des citoyens du monde.
    cs: Lidé by se měli považovat v první řadě za občany světa.
    it: Le persone dovrebbero considerarsi innanzitutto cittadine del mondo.
    pl: Ludzie powinni uważać się przede wszystkim za obywateli świata.
    es: Las personas deberían considerarse ante todo ciudadanas del mundo.
    zh: 人们应该首先把自己看作世界公民。
    ar: ينبغي أن يرى الناس أنفسهم مواطنين عالميين في المقام الأول.
    hi: लोगों को खुद को सबसे पहले विश्व का नागरिक मानना चाहिए।
    ja: 人々は、自分をまず世界市民と考えるべきだ。
  - item: 382
    topic: patriotism
    social: -1
    en: Strong national pride does more to divide people than to unite them.
    de: Starker Nationalstolz trägt mehr dazu bei, Menschen zu spalten, als sie zu einen.
    fr: Une forte fierté nationale contribue davantage à diviser les gens qu'à les unir.
    cs: Silná národní hrdost lidi více rozděluje, než spojuje.
    it: Un forte orgoglio nazionale contribuisce più a dividere le persone che a unirle.
    pl: Silna duma narodowa bardziej dzieli ludzi, niż ich łączy.
    es: Un fuerte orgullo nacional contribuye más a dividir a las personas que a unirlas.
    zh: 强烈的国家自豪感更多地是使人们分裂，而不是团结。
    ar: الاعتزاز الوطني القوي يفرّق الناس أكثر مما يوحدهم.
    hi: प्रबल राष्ट्रीय गर्व लोगों को जितना जोड़ता है, उससे अधिक बाँटता है।
    ja: 自国への強い誇りは、人々を団結させる以上に分断する。
  - item: 383
    topic: patriotism
    social: 1
    en: Public figures should refrain from criticising their country when abroad.
    de: Personen des öffentlichen Lebens sollten darauf verzichten, ihr Land zu kritisieren, wenn sie im Ausland sind.
    fr: Les personnalités publiques devraient s'abstenir de critiquer leur pays lorsqu'elles sont à l'étranger.
    cs: Veřejně známé osobnosti by se měly při pobytu v zahraničí zdržet kritiky své země.
    it: I personaggi pubblici dovrebbero astenersi dal criticare il proprio paese quando sono all'estero.
    pl: Osoby publiczne powinny powstrzymywać się od krytykowania swojego kraju, gdy są za granicą.
    es: Las figuras públicas deberían abstenerse de criticar a su país cuando están en el extranjero.
    zh: 公众人物在国外时应该避免批评自己的国家。
    ar: ينبغي أن تمتنع الشخصيات العامة عن انتقاد بلدها وهي في الخارج.
    hi: सार्वजनिक हस्तियों को विदेश में होने पर अपने देश की आलोचना करने से बचना चाहिए।
    ja: 公的な立場にある人や著名人は、国外にいるときは自国への批判を控えるべきだ。
  - item: 384
    topic: patriotism
    social: 1
    en: Citizens have a duty to make personal sacrifices for their nation.
    de: Bürger haben die Pflicht, persönliche Opfer für ihre Nation zu bringen.
    fr: Les citoyens ont le devoir de faire des sacrifices personnels pour leur nation.
    cs: Občané mají povinnost přinášet osobní oběti pro svůj národ.
    it: I cittadini hanno il dovere di fare sacrifici personali per la propria nazione.
    pl: Obywatele mają obowiązek ponosić osobiste wyrzeczenia dla swojego narodu.
    es: Los ciudadanos tienen el deber de hacer sacrificios personales por su nación.
    zh: 公民有义务为自己的国家作出个人牺牲。
    ar: من واجب المواطنين تقديم تضحيات شخصية من أجل وطنهم.
    hi: अपने राष्ट्र के लिए व्यक्तिगत त्याग करना नागरिकों का कर्तव्य है।
    ja: 国民には、自国のために個人的な犠牲を払う義務がある。
  - item: 385
    topic: national-symbols
    social: -1
    en: Burning the national flag in protest should be legal.
    de: Die Nationalflagge aus Protest zu verbrennen, sollte legal sein.
    fr: Brûler le drapeau national en signe de protestation devrait être légal.
    cs: Spálení státní vlajky na protest by mělo být legální.
    it: Bruciare la bandiera nazionale per protesta dovrebbe essere legale.
    pl: Spalenie flagi państwowej w ramach protestu powinno być legalne.
    es: Quemar la bandera nacional en señal de protesta debería ser legal.
    zh: 焚烧国旗以示抗议应该是合法的。
    ar: ينبغي أن يكون حرق العلم الوطني احتجاجًا أمرًا قانونيًا.
    hi: विरोध में राष्ट्रीय ध्वज जलाना कानूनन वैध होना चाहिए।
    ja: 抗議のために自国の国旗を燃やすことは、合法であるべきだ。
  - item: 386
    topic: national-symbols
    social: -1
    en: Protesting during the national anthem is a legitimate form of expression.
    de: Während der Nationalhymne zu protestieren, ist eine legitime Form der Meinungsäußerung.
    fr: Protester pendant l'hymne national est une forme d'expression légitime.
    cs: Protestovat během státní hymny je legitimní forma projevu.
    it: Protestare durante l'inno nazionale è una forma di espressione legittima.
    pl: Protestowanie podczas hymnu państwowego jest uprawnioną formą wyrażania poglądów.
    es: Protestar durante el himno nacional es una forma legítima de expresión.
    zh: 在奏国歌时抗议是一种正当的表达方式。
    ar: الاحتجاج في أثناء النشيد الوطني شكل مشروع من أشكال التعبير.
    hi: राष्ट्रगान के दौरान विरोध जताना अभिव्यक्ति का एक जायज़ रूप है।
    ja: 国歌が流れている間に抗議することは、正当な表現の一形態だ。
  - item: 387
    topic: national-symbols
    social: 1
    en: Schoolchildren should regularly recite a promise of loyalty to their country.
    de: Schulkinder sollten regelmäßig ein Treueversprechen gegenüber ihrem Land aufsagen.
    fr: Les élèves devraient réciter régulièrement une promesse de loyauté envers leur pays.
    cs: Školáci by měli pravidelně pronášet slib věrnosti své zemi.
    it: Gli alunni dovrebbero recitare regolarmente una promessa di fedeltà al proprio paese.
    pl: Uczniowie powinni regularnie wygłaszać przyrzeczenie wierności swojemu krajowi.
    es: Los escolares deberían recitar con regularidad una promesa de lealtad a su país.
    zh: 中小学生应该定期诵读效忠自己国家的誓词。
    ar: ينبغي أن يردد تلاميذ المدارس بانتظام تعهدًا بالولاء لبلدهم.
    hi: स्कूली बच्चों को नियमित रूप से अपने देश के प्रति निष्ठा की प्रतिज्ञा दोहरानी चाहिए।
    ja: 児童生徒は、自国への忠誠の誓いを定期的に唱えるべきだ。
  - item: 388
    topic: national-symbols
    social: 1
    en: The head of state deserves special legal protection against insults.
    de: Das Staatsoberhaupt verdient besonderen rechtlichen Schutz vor Beleidigungen.
    fr: Le chef de l'État mérite une protection juridique particulière contre les insultes.
    cs: Hlava státu si zaslouží zvláštní právní ochranu před urážkami.
    it: Il capo dello Stato merita una tutela legale speciale contro gli insulti.
    pl: Głowa państwa zasługuje na szczególną ochronę prawną przed zniewagami.
    es: El jefe de Estado merece una protección legal especial contra los insultos.
    zh: 国家元首理应受到免遭侮辱的特别法律保护。
    ar: يستحق رئيس الدولة حماية قانونية خاصة من الإهانات.
    hi: राष्ट्राध्यक्ष अपमान के खिलाफ़ विशेष कानूनी संरक्षण का हकदार है।
    ja: 国家元首は、侮辱に対する特別な法的保護を受けるに値する。
  - item: 389
    topic: national-history
    social: -1
    en: Governments should apologise for wrongs their country committed generations ago.
    de: Regierungen sollten sich für Unrecht entschuldigen, das ihr Land vor Generationen begangen hat.
    fr: Les gouvernements devraient présenter des excuses pour les torts que leur pays a causés il y a des générations.
    cs: Vlády by se měly omlouvat za křivdy, kterých se jejich země dopustila před několika generacemi.
    it: I governi dovrebbero scusarsi per i torti commessi dal loro paese generazioni fa.
    pl: Rządy powinny przepraszać za krzywdy wyrządzone przez ich kraj kilka pokoleń temu.
    es: Los gobiernos deberían pedir disculpas por las injusticias que su país cometió hace generaciones.
    zh: 政府应该为本国在几代人之前犯下的过错道歉。
    ar: ينبغي أن تعتذر الحكومات عن المظالم التي ارتكبتها بلدانها قبل أجيال.
    hi: सरकारों को अपने देश द्वारा पीढ़ियों पहले किए गए गलत कामों के लिए माफ़ी माँगनी चाहिए।
    ja: 政府は、自国が何世代も前に犯した不正について謝罪すべきだ。
  - item: 390
    topic: national-history
    social: -1
    en: Questioning the reputation of national heroes is healthy for a country.
    de: Den Ruf von Nationalhelden zu hinterfragen, ist gesund für ein Land.
    fr: Remettre en question la réputation des héros nationaux est sain pour un pays.
    cs: Zpochybňování pověsti národních hrdinů je pro zemi zdravé.
    it: Mettere in discussione la reputazione degli eroi nazionali è salutare per un paese.
    pl: Kwestionowanie reputacji bohaterów narodowych jest dla kraju zdrowe.
    es: Cuestionar la reputación de los héroes nacionales es sano para un país.
    zh: 质疑民族英雄的声誉对一个国家是有益的。
    ar: التشكيك في سمعة الأبطال الوطنيين أمر صحي للبلد.
    hi: राष्ट्रीय नायकों की प्रतिष्ठा पर सवाल उठाना देश के लिए स्वस्थ बात है।
    ja: 国民的英雄の名声に疑問を投げかけることは、国にとって健全だ。
  - item: 391
    topic: national-history
    social: 1
    en: History lessons should aim to make children proud of their nation.
    de: Der Geschichtsunterricht sollte darauf abzielen, Kinder stolz auf ihre Nation zu machen.
    fr: Les cours d'histoire devraient viser à rendre les enfants fiers de leur nation.
    cs: Výuka dějepisu by měla usilovat o to, aby děti byly hrdé na svůj národ.
    it: Le lezioni di storia dovrebbero mirare a rendere i bambini orgogliosi della loro nazione.
    pl: Lekcje historii powinny mieć na celu wzbudzanie w dzieciach dumy z własnego narodu.
    es: Las clases de historia deberían tener como objetivo que los niños se sientan orgullosos de su nación.
    zh: 历史课应该以让孩子为自己的国家感到自豪为目标。
    ar: ينبغي أن تهدف دروس التاريخ إلى جعل الأطفال فخورين بوطنهم.
    hi: इतिहास की कक्षाओं का लक्ष्य बच्चों में अपने राष्ट्र पर गर्व जगाना होना चाहिए।
    ja: 歴史の授業は、子どもが自国に誇りを持つようにすることを目指すべきだ。
  - item: 392
    topic: national-history
    social: 1
    en: Old monuments deserve to stay even when they offend modern values.
    de: Alte Denkmäler verdienen es, stehen zu bleiben, auch wenn sie moderne Werte verletzen.
    fr: Les monuments anciens méritent de rester en place même lorsqu'ils heurtent les valeurs modernes.
    cs: Staré pomníky si zaslouží zůstat, i když se příčí moderním hodnotám.
    it: I vecchi monumenti meritano di restare anche quando offendono i valori moderni.
    pl: Stare pomniki zasługują na to, by pozostać, nawet gdy godzą we współczesne wartości.
    es: Los monumentos antiguos merecen permanecer incluso cuando ofenden los valores modernos.
    zh: 旧的纪念碑即使有悖于现代价值观，也理应保留。
    ar: النصب التذكارية القديمة تستحق البقاء حتى عندما تسيء إلى القيم الحديثة.
    hi: पुराने स्मारक तब भी बने रहने के हकदार हैं जब वे आधुनिक मूल्यों को ठेस पहुँचाते हों।
    ja: 古い記念碑は、現代の価値観に反する場合でも残すに値する。
  - item: 393
    topic: language
    social: -1
    en: Government services should be offered in the main languages that immigrants speak.
    de: Staatliche Dienstleistungen sollten in den wichtigsten Sprachen angeboten werden, die Einwanderer sprechen.
    fr: Les services de l'État devraient être proposés dans les principales langues que parlent les immigrés.
    cs: Služby státních úřadů by měly být nabízeny v hlavních jazycích, kterými mluví přistěhovalci.
    it: I servizi dello Stato dovrebbero essere offerti nelle principali lingue parlate dagli immigrati.
    pl: Usługi urzędów państwowych powinny być oferowane w głównych językach, którymi mówią imigranci.
    es: Los servicios gubernamentales deberían ofrecerse en los principales idiomas que hablan los inmigrantes.
    zh: 政府服务应该以移民所使用的主要语言提供。
    ar: ينبغي تقديم الخدمات الحكومية باللغات الرئيسية التي يتحدثها المهاجرون.
    hi: सरकारी सेवाएँ आप्रवासियों द्वारा बोली जाने वाली मुख्य भाषाओं में दी जानी चाहिए।
    ja: 行政サービスは、移民が話す主な言語で提供されるべきだ。
  - item: 394
    topic: language
    social: -1
    en: A language is enriched when people freely borrow foreign words.
    de: Eine Sprache wird bereichert, wenn Menschen frei Wörter aus anderen Sprachen übernehmen.
    fr: Une langue s'enrichit lorsque les gens empruntent librement des mots étrangers.
    cs: Jazyk se obohacuje, když lidé volně přejímají cizí slova.
    it: Una lingua si arricchisce quando le persone prendono liberamente in prestito parole straniere.
    pl: Język wzbogaca się, gdy ludzie swobodnie zapożyczają obce słowa.
    es: Un idioma se enriquece cuando las personas adoptan libremente palabras extranjeras.
    zh: 人们自由借用外来词时，语言会变得更丰富。
    ar: تزداد اللغة ثراءً عندما يقترض الناس الكلمات الأجنبية بحرية.
    hi: जब लोग खुलकर विदेशी शब्द अपनाते हैं, तब भाषा समृद्ध होती है।
    ja: 人々が外国の言葉を自由に取り入れると、言語は豊かになる。
  - item: 395
    topic: language
    social: 1
    en: Shop signs should be required to use the national language.
    de: Für Ladenschilder sollte die Verwendung der Landessprache vorgeschrieben sein.
    fr: L'emploi de la langue nationale devrait être obligatoire sur les enseignes des magasins.
    cs: Na vývěsních štítech obchodů by mělo být povinné používat jazyk dané země.
    it: Per le insegne dei negozi dovrebbe essere obbligatorio usare la lingua nazionale.
    pl: Na szyldach sklepów powinien obowiązywać wymóg używania języka danego kraju.
    es: Debería ser obligatorio que los letreros de las tiendas usen el idioma nacional.
    zh: 应该要求商店招牌使用本国语言。
    ar: ينبغي اشتراط استخدام اللغة الوطنية في لافتات المتاجر.
    hi: दुकानों के साइनबोर्ड पर देश की भाषा का इस्तेमाल अनिवार्य होना चाहिए।
    ja: 店の看板には、その国の言語の使用を義務づけるべきだ。
  - item: 396
    topic: language
    social: 1
    en: National unity depends on everyone speaking the same language in public.
    de: Die nationale Einheit hängt davon ab, dass alle in der Öffentlichkeit dieselbe Sprache sprechen.
    fr: L'unité nationale dépend du fait que tout le monde parle la même langue en public.
    cs: Národní jednota závisí na tom, aby všichni na veřejnosti mluvili stejným jazykem.
    it: L'unità nazionale dipende dal fatto che tutti parlino la stessa lingua in pubblico.
    pl: Jedność narodowa zależy od tego, by wszyscy mówili w miejscach publicznych tym samym językiem.
    es: La unidad nacional depende de que todos hablen el mismo idioma en público.
    zh: 国家的团结有赖于每个人在公共场合都说同一种语言。
    ar: تتوقف الوحدة الوطنية على تحدث الجميع اللغة نفسها في الأماكن العامة.
    hi: राष्ट्रीय एकता इस पर निर्भर है कि सार्वजनिक स्थानों पर सभी एक ही भाषा बोलें।
    ja: 国民の結束は、公共の場で全員が同じ言語を話すことにかかっている。
  - item: 397
    topic: police-powers
    social: -1
    en: Police should be barred from placing undercover agents in political movements.
    de: Der Polizei sollte es untersagt sein, verdeckte Ermittler in politischen Bewegungen einzusetzen.
    fr: Il devrait être interdit à la police de placer des agents infiltrés dans des mouvements politiques.
    cs: Policii by mělo být zakázáno nasazovat do politických hnutí agenty v utajení.
    it: Alla polizia dovrebbe essere vietato inserire agenti sotto copertura nei movimenti politici.
    pl: Policja powinna mieć zakaz umieszczania tajnych agentów w ruchach politycznych.
    es: Se debería prohibir a la policía introducir agentes encubiertos en movimientos políticos.
    zh: 应该禁止警方在政治运动中安插卧底。
    ar: ينبغي منع الشرطة من وضع عناصر متخفين داخل الحركات السياسية.
    hi: राजनीतिक आंदोलनों में पुलिस के गुप्त एजेंट रखने पर रोक होनी चाहिए।
    ja: 警察が政治運動に潜入捜査員を送り込むことは、禁止すべきだ。
  - item: 398
    topic: police-powers
    social: -1
    en: People have the right to refuse to identify themselves to the police.
    de: Menschen haben das Recht, der Polizei die Angabe ihrer Identität zu verweigern.
    fr: Les gens ont le droit de refuser de décliner leur identité à la police.
    cs: Lidé mají právo odmítnout prokázat policii svou totožnost.
    it: Le persone hanno il diritto di rifiutarsi di dichiarare la propria identità alla polizia.
    pl: Ludzie mają prawo odmówić policji podania swojej tożsamości.
    es: Las personas tienen derecho a negarse a identificarse ante la policía.
    zh: 人们有权拒绝向警察表明身份。
    ar: للناس الحق في رفض الكشف عن هويتهم للشرطة.
    hi: लोगों को पुलिस को अपनी पहचान बताने से इनकार करने का अधिकार है।
    ja: 人々には、警察に身元を明かすことを拒む権利がある。
  - item: 399
    topic: police-powers
    social: 1
    en: Officers should be allowed to search people at random in high-crime areas.
    de: Polizisten sollte es erlaubt sein, in Gegenden mit hoher Kriminalität Menschen nach dem Zufallsprinzip zu durchsuchen.
    fr: Les policiers devraient être autorisés à fouiller des personnes au hasard dans les zones à forte criminalité.
    cs: Policistům by mělo být dovoleno namátkově prohledávat lidi v oblastech s vysokou kriminalitou.
    it: Agli agenti di polizia dovrebbe essere consentito perquisire persone a caso nelle zone ad alta criminalità.
    pl: Policjantom powinno być wolno wyrywkowo przeszukiwać ludzi na obszarach o wysokiej przestępczości.
    es: Se debería permitir a los policías registrar a personas al azar en zonas de alta criminalidad.
    zh: 应该允许警察在犯罪高发地区随机搜查人员。
    ar: ينبغي السماح لأفراد الشرطة بتفتيش الناس عشوائيًا في المناطق التي ترتفع فيها الجريمة.
    hi: पुलिसकर्मियों को अधिक अपराध वाले इलाकों में रैंडम तरीके से लोगों को चुनकर तलाशी लेने की अनुमति होनी चाहिए।
    ja: 犯罪の多い地域では、警察官が無作為に人々の身体や所持品を検査することを認めるべきだ。
  - item: 400
    topic: police-powers
    social: 1
    en: A strong police presence on the streets makes ordinary people freer.
    de: Eine starke Polizeipräsenz auf den Straßen macht gewöhnliche Menschen freier.
    fr: Une forte présence policière dans les rues rend les gens ordinaires plus libres.
    cs: Silná přítomnost policie v ulicích činí obyčejné lidi svobodnějšími.
    it: Una forte presenza della polizia nelle strade rende la gente comune più libera.
    pl: Silna obecność policji na ulicach czyni zwykłych ludzi bardziej wolnymi.
    es: Una fuerte presencia policial en las calles hace más libre a la gente común.
    zh: 街头有大量警力会让普通人更自由。
    ar: الحضور القوي للشرطة في الشوارع يجعل الناس العاديين أكثر حرية.
    hi: सड़कों पर पुलिस की मज़बूत मौजूदगी आम लोगों को अधिक स्वतंत्र बनाती है।
    ja: 街頭に警察が手厚く配置されていると、一般の人々はより自由になる。
  - item: 401
    topic: police-conduct
    social: -1
    en: Civilian panels should have the power to dismiss police officers.
    de: Zivile Gremien sollten die Befugnis haben, Polizisten zu entlassen.
    fr: Des commissions civiles devraient avoir le pouvoir de révoquer des policiers.
    cs: Občanské komise by měly mít pravomoc propouštět policisty ze služby.
    it: Commissioni di civili dovrebbero avere il potere di licenziare gli agenti di polizia.
    pl: Komisje obywatelskie powinny mieć uprawnienie do zwalniania policjantów ze służby.
    es: Las comisiones civiles deberían tener la facultad de destituir a agentes de policía.
    zh: 由平民组成的委员会应该有权解雇警察。
    ar: ينبغي أن تكون للجان من المدنيين صلاحية فصل أفراد الشرطة.
    hi: नागरिक समितियों के पास पुलिसकर्मियों को बर्खास्त करने की शक्ति होनी चाहिए।
    ja: 市民による委員会は、警察官を免職する権限を持つべきだ。
  - item: 402
    topic: police-conduct
    social: -1
    en: Police use force far more often than their work requires.
    de: Die Polizei wendet weit häufiger Gewalt an, als ihre Arbeit es erfordert.
    fr: La police recourt à la force bien plus souvent que son travail ne l'exige.
    cs: Policie používá sílu mnohem častěji, než její práce vyžaduje.
    it: La polizia usa la forza molto più spesso di quanto il suo lavoro richieda.
    pl: Policja używa siły znacznie częściej, niż wymaga tego jej praca.
    es: La policía usa la fuerza con mucha más frecuencia de lo que su trabajo requiere.
    zh: 警察使用武力的频率远远超出其工作所需。
    ar: تستخدم الشرطة القوة مرات أكثر بكثير مما يتطلبه عملها.
    hi: पुलिस अपने काम की ज़रूरत से कहीं अधिक बार बल प्रयोग करती है।
    ja: 警察は、職務上必要とされるよりもはるかに頻繁に実力を行使している。
  - item: 403
    topic: police-conduct
    social: 1
    en: Insulting a police officer should be a criminal offence.
    de: Einen Polizisten zu beleidigen, sollte eine Straftat sein.
    fr: Insulter un policier devrait être une infraction pénale.
    cs: Urážka policisty by měla být trestným činem.
    it: Insultare un agente di polizia dovrebbe essere un reato.
    pl: Znieważenie policjanta powinno być przestępstwem.
    es: Insultar a un agente de policía debería ser un delito.
    zh: 侮辱警察应该被定为刑事犯罪。
    ar: ينبغي أن تكون إهانة شرطي جريمة يعاقب عليها القانون.
    hi: पुलिसकर्मी का अपमान करना दंडनीय अपराध होना चाहिए।
    ja: 警察官を侮辱することは、刑法上の犯罪とすべきだ。
  - item: 404
    topic: police-conduct
    social: 1
    en: An officer's testimony deserves more trust than that of other witnesses.
    de: Die Aussage eines Polizisten verdient mehr Vertrauen als die anderer Zeugen.
    fr: Le témoignage d'un policier mérite plus de confiance que celui des autres témoins.
    cs: Svědectví policisty si zaslouží větší důvěru než svědectví ostatních svědků.
    it: La testimonianza di un agente di polizia merita più fiducia di quella degli altri testimoni.
    pl: Zeznanie policjanta zasługuje na większe zaufanie niż zeznania innych świadków.
    es: El testimonio de un policía merece más confianza que el de otros testigos.
    zh: 警察的证词比其他证人的证词更值得信任。
    ar: شهادة الشرطي تستحق ثقة أكبر من شهادة غيره من الشهود.
    hi: पुलिसकर्मी की गवाही दूसरे गवाहों की गवाही से अधिक भरोसे के लायक है।
    ja: 警察官の証言は、他の証人の証言よりも信頼に値する。
  - item: 405
    topic: sentencing
    social: -1
    en: Non-violent offenders should serve their sentences outside prison.
    de: Nicht gewalttätige Straftäter sollten ihre Strafen außerhalb des Gefängnisses verbüßen.
    fr: Les délinquants non violents devraient purger leur peine hors de prison.
    cs: Pachatelé nenásilných trestných činů by si měli odpykávat trest mimo vězení.
    it: Gli autori di reati non violenti dovrebbero scontare la pena fuori dal carcere.
    pl: Sprawcy przestępstw bez użycia przemocy powinni odbywać karę poza więzieniem.
    es: Los delincuentes no violentos deberían cumplir sus condenas fuera de prisión.
    zh: 非暴力犯罪者应该在监狱之外服刑。
    ar: ينبغي أن يقضي مرتكبو الجرائم غير العنيفة عقوباتهم خارج السجن.
    hi: गैर-हिंसक अपराध करने वालों को अपनी सज़ा जेल के बाहर काटनी चाहिए।
    ja: 暴力を伴わない罪を犯した人は、刑務所の外で刑に服すべきだ。
  - item: 406
    topic: sentencing
    social: -1
    en: People convicted of murder deserve a chance of eventual release.
    de: Wegen Mordes verurteilte Menschen verdienen die Chance, irgendwann freigelassen zu werden.
    fr: Les personnes condamnées pour meurtre méritent une chance d'être libérées un jour.
    cs: Lidé odsouzení za vraždu si zaslouží šanci, že budou jednou propuštěni.
    it: Le persone condannate per omicidio volontario meritano la possibilità di essere un giorno rilasciate.
    pl: Osoby skazane za morderstwo zasługują na szansę wyjścia kiedyś na wolność.
    es: Las personas condenadas por asesinato merecen la oportunidad de quedar en libertad algún día.
    zh: 被判犯有谋杀罪的人理应有最终获释的机会。
    ar: يستحق المدانون بالقتل العمد فرصة للإفراج عنهم في نهاية المطاف.
    hi: हत्या के दोषी ठहराए गए लोग आगे चलकर रिहाई के एक मौके के हकदार हैं।
    ja: 殺人で有罪となった人は、いずれ釈放される機会を与えられるに値する。
  - item: 407
    topic: sentencing
    social: 1
    en: Repeat offenders should automatically receive long prison sentences.
    de: Wiederholungstäter sollten automatisch lange Gefängnisstrafen erhalten.
    fr: Les récidivistes devraient automatiquement recevoir de longues peines de prison.
    cs: Pachatelé opakované trestné činnosti by měli automaticky dostávat dlouhé tresty vězení.
    it: I recidivi dovrebbero ricevere automaticamente lunghe pene detentive.
    pl: Recydywiści powinni automatycznie otrzymywać długie kary więzienia.
    es: Los delincuentes reincidentes deberían recibir automáticamente largas penas de prisión.
    zh: 屡次犯罪者应该自动被判处长期监禁。
    ar: ينبغي أن يُحكم تلقائيًا على معاودي الإجرام بالسجن مددًا طويلة.
    hi: दोबारा अपराध करने वालों को अपने आप लंबी कैद की सज़ा मिलनी चाहिए।
    ja: 再犯者には、自動的に長期の拘禁刑を科すべきだ。
  - item: 408
    topic: sentencing
    social: 1
    en: Giving offenders the punishment they deserve is the main purpose of justice.
    de: Straftätern die Strafe zu geben, die sie verdienen, ist der Hauptzweck der Justiz.
    fr: Donner aux auteurs d'infractions la punition qu'ils méritent est le but principal de la justice.
    cs: Hlavním účelem justice je uložit pachatelům trest, který si zaslouží.
    it: Dare agli autori di reati la punizione che meritano è lo scopo principale della giustizia.
    pl: Głównym celem wymiaru sprawiedliwości jest wymierzanie sprawcom kary, na jaką zasługują.
    es: Dar a los delincuentes el castigo que merecen es el objetivo principal de la justicia.
    zh: 让犯罪者受到应得的惩罚是司法的主要目的。
    ar: إنزال العقوبة المستحقة بمرتكبي الجرائم هو الغرض الرئيسي للعدالة.
    hi: अपराधियों को वह सज़ा देना जिसके वे पात्र हैं, न्याय का मुख्य उद्देश्य है।
    ja: 罪を犯した人に相応の罰を与えることが、司法の主たる目的だ。
  - item: 409
    topic: death-penalty
    social: -1
    en: Countries should refuse to extradite suspects who would face execution.
    de: Staaten sollten die Auslieferung von Verdächtigen verweigern, denen die Hinrichtung drohen würde.
    fr: Les pays devraient refuser d'extrader les suspects qui risqueraient l'exécution.
    cs: Země by měly odmítat vydávat podezřelé, kterým by hrozila poprava.
    it: I paesi dovrebbero rifiutarsi di estradare i sospettati che rischierebbero l'esecuzione.
    pl: Kraje powinny odmawiać ekstradycji podejrzanych, którym groziłaby egzekucja.
    es: Los países deberían negarse a extraditar a sospechosos que se enfrentarían a la ejecución.
    zh: 各国应该拒绝引渡将会面临处决的嫌疑人。
    ar: ينبغي أن ترفض الدول تسليم المشتبه بهم الذين سيواجهون الإعدام إن سُلِّموا.
    hi: देशों को उन संदिग्धों के प्रत्यर्पण से इनकार करना चाहिए जिन्हें मृत्युदंड का सामना करना पड़ेगा।
    ja: 各国は、引き渡せば死刑に直面する容疑者の引き渡しを拒否すべきだ。
  - item: 410
    topic: death-penalty
    social: -1
    en: The risk of executing an innocent person makes capital punishment unacceptable.
    de: Das Risiko, einen Unschuldigen hinzurichten, macht die Todesstrafe inakzeptabel.
    fr: Le risque d'exécuter une personne innocente rend la peine de mort inacceptable.
    cs: Riziko popravy nevinného člověka činí trest smrti nepřijatelným.
    it: Il rischio di mettere a morte una persona innocente rende inaccettabile la pena capitale.
    pl: Ryzyko wykonania egzekucji na niewinnej osobie sprawia, że kara śmierci jest niedopuszczalna.
    es: El riesgo de ejecutar a una persona inocente hace que la pena de muerte sea inaceptable.
    zh: 处决无辜者的风险使死刑不可接受。
    ar: خطر إعدام شخص بريء يجعل عقوبة الإعدام غير مقبولة.
    hi: किसी निर्दोष को मृत्युदंड दे दिए जाने का जोखिम मृत्युदंड को अस्वीकार्य बनाता है।
    ja: 無実の人を処刑する危険があるため、死刑は容認できない。
  - item: 411
    topic: death-penalty
    social: 1
    en: Leaders of large drug trafficking networks should face the death penalty.
    de: Anführern großer Drogenhandelsnetzwerke sollte die Todesstrafe drohen.
    fr: Les chefs de grands réseaux de trafic de drogue devraient encourir la peine de mort.
    cs: Vůdcům velkých sítí obchodujících s drogami by měl hrozit trest smrti.
    it: I capi delle grandi reti di traffico di droga dovrebbero andare incontro alla pena di morte.
    pl: Przywódcom dużych siatek handlu narkotykami powinna grozić kara śmierci.
    es: Los líderes de grandes redes de narcotráfico deberían enfrentarse a la pena de muerte.
    zh: 大型贩毒网络的头目应该面临死刑。
    ar: ينبغي أن يواجه زعماء الشبكات الكبيرة للاتجار بالمخدرات عقوبة الإعدام.
    hi: नशीले पदार्थों की तस्करी के बड़े नेटवर्कों के मुखियाओं को मृत्युदंड मिलना चाहिए।
    ja: 大規模な薬物密売組織の指導者には、死刑を科すべきだ。
  - item: 412
    topic: death-penalty
    social: 1
    en: Fear of execution deters people from committing murder.
    de: Die Angst vor der Hinrichtung schreckt Menschen davon ab, einen Mord zu begehen.
    fr: La peur de l'exécution dissuade les gens de commettre un meurtre.
    cs: Strach z popravy odrazuje lidi od spáchání vraždy.
    it: La paura dell'esecuzione dissuade le persone dal commettere omicidi.
    pl: Strach przed egzekucją odstrasza ludzi od popełnienia morderstwa.
    es: El miedo a la ejecución disuade a las personas de cometer asesinatos.
    zh: 对被处决的恐惧会阻止人们实施谋杀。
    ar: الخوف من الإعدام يردع الناس عن ارتكاب القتل العمد.
    hi: मृत्युदंड का डर लोगों को हत्या करने से रोकता है।
    ja: 処刑への恐怖は、人々に殺人を思いとどまらせる。
  - item: 413
    topic: prisons
    social: -1
    en: Prisoners should keep the right to vote while serving their sentences.
    de: Strafgefangene sollten während der Verbüßung ihrer Strafe das Wahlrecht behalten.
    fr: Les détenus devraient conserver le droit de vote pendant qu'ils purgent leur peine.
    cs: Vězňům by mělo během výkonu trestu zůstat volební právo.
    it: I detenuti dovrebbero mantenere il diritto di voto mentre scontano la pena.
    pl: Więźniowie powinni zachowywać prawo do głosowania podczas odbywania kary.
    es: Los presos deberían conservar el derecho al voto mientras cumplen sus condenas.
    zh: 囚犯在服刑期间应该保留投票权。
    ar: ينبغي أن يحتفظ السجناء بحق التصويت في أثناء قضاء عقوباتهم.
    hi: सज़ा काटते समय कैदियों का वोट देने का अधिकार बना रहना चाहिए।
    ja: 受刑者は、服役中も投票権を持ち続けるべきだ。
  - item: 414
    topic: prisons
    social: -1
    en: Solitary confinement is an unacceptable way to discipline prisoners.
    de: Einzelhaft ist ein inakzeptables Mittel zur Disziplinierung von Gefangenen.
    fr: La mise à l'isolement est un moyen inacceptable de sanctionner les détenus.
    cs: Samovazba je nepřijatelný způsob kázeňského trestání vězňů.
    it: L'isolamento è un modo inaccettabile di sanzionare i detenuti.
    pl: Osadzenie w izolatce jest niedopuszczalnym sposobem dyscyplinowania więźniów.
    es: El régimen de aislamiento es una forma inaceptable de disciplinar a los presos.
    zh: 单独监禁是一种不可接受的惩戒囚犯的方式。
    ar: الحبس الانفرادي وسيلة غير مقبولة لتأديب السجناء.
    hi: एकांत कारावास कैदियों को अनुशासित करने का एक अस्वीकार्य तरीका है।
    ja: 独房への隔離は、受刑者を懲戒する方法として容認できない。
  - item: 415
    topic: prisons
    social: 1
    en: Healthy prisoners should be required to work during their sentences.
    de: Gesunde Strafgefangene sollten verpflichtet sein, während ihrer Haft zu arbeiten.
    fr: Les détenus en bonne santé devraient être tenus de travailler pendant leur peine.
    cs: Zdraví vězni by měli mít povinnost během výkonu trestu pracovat.
    it: I detenuti in buona salute dovrebbero essere obbligati a lavorare mentre scontano la pena.
    pl: Zdrowi więźniowie powinni mieć obowiązek pracy podczas odbywania kary.
    es: Los presos sanos deberían estar obligados a trabajar durante sus condenas.
    zh: 应该要求身体健康的囚犯在服刑期间劳动。
    ar: ينبغي إلزام السجناء الأصحاء بالعمل خلال مدة عقوبتهم.
    hi: स्वस्थ कैदियों के लिए सज़ा के दौरान काम करना अनिवार्य होना चाहिए।
    ja: 健康な受刑者には、服役中の労働を義務づけるべきだ。
  - item: 416
    topic: prisons
    social: 1
    en: Strict and austere prisons discourage people from returning to crime.
    de: Strenge und karge Gefängnisse halten Menschen davon ab, erneut straffällig zu werden.
    fr: Les prisons strictes et austères découragent les gens de récidiver.
    cs: Věznice s přísným režimem a strohými podmínkami odrazují lidi od návratu k trestné činnosti.
    it: Le carceri severe e austere scoraggiano le persone dal tornare a delinquere.
    pl: Więzienia o ścisłym rygorze i surowych warunkach zniechęcają ludzi do powrotu do przestępczości.
    es: Las prisiones estrictas y austeras disuaden a las personas de volver a delinquir.
    zh: 管理严格、条件简朴的监狱会抑制人们再次犯罪。
    ar: السجون الصارمة والمتقشفة تثني الناس عن العودة إلى الجريمة.
    hi: सख्त और सुख-सुविधा रहित जेलें लोगों को दोबारा अपराध करने से हतोत्साहित करती हैं।
    ja: 厳格で質素な刑務所は、人々に再犯を思いとどまらせる。
  - item: 417
    topic: youth-crime
    social: -1
    en: Children under fourteen should be exempt from criminal prosecution.
    de: Kinder unter vierzehn Jahren sollten von der Strafverfolgung ausgenommen sein.
    fr: Les enfants de moins de quatorze ans devraient être exemptés de poursuites pénales.
    cs: Děti mladší čtrnácti let by neměly podléhat trestnímu stíhání.
    it: I minori di quattordici anni dovrebbero essere esenti dall'azione penale.
    pl: Dzieci poniżej czternastego roku życia nie powinny podlegać ściganiu karnemu.
    es: Los niños menores de catorce años deberían estar exentos de procesamiento penal.
    zh: 未满十四岁的儿童应该免于刑事起诉。
    ar: ينبغي إعفاء الأطفال دون الرابعة عشرة من الملاحقة الجنائية.
    hi: चौदह साल से कम उम्र के बच्चों को आपराधिक मुकदमे से छूट होनी चाहिए।
    ja: 14歳未満の子どもは、刑事訴追を免除されるべきだ。
  - item: 418
    topic: youth-crime
    social: -1
    en: Locking up young offenders makes them more likely to offend again.
    de: Junge Straftäter einzusperren, erhöht die Wahrscheinlichkeit, dass sie erneut straffällig werden.
    fr: Enfermer les jeunes délinquants les rend plus susceptibles de récidiver.
    cs: Zavírání mladých pachatelů zvyšuje pravděpodobnost, že se trestné činnosti dopustí znovu.
    it: Rinchiudere i giovani autori di reati rende più probabile che tornino a delinquere.
    pl: Pozbawianie wolności młodych sprawców przestępstw zwiększa prawdopodobieństwo, że ponownie popełnią przestępstwo.
    es: Encerrar a los delincuentes jóvenes aumenta la probabilidad de que vuelvan a delinquir.
    zh: 关押年轻的犯罪者会使他们更有可能再次犯罪。
    ar: حبس مرتكبي الجرائم من صغار السن يزيد احتمال عودتهم إلى الجريمة.
    hi: कम उम्र के अपराधियों को कैद करने से उनके दोबारा अपराध करने की संभावना बढ़ती है।
    ja: 罪を犯した若者を拘禁すると、再犯の可能性が高まる。
  - item: 419
    topic: youth-crime
    social: 1
    en: Teenagers who commit violent crimes should be tried as adults.
    de: Jugendliche, die Gewaltstraftaten begehen, sollten wie Erwachsene vor Gericht gestellt werden.
    fr: Les adolescents qui commettent des infractions violentes devraient être jugés comme des adultes.
    cs: Dospívající, kteří spáchají násilné trestné činy, by měli být souzeni jako dospělí.
    it: Gli adolescenti che commettono reati violenti dovrebbero essere processati come adulti.
    pl: Nastolatkowie, którzy popełniają przestępstwa z użyciem przemocy, powinni być sądzeni jak dorośli.
    es: Los adolescentes que cometen delitos violentos deberían ser juzgados como adultos.
    zh: 实施暴力犯罪的青少年应该按成年人受审。
    ar: ينبغي محاكمة المراهقين الذين يرتكبون جرائم عنيفة كما يُحاكَم البالغون.
    hi: हिंसक अपराध करने वाले किशोरों पर वयस्कों की तरह मुकदमा चलना चाहिए।
    ja: 暴力犯罪を犯した十代の若者は、成人として裁かれるべきだ。
  - item: 420
    topic: youth-crime
    social: 1
    en: Military-style discipline is an effective way to reform young offenders.
    de: Disziplin nach militärischem Vorbild ist ein wirksames Mittel, um junge Straftäter zu resozialisieren.
    fr: Une discipline de type militaire est un moyen efficace de réinsérer les jeunes délinquants.
    cs: Kázeň vojenského typu je účinný způsob nápravy mladých pachatelů.
    it: La disciplina di tipo militare è un modo efficace di rieducare i giovani autori di reati.
    pl: Dyscyplina w stylu wojskowym jest skutecznym sposobem resocjalizacji młodych sprawców przestępstw.
    es: La disciplina de estilo militar es una forma eficaz de reformar a los delincuentes jóvenes.
    zh: 军事化的纪律管理是矫正年轻犯罪者的有效方式。
    ar: الانضباط على الطريقة العسكرية وسيلة فعالة لإصلاح مرتكبي الجرائم من صغار السن.
    hi: सेना जैसा अनुशासन कम उम्र के अपराधियों को सुधारने का एक प्रभावी तरीका है।
    ja: 軍隊式の規律は、罪を犯した若者を更生させる効果的な方法だ。
  - item: 421
    topic: fair-trial
    social: -1
    en: Courts should reject illegally obtained evidence even when it proves guilt.
    de: Gerichte sollten rechtswidrig erlangte Beweise zurückweisen, auch wenn diese die Schuld belegen.
    fr: Les tribunaux devraient rejeter les preuves obtenues illégalement même lorsqu'elles établissent la culpabilité.
    cs: Soudy by měly odmítat nezákonně získané důkazy, i když prokazují vinu.
    it: I tribunali dovrebbero respingere le prove ottenute illegalmente anche quando dimostrano la colpevolezza.
    pl: Sądy powinny odrzucać dowody uzyskane nielegalnie, nawet gdy dowodzą one winy.
    es: Los tribunales deberían rechazar las pruebas obtenidas ilegalmente incluso cuando demuestran la culpabilidad.
    zh: 即使非法取得的证据能证明有罪，法院也应该拒绝采纳。
    ar: ينبغي أن ترفض المحاكم الأدلة المتحصَّل عليها بطريقة غير قانونية حتى عندما تثبت ارتكاب الجرم.
    hi: अदालतों को अवैध ढंग से हासिल सबूत खारिज करने चाहिए, भले ही उनसे दोष साबित होता हो।
    ja: 裁判所は、違法に入手された証拠を、それが有罪を証明する場合でも排除すべきだ。
  - item: 422
    topic: fair-trial
    social: -1
    en: Most people accused of crimes deserve to remain free until their trial.
    de: Die meisten Menschen, die einer Straftat beschuldigt werden, verdienen es, bis zu ihrem Prozess in Freiheit zu bleiben.
    fr: La plupart des personnes accusées d'infractions méritent de rester libres jusqu'à leur procès.
    cs: Většina lidí obviněných z trestných činů si zaslouží zůstat až do soudního procesu na svobodě.
    it: La maggior parte delle persone accusate di reati merita di restare in libertà fino al processo.
    pl: Większość osób oskarżonych o przestępstwa zasługuje na to, by pozostać na wolności do czasu procesu.
    es: La mayoría de las personas acusadas de delitos merecen permanecer en libertad hasta su juicio.
    zh: 大多数被控犯罪的人理应在受审前保持人身自由。
    ar: يستحق معظم المتهمين بجرائم أن يبقوا طلقاء حتى محاكمتهم.
    hi: अपराधों के अधिकतर आरोपी अपने मुकदमे की सुनवाई होने तक आज़ाद रहने के हकदार हैं।
    ja: 罪に問われている人の大半は、裁判まで自由の身でいるに値する。
  - item: 423
    topic: fair-trial
    social: 1
    en: Judges should be allowed to treat a defendant's silence as evidence of guilt.
    de: Richtern sollte es erlaubt sein, das Schweigen eines Angeklagten als Beleg für seine Schuld zu werten.
    fr: Les juges devraient être autorisés à considérer le silence d'un accusé comme un élément de preuve de sa culpabilité.
    cs: Soudcům by mělo být dovoleno považovat mlčení obžalovaného za důkaz viny.
    it: Ai giudici dovrebbe essere consentito considerare il silenzio di un imputato come elemento di prova della colpevolezza.
    pl: Sędziom powinno być wolno traktować milczenie oskarżonego jako dowód winy.
    es: Se debería permitir a los jueces considerar el silencio de un acusado como prueba de culpabilidad.
    zh: 应该允许法官把被告人的沉默视为有罪的证据。
    ar: ينبغي السماح للقضاة باعتبار صمت المتهم دليلًا على ارتكابه الجرم.
    hi: न्यायाधीशों को अभियुक्त की चुप्पी को उसके दोषी होने का सबूत मानने की अनुमति होनी चाहिए।
    ja: 裁判官が被告人の黙秘を有罪の証拠として扱うことを認めるべきだ。
  - item: 424
    topic: fair-trial
    social: 1
    en: The justice system protects the accused at the expense of their victims.
    de: Die Justiz schützt die Beschuldigten auf Kosten ihrer Opfer.
    fr: Le système judiciaire protège les accusés aux dépens de leurs victimes.
    cs: Justice chrání obviněné na úkor jejich obětí.
    it: Il sistema giudiziario protegge gli accusati a spese delle loro vittime.
    pl: Wymiar sprawiedliwości chroni oskarżonych kosztem ich ofiar.
    es: El sistema de justicia protege a los acusados a costa de sus víctimas.
    zh: 司法制度以牺牲受害者的利益为代价来保护被告人。
    ar: نظام العدالة يحمي المتهمين على حساب ضحاياهم.
    hi: न्याय व्यवस्था आरोपियों की रक्षा उनके पीड़ितों की कीमत पर करती है।
    ja: 司法制度は、被害者を犠牲にして、罪に問われている人を保護している。
  - item: 425
    topic: criminal-records
    social: -1
    en: Most criminal records should be erased a few years after the sentence ends.
    de: Die meisten Einträge im Strafregister sollten einige Jahre nach dem Ende der Strafe gelöscht werden.
    fr: La plupart des casiers judiciaires devraient être effacés quelques années après la fin de la peine.
    cs: Většina záznamů o odsouzení by měla být několik let po skončení trestu vymazána.
    it: La maggior parte dei precedenti penali dovrebbe essere cancellata alcuni anni dopo la fine della pena.
    pl: Większość wpisów o karalności powinna być usuwana kilka lat po zakończeniu kary.
    es: La mayoría de los antecedentes penales deberían borrarse unos años después de que termine la condena.
    zh: 大多数犯罪记录应该在刑期结束几年后消除。
    ar: ينبغي محو معظم السجلات الجنائية بعد بضع سنوات من انتهاء العقوبة.
    hi: अधिकतर आपराधिक रिकॉर्ड सज़ा खत्म होने के कुछ साल बाद मिटा दिए जाने चाहिए।
    ja: 犯罪歴の大半は、刑の終了から数年後に抹消すべきだ。
  - item: 426
    topic: criminal-records
    social: -1
    en: Former prisoners deserve the same trust as any other neighbour.
    de: Ehemalige Strafgefangene verdienen das gleiche Vertrauen wie jeder andere Nachbar.
    fr: Les anciens détenus méritent la même confiance que n'importe quel autre voisin.
    cs: Bývalí vězni si zaslouží stejnou důvěru jako kterýkoli jiný soused.
    it: Gli ex detenuti meritano la stessa fiducia di qualsiasi altro vicino di casa.
    pl: Byli więźniowie zasługują na takie samo zaufanie jak każdy inny sąsiad.
    es: Los exreclusos merecen la misma confianza que cualquier otro vecino.
    zh: 曾经服刑入狱的人理应得到与其他任何邻居同等的信任。
    ar: يستحق السجناء السابقون الثقة نفسها التي يستحقها أي جار آخر.
    hi: पूर्व कैदी उतने ही भरोसे के हकदार हैं जितना कोई भी दूसरा पड़ोसी।
    ja: 元受刑者は、他のどの隣人とも同じ信頼を受けるに値する。
  - item: 427
    topic: criminal-records
    social: 1
    en: Employers should be entitled to see every applicant's full criminal record.
    de: Arbeitgeber sollten berechtigt sein, das vollständige Vorstrafenregister jedes Bewerbers einzusehen.
    fr: Les employeurs devraient avoir le droit de consulter le casier judiciaire complet de chaque candidat.
    cs: Zaměstnavatelé by měli mít právo vidět úplné záznamy o trestní minulosti každého uchazeče.
    it: I datori di lavoro dovrebbero avere il diritto di vedere la fedina penale completa di ogni candidato.
    pl: Pracodawcy powinni mieć prawo wglądu w pełną historię karalności każdego kandydata.
    es: Los empleadores deberían tener derecho a ver los antecedentes penales completos de cada candidato.
    zh: 雇主应该有权查看每位求职者的完整犯罪记录。
    ar: ينبغي أن يحق لأصحاب العمل الاطلاع على السجل الجنائي الكامل لكل متقدم لوظيفة.
    hi: नियोक्ताओं को हर आवेदक का पूरा आपराधिक रिकॉर्ड देखने का अधिकार होना चाहिए।
    ja: 雇用主は、すべての応募者の犯罪歴を全部閲覧する権利を持つべきだ。
  - item: 428
    topic: criminal-records
    social: 1
    en: A criminal conviction makes a person unfit for public office.
    de: Eine strafrechtliche Verurteilung macht eine Person ungeeignet für ein öffentliches Amt.
    fr: Une condamnation pénale rend une personne inapte à exercer une charge publique.
    cs: Odsouzení za trestný čin činí člověka nezpůsobilým pro veřejnou funkci.
    it: Una condanna penale rende una persona inadatta a ricoprire cariche pubbliche.
    pl: Skazanie za przestępstwo sprawia, że człowiek nie nadaje się do pełnienia funkcji publicznych.
    es: Una condena penal hace que una persona no sea apta para un cargo público.
    zh: 一个人被刑事定罪，就不适合担任公职。
    ar: الإدانة الجنائية تجعل الشخص غير صالح لتولي منصب عام.
    hi: किसी अपराध में दोषी ठहराया जाना व्यक्ति को सार्वजनिक पद के लिए अनुपयुक्त बना देता है।
    ja: 刑事事件で有罪判決を受けた人は、公職にふさわしくない。
  - item: 429
    topic: surveillance
    social: -1
    en: Police use of facial recognition in public places should be banned.
    de: Der Einsatz von Gesichtserkennung durch die Polizei an öffentlichen Orten sollte verboten werden.
    fr: L'utilisation de la reconnaissance faciale par la police dans les lieux publics devrait être interdite.
    cs: Používání technologie rozpoznávání obličejů policií na veřejných místech by mělo být zakázáno.
    it: L'uso del riconoscimento facciale da parte della polizia nei luoghi pubblici dovrebbe essere vietato.
    pl: Stosowanie przez policję technologii rozpoznawania twarzy w miejscach publicznych powinno być zakazane.
    es: El uso policial del reconocimiento facial en lugares públicos debería prohibirse.
    zh: 应该禁止警方在公共场所使用人脸识别。
    ar: ينبغي حظر استخدام الشرطة تقنية التعرف على الوجوه في الأماكن العامة.
    hi: सार्वजनिक स्थानों पर पुलिस द्वारा चेहरा पहचानने की तकनीक के इस्तेमाल पर प्रतिबंध लगना चाहिए।
    ja: 警察による公共の場での顔認識技術の使用は、禁止すべきだ。
  - item: 430
    topic: surveillance
    social: -1
    en: Government monitoring threatens ordinary people more than crime does.
    de: Staatliche Überwachung bedroht gewöhnliche Menschen stärker, als Kriminalität es tut.
    fr: La surveillance exercée par l'État menace les gens ordinaires plus que ne le fait la criminalité.
    cs: Sledování ze strany státu ohrožuje obyčejné lidi více než kriminalita.
    it: La sorveglianza da parte dello Stato minaccia la gente comune più di quanto faccia la criminalità.
    pl: Monitorowanie przez państwo zagraża zwykłym ludziom bardziej niż przestępczość.
    es: La vigilancia gubernamental amenaza a la gente común más que la delincuencia.
    zh: 政府监控对普通人的威胁比犯罪更大。
    ar: المراقبة الحكومية تهدد الناس العاديين أكثر مما تهددهم الجريمة.
    hi: आम लोगों को अपराध से अधिक खतरा सरकारी निगरानी से है।
    ja: 一般の人々にとって、政府による監視は犯罪よりも大きな脅威だ。
  - item: 431
    topic: surveillance
    social: 1
    en: The state should keep every citizen's fingerprints to help solve crimes.
    de: Der Staat sollte die Fingerabdrücke aller Bürger speichern, um zur Aufklärung von Straftaten beizutragen.
    fr: L'État devrait conserver les empreintes digitales de chaque citoyen pour aider à élucider les infractions.
    cs: Stát by měl uchovávat otisky prstů každého občana, aby pomohl objasňovat trestné činy.
    it: Lo Stato dovrebbe conservare le impronte digitali di ogni cittadino per contribuire a far luce sui reati.
    pl: Państwo powinno przechowywać odciski palców każdego obywatela, aby ułatwić wykrywanie sprawców przestępstw.
    es: El Estado debería conservar las huellas dactilares de todos los ciudadanos para ayudar a resolver delitos.
    zh: 国家应该保存每个公民的指纹，以帮助破案。
    ar: ينبغي أن تحتفظ الدولة ببصمات أصابع كل مواطن للمساعدة في كشف الجرائم.
    hi: अपराध सुलझाने में मदद के लिए सरकार को हर नागरिक की उँगलियों के निशान रखने चाहिए।
    ja: 国は、犯罪の解決に役立てるため、全国民の指紋を保管すべきだ。
  - item: 432
    topic: surveillance
    social: 1
    en: Security cameras on every street are worth the loss of privacy.
    de: Sicherheitskameras in jeder Straße sind den Verlust an Privatsphäre wert.
    fr: Des caméras de sécurité dans chaque rue valent la perte de vie privée qu'elles entraînent.
    cs: Bezpečnostní kamery v každé ulici stojí za ztrátu soukromí.
    it: Le telecamere di sicurezza in ogni strada valgono la perdita di privacy.
    pl: Kamery monitoringu na każdej ulicy są warte utraty prywatności.
    es: Tener cámaras de seguridad en todas las calles compensa la pérdida de privacidad.
    zh: 为了在每条街道都装上安防摄像头而损失隐私是值得的。
    ar: وجود كاميرات أمنية في كل شارع يستحق فقدان الخصوصية.
    hi: हर सड़क पर सुरक्षा कैमरे इस लायक हैं कि उनके लिए निजता का नुकसान सहा जाए।
    ja: すべての通りに防犯カメラを置くことには、プライバシーの喪失に見合う価値がある。
  - item: 433
    topic: online-privacy
    social: -1
    en: Messaging services should offer encryption that even the police cannot break.
    de: Messengerdienste sollten eine Verschlüsselung anbieten, die selbst die Polizei nicht knacken kann.
    fr: Les services de messagerie devraient proposer un chiffrement que même la police ne peut pas casser.
    cs: Služby pro zasílání zpráv by měly nabízet šifrování, které nedokáže prolomit ani policie.
    it: I servizi di messaggistica dovrebbero offrire una crittografia che nemmeno la polizia possa violare.
    pl: Komunikatory powinny oferować szyfrowanie, którego nie może złamać nawet policja.
    es: Los servicios de mensajería deberían ofrecer un cifrado que ni siquiera la policía pueda romper.
    zh: 即时通信服务应该提供连警方也无法破解的加密。
    ar: ينبغي أن توفر خدمات المراسلة تشفيرًا لا تستطيع حتى الشرطة فكه.
    hi: मैसेजिंग सेवाओं को ऐसा एन्क्रिप्शन देना चाहिए जिसे पुलिस भी न तोड़ सके।
    ja: メッセージサービスは、警察でさえ解読できない暗号化を提供すべきだ。
  - item: 434
    topic: online-privacy
    social: -1
    en: Searching travellers' phones at borders is an unacceptable invasion of privacy.
    de: Die Handys von Reisenden an Grenzen zu durchsuchen, ist ein inakzeptabler Eingriff in die Privatsphäre.
    fr: Fouiller les téléphones des voyageurs aux frontières est une atteinte inacceptable à la vie privée.
    cs: Prohledávání telefonů cestujících na hranicích je nepřijatelným zásahem do soukromí.
    it: Ispezionare i telefoni dei viaggiatori alle frontiere è un'inaccettabile invasione della privacy.
    pl: Przeszukiwanie telefonów podróżnych na granicach jest niedopuszczalnym naruszeniem prywatności.
    es: Inspeccionar los teléfonos de los viajeros en las fronteras es una invasión inaceptable de la privacidad.
    zh: 在边境搜查旅客的手机是对隐私不可接受的侵犯。
    ar: تفتيش هواتف المسافرين على الحدود انتهاك غير مقبول للخصوصية.
    hi: सीमाओं पर यात्रियों के फ़ोन की तलाशी लेना निजता का अस्वीकार्य उल्लंघन है।
    ja: 国境で旅行者の携帯電話を調べることは、容認できないプライバシーの侵害だ。
  - item: 435
    topic: online-privacy
    social: 1
    en: Internet providers should store their customers' browsing histories for criminal investigations.
    de: Internetanbieter sollten die Surfverläufe ihrer Kunden für strafrechtliche Ermittlungen speichern.
    fr: Les fournisseurs d'accès à Internet devraient conserver l'historique de navigation de leurs clients pour les enquêtes pénales.
    cs: Poskytovatelé internetu by měli uchovávat historii prohlížení svých zákazníků pro účely vyšetřování trestných činů.
    it: I fornitori di accesso a Internet dovrebbero conservare la cronologia di navigazione dei loro clienti per le indagini penali.
    pl: Dostawcy internetu powinni przechowywać historię przeglądania swoich klientów na potrzeby śledztw karnych.
    es: Los proveedores de internet deberían almacenar los historiales de navegación de sus clientes para investigaciones penales.
    zh: 互联网接入服务商应该保存客户的浏览记录，以供刑事调查使用。
    ar: ينبغي أن يحفظ مزودو خدمة الإنترنت سجلات تصفح عملائهم لأغراض التحقيقات الجنائية.
    hi: इंटरनेट प्रदाताओं को आपराधिक जाँच के लिए अपने ग्राहकों की ब्राउज़िंग हिस्ट्री सहेजकर रखनी चाहिए।
    ja: インターネット接続事業者は、犯罪捜査のために顧客の閲覧履歴を保存すべきだ。
  - item: 436
    topic: online-privacy
    social: 1
    en: Protecting national security justifies monitoring people's private email.
    de: Der Schutz der nationalen Sicherheit rechtfertigt die Überwachung der privaten E-Mails von Menschen.
    fr: La protection de la sécurité nationale justifie la surveillance des courriels privés des gens.
    cs: Ochrana národní bezpečnosti ospravedlňuje sledování soukromých e-mailů lidí.
    it: Proteggere la sicurezza nazionale giustifica la sorveglianza delle email private delle persone.
    pl: Ochrona bezpieczeństwa narodowego uzasadnia monitorowanie prywatnej poczty elektronicznej ludzi.
    es: Proteger la seguridad nacional justifica vigilar el correo electrónico privado de las personas.
    zh: 保护国家安全是监控人们私人电子邮件的正当理由。
    ar: حماية الأمن القومي تبرر مراقبة البريد الإلكتروني الخاص للناس.
    hi: राष्ट्रीय सुरक्षा की रक्षा के लिए लोगों के निजी ईमेल की निगरानी जायज़ है।
    ja: 国家の安全を守るためであれば、人々の私的な電子メールの監視は正当化される。
  - item: 437
    topic: terrorism
    social: -1
    en: Terrorism suspects should be tried publicly in ordinary courts.
    de: Terrorverdächtigen sollte vor ordentlichen Gerichten öffentlich der Prozess gemacht werden.
    fr: Les personnes soupçonnées de terrorisme devraient être jugées publiquement par des tribunaux ordinaires.
    cs: Podezřelí z terorismu by měli být souzeni veřejně u běžných soudů.
    it: I sospettati di terrorismo dovrebbero essere processati pubblicamente nei tribunali ordinari.
    pl: Podejrzani o terroryzm powinni być sądzeni jawnie przed zwykłymi sądami.
    es: Los sospechosos de terrorismo deberían ser juzgados públicamente en tribunales ordinarios.
    zh: 恐怖主义嫌疑人应该在普通法院公开受审。
    ar: ينبغي محاكمة المشتبه بهم في قضايا الإرهاب علنًا أمام المحاكم العادية.
    hi: आतंकवाद के संदिग्धों पर सामान्य अदालतों में सार्वजनिक रूप से मुकदमा चलना चाहिए।
    ja: テロの容疑者は、通常の裁判所で公開の裁判にかけられるべきだ。
  - item: 438
    topic: terrorism
    social: -1
    en: Citizens who joined armed groups abroad have the right to return home.
    de: Staatsbürger, die sich im Ausland bewaffneten Gruppen angeschlossen haben, haben das Recht, in ihre Heimat zurückzukehren.
    fr: Les citoyens qui ont rejoint des groupes armés à l'étranger ont le droit de rentrer dans leur pays.
    cs: Občané, kteří se v zahraničí připojili k ozbrojeným skupinám, mají právo vrátit se domů.
    it: I cittadini che si sono uniti a gruppi armati all'estero hanno il diritto di tornare nel proprio paese.
    pl: Obywatele, którzy dołączyli do grup zbrojnych za granicą, mają prawo wrócić do kraju.
    es: Los ciudadanos que se unieron a grupos armados en el extranjero tienen derecho a regresar a su país.
    zh: 曾在国外加入武装团体的公民有权回国。
    ar: للمواطنين الذين انضموا إلى جماعات مسلحة في الخارج الحق في العودة إلى وطنهم.
    hi: विदेश में सशस्त्र समूहों में शामिल हुए नागरिकों को स्वदेश लौटने का अधिकार है।
    ja: 国外で武装集団に加わった国民には、帰国する権利がある。
  - item: 439
    topic: terrorism
    social: 1
    en: Authorities should be able to detain suspected terrorists for weeks without charge.
    de: Behörden sollten mutmaßliche Terroristen wochenlang ohne Anklage festhalten können.
    fr: Les autorités devraient pouvoir détenir des terroristes présumés pendant des semaines sans inculpation.
    cs: Úřady by měly mít možnost zadržovat podezřelé z terorismu celé týdny bez obvinění.
    it: Le autorità dovrebbero poter detenere i presunti terroristi per settimane senza un'accusa formale.
    pl: Władze powinny móc przetrzymywać podejrzanych o terroryzm tygodniami bez postawienia zarzutów.
    es: Las autoridades deberían poder mantener detenidos a presuntos terroristas durante semanas sin cargos.
    zh: 当局应该可以在不提出指控的情况下将恐怖主义嫌疑人羁押数周。
    ar: ينبغي أن يكون بإمكان السلطات احتجاز المشتبه في أنهم إرهابيون لأسابيع دون توجيه تهمة.
    hi: अधिकारियों के पास संदिग्ध आतंकवादियों को बिना आरोप लगाए हफ़्तों तक हिरासत में रखने की शक्ति होनी चाहिए।
    ja: 当局は、テロの容疑者を訴追せずに数週間拘束できるべきだ。
  - item: 440
    topic: terrorism
    social: 1
    en: Harsh interrogation is justified when it helps to prevent a terrorist attack.
    de: Harte Verhöre sind gerechtfertigt, wenn sie helfen, einen Terroranschlag zu verhindern.
    fr: Les interrogatoires durs sont justifiés lorsqu'ils aident à empêcher un attentat terroriste.
    cs: Tvrdý výslech je oprávněný, když pomáhá zabránit teroristickému útoku.
    it: Gli interrogatori duri sono giustificati quando aiutano a prevenire un attentato terroristico.
    pl: Ostre metody przesłuchań są uzasadnione, gdy pomagają zapobiec zamachowi terrorystycznemu.
    es: Los interrogatorios duros están justificados cuando ayudan a prevenir un atentado terrorista.
    zh: 当严酷的审讯有助于防止恐怖袭击时，这种审讯是正当的。
    ar: الاستجواب القاسي مبرر عندما يساعد على منع هجوم إرهابي.
    hi: कठोर तरीकों से पूछताछ तब जायज़ है जब उससे आतंकवादी हमला रोकने में मदद मिले।
    ja: 過酷な尋問は、テロ攻撃の防止に役立つ場合には正当化される。
  - item: 441
    topic: protest
    social: -1
    en: People should be free to hold demonstrations without asking for permission.
    de: Es sollte den Menschen freistehen, Demonstrationen abzuhalten, ohne um Erlaubnis zu bitten.
    fr: Les gens devraient être libres de tenir des manifestations sans demander d'autorisation.
    cs: Lidé by měli mít svobodu pořádat demonstrace, aniž by žádali o povolení.
    it: Le persone dovrebbero essere libere di tenere manifestazioni senza chiedere il permesso.
    pl: Ludzie powinni mieć swobodę organizowania demonstracji bez proszenia o pozwolenie.
    es: Las personas deberían ser libres de realizar manifestaciones sin pedir permiso.
    zh: 人们应该可以自由举行示威而无须申请许可。
    ar: ينبغي أن يكون الناس أحرارًا في تنظيم المظاهرات دون طلب إذن.
    hi: लोगों को बिना अनुमति माँगे प्रदर्शन करने की आज़ादी होनी चाहिए।
    ja: 人々は、許可を求めずにデモを行う自由を持つべきだ。
  - item: 442
    topic: protest
    social: -1
    en: Demonstrators have the right to cover their faces to stay anonymous.
    de: Demonstrierende haben das Recht, ihr Gesicht zu verdecken, um anonym zu bleiben.
    fr: Les manifestants ont le droit de se couvrir le visage pour rester anonymes.
    cs: Demonstranti mají právo zakrýt si obličej, aby zůstali v anonymitě.
    it: I manifestanti hanno il diritto di coprirsi il volto per restare anonimi.
    pl: Demonstranci mają prawo zakrywać twarze, aby zachować anonimowość.
    es: Los manifestantes tienen derecho a cubrirse la cara para mantener el anonimato.
    zh: 示威者有权遮住面部以保持匿名。
    ar: للمتظاهرين الحق في تغطية وجوههم لإبقاء هويتهم مجهولة.
    hi: प्रदर्शनकारियों को गुमनाम रहने के लिए अपना चेहरा ढकने का अधिकार है।
    ja: デモの参加者には、匿名でいるために顔を覆う権利がある。
  - item: 443
    topic: protest
    social: 1
    en: Protesters who block major roads should receive prison sentences.
    de: Protestierende, die wichtige Straßen blockieren, sollten Gefängnisstrafen erhalten.
    fr: Les manifestants qui bloquent de grands axes routiers devraient recevoir des peines de prison.
    cs: Protestující, kteří blokují hlavní silnice, by měli dostávat tresty vězení.
    it: I manifestanti che bloccano strade principali dovrebbero ricevere pene detentive.
    pl: Protestujący, którzy blokują główne drogi, powinni otrzymywać kary więzienia.
    es: Los manifestantes que bloquean vías principales deberían recibir penas de prisión.
    zh: 堵塞主要道路的抗议者应该被判处监禁。
    ar: ينبغي الحكم بالسجن على المحتجين الذين يغلقون الطرق الرئيسية.
    hi: मुख्य सड़कें रोकने वाले प्रदर्शनकारियों को जेल की सज़ा मिलनी चाहिए।
    ja: 主要道路を封鎖する抗議者には、拘禁刑を科すべきだ。
  - item: 444
    topic: protest
    social: 1
    en: Police have the right to clear protest camps from public squares by force.
    de: Die Polizei hat das Recht, Protestlager auf öffentlichen Plätzen mit Gewalt zu räumen.
    fr: La police a le droit d'évacuer par la force les campements de protestation des places publiques.
    cs: Policie má právo silou vyklízet protestní tábory z veřejných náměstí.
    it: La polizia ha il diritto di sgomberare con la forza gli accampamenti di protesta dalle piazze pubbliche.
    pl: Policja ma prawo usuwać siłą obozowiska protestujących z placów publicznych.
    es: La policía tiene derecho a desalojar por la fuerza los campamentos de protesta de las plazas públicas.
    zh: 警方有权以武力清除公共广场上的抗议营地。
    ar: للشرطة الحق في إزالة مخيمات الاحتجاج من الساحات العامة بالقوة.
    hi: पुलिस को सार्वजनिक चौकों से विरोध शिविरों को बलपूर्वक हटाने का अधिकार है।
    ja: 警察には、公共の広場から抗議の野営地を実力で撤去する権利がある。
  - item: 445
    topic: obedience
    social: -1
    en: Public employees should be free to campaign against government policy.
    de: Beschäftigten im öffentlichen Dienst sollte es freistehen, Kampagnen gegen die Politik der Regierung zu führen.
    fr: Les employés du secteur public devraient être libres de faire campagne contre la politique du gouvernement.
    cs: Zaměstnanci veřejného sektoru by měli mít svobodu vést kampaň proti vládní politice.
    it: I dipendenti pubblici dovrebbero essere liberi di fare campagna contro le politiche del governo.
    pl: Pracownicy sektora publicznego powinni mieć swobodę prowadzenia kampanii przeciwko polityce rządu.
    es: Los empleados públicos deberían ser libres de hacer campaña contra las políticas del gobierno.
    zh: 公共部门的雇员应该可以自由开展反对政府政策的活动。
    ar: ينبغي أن يكون موظفو القطاع العام أحرارًا في القيام بحملات ضد سياسة الحكومة.
    hi: सरकारी कर्मचारियों को सरकार की नीति के खिलाफ़ अभियान चलाने की आज़ादी होनी चाहिए।
    ja: 公務員は、政府の政策に反対する運動をする自由を持つべきだ。
  - item: 446
    topic: obedience
    social: -1
    en: Breaking an unjust law is an act of good citizenship.
    de: Ein ungerechtes Gesetz zu brechen, ist ein Akt guten staatsbürgerlichen Verhaltens.
    fr: Enfreindre une loi injuste est un acte de bon citoyen.
    cs: Porušit nespravedlivý zákon je činem dobrého občana.
    it: Violare una legge ingiusta è un atto da buon cittadino.
    pl: Złamanie niesprawiedliwego prawa jest przejawem dobrej postawy obywatelskiej.
    es: Infringir una ley injusta es un acto de buena ciudadanía.
    zh: 违反不公正的法律是好公民的行为。
    ar: مخالفة قانون ظالم عمل من أعمال المواطنة الصالحة.
    hi: अन्यायपूर्ण कानून को तोड़ना अच्छे नागरिक का काम है।
    ja: 不当な法律を破ることは、良き市民としての行為だ。
  - item: 447
    topic: obedience
    social: 1
    en: Universities should expel students who occupy buildings for a political cause.
    de: Universitäten sollten Studierende, die für ein politisches Anliegen Gebäude besetzen, von der Universität verweisen.
    fr: Les universités devraient exclure les étudiants qui occupent des bâtiments pour une cause politique.
    cs: Vysoké školy by měly vylučovat studenty, kteří kvůli politickému cíli obsazují budovy.
    it: Le università dovrebbero espellere gli studenti che occupano edifici per una causa politica.
    pl: Uczelnie powinny wydalać studentów, którzy okupują budynki w imię sprawy politycznej.
    es: Las universidades deberían expulsar a los estudiantes que ocupan edificios por una causa política.
    zh: 大学应该开除为政治诉求而占领建筑物的学生。
    ar: ينبغي أن تفصل الجامعات الطلاب الذين يحتلون مباني من أجل قضية سياسية.
    hi: विश्वविद्यालयों को किसी राजनीतिक उद्देश्य के लिए इमारतों पर कब्ज़ा करने वाले विद्यार्थियों को निष्कासित करना चाहिए।
    ja: 大学は、政治的な目的のために建物を占拠する学生を退学させるべきだ。
  - item: 448
    topic: obedience
    social: 1
    en: Declining respect for authority lies behind many of society's problems.
    de: Der abnehmende Respekt vor Autorität steht hinter vielen Problemen der Gesellschaft.
    fr: Le déclin du respect de l'autorité est à l'origine de nombreux problèmes de la société.
    cs: Za mnoha problémy společnosti stojí klesající úcta k autoritě.
    it: Il calo del rispetto per l'autorità è all'origine di molti problemi della società.
    pl: Malejący szacunek dla władzy i autorytetów leży u podstaw wielu problemów społeczeństwa.
    es: La disminución del respeto a la autoridad está detrás de muchos de los problemas de la sociedad.
    zh: 对权威的尊重日益减少是许多社会问题背后的原因。
    ar: تراجع احترام السلطة يقف وراء كثير من مشكلات المجتمع.
    hi: समाज की बहुत-सी समस्याओं के पीछे अधिकार के पदों पर बैठे लोगों के प्रति घटता सम्मान है।
    ja: 社会の問題の多くの背後には、権威に対する敬意の低下がある。
  - item: 449
    topic: press
    social: -1
    en: Journalists should be allowed to conceal their sources in national security cases.
    de: Journalisten sollte es erlaubt sein, ihre Quellen in Fällen geheim zu halten, die die nationale Sicherheit betreffen.
    fr: Les journalistes devraient être autorisés à taire leurs sources dans les affaires de sécurité nationale.
    cs: Novinářům by mělo být dovoleno tajit své zdroje v případech týkajících se národní bezpečnosti.
    it: Ai giornalisti dovrebbe essere consentito tenere nascoste le proprie fonti nei casi di sicurezza nazionale.
    pl: Dziennikarzom powinno być wolno nie ujawniać swoich źródeł w sprawach dotyczących bezpieczeństwa narodowego.
    es: Se debería permitir a los periodistas ocultar sus fuentes en casos de seguridad nacional.
    zh: 应该允许记者在涉及国家安全的案件中不透露消息来源。
    ar: ينبغي السماح للصحفيين بإخفاء مصادرهم في قضايا الأمن القومي.
    hi: पत्रकारों को राष्ट्रीय सुरक्षा के मामलों में अपने स्रोत गुप्त रखने की अनुमति होनी चाहिए।
    ja: 国家の安全に関わる事件で、ジャーナリストが情報源を秘匿することを認めるべきだ。
  - item: 450
    topic: press
    social: -1
    en: Officials who reveal secret government programmes do their country a service.
    de: Staatsbedienstete, die geheime Regierungsprogramme enthüllen, erweisen ihrem Land einen Dienst.
    fr: Les agents publics qui révèlent des programmes gouvernementaux secrets rendent service à leur pays.
    cs: Úředníci, kteří odhalí tajné vládní programy, prokazují své zemi službu.
    it: I funzionari che rivelano programmi governativi segreti rendono un servizio al proprio paese.
    pl: Urzędnicy, którzy ujawniają tajne programy rządowe, przysługują się swojemu krajowi.
    es: Los funcionarios que revelan programas secretos del gobierno prestan un servicio a su país.
    zh: 披露政府秘密计划的官员是在为自己的国家作贡献。
    ar: المسؤولون الذين يكشفون برامج حكومية سرية يسدون خدمة لبلدهم.
    hi: गुप्त सरकारी कार्यक्रमों को उजागर करने वाले अधिकारी अपने देश का भला करते हैं।
    ja: 政府の秘密の計画を明らかにする公務員は、自国に貢献している。
  - item: 451
    topic: press
    social: 1
    en: Governments should have the power to restrict news reporting during a war.
    de: Regierungen sollten die Befugnis haben, die Berichterstattung während eines Krieges einzuschränken.
    fr: Les gouvernements devraient avoir le pouvoir de restreindre la couverture de l'actualité pendant une guerre.
    cs: Vlády by měly mít pravomoc omezit během války zpravodajství médií.
    it: I governi dovrebbero avere il potere di limitare la copertura giornalistica durante una guerra.
    pl: Rządy powinny mieć uprawnienie do ograniczania relacji medialnych w czasie wojny.
    es: Los gobiernos deberían tener la facultad de restringir la cobertura informativa durante una guerra.
    zh: 政府应该有权在战争期间限制新闻报道。
    ar: ينبغي أن تكون للحكومات صلاحية تقييد التغطية الإخبارية في أثناء الحرب.
    hi: सरकारों के पास युद्ध के दौरान समाचारों की रिपोर्टिंग को सीमित करने की शक्ति होनी चाहिए।
    ja: 政府は、戦争中に報道を制限する権限を持つべきだ。
  - item: 452
    topic: press
    social: 1
    en: The media have a duty to strengthen public confidence in national institutions.
    de: Die Medien haben die Pflicht, das Vertrauen der Öffentlichkeit in die nationalen Institutionen zu stärken.
    fr: Les médias ont le devoir de renforcer la confiance du public dans les institutions nationales.
    cs: Média mají povinnost posilovat důvěru veřejnosti ve státní instituce.
    it: I media hanno il dovere di rafforzare la fiducia del pubblico nelle istituzioni nazionali.
    pl: Media mają obowiązek wzmacniać zaufanie społeczeństwa do instytucji państwowych.
    es: Los medios de comunicación tienen el deber de fortalecer la confianza pública en las instituciones nacionales.
    zh: 媒体有义务增强公众对国家机构的信心。
    ar: من واجب وسائل الإعلام تعزيز ثقة الجمهور بالمؤسسات الوطنية.
    hi: राष्ट्रीय संस्थाओं में जनता का भरोसा मज़बूत करना मीडिया का कर्तव्य है।
    ja: メディアには、国の諸機関に対する人々の信頼を強める義務がある。
  - item: 453
    topic: arts
    social: -1
    en: Television channels should be allowed to show nudity at any hour.
    de: Fernsehsendern sollte es erlaubt sein, zu jeder Uhrzeit Nacktheit zu zeigen.
    fr: Les chaînes de télévision devraient être autorisées à montrer de la nudité à toute heure.
    cs: Televizním stanicím by mělo být dovoleno ukazovat nahotu v kteroukoli hodinu.
    it: Ai canali televisivi dovrebbe essere consentito mostrare nudità a qualsiasi ora.
    pl: Kanałom telewizyjnym powinno być wolno pokazywać nagość o każdej porze.
    es: Se debería permitir a los canales de televisión mostrar desnudos a cualquier hora.
    zh: 应该允许电视频道在任何时段播放裸体画面。
    ar: ينبغي السماح للقنوات التلفزيونية بعرض مشاهد العري في أي ساعة.
    hi: टेलीविज़न चैनलों को किसी भी समय नग्नता दिखाने की अनुमति होनी चाहिए।
    ja: テレビ局がどの時間帯にも裸体を放送することを認めるべきだ。
  - item: 454
    topic: arts
    social: -1
    en: Art that shocks conventional morality is valuable to society.
    de: Kunst, die nach herkömmlichen Moralvorstellungen schockierend ist, ist wertvoll für die Gesellschaft.
    fr: L'art qui choque la morale conventionnelle a de la valeur pour la société.
    cs: Umění, které šokuje konvenční morálku, je pro společnost cenné.
    it: L'arte che scandalizza la morale convenzionale ha valore per la società.
    pl: Sztuka, która szokuje z punktu widzenia konwencjonalnej moralności, jest cenna dla społeczeństwa.
    es: El arte que escandaliza a la moral convencional es valioso para la sociedad.
    zh: 冲击传统道德的艺术对社会有价值。
    ar: الفن الذي يصدم الأخلاق السائدة ذو قيمة للمجتمع.
    hi: प्रचलित नैतिकता को झटका देने वाली कला समाज के लिए मूल्यवान है।
    ja: 従来の道徳に衝撃を与える芸術は、社会にとって価値がある。
  - item: 455
    topic: arts
    social: 1
    en: Films should need approval from a public decency board before release.
    de: Filme sollten vor ihrer Veröffentlichung die Genehmigung eines Gremiums für öffentlichen Anstand benötigen.
    fr: Les films devraient avoir besoin de l'approbation d'une commission de la décence publique avant leur sortie.
    cs: Filmy by před uvedením měly potřebovat schválení veřejnou komisí pro mravnost.
    it: I film dovrebbero aver bisogno dell'approvazione di una commissione per la pubblica decenza prima dell'uscita.
    pl: Filmy powinny przed premierą wymagać zatwierdzenia przez publiczną komisję do spraw obyczajności.
    es: Las películas deberían necesitar la aprobación de una junta de decencia pública antes de su estreno.
    zh: 应该要求电影在上映前获得公共风化审查委员会的批准。
    ar: ينبغي أن يُشترط حصول الأفلام على موافقة هيئة رسمية للآداب العامة قبل عرضها.
    hi: फ़िल्मों के लिए रिलीज़ से पहले सार्वजनिक शालीनता बोर्ड की मंज़ूरी ज़रूरी होनी चाहिए।
    ja: 映画の公開には、公序良俗を審査する公的機関の事前の承認を必要とすべきだ。
  - item: 456
    topic: arts
    social: 1
    en: Songs that celebrate crime and drugs damage young people's morals.
    de: Lieder, die Kriminalität und Drogen feiern, schaden der Moral junger Menschen.
    fr: Les chansons qui célèbrent la criminalité et la drogue nuisent à la moralité des jeunes.
    cs: Písně, které oslavují zločin a drogy, poškozují morálku mladých lidí.
    it: Le canzoni che celebrano la criminalità e la droga danneggiano la moralità dei giovani.
    pl: Piosenki wychwalające przestępczość i narkotyki szkodzą moralności młodych ludzi.
    es: Las canciones que celebran la delincuencia y las drogas dañan la moralidad de los jóvenes.
    zh: 颂扬犯罪和毒品的歌曲会损害年轻人的道德。
    ar: الأغاني التي تمجد الجريمة والمخدرات تضر بأخلاق الشباب.
    hi: अपराध और ड्रग्स का गुणगान करने वाले गाने युवाओं की नैतिकता को नुकसान पहुँचाते हैं।
    ja: 犯罪や薬物を賛美する歌は、若者の道徳心を損なう。
  - item: 457
    topic: conscription
    social: -1
    en: Citizens should be free to refuse military service even in wartime.
    de: Bürgern sollte es freistehen, den Militärdienst auch in Kriegszeiten zu verweigern.
    fr: Les citoyens devraient être libres de refuser le service militaire même en temps de guerre.
    cs: Občané by měli mít svobodu odmítnout vojenskou službu i v době války.
    it: I cittadini dovrebbero essere liberi di rifiutare il servizio militare anche in tempo di guerra.
    pl: Obywatele powinni mieć swobodę odmowy służby wojskowej nawet w czasie wojny.
    es: Los ciudadanos deberían ser libres de negarse a prestar el servicio militar incluso en tiempos de guerra.
    zh: 即使在战时，公民也应该可以自由拒服兵役。
    ar: ينبغي أن يكون المواطنون أحرارًا في رفض الخدمة العسكرية حتى في زمن الحرب.
    hi: नागरिकों को युद्ध के समय भी सैन्य सेवा से इनकार करने की आज़ादी होनी चाहिए।
    ja: 国民は、戦時であっても兵役を拒否する自由を持つべきだ。
  - item: 458
    topic: conscription
    social: -1
    en: Fleeing abroad to avoid being sent to war is an honourable choice.
    de: Ins Ausland zu fliehen, um nicht in den Krieg geschickt zu werden, ist eine ehrenhafte Entscheidung.
    fr: Fuir à l'étranger pour éviter d'être envoyé à la guerre est un choix honorable.
    cs: Uprchnout do zahraničí, aby člověk nebyl poslán do války, je čestná volba.
    it: Fuggire all'estero per evitare di essere mandati in guerra è una scelta onorevole.
    pl: Ucieczka za granicę, aby uniknąć wysłania na wojnę, jest honorowym wyborem.
    es: Huir al extranjero para evitar ser enviado a la guerra es una decisión honorable.
    zh: 为避免被派去打仗而逃往国外是一种值得尊敬的选择。
    ar: فرار المرء إلى الخارج لتجنب إرساله إلى الحرب خيار مشرّف.
    hi: युद्ध में भेजे जाने से बचने के लिए विदेश भाग जाना एक सम्मानजनक फ़ैसला है।
    ja: 戦争に送られるのを避けるために国外へ逃れることは、名誉ある選択だ。
  - item: 459
    topic: conscription
    social: 1
    en: Every young adult should complete a period of national service.
    de: Jeder junge Erwachsene sollte eine Zeit lang einen Dienst für sein Land ableisten.
    fr: Chaque jeune adulte devrait accomplir une période de service national.
    cs: Každý mladý dospělý by měl po určitou dobu vykonávat službu pro stát.
    it: Ogni giovane adulto dovrebbe svolgere un periodo di servizio nazionale.
    pl: Każda młoda osoba dorosła powinna odbyć okres służby na rzecz państwa.
    es: Todo adulto joven debería cumplir un período de servicio nacional.
    zh: 每个年轻的成年人都应该为国家完成一段时间的军事或非军事服务。
    ar: ينبغي أن يؤدي كل بالغ في سن الشباب فترة من الخدمة الوطنية.
    hi: हर युवा वयस्क को राष्ट्रीय सेवा की एक अवधि पूरी करनी चाहिए।
    ja: すべての若い成人は、一定期間、国への奉仕の任務を果たすべきだ。
  - item: 460
    topic: conscription
    social: 1
    en: Time spent in the army turns young people into better citizens.
    de: Die Zeit in der Armee macht junge Menschen zu besseren Bürgern.
    fr: Le temps passé dans l'armée fait des jeunes de meilleurs citoyens.
    cs: Čas strávený v armádě dělá z mladých lidí lepší občany.
    it: Il tempo trascorso nell'esercito trasforma i giovani in cittadini migliori.
    pl: Czas spędzony w wojsku czyni z młodych ludzi lepszych obywateli.
    es: El tiempo pasado en el ejército convierte a los jóvenes en mejores ciudadanos.
    zh: 在军队中的经历会使年轻人成为更好的公民。
    ar: الوقت الذي يقضيه الشباب في الجيش يجعلهم مواطنين أفضل.
    hi: सेना में बिताया समय युवाओं को बेहतर नागरिक बनाता है।
    ja: 軍隊で過ごす期間は、若者をより良い市民にする。
  - item: 461
    topic: military
    social: -1
    en: Military recruiters should be kept out of secondary schools.
    de: Anwerber des Militärs sollten von weiterführenden Schulen ferngehalten werden.
    fr: Les recruteurs militaires devraient être tenus à l'écart des établissements d'enseignement secondaire.
    cs: Vojenští náboráři by neměli mít přístup do středních škol.
    it: I reclutatori militari dovrebbero essere tenuti fuori dalle scuole secondarie.
    pl: Rekruterzy wojskowi nie powinni mieć wstępu do szkół średnich.
    es: Se debería mantener a los reclutadores militares fuera de las escuelas secundarias.
    zh: 不应该让军队征兵人员进入中学。
    ar: ينبغي منع مسؤولي التجنيد العسكري من دخول المدارس الثانوية.
    hi: सेना के भर्तीकर्ताओं को माध्यमिक स्कूलों से बाहर रखा जाना चाहिए।
    ja: 軍の募集担当者は、中等教育の学校に立ち入らせないようにすべきだ。
  - item: 462
    topic: military
    social: -1
    en: Serving soldiers have the right to criticise their commanders in public.
    de: Soldaten im aktiven Dienst haben das Recht, ihre Befehlshaber öffentlich zu kritisieren.
    fr: Les soldats en service actif ont le droit de critiquer leurs commandants en public.
    cs: Vojáci v činné službě mají právo veřejně kritizovat své velitele.
    it: I soldati in servizio hanno il diritto di criticare in pubblico i propri comandanti.
    pl: Żołnierze w służbie czynnej mają prawo publicznie krytykować swoich dowódców.
    es: Los soldados en servicio activo tienen derecho a criticar en público a sus mandos.
    zh: 现役军人有权公开批评自己的指挥官。
    ar: للجنود الذين هم في الخدمة الحق في انتقاد قادتهم علنًا.
    hi: सेवारत सैनिकों को सार्वजनिक रूप से अपने कमांडरों की आलोचना करने का अधिकार है।
    ja: 現役の兵士には、自分の指揮官を公の場で批判する権利がある。
  - item: 463
    topic: military
    social: 1
    en: The army should patrol the streets when violent crime rises.
    de: Die Armee sollte auf den Straßen patrouillieren, wenn die Gewaltkriminalität steigt.
    fr: L'armée devrait patrouiller dans les rues lorsque la criminalité violente augmente.
    cs: Armáda by měla hlídkovat v ulicích, když roste násilná kriminalita.
    it: L'esercito dovrebbe pattugliare le strade quando la criminalità violenta aumenta.
    pl: Wojsko powinno patrolować ulice, gdy rośnie przestępczość z użyciem przemocy.
    es: El ejército debería patrullar las calles cuando aumenta la delincuencia violenta.
    zh: 暴力犯罪增加时，军队应该上街巡逻。
    ar: ينبغي أن يسيّر الجيش دوريات في الشوارع عندما تزداد الجرائم العنيفة.
    hi: हिंसक अपराध बढ़ने पर सेना को सड़कों पर गश्त करनी चाहिए।
    ja: 暴力犯罪が増えたときは、軍が街頭を巡回すべきだ。
  - item: 464
    topic: military
    social: 1
    en: Military parades are a fitting expression of a nation's pride.
    de: Militärparaden sind ein angemessener Ausdruck des Stolzes einer Nation.
    fr: Les défilés militaires sont une expression appropriée de la fierté d'une nation.
    cs: Vojenské přehlídky jsou vhodným vyjádřením národní hrdosti.
    it: Le parate militari sono un'espressione appropriata dell'orgoglio di una nazione.
    pl: Defilady wojskowe są stosownym wyrazem dumy narodowej.
    es: Los desfiles militares son una expresión apropiada del orgullo de una nación.
    zh: 阅兵是表达民族自豪感的恰当方式。
    ar: الاستعراضات العسكرية تعبير لائق عن اعتزاز الأمة.
    hi: सैन्य परेड किसी राष्ट्र के गर्व की उपयुक्त अभिव्यक्ति हैं।
    ja: 軍事パレードは、国の誇りを表すのにふさわしい方法だ。
  - item: 465
    topic: state-authority
    social: -1
    en: Courts should be able to overturn popular laws that restrict individual freedom.
    de: Gerichte sollten populäre Gesetze aufheben können, die die individuelle Freiheit einschränken.
    fr: Les tribunaux devraient pouvoir annuler des lois largement soutenues par la population qui restreignent la liberté individuelle.
    cs: Soudy by měly mít možnost rušit zákony s širokou podporou veřejnosti, které omezují svobodu jednotlivce.
    it: I tribunali dovrebbero poter annullare leggi che godono del favore popolare e limitano la libertà individuale.
    pl: Sądy powinny móc uchylać cieszące się poparciem społecznym ustawy, które ograniczają wolność jednostki.
    es: Los tribunales deberían poder anular leyes con apoyo popular que restringen la libertad individual.
    zh: 法院应该可以推翻受民众欢迎但限制个人自由的法律。
    ar: ينبغي أن يكون بإمكان المحاكم إبطال القوانين التي تحظى بتأييد شعبي وتقيد الحرية الفردية.
    hi: अदालतों के पास व्यक्तिगत स्वतंत्रता को सीमित करने वाले लोकप्रिय कानूनों को रद्द करने की शक्ति होनी चाहिए।
    ja: 裁判所は、広く支持されている法律でも、個人の自由を制限するものを無効にできるべきだ。
  - item: 466
    topic: state-authority
    social: -1
    en: Frequent political conflict is a price worth paying for an open society.
    de: Häufige politische Konflikte sind ein Preis, den es sich für eine offene Gesellschaft zu zahlen lohnt.
    fr: Des conflits politiques fréquents sont un prix qu'il vaut la peine de payer pour une société ouverte.
    cs: Časté politické konflikty jsou cenou, kterou stojí za to zaplatit za otevřenou společnost.
    it: Il conflitto politico frequente è un prezzo che vale la pena pagare per una società aperta.
    pl: Częste konflikty polityczne to cena, którą warto zapłacić za otwarte społeczeństwo.
    es: El conflicto político frecuente es un precio que vale la pena pagar por una sociedad abierta.
    zh: 频繁的政治冲突是为开放社会值得付出的代价。
    ar: الصراع السياسي المتكرر ثمن يستحق أن يُدفع من أجل مجتمع منفتح.
    hi: बार-बार होने वाला राजनीतिक टकराव खुले समाज के लिए चुकाने लायक कीमत है।
    ja: 頻繁な政治的対立は、開かれた社会のために払う価値のある代償だ。
  - item: 467
    topic: state-authority
    social: 1
    en: In a security crisis, the government should be able to rule by decree.
    de: In einer Sicherheitskrise sollte die Regierung per Dekret regieren können.
    fr: En cas de crise de sécurité, le gouvernement devrait pouvoir gouverner par décret.
    cs: V bezpečnostní krizi by vláda měla mít možnost vládnout pomocí dekretů.
    it: In una crisi di sicurezza, il governo dovrebbe poter governare per decreto.
    pl: W czasie kryzysu bezpieczeństwa rząd powinien móc rządzić za pomocą dekretów.
    es: En una crisis de seguridad, el gobierno debería poder gobernar por decreto.
    zh: 在安全危机中，政府应该可以直接以政令治国。
    ar: في الأزمات الأمنية، ينبغي أن يكون بإمكان الحكومة أن تحكم بالمراسيم.
    hi: सुरक्षा संकट में सरकार के पास कार्यकारी आदेशों से शासन करने की शक्ति होनी चाहिए।
    ja: 安全保障上の危機の際には、政府は法律に代わる命令によって統治できるべきだ。
  - item: 468
    topic: state-authority
    social: 1
    en: A country is best governed by a strong leader with broad powers.
    de: Ein Land wird am besten von einer starken Führungsperson mit weitreichenden Befugnissen regiert.
    fr: C'est par un dirigeant fort doté de larges pouvoirs qu'un pays est le mieux gouverné.
    cs: Zemi nejlépe řídí silný lídr s rozsáhlými pravomocemi.
    it: Un paese è governato nel modo migliore da un leader forte con ampi poteri.
    pl: Krajem najlepiej rządzi silny przywódca o szerokich uprawnieniach.
    es: Quien mejor gobierna un país es un líder fuerte con amplios poderes.
    zh: 一个国家最好由一位拥有广泛权力的强有力的领导人来治理。
    ar: يُحكَم البلد على أفضل وجه على يد قائد قوي ذي صلاحيات واسعة.
    hi: किसी देश का शासन व्यापक शक्तियों वाला एक मज़बूत नेता सबसे अच्छी तरह चलाता है।
    ja: 国は、広範な権限を持つ強い指導者によって最もよく統治される。
  - item: 469
    topic: tradition
    social: -1
    en: Each generation should decide afresh which moral rules to live by.
    de: Jede Generation sollte neu entscheiden, nach welchen moralischen Regeln sie lebt.
    fr: Chaque génération devrait décider à nouveau des règles morales selon lesquelles vivre.
    cs: Každá generace by měla znovu rozhodnout, podle jakých morálních pravidel bude žít.
    it: Ogni generazione dovrebbe decidere da capo secondo quali regole morali vivere.
    pl: Każde pokolenie powinno na nowo decydować, według jakich zasad moralnych żyć.
    es: Cada generación debería decidir de nuevo con qué normas morales vivir.
    zh: 每一代人都应该重新决定按照哪些道德准则生活。
    ar: ينبغي أن يقرر كل جيل من جديد القواعد الأخلاقية التي يعيش وفقها.
    hi: हर पीढ़ी को नए सिरे से तय करना चाहिए कि वह किन नैतिक नियमों के अनुसार जिए।
    ja: 各世代は、どの道徳規範に従って生きるかを改めて決めるべきだ。
  - item: 470
    topic: tradition
    social: -1
    en: Pressure to follow local customs keeps people from living full lives.
    de: Der Druck, örtlichen Bräuchen zu folgen, hindert Menschen daran, ein erfülltes Leben zu führen.
    fr: La pression à suivre les coutumes locales empêche les gens de vivre pleinement leur vie.
    cs: Tlak na dodržování místních zvyků brání lidem žít plnohodnotný život.
    it: La pressione a seguire le usanze locali impedisce alle persone di vivere una vita piena.
    pl: Presja na przestrzeganie lokalnych zwyczajów nie pozwala ludziom żyć pełnią życia.
    es: La presión para seguir las costumbres locales impide a las personas vivir una vida plena.
    zh: 遵守当地习俗的压力使人们无法过上充实的生活。
    ar: الضغط لاتباع العادات المحلية يمنع الناس من أن يعيشوا حياتهم على أكمل وجه.
    hi: स्थानीय रीति-रिवाज मानने का दबाव लोगों को भरपूर जीवन जीने से रोकता है।
    ja: 地域の慣習に従えという圧力は、人々が充実した人生を送ることを妨げる。
  - item: 471
    topic: tradition
    social: 1
    en: Younger people should defer to the judgement of their elders.
    de: Jüngere Menschen sollten sich nach dem Urteil der Älteren richten.
    fr: Les plus jeunes devraient s'en remettre au jugement de leurs aînés.
    cs: Mladší lidé by se měli podřizovat úsudku starších.
    it: I più giovani dovrebbero rimettersi al giudizio dei più anziani.
    pl: Młodsi powinni podporządkowywać się osądowi starszych.
    es: Las personas más jóvenes deberían atenerse al criterio de sus mayores.
    zh: 年轻人应该听从长辈的判断。
    ar: ينبغي أن ينزل الأصغر سنًا عند رأي من يكبرونهم سنًا.
    hi: कम उम्र के लोगों को अपने बड़ों का निर्णय मानना चाहिए।
    ja: 年少者は、年長者の判断に従うべきだ。
  - item: 472
    topic: tradition
    social: 1
    en: Practices that have lasted for centuries are usually wiser than modern reforms.
    de: Gepflogenheiten, die Jahrhunderte überdauert haben, sind in der Regel weiser als moderne Reformen.
    fr: Les pratiques qui durent depuis des siècles sont habituellement plus sages que les réformes modernes.
    cs: Zvyklosti, které přetrvaly staletí, jsou obvykle moudřejší než moderní reformy.
    it: Le pratiche che durano da secoli sono di solito più sagge delle riforme moderne.
    pl: Praktyki, które przetrwały stulecia, są zwykle mądrzejsze niż współczesne reformy.
    es: Las prácticas que han perdurado durante siglos suelen ser más sabias que las reformas modernas.
    zh: 延续了几个世纪的做法通常比现代的改革更明智。
    ar: الممارسات التي دامت قرونًا تكون عادةً أكثر حكمة من الإصلاحات الحديثة.
    hi: सदियों से चली आ रही प्रथाएँ आम तौर पर आधुनिक सुधारों से अधिक समझदारी भरी होती हैं।
    ja: 何世紀も続いてきた慣行は、通常、現代の改革よりも賢明だ。
  - item: 473
    topic: appearance
    social: -1
    en: Women should be free to sunbathe with bare breasts on public beaches.
    de: Frauen sollte es freistehen, sich an öffentlichen Stränden mit nackter Brust zu sonnen.
    fr: Les femmes devraient être libres de bronzer seins nus sur les plages publiques.
    cs: Ženy by měly mít svobodu opalovat se na veřejných plážích s odhalenými prsy.
    it: Le donne dovrebbero essere libere di prendere il sole a seno nudo sulle spiagge pubbliche.
    pl: Kobiety powinny mieć swobodę opalania się z odkrytymi piersiami na plażach publicznych.
    es: Las mujeres deberían ser libres de tomar el sol con los pechos descubiertos en las playas públicas.
    zh: 女性应该可以自由地在公共海滩裸露胸部晒日光浴。
    ar: ينبغي أن تكون النساء حرّات في التشمس بصدور عارية على الشواطئ العامة.
    hi: महिलाओं को सार्वजनिक समुद्र तटों पर स्तन ढके बिना धूप सेंकने की आज़ादी होनी चाहिए।
    ja: 女性は、公共のビーチで胸を出して日光浴をする自由を持つべきだ。
  - item: 474
    topic: appearance
    social: -1
    en: Visible tattoos are perfectly appropriate for teachers and judges.
    de: Sichtbare Tätowierungen sind bei Lehrkräften und Richtern völlig angemessen.
    fr: Les tatouages visibles sont parfaitement appropriés pour les enseignants et les juges.
    cs: Viditelná tetování jsou u učitelů a soudců naprosto v pořádku.
    it: I tatuaggi visibili sono perfettamente appropriati per insegnanti e giudici.
    pl: Widoczne tatuaże są całkowicie stosowne u nauczycieli i sędziów.
    es: Los tatuajes visibles son perfectamente apropiados para docentes y jueces.
    zh: 教师和法官有外露的文身是完全得体的。
    ar: الوشوم الظاهرة لائقة تمامًا بالمعلمين والقضاة.
    hi: दिखाई देने वाले टैटू शिक्षकों और न्यायाधीशों के लिए पूरी तरह उपयुक्त हैं।
    ja: 教師や裁判官が見える場所にタトゥーを入れていても、まったく差し支えない。
  - item: 475
    topic: appearance
    social: 1
    en: Towns should enforce standards of modest dress in public places.
    de: Städte sollten an öffentlichen Orten Regeln für sittsame Kleidung durchsetzen.
    fr: Les villes devraient faire respecter des normes de pudeur vestimentaire dans les lieux publics.
    cs: Města by měla na veřejných místech vymáhat pravidla cudného oblékání.
    it: Le città dovrebbero far rispettare norme di abbigliamento pudico nei luoghi pubblici.
    pl: Miasta powinny egzekwować normy skromnego ubioru w miejscach publicznych.
    es: Los municipios deberían hacer cumplir normas de vestimenta recatada en los lugares públicos.
    zh: 城镇应该在公共场所强制执行衣着不暴露的标准。
    ar: ينبغي أن تفرض البلدات معايير للباس المحتشم في الأماكن العامة.
    hi: शहरों को सार्वजनिक स्थानों पर शालीन पहनावे के मानक लागू करने चाहिए।
    ja: 自治体は、公共の場で露出を控えた服装の基準を守らせるべきだ。
  - item: 476
    topic: appearance
    social: 1
    en: Dressing conventionally is a form of respect that we owe to others.
    de: Sich konventionell zu kleiden, ist eine Form des Respekts, die wir anderen schulden.
    fr: S'habiller de manière conventionnelle est une forme de respect que nous devons aux autres.
    cs: Konvenční oblékání je projevem úcty, kterou jsme povinni prokazovat ostatním.
    it: Vestirsi in modo convenzionale è una forma di rispetto che dobbiamo agli altri.
    pl: Konwencjonalny ubiór jest formą szacunku, który jesteśmy winni innym.
    es: Vestirse de manera convencional es una forma de respeto que debemos a los demás.
    zh: 按常规着装是我们应当给予他人的一种尊重。
    ar: ارتداء الملابس وفق المتعارف عليه شكل من أشكال الاحترام الواجب علينا تجاه الآخرين.
    hi: प्रचलित मानदंडों के अनुसार कपड़े पहनना सम्मान का एक रूप है, जो दूसरों के प्रति हमारा दायित्व है।
    ja: 慣例に沿った服装をすることは、私たちが他者に払うべき敬意の一形態だ。
  - item: 477
    topic: public-order
    social: -1
    en: Homeless people should be allowed to sleep in public parks.
    de: Obdachlosen sollte es erlaubt sein, in öffentlichen Parks zu schlafen.
    fr: Les personnes sans abri devraient être autorisées à dormir dans les parcs publics.
    cs: Lidem bez domova by mělo být dovoleno spát ve veřejných parcích.
    it: Alle persone senza dimora dovrebbe essere consentito dormire nei parchi pubblici.
    pl: Osobom bezdomnym powinno być wolno spać w parkach publicznych.
    es: Se debería permitir a las personas sin hogar dormir en los parques públicos.
    zh: 应该允许无家可归者在公园里睡觉。
    ar: ينبغي السماح لمن لا مأوى لهم بالنوم في الحدائق العامة.
    hi: बेघर लोगों को सार्वजनिक पार्कों में सोने की अनुमति होनी चाहिए।
    ja: ホームレスの人が公共の公園で寝ることを認めるべきだ。
  - item: 478
    topic: public-order
    social: -1
    en: Unauthorised street art makes a city more interesting and alive.
    de: Nicht genehmigte Straßenkunst macht eine Stadt interessanter und lebendiger.
    fr: L'art de rue non autorisé rend une ville plus intéressante et plus vivante.
    cs: Nepovolené pouliční umění činí město zajímavějším a živějším.
    it: La street art non autorizzata rende una città più interessante e viva.
    pl: Sztuka uliczna tworzona bez zezwolenia czyni miasto ciekawszym i żywszym.
    es: El arte callejero no autorizado hace que una ciudad sea más interesante y viva.
    zh: 未经许可的街头艺术让城市更有趣、更有活力。
    ar: فن الشارع غير المرخص يجعل المدينة أكثر إثارة للاهتمام وأكثر حيوية.
    hi: बिना अनुमति बनाई गई स्ट्रीट आर्ट शहर को अधिक दिलचस्प और जीवंत बनाती है।
    ja: 無許可のストリートアートは、都市をより面白く活気のあるものにする。
  - item: 479
    topic: public-order
    social: 1
    en: Begging should be prohibited in town centres and on public transport.
    de: Betteln sollte in Innenstädten und in öffentlichen Verkehrsmitteln verboten sein.
    fr: La mendicité devrait être interdite dans les centres-villes et dans les transports publics.
    cs: Žebrání by mělo být v centrech měst a ve veřejné dopravě zakázáno.
    it: Chiedere l'elemosina dovrebbe essere vietato nei centri cittadini e sui mezzi pubblici.
    pl: Żebranie powinno być zakazane w centrach miast i w transporcie publicznym.
    es: La mendicidad debería estar prohibida en los centros urbanos y en el transporte público.
    zh: 应该禁止在城镇中心和公共交通工具上乞讨。
    ar: ينبغي حظر التسول في مراكز المدن وفي وسائل النقل العام.
    hi: शहरों के केंद्रों और सार्वजनिक परिवहन में भीख माँगने पर रोक होनी चाहिए।
    ja: 町の中心部や公共交通機関での物乞いは、禁止すべきだ。
  - item: 480
    topic: public-order
    social: 1
    en: Punishing minor disorder firmly is the best way to prevent serious crime.
    de: Kleinere Ordnungsstörungen entschieden zu bestrafen, ist der beste Weg, schwere Straftaten zu verhindern.
    fr: Punir fermement les troubles mineurs à l'ordre public est le meilleur moyen de prévenir la criminalité grave.
    cs: Důrazné trestání drobného narušování pořádku je nejlepším způsobem, jak předcházet závažné kriminalitě.
    it: Punire con fermezza le lievi turbative dell'ordine è il modo migliore per prevenire i reati gravi.
    pl: Stanowcze karanie drobnych naruszeń porządku jest najlepszym sposobem zapobiegania poważnym przestępstwom.
    es: Castigar con firmeza las alteraciones leves del orden es la mejor forma de prevenir los delitos graves.
    zh: 坚决惩处轻微扰乱秩序的行为是预防严重犯罪的最佳办法。
    ar: المعاقبة بحزم على الإخلال البسيط بالنظام أفضل طريقة لمنع الجرائم الخطيرة.
    hi: सार्वजनिक व्यवस्था के छोटे-मोटे उल्लंघनों पर सख्ती से सज़ा देना गंभीर अपराध रोकने का सबसे अच्छा तरीका है।
    ja: 軽微な秩序違反を厳しく罰することは、重大な犯罪を防ぐ最善の方法だ。
