# Indonesian word lists, model-written for this project. en.yml explains each list.

inflected: true
negation_follows: false

negator: >
  tidak tak tdk gak ga gk nggak ngga nggk enggak engga ngak kagak ndak nda bukan bkn belum blm belom jangan jgn
  tanpa kurang krg jarang tiada

clause_start: >
  tapi tetapi tp tpi namun meski meskipun walau walaupun sedangkan padahal sayangnya kecuali cuman melainkan
  sementara

conjunction: >
  dan atau serta & dn plus maupun

alternative: >
  atau ataupun maupun

intensifier: >
  sangat sgt amat sekali banget bgt bngt bener sungguh super paling begitu terlalu sangatlah teramat pol poll abis

diminisher: >
  agak sedikit dikit rada cukup lumayan relatif hampir kadang terkadang

excess: >
  terlalu terlampau kelewat tlalu

determiner: >
  ini itu sebuah seorang suatu para sang si setiap tiap semua seluruh beberapa tersebut

copula: >
  adalah ialah merupakan terasa berasa terlihat kelihatan keliatan tampak nampak terdengar terkesan menjadi tetap

preposition: >
  di ke dari dr pada kepada untuk utk buat bagi dengan dgn dg oleh tentang dalam antara sejak hingga sampai selama
  tanpa seperti terhadap sekitar daripada via per

pronoun: >
  saya sy aku gue gw gua kami kita kamu anda kalian dia ia beliau mereka nya ini itu sini situ sana siapa apa
  sesuatu semuanya

auxiliary: >
  bisa bs dapat akan bakal mau ingin pengen harus mesti perlu boleh sudah udah sdh udh telah sedang pernah sempat

subject: >
  saya sy aku gue gw kami kita kamu anda dia mereka

relative: >
  yang yg

price: >
  harga harganya biaya biayanya tarif tarifnya ongkos uang duit

degree: >
  lebih sebagus seenak sebaik senyaman seramah sebersih semurah secepat

subordinator: >
  karena karna krn sebab soalnya kalau kalo klo jika bila ketika saat sehingga supaya agar setelah sebelum

abbreviations: >
  dll. dsb. dst. dkk. tsb. jl. jln. no. rp. bpk. dr. pt. kec. kab. tgl. lt.

adjective: >
  besar gede panjang pendek tinggi rendah lebar tebal ringan berat gelap terang panas dingin hangat baru lama tua
  muda penuh kosong ramai rame sepi keras kuat manis asam pahit pedas asin sederhana biasa umum khusus standar
  normal tradisional klasik lokal asli utama lain sama beda berbeda banyak dekat jauh gratis penting tersedia hitam
  putih merah biru hijau kuning basah mentah bulat datar pertama terakhir awal singkat terbaru

adverb: >
  juga jg selalu sering biasanya masih saja aja hanya cuma lagi lg pun bahkan memang emang mungkin pasti tentu
  ternyata akhirnya sebenarnya langsung segera sekarang tadi kemarin nanti besok dulu kemudian lalu terus apalagi
  pokoknya overall sih deh dong kok lah nih tuh ya yah loh malah makin semakin

verb: >
  ada pergi datang pulang kembali balik masuk keluar membuat bikin dibuat ambil mengambil beri memberi diberi
  memberikan diberikan kasih dikasih bilang kata berkata pikir tahu tau lihat melihat liat coba mencoba nyoba cari
  mencari beli membeli dibeli bayar membayar pesan memesan dipesan pakai pake memakai dipakai menggunakan digunakan
  minta meminta tanya bertanya bawa membawa dibawa makan minum duduk tinggal menginap nginap berkunjung terima
  menerima diterima mendapat mendapatkan dapet buka membuka dibuka tutup pilih memilih punya memiliki menyediakan
  disediakan disajikan naik turun jadi mulai selesai butuh berharap dengar tulis baca tarik

generic: >
  hal sesuatu kali waktu hari minggu bulan tahun jam menit detik cara macam jenis bagian alasan contoh sisi segi
  orang teman temen keluarga suami istri ibu ayah bapak pak bu mbak mas kak kakak adik pacar ulasan review bintang
  pendapat pengalaman keseluruhan jumlah lainnya pagi siang sore malam gan min

