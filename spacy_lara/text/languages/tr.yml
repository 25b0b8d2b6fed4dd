# Turkish word lists, model-written for this project. en.yml explains each list.
# Words stand as roots, with their softened forms. Short roots stand in their common whole forms.

inflected: true
negation_follows: false
suffixing: true

# Endings that turn the polarity round: beğen+medim, beğen+miyorum, lezzet+siz.
negative_suffix: '(?:[ıiuü]?l)?(?:y?[ae])?m(?:[ae](?:d[ıi]|z|m|y[ae]c|y[ae]n|y[ıi][nz])|[ıiuü]yo)|s[ıiuü]z'

negator: >
  asla hiçbir hicbir

negator_after: >
  değil değildi değildir değilim değiliz değildim değildik değiller değillerdi değilmiş degil degildi degilim
  diil yok yoktu yoktur yokmuş etmiyorum etmiyoruz etmiyor etmem etmeyiz etmez etmedi etmedim etmedik etmeyin
  edemem edemiyorum edemedim edilmez olmadı olmadi olmadım olmadık olmuyor olmaz olmamış olmayan olmadan kalmadım
  kalmadık kalmadı kalmadim kalmadik yaşamadım yaşamadık yasamadim yaşanmadı çıkmadı çıkarmadı gelmedi bulmadım
  bulmadık görmedim görmedik sayılmaz diyemem diyemeyeceğim karşılaşmadım karşılaşmadık vermiyor

clause_start: >
  ama fakat ancak lakin rağmen ragmen karşın oysa oysaki halbuki yalnız maalesef malesef hariç

conjunction: >
  ve veya yahut hem &

alternative: >
  veya yahut

intensifier: >
  çok cok çook cook gerçekten gercekten aşırı asiri gayet oldukça oldukca inanılmaz inanilmaz fazlasıyla
  kesinlikle tamamen cidden epey bayağı baya acayip en pek hiç hic resmen özellikle

diminisher: >
  biraz birazcık azıcık hafiften kısmen nispeten bazen neredeyse

excess: >
  fazla gereğinden haddinden

determiner: >
  bir bu şu o her bazı tüm bütün benim bizim sizin onun onların birkaç

copula: >
  idi imiş oldu olmuş olur oluyor görünüyor görünüyordu gözüküyor duruyor geldi geliyor çıktı kokuyor kokuyordu
  çalışıyor

preposition: >
  için icin ile gibi kadar göre sonra önce beri boyunca karşı dolayı hakkında üzere

pronoun: >
  ben beni bana bende benden sen seni sana biz bizi bize bizden siz sizi size o onu ona ondan onlar onları onlara
  bunu buna bunlar şunu kendi kendisi herkes herşey kimse biri hepsi

subject: >
  ben sen biz siz onlar

relative: >
  ki

price: >
  fiyat fiyatı fiyatlar fiyatları fiyatına fiyata ücret ücreti ücretler para parası paraya maliyet tarife

degree: >
  daha böyle böylesi kadar

subordinator: >
  çünkü cunku eğer zira ki diye

adjective: >
  büyük buyuk kocaman dev uzun kısa yüksek yuksek düşük dusuk alçak geniş derin kalın ince açık kapalı koyu sıcak
  sicak soğuk soguk serin yeni genç dolu boş sert tatlı ekşi acı tuzlu baharatlı sade klasik standart normal
  geleneksel farklı aynı benzer özel genel ana ek ekstra gerçek orijinal önceki sonraki ilk son ikinci erken
  yerel yakın uzak hazır gerekli önemli ünlü beyaz siyah kırmızı mavi yeşil ücretsiz ücretli günlük doğal yoğun

adverb: >
  da de dahi bile ayrıca hep daima genelde genellikle hala hâlâ henüz artık zaten yine gene tekrar sadece
  yalnızca hemen şimdi bugün dün yarın burada orada buraya oraya belki galiba sanırım aslında açıkçası tabii
  elbette sürekli daha yani işte böyle şöyle birlikte mutlaka eskiden

verb: >
  gittik gittim gitti gitmek gidiyoruz geldik geldim gelmek gelen aldım aldık aldı almak almıştım alıyor verdi
  verdik verdim verdiler veriyor vermek yaptı yaptık yaptım yapıyor yapmak yaptılar dedi dedim dedik dediler
  diyor söyledi söyledim söyledik düşünüyorum düşündüm biliyorum bilmiyorum gördüm gördük istedim istedik
  istiyorum istiyor denedim denedik buldum bulduk kaldık kaldım konakladık yedik yedim içtik içtim kullandım
  kullanıyorum kullanmak getirdi getirdiler sordum sorduk ödedim ödedik oturduk başladı bitti açtım baktım yazdım
  aradım ettim ettik etti ediyor ederim ediyorum etmek olmak uçtum uçtuk çalıştım çalışıyorum