opinion_verb: >
  cinta love suka menyukai sukai menikmati merekomendasikan direkomendasikan menghargai dihargai menyesal nyesel
  nyesal hindari merusak mengeluh benci membenci

opinion_noun: >
  surga mahakarya jawara favorit andalan jempol apresiasi keramahan pujian keunggulan keuntungan kekurangan
  kelemahan kendala keterlambatan penundaan delay minus masalah gangguan keluhan komplain bug kerusakan kesalahan
  kekecewaan noda kebisingan nepotisme pungli spam sampah bencana neraka penipuan penipu scam kecoa kecoak tikus
  belatung pelecehan diskriminasi eksploitasi perbudakan pemerasan tai

opinions:
  3: >
    sempurna istimewa terbaik terenak terindah ternyaman terkeren menakjubkan mengagumkan memukau memesona
    mempesona fantastis spektakuler fenomenal sensasional dahsyat hebat mantap mantab mantep mantul mantapp
    mantappp mantaap mantaaap maknyus maknyuss endes endul endeus lezat nikmat juara jempolan jos joss josss gandos
    top markotop ciamik kece keren kereen kerenn cemerlang brilian kinclong prima unggul terpukau terpesona takjub
    kagum perfect excellent amazing awesome best superb wow uenak wenak enakkk baguuus bagusss cinta love surga
    mahakarya jawara
  2: >
    bagus bgs baguss baik enak enakk sedap gurih renyah kriuk empuk segar seger fresh harum wangi legit pulen juicy
    creamy crispy yummy nagih ketagihan nampol melimpah berlimpah bervariasi variatif ramah sopan santun sigap
    tanggap cekatan gesit responsif profesional kompeten informatif komunikatif solutif kooperatif sabar telaten
    teliti jujur amanah terpercaya andal handal cepat cepet cpt gercep kilat lancar mulus bersih rapi rapih
    higienis terawat nyaman nyamaan cozy comfy homey adem sejuk asri tenang damai luas lega lapang indah cantik
    cakep elok anggun elegan mewah megah estetik aesthetic instagramable romantis strategis murah terjangkau hemat
    ekonomis bersahabat awet kokoh tangguh berkualitas praktis mudah gampang simpel intuitif bermanfaat berguna
    membantu memudahkan mempermudah efisien efektif akurat jernih canggih inovatif kreatif menarik seru asyik asik
    menghibur menyenangkan senang seneng bahagia gembira puas memuaskan betah nyenyak mengesankan berkesan
    menginspirasi suportif kekeluargaan sejahtera fleksibel ideal recommended rekomended recomended rekomen worth
    good nice great friendly helpful sip siip gokil lucu apik menggugah bersyukur salut suka menyukai sukai
    menikmati merekomendasikan direkomendasikan menghargai dihargai favorit andalan jempol apresiasi keramahan
    pujian
  1: >
    oke ok okay okelah sesuai pas cocok layak wajar memadai mumpuni sepadan sebanding lengkap komplit aman stabil
    jelas modern unik lembut halus teratur tertata tertib adil transparan positif fungsional ringkas solid kompak
    original ori otentik autentik tepat berhasil sukses lumayanlah sehat bergizi keunggulan keuntungan
  -1: >
    kecil sempit mungil sesak kuno jadul usang pudar kusam tipis kering encer lembek keasinan kemanisan kepedasan
    kekecilan kebesaran kedinginan kepanasan berminyak amis eneg enek pengap gerah lembab lembap redup remang licin
    kaku lemah longgar rumit sulit susah repot bingung monoton aneh janggal terbatas minim seadanya nanggung telat
    terlambat tertunda molor ngaret dibatalkan pricey overrated buram burem macet pegal capek lelah cuek ragu
    meragukan disayangkan hilang kekurangan kelemahan kendala keterlambatan penundaan delay minus
  -2: >
    buruk jelek jlek kecewa mengecewakan kesal kesel sebal sebel jengkel marah menyebalkan nyebelin menjengkelkan
    mengganggu ganggu terganggu risih kotor kumuh dekil kucel lusuh berdebu bernoda berkarat karatan lengket apek
    bau berantakan semrawut amburadul kacau berisik bising gaduh jutek judes ketus kasar sombong angkuh songong
    arogan cemberut sinis acuh malas lalai ceroboh asalan diabaikan dicuekin lambat lamban lelet lemot lola ngelag
    lag ngehang hang eror error crash ngebug gagal rusak pecah retak patah sobek robek penyok lecet bocor mampet
    cacat copot ringkih rapuh reyot murahan palsu mahal kemahalan overprice overpriced boros hambar anyep alot
    gosong tengik melempem ribet berbelit membingungkan menyulitkan mempersulit dipersulit menyusahkan menyesatkan
    membosankan bosan bosen melelahkan stres tertekan salah keliru ngawur ngaco bahaya berbahaya pelit curang
    bohong rugi merugikan dirugikan percuma mubazir sedih menyedihkan seram serem gatal mual negatif zonk bad
    lemott terbengkalai menyesal nyesel nyesal hindari merusak mengeluh masalah gangguan keluhan komplain bug
    kerusakan kesalahan kekecewaan noda kebisingan nepotisme pungli spam
  -3: >
    terburuk terjelek terparah parah payah ancur hancur bobrok mengerikan menjijikkan menjijikan jijik jorok busuk
    basi pesing berjamur jamuran kadaluarsa kedaluwarsa beracun keracunan memuakkan muak memalukan keterlaluan
    biadab brengsek bangsat sialan bodoh goblok tolol bego dongo najis kapok tertipu ditipu menipu nipu rasis toxic
    toksik horor worst terrible burik bapuk buruuk benci membenci sampah bencana neraka penipuan penipu scam kecoa
    kecoak tikus belatung pelecehan diskriminasi eksploitasi perbudakan pemerasan tai