generic: >
  şey şeyi şeyler sey zaman kez kere defa gün günü hafta ay yıl sene saat dakika an insan insanlar kişi tane
  taraf kısım konu konuda durum sebep neden şekilde tür çeşit eşim oğlum kızım annem babam arkadaş arkadaşım
  yorum yorumlar yıldız puan örnek sonuç var vardı süpermarket kabak eskişehir öneri önerisi kolaylıklar

abbreviations: >
  vb. vs. vd. dr. prof. doç. sn. örn. bkz. cad. sok. mah. apt. dk. yy. ltd. şti.

opinion_verb: >
  bayıldım bayıldık bayılıyorum büyülen beğen begen sevdim sevdik sevdi seviyorum seviyoruz severim öner tavsiye
  sevmedim sevmedik sevmiyorum sevemedim bıktım nefret tiksin mahvet

opinion_noun: >
  cennet başyapıt şölen ziyafet teşekkür tebrik nezaket memnuniyet mutluluk huzur keyif avantaj kolaylık rötar
  dezavantaj kusur aksaklık sorun problem sıkıntı hata arıza hasar şikayet gürültü leke küf rutubet kaos karmaşa
  stres israf hüsran haksızlık torpil rezalet kepazelik felaket facia fiyasko skandal kabus işkence eziyet çöp
  soygun yalan hakaret mobbing taciz pislik hamamböceği tahtakurusu

opinions:
  3: >
    mükemmeldi harikaydı harikaydi muhteşemdi süperdi nefisti enfesti şahaneydi efsaneydi basyapit
    harika harikulade mükemmel mukemmel mükemel muhteşem muhtesem muazzam müthiş muthis şahane sahane olağanüstü
    olaganustu fevkalade kusursuz enfes nefis efsane efsanevi fantastik süper super şaheser eşsiz essiz benzersiz
    unutulmaz büyüleyici buyuleyici tertemiz pırıl rakipsiz emsalsiz masalsı hayran leziz taptaze bayıldım
    bayildim bayıldık bayildik bayıldı bayılıyorum büyülen cennet başyapıt şölen ziyafet
  2: >
    güzeldi lezzetliydi temizdi rahattı hızlıydı ilgiliydi başarılıydı sabirli tecrubeli bakimli durust guclu
    akici comert citir hürmetli özenle kolayca beğendim beğendik
    iyi iyiydi iyidir iyiler iyiydiler iyisi iyiymiş güzel guzel hoş hos hoştu lezzetli temiz rahat konforlu
    ferah şık şıktı zarif kibar nazik güleryüz guleryuz ilgili alakalı yardımsever yardimsever misafirperver
    samimi sıcakkanlı sicakkanli saygılı saygili anlayışlı anlayisli sabırlı özenli ozenli titiz profesyonel
    deneyimli tecrübeli bilgili becerikli başarılı basarili kaliteli sağlam saglam dayanıklı dayanikli güvenilir
    guvenilir hızlı hizli çabuk dakik pratik kullanışlı kullanisli kolay verimli etkili etkileyici faydalı
    faydali yararlı yararli taze çıtır doyurucu cömert hesaplı hesapli ekonomik avantajlı huzurlu sakin keyifli
    eğlenceli eglenceli zevkli neşeli sevimli şirin sempatik romantik nezih hijyenik bakımlı memnun mutlu
    minnettar dürüst adil ideal sorunsuz sıkıntısız problemsiz hatasız eksiksiz zahmetsiz akıcı ergonomik
    yenilikçi yaratıcı dinlendirici ferahlatıcı özverili candan güçlü yumuşacık sıcacık destekleyici beğen begen
    sevdim sevdik sevdi seviyorum seviyoruz severim öner oneririm tavsiye teşekkür tesekkur tebrik bravo nezaket
    memnuniyet mutluluk huzur keyif keyfi
  1: >
    uygun makul yeterli düzgün duzgun düzenli duzenli modern hafif yumuşak yumusak sessiz güvenli guvenli stabil
    istikrarlı dengeli tutarlı anlaşılır işlevsel fonksiyonel kompakt esnek olumlu pozitif mantıklı merkezi
    aydınlık zengin bol boldu net netti ilginç otantik yenilenmiş sağlıklı ulaşılabilir erişilebilir tatminkar
    avantaj kolaylık
  -1: >
    küçük kucuk küçüğ küçücük ufacık minicik dar dardı daracık sıkışık eski eskimiş yıpranmış demode vasat
    sıradan siradan ortalama yavan zayıf zayif kısıtlı sınırlı eksik eksiğ karışık karmaşık karmasik zor zordu
    zorlan hantal kalabalık kalabalik havasız basık karanlık soluk bulanık kuru ılık soğumuş yağlı yagli garip
    tuhaf belirsiz tutarsız gereksiz abartı yorucu monoton tekdüze sönük yapışkan çizik gevşek amatör acemi gecik
    unuttu unutmuş ertelen gıcırd rötar rotar dezavantaj kusur aksaklık aksaklığ
  -2: >
    kötüydü kirliydi yavaştı pahalıydı curuk yirtik cirkin uzucu haksiz yaniltici duzensiz hasarli dayaniksiz
    anlayissiz laubali lakayt
    kötü kotu fena lezzetsiz tatsız tatsiz bayat yanık yanmış pişmemiş kirli pis pisti tozlu lekeli bakımsız
    bakimsiz dağınık düzensiz rahatsız rahatsiz konforsuz gürültülü gurultulu kaba kabaydı ilgisiz alakasız
    suratsız suratsiz somurtkan saygısız saygisiz ukala küstah kibirli umursamaz sorumsuz duyarsız anlayışsız
    özensiz ozensiz dikkatsiz tecrübesiz bilgisiz beceriksiz başarısız basarisiz yetersiz kalitesiz dayanıksız
    dandik adi çürük bozuk bozuğ kırık kirik yırtık arızalı arizali hasarlı defolu hatalı hatali yanlış yanlis
    sorunlu sıkıntılı yavaş yavas pahalı pahali fahiş kullanışsız kullanissiz verimsiz güvensiz güvenilmez
    tehlikeli sağlıksız uygunsuz sıkıcı sikici bunaltıcı kasvetli çirkin saçma sacma anlamsız mantıksız mutsuz
    huzursuz keyifsiz pişman pisman mağdur magdur üzücü olumsuz haksız adaletsiz sahte yanıltıcı stresli
    rutubetli paslı köhne döküntü imkansız tırt bozul kırıl yırtıl donuyor dondu kasıyor kasiyor kasma çöküyor
    çöktü takılıyor sevmedim sevmedik sevmiyorum sevemedim bıktım bıktık oyala azarla bağırdı sorun problem
    sıkıntı sikinti hata arıza hasar şikayet sikayet gürültü gurultu leke küf rutubet kaos karmaşa stres israf
    hüsran haksızlık torpil yazık yazik
  -3: >
    berbat rezil korkunç korkunc iğrenç igrenc feci leş leşti pislik küflü kokmuş çürümüş bozulmuş terbiyesiz
    ahlaksız seviyesiz yalancı sahtekar dayanılmaz çekilmez yenmez yenilmez içilmez kullanılamaz vahim acınası
    boktan bok toksik ırkçı aşağılayıcı utanmaz nefret tiksin iğren zehirlen dolandır dolandir kandır kazıkla
    mahvet mahvol rezalet kepazelik felaket facia fiyasko skandal kabus kâbus işkence eziyet çöp çöptü kazık
    kazik soygun yalan hakaret mobbing taciz hamamböceği tahtakurusu