phrases:
  negators:
    - (jauh dari kata|jauh dari kesan|bebas dari|bebas|alih alih|bukannya)
    - (tidak|tak|gak|ga|nggak) (terlalu|begitu|terlalu banyak)
  clause_starts:
    - (hanya saja|cuma saja|akan tetapi|terlepas dari|di sisi lain|dibandingkan dengan|cuma sayang)
  wishes:
    - (tolong|mohon|harap) (segera|lebih|) (diperbaiki|perbaiki|ditingkatkan|tingkatkan|dibenahi|ditambah)
    - (perlu|harus|butuh) (segera|lebih|) (diperbaiki|ditingkatkan|dibenahi|direnovasi|diganti|dibersihkan)
    - (perlu|butuh) (perbaikan|renovasi|peningkatan|pembenahan|peremajaan)
    - (semoga|moga) (bisa|segera|kedepannya|) (diperbaiki|ditingkatkan|lebih baik)
    - (akan|bakal|alangkah) lebih (baik|bagus|enak|nyaman) (jika|kalau|kalo|bila)
    - (seandainya|andai saja|andaikan|coba kalau|alangkah baiknya)
    - (masih banyak|ada) yang lebih (baik|bagus|enak|murah)
  unmet:
    - (seharusnya|harusnya|mestinya|semestinya|sebaiknya)
    - (dulu|dulunya|kirain|saya kira|katanya) (lebih|sangat|bakal)
  superlatives:
    - (belum|tidak|gak|ga|nggak) pernah (makan|merasakan|menemukan|nemu|melihat)
    - (tidak|tak|gak|ga|nggak) ada yang
  idioms:
    3:
      - (luar biasa|bintang lima|bintang 5|lima bintang|10 dari 10|top markotop|the best|kelas dunia)
      - (tidak ada|gak ada|ga ada|nggak ada|tiada) (duanya|tandingannya|lawan|obat)
      - (melebihi|di atas|diatas|melampaui) (ekspektasi|harapan)
      - (tak|tidak) (terlupakan|tertandingi|terkalahkan)
      - (lumer|meleleh) di (mulut|lidah)
      - (tidak|gak|ga|nggak) pernah (mengecewakan|gagal)
      - (enak|bagus|keren|mantap) (parah|gila)
    2:
      - (tidak ada|gak ada|ga ada|nggak ada|tanpa) (masalah|kendala|keluhan|hambatan|gangguan)
      - (tepat waktu|on time|worth it|tahan lama|murah senyum|murah meriah|cepat tanggap|fast respon)
      - (wajib|harus|patut) (coba|dicoba|dikunjungi|beli|download)
      - (pasti|bakal|akan|ingin|pengen) (balik|kembali|kesini|ke sini|order|beli|menginap) lagi
      - sesuai (dengan|) (pesanan|deskripsi|gambar|harapan|ekspektasi)
      - (ramah|pas|aman) di (kantong|dompet|lidah)
      - (tidak|gak|ga|nggak) (akan|bakal|) (nyesel|menyesal|rugi)
      - (terima kasih|acungi jempol|bintang 4|seperti di rumah|berfungsi dengan baik|tengah kota)
    1:
      - (tidak|gak|ga|nggak) (terlalu|) (buruk|jelek)
      - (boleh lah|boleh juga|masuk akal|not bad|lumayan lah)
    0:
      - (tidak|tak|bukan|gak|ga|nggak) (hanya|cuma|lupa|heran)
      - (kurang lebih|lebih kurang|salah satu|salah satunya|tanpa ragu|jangan lupa|jangan ragu|mau tidak mau)
      - (atau tidak|apa tidak|kalau tidak salah|paling tidak|happy hour|cepat saji|anak kecil|air kecil)
      - "(selamat pagi|selamat malam|baik itu|kurang dari #|mudah mudahan|pas lagi|pas saya|pas mau)"
    -1:
      - biasa (saja|aja|banget)
      - (standar|gitu|begitu) (saja|aja)
      - (tidak|gak|ga|nggak) ada yang (spesial|istimewa)
      - (bintang 2|bintang dua|so so|apa adanya|pas pasan|sayang sekali|sayang banget)
    -2:
      - (tidak|tak|gak|ga|nggak|gk|tdk) (bisa|dapat) (dibuka|login|masuk|dipakai|digunakan|tidur|diakses)
      - (tidak|tak|gak|ga|nggak|gk|tdk) (berfungsi|menyala|nyala|merespon|dibalas|direspon|dibersihkan|becus)
      - (tidak|gak|ga|nggak) ada (respon|tanggapan|solusi|rasa|rasanya|kejelasan|permintaan maaf)
      - (belum|tidak|gak|ga|tak) (juga|kunjung|pernah) (sampai|datang|dikirim|diproses)
      - "(menunggu|nunggu|antri|antre) (hampir|lebih dari|sampai|) (lama|berjam jam|sejam|satu jam|# jam|# menit)"
      - (lama|lamaa) (banget|bgt|sekali)
      - (jauh dari|di bawah|dibawah) (harapan|ekspektasi|standar)
      - (keluar|mati|tertutup|logout|restart) sendiri
      - (force close|loading terus|muter terus|slow respon|biaya tersembunyi|pilih kasih|asal asalan|abal abal)
      - (banyak|kebanyakan|penuh) iklan
      - (menguras|bikin bolong) (kantong|dompet)
      - (sia sia|sakit perut|acak acakan|mati total|saldo terpotong|tidak manusiawi)
    -3:
      - (tidak|gak|ga|nggak) (akan|bakal|mau) (pernah|) (kembali|balik|kesini|ke sini|beli|order) lagi
      - (buang|buang buang|membuang) (uang|duit|waktu|kuota)
      - (bintang 1|bintang satu|mimpi buruk|kurang ajar|cukup sekali ini|pertama dan terakhir|kutu kasur)
      - (tidak|gak|ga|nggak) layak (makan|dimakan|huni|pakai)

subjects:
  food: >
    makanan masakan hidangan kuliner | menu koki chef rasa cita_rasa lezat enak sedap gurih hambar porsi sajian
    camilan cemilan snack kudapan dessert pencuci_mulut makan_siang makan_malam prasmanan buffet resep bumbu rempah
    saus saos sambal sambel kecap kuah kaldu sup sop soto rawon bakso baso mie mi bakmi bihun kwetiau nasi nasgor
    bubur lontong ketupat sate satay rendang gulai opor kari tongseng gudeg pecel gado_gado ketoprak lalapan urap
    capcay siomay batagor pempek martabak lumpia gorengan bakwan perkedel kerupuk tempe tofu lauk ayam bebek sapi
    kambing babi daging iga buntut steak ikan lele gurame nila kakap salmon tuna udang cumi kepiting kerang lobster
    seafood telur telor sosis keju sayur kangkung terong jagung kentang buah pisang durian salad roti sandwich
    burger pizza pasta spaghetti sushi ramen udon dimsum pangsit kebab kue cake bolu donat puding cokelat coklat
    es_krim gelato pancake topping adonan santan pedas asin keasinan kemanisan berminyak alot gosong basi renyah
    kriuk crispy juicy pulen matang goreng bakar panggang rebus kukus tumis geprek penyet balado halal vegetarian
  breakfast: sarapan breakfast | makan_pagi sereal omelet omelette croissant wafel selai
  drinks: >
    minuman minum | kopi teh jus juice soda bir beer wine cocktail koktail mocktail espresso latte cappuccino
    americano matcha boba susu sirup smoothie milkshake es_teh es_jeruk es_kelapa air_mineral cendol dawet wedang
    jamu lemon_tea
  staff: >
    staf staff pelayanan layanan karyawan pegawai | pelayan servis service petugas kru crew pramusaji waiter
    waiters waitress barista bartender resepsionis receptionist front_office front_desk concierge porter bellboy
    satpam sekuriti security housekeeping manajer manager owner pramugari pramugara awak_kabin kasir mbaknya masnya
    ramah keramahan sopan santun sigap tanggap cekatan jutek judes ketus cuek sombong arogan cemberut profesional
    helpful friendly sikap attitude senyum sambutan disambut menyapa dilayani diabaikan dicuekin minta_maaf
  waiting: pelayanan menunggu antrean | nunggu tunggu antri antre antrian ngantri waiting_list lelet lambat
  price: >
    harga biaya uang tarif | mahal kemahalan murah termurah terjangkau ekonomis hemat overprice overpriced pricey
    price ongkos duit diskon promo potongan_harga cashback voucher kantong dompet budget bujet rupiah rp sepadan
    worth_it value_for_money biaya_tambahan biaya_admin surcharge murah_meriah mehong dibanderol tagihan
  atmosphere: >
    suasana atmosfer ambience nuansa | ambiance vibe vibes dekorasi dekor interior desain_ruangan pencahayaan lampu
    musik live_music lagu cozy homey romantis santai rileks tenang syahdu asri sejuk adem estetik aesthetic
    instagramable kekinian elegan berisik bising gaduh ramai rame sesak sumpek teras taman outdoor indoor rooftop
    lesehan saung gazebo nongkrong spot_foto
  cleanliness: >
    bersih kebersihan higienis kotor | jorok kumuh dekil kinclong debu berdebu noda bernoda berjamur jamuran lumut
    bau apek pesing kecoa kecoak tikus lalat semut kutu_kasur serangga dibersihkan sarang_laba steril
  room: >
    kamar room | kamar_tidur suite kasur ranjang tempat_tidur bed matras bantal guling selimut sprei seprai
    kamar_mandi shower pancuran bathtub bak_mandi wastafel air_panas water_heater perabot furnitur furniture balkon
    lemari ac pendingin_ruangan minibar kulkas gorden tirai karpet sofa kedap_suara
  location: >
    lokasi letak | terletak strategis kawasan daerah pusat_kota tengah_kota dekat deket jarak jalan_kaki akses
    stasiun halte mrt krl busway bandara mall objek_wisata tempat_wisata terpencil pinggir_jalan pelosok
  seat: kursi tempat_duduk | seat bangku jok legroom ruang_kaki sandaran sandaran_tangan
  baggage: bagasi koper | barang_bawaan tas_kabin luggage conveyor ban_berjalan kelebihan_bagasi
  punctuality: >
    ketepatan_waktu keterlambatan delay | terlambat telat tepat_waktu on_time ontime ditunda tertunda dibatalkan
    molor ngaret
  entertainment: hiburan entertainment | film movie headphone headset earphone tontonan
  internet: internet wifi wi-fi | wifinya koneksi sinyal jaringan hotspot
  delivery: pengiriman pengantaran | dikirim kurir ekspedisi paket kemasan packing packaging ongkir bubble_wrap
  durability: keawetan daya_tahan awet | tahan_lama kokoh ringkih rapuh rusak patah sobek jebol
  reliability: keandalan crash bug | error eror ngebug hang ngehang force_close keluar_sendiri gangguan
  speed: kecepatan | cepat lambat lemot lelet lag ngelag loading
  usability: >
    kemudahan antarmuka tampilan | interface ui intuitif user_friendly navigasi mudah_digunakan membingungkan ribet
  ads: iklan ads | iklannya pariwara popup pop_up banner adware
  login: login log-in | log_in sign_in password kata_sandi otp verifikasi autentikasi logout
  support: customer_service layanan_pelanggan cs | support call_center helpdesk admin chatbot live_chat pengaduan
  pay: gaji upah kompensasi | bonus insentif thr umr umk salary honor uang_lembur
  management: manajemen atasan pimpinan | management manajer bos supervisor direksi direktur kepemimpinan
  colleagues: rekan_kerja kolega | teman_kerja rekan teman_kantor rekan_tim kerja_sama teamwork
  workload: beban_kerja jam_kerja work_life | lembur overtime burnout shift tekanan_kerja deadline
  career: karier karir | jenjang promosi_jabatan naik_jabatan pengembangan_diri pelatihan kenaikan_pangkat