phrases:
  clause_starts:
    - (ne var ki|buna rağmen|yine de|bunun dışında|onun dışında|öte yandan|ne yazık ki|bununla birlikte)
  wishes:
    - (keşke|keske|geliştirilmeli|düzeltilmeli|yenilenmeli|iyileştirilmeli|değiştirilmeli|eklenmeli)
    - (lütfen|acilen|artık) (düzeltin|ekleyin|çözün|kaldırın|güncelleyin)
    - daha (iyi|temiz|güzel|hızlı|ilgili|dikkatli|uygun|büyük|kaliteli) (olabilirdi|olabilir|olmalı|olmalıydı)
    - (olsa|olsaydı|eklense|eklenirse) (daha|çok|) (iyi|güzel|harika) (olur|olurdu)
    - daha (iyisini|fazlasını|iyi) (beklerdim|bekliyordum|bekliyorduk|beklerdik)
    - (tadilata|bakıma|yenilenmeye|eğitime) (ihtiyacı|ihtiyaç) var
  unmet:
    - (eskiden|güya|sözde)
  idioms:
    3:
      - (on numara|10 numara|beş yıldız|5 yıldız|dört dörtlük|10 üzerinden 10|yok böyle bir lezzet|mis gibi)
      - (en iyi|en iyisi|en güzel|en iyisiydi|parmak ısırtan|ağızda dağılıyor|tadı damağımda|tadı damağımızda)
      - (beklentimin|beklentimizin|beklentilerimin|beklentilerin) (çok|) (üzerinde|üstünde|ötesinde|üzerindeydi)
      - (daha iyisi|daha güzeli|üstüne) (yok|olamaz|olamazdı|tanımam)
    2:
      - (güler|guler) (yüzlü|yüzlüydü|yüzlüler|yüz|yuzlu)
      - (cana yakın|cana yakındı|fiyat performans ürünü|tam zamanında|tam kıvamında|kullanıcı dostu)
      - (elinize|ellerinize|ellerine|emeğinize) sağlık
      - (yürüme mesafesinde|gönül rahatlığıyla|evimizde gibi|evinizde gibi|tıkır tıkır|tatmin edici|iş görüyor)
      - (parasını|fiyatını|parasının hakkını|hakkını) (hak ediyor|veriyor)
      - (tekrar|yine) (geleceğiz|geleceğim|gideceğim|alacağım|tercih edeceğim)
      - (hoşuma|hoşumuza) (gitti|gidiyor)
      - (yardımcı oldu|yardımcı oldular|diyecek yok|laf yok|söz yok|paraya değer|buna değer|kaçırmayın)
    1:
      - (fena|kötü) (değil|değildi|degil|sayılmaz)
      - (idare eder|işe yarıyor|kabul edilebilir|iş görür)
    0:
      - (iyi|güzel) (günler|akşamlar|çalışmalar|geceler)
      - (ile|bununla|konuyla|onunla|ürünle|otelle|uygulamayla) (ilgili|alakalı)
      - (kolay gelsin|şüphe yok|en azından|ne olursa olsun|yavaş yavaş|kuru fasulye|kuru temizleme|çöp şiş)
      - (çöp kutusu|küçük çocuk|olmazsa olmaz|yanlış anlaşılmasın|kusura bakmayın|karışık ızgara|çağrı merkezi)
    -1:
      - (eh işte|şöyle böyle|orta halli|bir özelliği yok|pek bir numarası yok|geç geldi|geç kalktı)
      - (beklentimin|beklentimizin|beklentilerin|beklentinin) (çok|) (altında|altındaydı)
    -2:
      - hayal (kırıklığı|kırıklığına|kırıklığıydı|kirikligi)
      - (sinir bozucu|can sıkıcı|asık suratlı|lastik gibi|taş gibi|saman gibi|ateş pahası)
      - (çalışmıyor|çalışmıyordu|çalışmadı|calismiyor|açılmıyor|acilmiyor|yüklenmiyor|çekmiyor|çekmiyordu)
      - (değmez|değmiyor|ilgilenmedi|ilgilenmiyor|ilgilenmediler|ulaşamadım|ulaşamıyorum|uyuyamadık|temizlenmedi)
      - (giriş|ödeme|işlem) (yapamıyorum|yapılmıyor|yapamadım)
      - (cevap|yanıt) (vermiyor|vermiyorlar|vermediler|alamadım|yok)
      - (# saat|bir saat|yarım saat|# dakika|# dk|saatlerce|günlerce) (bekledik|bekledim|beklettiler)
      - (hala|hiç|sipariş|siparişim|kargo|ürün) (gelmedi|ulaşmadı)
      - (teslim edilmedi|iade edilmedi|iade yapılmadı|işe yaramıyor|iptal edildi|yardımcı olmadı|sınıfta kaldı)
      - (bavulum|valizim|bagajım) (kayboldu|gelmedi|çıkmadı)
      - (çabuk|hızlı|hemen) (bitiyor|bozuldu|kırıldı|tükeniyor)
      - (maaşlar|maaş) (geç yatıyor|ödenmiyor|ödenmedi)
      - (hoşuma|hoşumuza) (gitmedi|gitmiyor)
    -3:
      - (bir daha asla|uzak durun|kabul edilemez|içler acısı|beş para etmez|işe yaramaz|mide bulandırıcı)
      - bir daha (gitmem|gelmem|almam|uçmam|kalmam|gitmeyeceğim|tercih etmem)
      - (sakın|asla|kesinlikle) (almayın|gitmeyin|gelmeyin|indirmeyin|kalmayın)
      - (para|zaman|vakit) (kaybı|tuzağı|israfı)
      - (paranıza yazık|parama yazık|yazıklar olsun|en kötü|en kötüsü|sıfır yıldız|hamam böceği|tahta kurusu)

subjects:
  food: >
    yemek yemeğ yiyecek yiyeceğ mutfak mutfağ | menü aşçı şef şefi porsiyon meze başlangıç ara_sıcak ana_yemek
    tatlılar tatlısı atıştırmalık sos sosu soslar çorba mercimek salata ekmek ekmeğ lavaş sandviç tost burger
    hamburger pizza makarna erişte noodle pilav bulgur suşi sushi biftek bonfile antrikot steak et eti etler etin
    dana kuzu tavuk tavuğ ördek pirzola kaburga ciğer köfte kebap kebab döner iskender dürüm tantuni kokoreç
    lahmacun pide mantı börek böreğ gözleme dolması sarma güveç kavurma tandır kumpir çiğköfte balık balığ
    deniz_ürünleri karides kalamar ahtapot midye somon levrek çipura hamsi sucuk sucuğ pastırma sosis peynir
    kaşar yoğurt yoğurd tereyağ zeytinyağlı sebze meyve patates patlıcan domates biber mantar fasulye nohut humus
    cacık haydari turşu pasta kek kurabiye baklava künefe kadayıf sütlaç kazandibi katmer lokum helva sufle
    tiramisu cheesecake çikolata dondurma waffle hamur baharat ızgara kızartma közlenmiş lezzet lezzetli
    lezzetsiz leziz tat tadı tatsız yavan tuzsuz yağlı bayat çıtır pişmiş pişmemiş doyurucu açık_büfe
  breakfast: kahvaltı kahvalti | serpme kruvasan omlet menemen yumurta reçel simit poğaça gevrek
  drinks: >
    içecek içeceğ içki | şarap şarab bira kokteyl kahve çay çayı çaylar ayran şalgam limonata meyve_suyu gazoz
    soda meşrubat espresso latte cappuccino rakı viski votka şampanya martini mojito salep şerbet alkol smoothie
  staff: >
    personel hizmet servis çalışanlar ekip ekib | garson barmen barista hostes resepsiyon resepsiyonist görevli
    eleman müdür işletmeci işletme_sahibi kasiyer vale bellboy konsiyerj kabin_ekibi kabin_memuru mürettebat
    kat_görevlisi animatör danışman güleryüz güler_yüzlü kibar nazik nezaket ilgisiz ilgi_alaka ilgilen
    yardımsever misafirperver sıcakkanlı cana_yakın saygılı saygısız suratsız somurtkan asık_suratlı ukala küstah
    kibirli terbiyesiz umursamaz profesyonel anlayışlı tavır tavr davranış davran üslup üslub muamele karşılama
    özür gülümse
  waiting: servis bekleme | bekledik bekledim beklet kuyruk kuyruğ sıra_bekle yavaş gecikme
  price: >
    fiyat ücret para maliyet | pahalı pahali ucuz hesaplı ekonomik fahiş kazık indirim kampanya tarife bütçe
    cüzdan lira tl euro dolar zam zamlı masraf komisyon adisyon kuver fatura ateş_pahası fiyat_performans
    uygun_fiyat cep_yakan cep_dostu bedel kelepir ucuzluk
  atmosphere: >
    atmosfer ortam ambiyans ambians | dekor dekorasyon iç_mekan iç_tasarım aydınlatma ışıklandırma müzik müziğ
    canlı_müzik fasıl romantik nezih huzurlu sakin sessiz gürültü gürültülü kalabalık kalabalığ ferah basık
    kasvetli loş şık otantik nostaljik salaş şirin dinlendirici teras bahçe avlu veranda şömine salon konsept
    mum_ışığı tıklım uğultu havadar loşluk
  cleanliness: >
    temizlik temizliğ temiz hijyen kirli | tertemiz temizlen pis pisti pislik toz tozlu leke lekeli küf küflü kir
    böcek hamamböceği hamam_böceği tahtakurusu pırıl_pırıl lağım leş örümcek_ağı
  room: >
    oda odası odalar odada odamız odanın odaya odayı | süit suit yatak yatağ yastık yastığ yorgan çarşaf nevresim
    battaniye banyo duş duşu duşakabin küvet lavabo klozet mobilya dolap dolab gardırop balkon perde klima
    minibar havlu terlik yalıtım
  location: >
    konum lokasyon | mevki semt muhit mahalle merkez merkezi şehir_merkezi yakın uzak yürüme_mesafesi mesafe
    ulaşım metro tramvay durak durağ istasyon otogar çarşı denize_sıfır toplu_taşıma turistik_yerler
  seat: koltuk koltuğ | diz_mesafesi bacak_mesafesi koltuk_aralığı kolçak kol_dayama koltuk_başlığı
  baggage: bagaj bavul valiz | el_bagajı kabin_bagajı bagaj_bandı bagaj_hakkı çanta
  punctuality: rötar rotar gecikme dakiklik | gecik tam_zamanında vaktinde iptal ertelen geç_kalktı
  entertainment: eğlence | film filmler dizi kulaklık kulaklığ multimedya eğlence_sistemi
  internet: internet wifi wi-fi | kablosuz_ağ modem wireless vayfay internet_bağlantısı
  delivery: teslimat kargo | teslim kurye paketleme ambalaj gönderim sevkiyat koli
  durability: dayanıklılık sağlamlık | dayanıklı dayanıksız sağlam dandik kırıl bozul yırtıl uzun_ömürlü
  reliability: kararlılık hata bug | çökme çöküyor çöktü donma donuyor kapanıyor stabil
  speed: hız hızı | hızlı yavaş kasıyor kasma takılıyor lag
  usability: arayüz kullanım | kullanışlı kullanışsız kullanıcı_dostu sezgisel karmaşık gezinme anlaşılır
  ads: reklam | reklamlar reklamsız banner pop-up popup açılır_pencere sponsorlu
  login: giriş_yap oturum login | şifre parola doğrulama kullanıcı_adı onay_kodu
  support: destek desteğ müşteri_hizmetleri | temsilci çağrı_merkezi canlı_destek teknik_servis chatbot
  pay: maaş maas | prim ikramiye asgari_ücret yevmiye bordro zam kazanç
  management: yönetim yönetici | müdür patron amir amiri lider süpervizör üst_yönetim
  colleagues: >
    iş_arkadaşları çalışma_arkadaşları | meslektaş ekip_arkadaşları takım_arkadaşları mesai_arkadaşları
    takım_ruhu ekip_ruhu
  workload: iş_yükü mesai çalışma_saatleri | fazla_mesai vardiya tempo tükenmişlik nöbet
  career: kariyer terfi | yükselme gelişim ilerleme kıdem unvan kariyer_fırsatı

relative_words:
  food: büyük kocaman sıcak sıcaktı | soğuk soğuktu çiğ donmuş az azdı
  breakfast: büyük dahil ücretsiz | soğuk az azdı
  drinks: ücretsiz sınırsız | sulu sulandırılmış
  staff: sıcak tatlı | soğuk soğuktu
  waiting: kısa | uzun uzundu
  price: düşük ucuz ucuzdu | yüksek yüksekti tuzlu uçuk gizli
  atmosphere: sıcak | boğucu
  room: büyük büyüktü geniş genişti kocaman | soğuk soğuktu sert koku kokuyordu
  cleanliness: "| kıl saç toz koku kokuyordu"
  location: yakın yakındı merkezde | uzak uzaktı sapa ıssız
  seat: geniş genişti | sert sertti
  internet: ücretsiz | kopuyor kesiliyor ücretli
  delivery: erken | geç kayıp ezik ezilmiş
  baggage: "| kayıp kayboldu"
  ads: az | fazla sürekli durmadan
  pay: yüksek dolgun | düşük az
  workload: "| uzun ağır yoğun fazla"

translations: {
  seat: koltuk koltuğ, legroom: diz_mesafesi, leg room: bacak_mesafesi koltuk_aralığı, recline: koltuk_yatırma,
  armrest: kolçak, headrest: koltuk_başlığı, cramped: sıkışık daracık, cushion: minder, flat bed: yatar_koltuk,
  service: hizmet servis, crew: mürettebat kabin_ekibi, staff: personel çalışanlar,
  attendant: kabin_memuru görevli, stewardess: hostes, steward: kabin_görevlisi, purser: kabin_amiri,
  rude: kaba saygısız, courteous: kibar nazik, helpful: yardımsever, food: yemek yemeğ yiyecek, meal: öğün,
  snack: atıştırmalık, drink: içecek içeceğ, beverage: meşrubat, breakfast: kahvaltı, lunch: öğle_yemeği,
  dinner: akşam_yemeği, wine: şarap şarab, coffee: kahve, menu: menü, catering: ikram catering,
  entertainment: eğlence, movie: film, film: film, screen: ekran, ife: eğlence_sistemi, tv: tv televizyon,
  headphones: kulaklık kulaklığ, wifi: wifi, wi-fi: wi-fi, punctuality: dakiklik, delay: rötar gecikme,
  late: gecik, on-time: tam_zamanında vaktinde, cancelled: iptal, schedule: uçuş_saati, rescheduled: ertelen,
  missed connection: aktarmayı_kaçırdık, check-in: check-in, boarding: biniş boarding, gate: biniş_kapısı,
  lounge: lounge, terminal: terminal, queue: kuyruk kuyruğ, counter: kontuar, baggage: bagaj, luggage: bavul,
  bag: çanta, suitcase: valiz, carry-on: el_bagajı kabin_bagajı, carousel: bagaj_bandı, value: fiyat_performans,
  price: fiyat, fare: bilet_fiyatı, money: para, cost: maliyet, expensive: pahalı, cheap: ucuz,
  overpriced: fahiş kazık, fee: ücret, affordable: hesaplı uygun_fiyat, usability: kullanım kullanışlılık,
  interface: arayüz, ui: ui, ux: ux, design: tasarım, layout: yerleşim, intuitive: sezgisel,
  user-friendly: kullanıcı_dostu kullanışlı, confusing: karmaşık kafa_karıştırıcı, easy: kolay,
  feature: özellik özelliğ, functionality: işlev fonksiyon, option: seçenek seçeneğ, tool: "", widget: widget,
  filter: filtre, notification: bildirim, reliability: güvenilirlik, crash: çökme çöküyor çöktü, bug: bug,
  buggy: hatalı, glitch: aksaklık, freeze: donma donuyor, error: hata, stable: stabil kararlı, unstable: "",
  performance: performans, speed: hız hızı, slow: yavaş, fast: hızlı, lag: kasma lag, laggy: kasıyor,
  sluggish: hantal, battery: pil batarya şarj, loading: yükleme, subscription: abonelik aboneliğ,
  premium: premium, paywall: ücretli_sürüm, trial: deneme_süresi, ads: reklam, advert: reklam,
  advertisement: reklam, pop-up: pop-up açılır_pencere, popup: popup, banner: banner, account: hesap hesabım,
  login: login giriş_yap, log-in: oturum, sign-in: oturum_aç, password: şifre parola, verification: doğrulama,
  privacy: gizlilik, security: güvenlik, customer service: müşteri_hizmetleri, customer support: müşteri_desteği,
  support team: destek_ekibi, tech support: teknik_destek, helpdesk: canlı_destek, help desk: yardım_masası,
  pay: maaş, salary: maaş, wage: yevmiye asgari_ücret, compensation: tazminat, bonus: prim ikramiye,
  underpaid: düşük_maaş, paycheck: bordro, commission: komisyon, benefits: yan_haklar sosyal_haklar,
  perks: yemek_kartı, insurance: sigorta, pension: emeklilik, 401k: "", healthcare: sağlık_sigortası,
  dental: diş_sigortası, discount: indirim, parental leave: doğum_izni, work-life: iş_yaşam özel_hayat,
  balance: denge, hours: çalışma_saatleri, overtime: mesai, workload: iş_yükü, flexible: esnek,
  burnout: tükenmişlik, weekend: hafta_sonu haftasonu, shift: vardiya, management: yönetim,
  leadership: liderlik yönetici, boss: patron, supervisor: amir süpervizör, ceo: ceo genel_müdür,
  director: direktör müdür, micromanagement: mikro_yönetim, culture: kültür, colleague: iş_arkadaşları,
  coworker: çalışma_arkadaşları, co-worker: meslektaş, atmosphere: ortam atmosfer,
  teamwork: ekip_çalışması takım_çalışması, toxic: toksik mobbing, diversity: kapsayıcılık,
  camaraderie: arkadaşlık dayanışma, career: kariyer, promotion: terfi, growth: gelişim, advancement: yükselme,
  progression: ilerleme, training: eğitim, mentor: mentor, learning: öğrenme, job security: iş_güvencesi,
  layoff: işten_çıkarma, laid off: işten_çıkarıldım, redundancy: toplu_çıkarma, restructuring: yeniden_yapılanma,
  downsizing: küçülme, room: oda odası odalar odada, bed: yatak yatağ, bedroom: yatak_odası, bathroom: banyo,
  suite: süit suit, shower: duş duşu, pillow: yastık yastığ, mattress: şilte, furniture: mobilya,
  spacious: ferah geniş, air conditioning: klima, clean: temiz, cleanliness: temizlik temizliğ, dirty: kirli,
  spotless: tertemiz, filthy: pis pislik, stain: leke, dust: toz tozlu, mould: küf, mold: küflü, smell: koku,
  immaculate: pırıl_pırıl, hygiene: hijyen, location: konum lokasyon, neighbourhood: semt,
  neighborhood: mahalle muhit, downtown: şehir_merkezi, central: merkezi, station: istasyon durak, subway: metro,
  airport: havalimanı havaalanı, nearby: yakın, distance: mesafe, walk: yürüme, reception: resepsiyon,
  receptionist: resepsiyonist, front desk: ön_büro, concierge: konsiyerj, manager: müdür, porter: bellboy,
  buffet: açık_büfe, chef: şef aşçı, delicious: leziz nefis enfes, tasty: lezzetli, bargain: kelepir,
  pricey: pahalı, worth: paraya_değer, facilities: olanaklar imkanlar, pool: havuz, gym: spor_salonu,
  internet: internet, parking: otopark, spa: spa, sauna: sauna, elevator: asansör, fitness center: fitness,
  business center: iş_merkezi, quality: kalite, durability: dayanıklılık, sturdy: sağlam,
  flimsy: dandik dayanıksız, material: malzeme, workmanship: işçilik işçiliğ, broke: kırıl bozul,
  defective: arızalı defolu bozuk, well-made: kaliteli, power: güç gücü, efficient: verimli, accurate: isabetli,
  accuracy: doğruluk hassasiyet, sound quality: ses_kalitesi, picture quality: görüntü_kalitesi,
  instructions: kılavuz talimat, setup: kurulum, set-up: kurulum, install: kurmak, assembly: montaj,
  complicated: karmaşık, color: renk, colour: rengi, style: tarz stil, stylish: şık, size: boyut beden ebat,
  shape: şekli, weight: ağırlık ağırlığ, sleek: zarif, bulky: hantal, inexpensive: ucuz ekonomik,
  delivery: teslimat, shipping: kargo, shipment: gönderim sevkiyat, packaging: paketleme ambalaj, courier: kurye,
  arrived: ulaştı, warranty: garanti, refund: para_iadesi, seller: satıcı, helpline: çağrı_merkezi,
  dish: yemek tabak, dessert: tatlılar tatlısı, appetizer: meze başlangıç, sauce: sos sosu, flavor: lezzet,
  flavour: aroma, portion: porsiyon, bland: yavan tatsız, beer: bira, cocktail: kokteyl, martini: martini,
  margarita: margarita, champagne: şampanya, waiter: garson, waitress: garson, server: servis_elemanı,
  waitstaff: garsonlar, hostess: hostes, bartender: barmen, reservation: rezervasyon, ambience: ambiyans,
  ambiance: ambians atmosfer, decor: dekor dekorasyon, music: müzik müziğ, interior: iç_mekan, vibe: ortam,
  cozy: sıcacık, cosy: şirin, noisy: gürültülü, romantic: romantik, patio: teras veranda, cuisine: mutfak mutfağ,
  personnel: personel, employee: çalışanlar eleman, waiting: bekleme, wait: bekledik bekledim beklet,
  located: konum, seating comfort: koltuk_konforu, durable: dayanıklı, advertising: reklam,
  support: destek desteğ, view: manzara, close: yakın, noise: gürültü, towel: havlu, bar: bar barı,
  beach: plaj sahil kumsal, garden: bahçe, balcony: balkon, table: masa, restaurant: restoran lokanta restaurant,
  hotel: otel, app: uygulama, update: güncelleme, card: kart, payment: ödeme, transfer: transfer havale eft,
  bank: banka, camera: kamera, keyboard: klavye, sound: ses sesi, picture: görüntü, fit: kalıp kalıb,
  fabric: kumaş, story: hikaye öykü, character: karakter, plot: kurgu senaryo, graphics: grafik, game: oyun,
  doctor: doktor hekim, teacher: öğretmen hoca eğitmen, course: kurs ders, appointment: randevu,
  driver: şoför sürücü, shop: mağaza dükkan, order: sipariş, return: iade, taste: tat tadı lezzet, help: yardım,
  check: kontrol, comfort: konfor rahatlık, safety: güvenlik, child: çocuk çocuğ, pet: evcil_hayvan, sleep: uyku,
  toilet: tuvalet, pizza: pizza
}