relative_words:
  food: besar banyak jumbo hangat beragam | dingin mentah keras asin beku
  breakfast: banyak beragam gratis termasuk | dingin habis
  drinks: kuat gratis beragam | tawar
  staff: hangat perhatian | dingin lama
  waiting: singkat sebentar | lama panjang
  price: rendah miring | tinggi naik selangit tersembunyi
  atmosphere: hangat santai syahdu | gelap panas sumpek
  room: besar gede terang | keras panas gelap tua
  cleanliness: "| rambut debu jamur lalat semut"
  location: dekat deket pusat | jauh terpencil
  seat: lebar | keras
  internet: gratis kencang kenceng kuat | putus mati
  delivery: awal | lama nyasar
  baggage: "| tertinggal tertukar lama"
  ads: sedikit | banyak terus melulu mulu
  pay: tinggi besar | rendah dipotong
  workload: "| panjang berat tinggi"

translations: {
  seat: kursi tempat_duduk seat, legroom: legroom ruang_kaki, leg room: jarak_kursi,
  recline: direbahkan sandaran_kursi, armrest: sandaran_tangan, headrest: sandaran_kepala, cramped: sempit sesak,
  cushion: bantalan, flat bed: flat_bed, service: pelayanan layanan servis service, crew: kru crew awak_kabin,
  staff: staf staff petugas, attendant: pramugari pramugara, stewardess: pramugari, steward: pramugara,
  purser: purser, rude: kasar jutek judes ketus, courteous: sopan ramah, helpful: sigap helpful, food: makanan,
  meal: hidangan, snack: snack camilan cemilan, drink: minuman, beverage: minuman, breakfast: sarapan breakfast,
  lunch: makan_siang, dinner: makan_malam dinner, wine: wine, coffee: kopi, menu: menu,
  catering: katering catering, entertainment: hiburan, movie: film, film: film, screen: layar, ife: ife,
  tv: tv televisi, headphones: headphone headset earphone, wifi: wifi, wi-fi: wi_fi, punctuality: ketepatan_waktu,
  delay: delay keterlambatan ditunda, late: terlambat telat, on-time: tepat_waktu on_time ontime,
  cancelled: dibatalkan cancel, schedule: jadwal, rescheduled: reschedule dijadwal_ulang,
  missed connection: ketinggalan_pesawat, check-in: check_in checkin cek_in, boarding: boarding, gate: gate,
  lounge: lounge ruang_tunggu, terminal: terminal, queue: antrean antrian antri, counter: konter counter loket,
  baggage: bagasi, luggage: barang_bawaan, bag: tas, suitcase: koper, carry-on: bagasi_kabin tas_kabin,
  carousel: conveyor ban_berjalan, value: sepadan value_for_money, price: harga, fare: tarif ongkos,
  money: uang duit, cost: biaya, expensive: mahal, cheap: murah, overpriced: kemahalan overprice overpriced,
  fee: biaya_tambahan biaya_admin, affordable: terjangkau, usability: kemudahan,
  interface: antarmuka tampilan interface, ui: ui, ux: ux, design: desain design, layout: tata_letak layout,
  intuitive: intuitif, user-friendly: user_friendly mudah_digunakan, confusing: membingungkan bingung,
  easy: mudah gampang, feature: fitur, functionality: fungsi fungsionalitas, option: opsi, tool: tool,
  widget: widget, filter: filter, notification: notifikasi notif, reliability: keandalan,
  crash: crash force_close keluar_sendiri, bug: bug, buggy: ngebug, glitch: glitch gangguan,
  freeze: hang ngehang freeze, error: error eror, stable: stabil, unstable: tidak_stabil,
  performance: performa kinerja, speed: kecepatan, slow: lambat lemot, fast: cepat, lag: lag,
  laggy: ngelag patah_patah, sluggish: lelet, battery: baterai batre, loading: loading,
  subscription: langganan berlangganan, premium: premium, paywall: paywall, trial: trial uji_coba, ads: iklan ads,
  advert: iklan, advertisement: iklan, pop-up: pop_up, popup: popup, banner: banner, account: akun, login: login,
  log-in: log_in, sign-in: sign_in, password: password kata_sandi, verification: verifikasi otp, privacy: privasi,
  security: keamanan, customer service: customer_service cs layanan_pelanggan, customer support: customer_support,
  support team: tim_support, tech support: dukungan_teknis teknisi, helpdesk: helpdesk, help desk: pusat_bantuan,
  pay: gaji, salary: gaji salary, wage: upah, compensation: kompensasi, bonus: bonus insentif thr,
  underpaid: underpaid gaji_kecil, paycheck: slip_gaji, commission: komisi, benefits: tunjangan benefit,
  perks: fasilitas_karyawan, insurance: asuransi, pension: pensiun, 401k: "", healthcare: bpjs jaminan_kesehatan,
  dental: "", discount: diskon, parental leave: cuti_melahirkan, work-life: work_life,
  balance: keseimbangan balance, hours: jam_kerja, overtime: lembur overtime, workload: beban_kerja workload,
  flexible: fleksibel, burnout: burnout, weekend: akhir_pekan weekend, shift: shift sif,
  management: manajemen management, leadership: kepemimpinan pimpinan, boss: bos atasan,
  supervisor: supervisor spv, ceo: ceo, director: direktur direksi, micromanagement: micromanagement micromanage,
  culture: budaya kultur, colleague: rekan_kerja kolega, coworker: teman_kerja, co-worker: teman_kantor,
  atmosphere: suasana atmosfer, teamwork: kerja_sama kerjasama teamwork, toxic: toxic toksik,
  diversity: keberagaman, camaraderie: kekeluargaan kekompakan, career: karier karir,
  promotion: promosi_jabatan naik_jabatan, growth: berkembang pengembangan_diri, advancement: kenaikan_jabatan,
  progression: jenjang, training: pelatihan training, mentor: mentor, learning: belajar ilmu,
  job security: kepastian_kerja karyawan_tetap, layoff: phk layoff, laid off: dipecat dirumahkan,
  redundancy: pesangon, restructuring: restrukturisasi, downsizing: pengurangan_karyawan perampingan,
  room: kamar room, bed: kasur ranjang tempat_tidur, bedroom: kamar_tidur, bathroom: kamar_mandi, suite: suite,
  shower: shower pancuran, pillow: bantal, mattress: kasur matras, furniture: perabot furnitur furniture,
  spacious: luas lega, air conditioning: ac pendingin_ruangan, clean: bersih, cleanliness: kebersihan,
  dirty: kotor, spotless: kinclong, filthy: jorok kumuh, stain: noda, dust: debu, mould: berjamur, mold: jamuran,
  smell: bau apek, immaculate: "", hygiene: higienis, location: lokasi letak, neighbourhood: kawasan,
  neighborhood: lingkungan_sekitar, downtown: pusat_kota tengah_kota, central: strategis, station: stasiun,
  subway: mrt krl, airport: bandara, nearby: dekat deket, distance: jarak, walk: jalan_kaki,
  reception: resepsionis, receptionist: resepsionis receptionist, front desk: front_desk front_office,
  concierge: concierge, manager: manajer manager, porter: porter bellboy, buffet: prasmanan buffet,
  chef: koki chef, delicious: lezat enak, tasty: sedap gurih, bargain: murah_meriah, pricey: pricey mahal,
  worth: worth sepadan, facilities: fasilitas, pool: kolam_renang kolam pool, gym: gym, internet: internet,
  parking: parkir parkiran, spa: spa, sauna: sauna, elevator: lift elevator,
  fitness center: pusat_kebugaran fitness, business center: business_center ruang_rapat, quality: kualitas mutu,
  durability: daya_tahan keawetan, sturdy: kokoh, flimsy: ringkih rapuh, material: bahan material,
  workmanship: jahitan finishing, broke: rusak patah, defective: cacat, well-made: berkualitas, power: daya tenaga,
  efficient: efisien, accurate: akurat, accuracy: akurasi, sound quality: kualitas_suara,
  picture quality: kualitas_gambar, instructions: petunjuk panduan instruksi, setup: setting setup,
  set-up: penyetelan, install: instal install pemasangan, assembly: perakitan dirakit, complicated: rumit ribet,
  color: warna, colour: warna, style: gaya model, stylish: modis stylish, size: ukuran size, shape: bentuk,
  weight: bobot berat, sleek: ramping elegan, bulky: bongsor, inexpensive: murah ekonomis,
  delivery: pengiriman pengantaran, shipping: ongkir ekspedisi, shipment: kiriman paket,
  packaging: kemasan packing packaging, courier: kurir, arrived: barang_sampai barang_datang, warranty: garansi,
  refund: refund pengembalian_dana, seller: penjual seller, helpline: call_center hotline, dish: hidangan masakan,
  dessert: dessert pencuci_mulut, appetizer: appetizer makanan_pembuka, sauce: saus saos sambal, flavor: rasa,
  flavour: cita_rasa, portion: porsi, bland: hambar, beer: bir beer, cocktail: koktail cocktail, martini: martini,
  margarita: margarita, champagne: sampanye champagne, waiter: pelayan waiter, waitress: waitress,
  server: pramusaji, waitstaff: waiters, hostess: "", bartender: bartender barista, reservation: reservasi booking,
  ambience: suasana ambience, ambiance: nuansa ambiance, decor: dekorasi dekor, music: musik, interior: interior,
  vibe: vibe vibes, cozy: cozy homey, cosy: cosy, noisy: berisik bising, romantic: romantis, patio: teras outdoor,
  cuisine: masakan kuliner, personnel: petugas, employee: karyawan pegawai, waiting: menunggu nunggu,
  wait: tunggu antri, located: terletak berlokasi, seating comfort: kenyamanan_kursi, durable: awet tahan_lama,
  advertising: iklan, support: support dukungan, view: pemandangan view, close: dekat, noise: kebisingan berisik,
  towel: handuk, bar: bar, beach: pantai, garden: taman, balcony: balkon, table: meja,
  restaurant: restoran resto rumah_makan, hotel: hotel, app: aplikasi app apk, update: update pembaruan,
  card: kartu, payment: pembayaran, transfer: transfer, bank: bank, camera: kamera, keyboard: keyboard,
  sound: suara, picture: gambar foto, fit: muat, fabric: kain, story: cerita, character: karakter tokoh,
  plot: alur plot, graphics: grafik grafis, game: game gim permainan, doctor: dokter, teacher: guru pengajar dosen,
  course: kursus, appointment: janji_temu, driver: sopir supir driver pengemudi, shop: toko,
  order: pesanan order orderan, return: retur pengembalian, taste: rasa, help: bantuan, check: cek,
  comfort: kenyamanan, safety: keselamatan keamanan, child: anak, pet: hewan_peliharaan, sleep: tidur,
  toilet: toilet wc, pizza: pizza,
}
