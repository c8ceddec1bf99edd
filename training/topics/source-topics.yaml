# Which topics a text may have, given the label that its own source gave it. A root allows all of its children.
# Under each source: allowed topics, then the source's labels, matched by their longest prefix. Other labels are unused.
weborganizer:
  arts: Art & Design
  law: Crime & Law
  education jobs: Education & Jobs
  entertainment arts/performing-arts: Entertainment
  fashion: Fashion & Beauty
  finance business real-estate jobs/human-resources shopping: Finance & Business
  food: Food & Dining
  games gambling: Games
  technology/hardware technology/phones technology/consumer-electronics technology/telecoms arts/photography: Hardware
  health animals/veterinary: Health
  humanities arts/museums politics/military hobbies/collecting: History
  home hobbies animals real-estate shopping/gifts-flowers games/toys: Home & Hobbies
  business/manufacturing business/construction business/agriculture business/energy business/logistics science/engineering home/improvement home/home-services: Industrial
  books humanities/philosophy humanities/languages reference entertainment/comics-animation: Literature
  politics society/social-issues news: Politics
  religion: Religion
  science animals/wildlife technology/artificial-intelligence: Science & Technology
  society: Social Life
  technology/software technology/internet-hosting technology/security technology/data technology/artificial-intelligence society/social-networks business/marketing: Software
  technology/programming technology/data technology/artificial-intelligence technology/internet-hosting technology/security: Software Development
  sports health/fitness hobbies/fishing-hunting hobbies/outdoors animals/horses: Sports & Fitness
  vehicles travel/ground-transport travel/flights business/logistics hobbies/boating: Transportation
  travel hobbies/outdoors: Travel
site-categories:
  arts entertainment: Arts_and_Entertainment
  vehicles hobbies/boating: Autos_and_Vehicles
  fashion health/fitness health/nutrition: Beauty_and_Fitness
  books: Books_and_Literature
  business real-estate: Business_and_Industry
  education jobs: Career_and_Education
  technology: Computer_and_Electronics | Internet_and_Telecom
  finance: Finance
  food: Food_and_Drink
  gambling: Gambling
  games: Games
  health: Health
  home: Home_and_Garden
  law politics: Law_and_Government
  news: News_and_Media
  society religion humanities: People_and_Society
  animals: Pets_and_Animals
  hobbies: Recreation_and_Hobbies
  reference arts/museums: Reference
  science humanities/social-sciences: Science
  shopping fashion home: Shopping
  sports: Sports
  travel: Travel
dmoz-sites:
  arts entertainment books humanities: Top/Arts
  business finance jobs real-estate vehicles food: Top/Business
  technology: Top/Computers
  games gambling: Top/Games
  health animals/veterinary: Top/Health
  home food/recipes finance/personal-finance society/family-parenting real-estate: Top/Home
  news: Top/News
  hobbies animals travel vehicles food: Top/Recreation
  reference education arts/museums: Top/Reference
  science humanities business/agriculture: Top/Science
  shopping fashion home food hobbies animals books sports vehicles games/toys: Top/Shopping
  society religion politics law humanities: Top/Society
  sports animals/horses: Top/Sports
dmoz-descriptions:
  technology: Top/Computers
  technology/artificial-intelligence: Top/Computers/Artificial
  technology/software: Top/Computers/CAD | Top/Computers/Software | Top/Computers/Multimedia
  technology/hardware: Top/Computers/Hardware
  technology/internet-hosting business/marketing arts/design: Top/Computers/Internet
  technology/programming: Top/Computers/Programming
  technology/security: Top/Computers/Security
  health: Top/Health
  health/alternative-medicine: Top/Health/Alternative
  animals/veterinary: Top/Health/Animal
  health/conditions: Top/Health/Conditions
  health/mental-health: Top/Health/Mental
  health/nutrition: Top/Health/Nutrition
  health/medicines: Top/Health/Pharmacy
  health/public-health: Top/Health/Public
  science: Top/Science
  business/agriculture: Top/Science/Agriculture
  science/space: Top/Science/Astronomy
  science/biology: Top/Science/Biology
  science/chemistry: Top/Science/Chemistry
  science/earth-sciences: Top/Science/Earth
  science/environment: Top/Science/Environment
  science/mathematics: Top/Science/Math
  science/physics: Top/Science/Physics
  humanities: Top/Science/Social
  science/engineering science/space business/energy business/manufacturing: Top/Science/Technology
  sports: Top/Sports
  sports/baseball: Top/Sports/Baseball | Top/Sports/Softball
  sports/basketball: Top/Sports/Basketball
  sports/cricket: Top/Sports/Cricket
  sports/cycling: Top/Sports/Cycling
  animals/horses: Top/Sports/Equestrian
  sports/american-football sports/rugby: Top/Sports/Football
  sports/golf: Top/Sports/Golf
  sports/hockey: Top/Sports/Hockey
  sports/combat-sports: Top/Sports/Martial | Top/Sports/Wrestling | Top/Sports/Fencing
  sports/motorsport: Top/Sports/Motorsports
  sports/athletics: Top/Sports/Running | Top/Sports/Track
  sports/football: Top/Sports/Soccer
  sports/tennis: Top/Sports/Tennis
  sports/handball-volleyball: Top/Sports/Volleyball
  sports/water-sports hobbies/boating: Top/Sports/Water
  sports/winter-sports: Top/Sports/Winter
stackexchange:
  education/postgraduate education/universities: academia
  education/teaching-resources: cseducators | matheducators
  education/language-learning: languagelearning | ell
  technology/artificial-intelligence: ai
  technology/artificial-intelligence technology/data: datascience
  technology/data: dba | opendata
  technology/phones: android | windowsphone
  technology/software technology/hardware technology/phones: apple | superuser.com
  technology/software: askubuntu.com | elementaryos | emacs | softwarerecs | unix | vi | webapps | sharepoint | civicrm | gis | tex | blender
  technology/hardware: arduino | hardwarerecs | raspberrypi | retrocomputing
  technology/programming: codereview | softwareengineering | sqa | stackoverflow.com | gamedev | computergraphics | cs
  technology/programming technology/software technology/internet-hosting: drupal | joomla | magento | wordpress | salesforce | devops | craftcms
  technology/internet-hosting: serverfault.com
  technology/internet-hosting business/marketing: webmasters
  technology/security: security | crypto | reverseengineering | tor
  technology/telecoms: networkengineering | ham
  technology/consumer-electronics technology/hardware: iot
  entertainment/comics-animation: anime
  entertainment/film entertainment/television: movies
  entertainment/music: music | musicfans | sound
  science/space: astronomy | space
  science/biology: biology | bioinformatics
  science/chemistry: chemistry
  science/earth-sciences: earthscience
  science/engineering: engineering | electronics | robotics | dsp
  science/mathematics: math | stats
  science/physics: physics | quantumcomputing
  science/environment: sustainability
  vehicles/aviation: aviation
  vehicles/parts-repair: mechanics
  food/alcohol: beer | homebrew
  food/coffee-tea: coffee
  food/recipes: cooking
  health/nutrition food: vegetarianism
  sports/cycling: bicycles
  sports/combat-sports: martialarts
  sports: sports
  finance/cryptocurrency: bitcoin | ethereum | monero | tezos | stellar
  finance: money
  finance/investing: quant
  games/board-card-games: boardgames | chess
  games/toys: bricks
  games/video-games: gaming
  games/puzzles: puzzling
  games/role-playing: rpg
  gambling/poker: poker
  religion/buddhism: buddhism
  religion/christianity: christianity | hermeneutics
  religion/hinduism: hinduism
  religion/islam: islam
  religion/judaism: judaism
  hobbies/crafts: crafts | woodworking
  hobbies/outdoors hobbies/fishing-hunting hobbies/boating: outdoors
  home/improvement home/appliances-kitchenware: diy
  home/gardening: gardening
  business/economy: economics
  business/management: pm
  jobs: workplace | freelancing
  humanities/genealogy: genealogy
  humanities/history: history
  humanities/languages: linguistics | english
  humanities/philosophy: philosophy
  humanities/social-sciences health/mental-health: cogsci
  health/fitness: fitness
  health: health
  arts/design: graphicdesign | ux
  arts/photography: photo
  society/relationships: interpersonal
  society/family-parenting: parenting
  law: law
  law/intellectual-property: patents
  books/literature: literature
  books/writing: writers
  books/publishing-bookshops: ebooks
  animals: pets
  politics: politics
  travel: travel
huffpost:
  arts books: ARTS | ARTS & CULTURE | CULTURE & ARTS
  business finance jobs: BUSINESS
  education: COLLEGE | EDUCATION
  entertainment: COMEDY | ENTERTAINMENT
  law/crime: CRIME
  society/relationships: DIVORCE
  science/environment animals news/weather news/disasters business/energy: ENVIRONMENT | GREEN
  food: FOOD & DRINK | TASTE
  health society/self-improvement: HEALTHY LIVING | WELLNESS
  home hobbies/crafts real-estate: HOME & LIVING
  society/charities society/social-issues: IMPACT
  news/media-industry: MEDIA
  finance: MONEY
  society/family-parenting: PARENTING | PARENTS
  politics: POLITICS
  society/social-issues: QUEER VOICES
  religion: RELIGION
  science: SCIENCE
  sports: SPORTS
  fashion: STYLE | STYLE & BEAUTY
  technology society/social-networks: TECH
  politics news/disasters: THE WORLDPOST | WORLD NEWS | WORLDPOST
  travel: TRAVEL
  society/weddings: WEDDINGS
wikipedia-articles:
  arts: Art | People/Artists
  business finance: Business_Studies
  politics: Citizenship/Politics_and_government | Citizenship/Conflict_and_Peace
  arts/architecture: Design_and_Technology/Architecture
  science/engineering: Design_and_Technology/Engineering
  entertainment: Everyday_life/Cartoons | Everyday_life/Films | Everyday_life/Television | People/Actors_models_and_celebrities
  games: Everyday_life/Computer_and_Video_games | Everyday_life/Games
  food business/agriculture: Everyday_life/Drink | Everyday_life/Food_and_agriculture
  sports: Everyday_life/Sports | People/Sports_and_games_people
  science/earth-sciences news/weather news/disasters: Geography/Climate_and_the_Weather | Geography/Geology_and_geophysics | Geography/Mineralogy | Geography/Natural_Disasters | Geography/Storms
  humanities/history: History | People/Historical_figures
  technology: IT
  books humanities/languages arts/performing-arts: Language_and_literature | People/Writers_and_critics
  science/mathematics: Mathematics
  entertainment/music: Music | People/Performers_and_composers
  religion humanities/philosophy: Religion | People/Philosophers | People/Religious_figures_and_leaders
  science/biology animals health: Science/Biology
  science/chemistry: Science/Chemistry
  science/physics science/space: Science/Physics
wikipedia-titles:
  arts books entertainment: Arts | People/Artists, musicians, and composers
  animals science/biology: Biological and health sciences/Animals
  science/biology: Biological and health sciences/Biology
  health: Biological and health sciences/Health
  science/biology home/gardening: Biological and health sciences/Plants
  sports games hobbies gambling: Everyday life/Sports, games and recreation
  humanities/history: History
  science/mathematics: Mathematics
  entertainment: People/Entertainers
  politics humanities/history: People/Politicians and leaders
  religion: People/Religious figures
  sports: People/Sports figures
  books: People/Writers and journalists
  religion humanities/philosophy: Philosophy and religion
  science/space: Physical sciences/Astronomy
  science/chemistry: Physical sciences/Chemistry
  science/earth-sciences: Physical sciences/Earth science
  science/physics: Physical sciences/Physics
naics:
  travel/accommodation food/restaurants: Accommodation and Food Services
  business/agriculture: Agriculture, Forestry, Fishing and Hunting
  business/construction home/improvement home/home-services: Construction
  education: Educational Services
  finance: Finance and Insurance
  health society/charities: Health Care and Social Assistance
  business/energy business/manufacturing: Mining, Quarrying, and Oil and Gas Extraction
  business/energy: Utilities
  business/manufacturing: Manufacturing/Machinery | Manufacturing/Primary Metal | Manufacturing/Fabricated Metal | Manufacturing/Plastics
  fashion: Manufacturing/Apparel | Manufacturing/Leather
  food: Manufacturing/Food | Manufacturing/Beverage
  home/furniture-decor: Manufacturing/Furniture
  politics/government law: Public Administration
  real-estate: Real Estate and Rental and Leasing/Real Estate
  business/logistics travel: Transportation and Warehousing
iptc:
  arts books entertainment news/media-industry: arts, culture, entertainment and media
  politics: conflict, war and peace | politics
  law: crime, law and justice
  news/disasters: disaster, accident and emergency incident
  business finance real-estate: economy, business and finance
  education: education
  science/environment: environment
  health: health
  jobs: labour
  hobbies games home travel health/fitness: lifestyle and leisure
  religion: religion
  science technology humanities: science and technology
  society: society
  sports: sport
  news/weather: weather
osm-trades:
  adult/sex-products: shop/erotic
  adult: amenity/stripclub | amenity/swingerclub
  animals: amenity/animal_boarding | amenity/animal_breeding | amenity/animal_shelter | shop/pet
  animals/dogs: leisure/dog_park | shop/pet_grooming
  animals/horses: leisure/horse_riding | leisure/pitch/equestrian | tourism/trail_riding_station
  animals/veterinary: amenity/veterinary
  animals/wildlife: tourism/zoo | tourism/aquarium | leisure/bird_hide | leisure/nature_reserve
  arts/architecture: office/architect
  arts/design: office/graphic_design
  arts/museums: tourism/museum
  arts/performing-arts: amenity/theatre | amenity/dancing_school | leisure/dance
  arts/photography: craft/photographer | craft/photographic_laboratory | shop/camera | shop/photo
  arts/visual-art: shop/art | tourism/gallery | tourism/artwork | craft/sculptor | amenity/arts_centre
  books/publishing-bookshops: shop/books
  business/agriculture: shop/agrarian | craft/beekeeper | craft/agricultural_engines | office/forestry
  business/business-services: office/consulting | office/translator | office/security | shop/copyshop | amenity/coworking | office/coworking
  business/construction: craft/scaffolder | craft/stonemason | office/surveyor | shop/trade
  business/energy: office/energy_supplier
  business/logistics: amenity/post_office | amenity/post_depot | amenity/parcel_locker
  business/manufacturing: craft/metal_construction | craft/sawmill | craft/blacksmith
  business/marketing: office/advertising_agency
  education/courses: amenity/driving_school | amenity/music_school | amenity/prep_school
  education/language-learning: amenity/language_school
  education/schools: amenity/school | amenity/kindergarten
  education/universities: amenity/university | amenity/college
  entertainment/comics-animation: shop/anime
  entertainment/events-tickets: shop/ticket | amenity/events_venue
  entertainment/film: amenity/cinema
  entertainment/music: shop/music | amenity/karaoke_box
  fashion/bags-accessories: shop/bag | shop/fashion_accessories | shop/leather
  fashion/beauty: shop/beauty | shop/cosmetics | shop/perfumery | shop/tattoo | shop/piercing
  fashion/clothing: shop/clothes | shop/boutique | shop/tailor | craft/dressmaker
  fashion/hair: shop/hairdresser | shop/wigs
  fashion/jewellery-watches: shop/jewelry | shop/watches | craft/watchmaker
  fashion/shoes: shop/shoes | shop/shoe_repair | craft/shoemaker
  finance/banking: amenity/bank | amenity/atm
  finance/insurance: office/insurance
  finance/loans: shop/money_lender | shop/pawnbroker
  finance/payments: amenity/money_transfer | amenity/bureau_de_change | amenity/payment_terminal
  finance/personal-finance: office/financial_advisor
  finance/tax-accounting: office/accountant | office/tax_advisor
  food/alcohol: shop/alcohol | shop/wine | craft/brewery | craft/winery | craft/distillery
  food/coffee-tea: shop/coffee | shop/tea | amenity/cafe
  food/groceries: shop/bakery | shop/butcher | shop/cheese | shop/chocolate | shop/confectionery | shop/dairy | shop/deli | shop/greengrocer | shop/seafood | shop/spices | shop/supermarket | shop/frozen_food | shop/pastry
  food/restaurants: amenity/restaurant | amenity/fast_food | amenity/food_court | amenity/pub | amenity/bar | craft/caterer
  gambling/betting: shop/bookmaker
  gambling/casino: amenity/casino | leisure/adult_gaming_centre
  gambling/lottery: shop/lottery
  gambling: amenity/gambling
  games/board-card-games: shop/games | leisure/pitch/chess
  games/toys: shop/toys
  games/video-games: shop/video_games | leisure/amusement_arcade
  health/alternative-medicine: healthcare/alternative | shop/herbalist
  health/dental: amenity/dentist
  health/fitness: leisure/fitness_centre
  health/medicines: amenity/pharmacy
  health/mental-health: healthcare/psychotherapist | healthcare/counselling
  health/nutrition: shop/nutrition_supplements
  health/providers: amenity/clinic | amenity/doctors | amenity/hospital | amenity/nursing_home | healthcare/audiologist | healthcare/hospice | healthcare/laboratory | healthcare/midwife | healthcare/physiotherapist | healthcare/podiatrist | healthcare/rehabilitation | shop/optician
  health/recreational-drugs: shop/cannabis
  health/tobacco: shop/tobacco | shop/e-cigarette | amenity/hookah_lounge
  hobbies/boating: shop/boat | amenity/boat_rental | leisure/marina | craft/boatbuilder
  hobbies/collecting: shop/antiques | shop/collector
  hobbies/crafts: shop/craft | shop/fabric | shop/sewing | shop/model | craft/handicraft | craft/pottery
  hobbies/firearms: shop/weapons | leisure/pitch/shooting
  hobbies/fishing-hunting: shop/fishing | shop/hunting | leisure/fishing
  hobbies/outdoors: shop/outdoor | tourism/camp_pitch | tourism/wilderness_hut
  home/appliances-kitchenware: shop/appliance | shop/houseware | shop/vacuum_cleaner
  home/furniture-decor: shop/furniture | shop/bed | shop/carpet | shop/curtain | shop/interior_decoration | shop/lighting | shop/household_linen | shop/kitchen
  home/gardening: shop/garden_centre | craft/gardener | shop/groundskeeping
  home/home-services: craft/plumber | craft/electrician | craft/hvac | craft/cleaning | craft/chimney_sweeper | craft/locksmith | office/moving_company | shop/dry_cleaning | shop/laundry
  home/improvement: shop/doityourself | shop/doors | shop/flooring | shop/hardware | shop/paint | shop/tiles | craft/roofer | craft/tiler | craft/plasterer | craft/painter | craft/window_construction
  jobs: office/employment_agency
  law/crime: amenity/police | amenity/prison
  law/legal-services: office/lawyer | office/notary
  law/legislation-courts: amenity/courthouse
  news/media-industry: office/newspaper
  politics/elections-parties: office/political_party | amenity/polling_station
  politics/government: office/government | amenity/townhall
  politics/international: office/diplomatic | amenity/embassy
  real-estate/agents: office/estate_agent | office/property_management
  reference/libraries: amenity/library
  religion: amenity/place_of_worship | amenity/monastery
  religion/buddhism: amenity/place_of_worship/buddhist
  religion/christianity: amenity/place_of_worship/christian
  religion/hinduism: amenity/place_of_worship/hindu
  religion/islam: amenity/place_of_worship/muslim
  religion/judaism: amenity/place_of_worship/jewish
  religion/spirituality-astrology: shop/psychic | shop/esoteric
  science/space: amenity/planetarium
  shopping/gifts-flowers: shop/florist | shop/gift
  shopping/marketplaces: shop/department_store | shop/mall | shop/variety_store
  shopping/office-supplies: shop/stationery | shop/printer_ink
  society/charities: office/charity | office/ngo | office/foundation
  society/family-parenting: amenity/childcare | shop/baby_goods | office/adoption_agency
  sports: leisure/pitch | shop/sports | leisure/stadium | leisure/sports_centre | leisure/sports_hall
  sports/american-football: leisure/pitch/american_football
  sports/athletics: leisure/pitch/athletics
  sports/baseball: leisure/pitch/baseball | leisure/pitch/softball
  sports/basketball: leisure/pitch/basketball
  sports/combat-sports: amenity/dojo
  sports/cricket: leisure/pitch/cricket
  sports/cycling: shop/bicycle
  sports/football: leisure/pitch/soccer | leisure/pitch/futsal
  sports/golf: leisure/golf_course
  sports/handball-volleyball: leisure/pitch/handball | leisure/pitch/volleyball | leisure/pitch/beachvolleyball
  sports/rugby: leisure/pitch/rugby_league | leisure/pitch/rugby_union
  sports/tennis: leisure/pitch/tennis
  sports/water-sports: leisure/swimming_pool | amenity/dive_centre | shop/scuba_diving | shop/water_sports
  sports/winter-sports: leisure/pitch/biathlon | leisure/ice_rink
  technology/consumer-electronics: shop/electronics | shop/hifi
  technology/hardware: shop/computer
  technology/phones: shop/mobile_phone
  technology/telecoms: office/telecommunication | shop/telecommunication
  travel/accommodation: tourism/hotel | tourism/hostel | tourism/motel | tourism/guest_house | tourism/chalet | tourism/apartment | tourism/camp_site | leisure/resort
  travel/destinations: tourism/attraction | tourism/viewpoint | tourism/theme_park | leisure/beach_resort
  travel/ground-transport: amenity/bus_station | amenity/taxi | amenity/car_rental | amenity/ferry_terminal
  travel/tours-cruises: shop/travel_agency | office/travel_agent | office/guide
  vehicles/cars: shop/car
  vehicles/motorcycles: shop/motorcycle
  vehicles/parts-repair: shop/car_parts | shop/car_repair | shop/tyres | amenity/car_wash | amenity/vehicle_inspection
shop-categories:
  adult/sex-products: Mature > Erotic
  animals: Animals & Pet Supplies
  animals/cats: Animals & Pet Supplies > Pet Supplies > Cat
  animals/dogs: Animals & Pet Supplies > Pet Supplies > Dog
  animals/horses: Sporting Goods > Outdoor Recreation > Equestrian
  arts/photography: Cameras & Optics > Cameras | Cameras & Optics > Photography
  books: Media > Books
  business/agriculture: Business & Industrial > Agriculture | Business & Industrial > Forestry
  business/construction: Business & Industrial > Construction | Business & Industrial > Heavy Machinery
  business/manufacturing: Business & Industrial > Manufacturing | Business & Industrial > Automation | Business & Industrial > Mining
  business/logistics: Business & Industrial > Material Handling | Business & Industrial > Industrial Storage
  business/marketing: Business & Industrial > Advertising
  entertainment/music: Arts & Entertainment > Hobbies & Creative Arts > Musical | Media > Music | Media > Sheet Music
  fashion/bags-accessories: Apparel & Accessories > Clothing Accessories | Apparel & Accessories > Handbag | Luggage & Bags
  fashion/beauty: Health & Beauty > Personal Care > Cosmetics | Health & Beauty > Personal Care > Shaving | Health & Beauty > Personal Care > Deodorants
  fashion/clothing: Apparel & Accessories > Clothing | Apparel & Accessories > Costumes
  fashion/hair: Health & Beauty > Personal Care > Hair Care | Business & Industrial > Hairdressing
  fashion/jewellery-watches: Apparel & Accessories > Jewelry
  fashion/shoes: Apparel & Accessories > Shoe
  food/alcohol: Food, Beverages & Tobacco > Beverages > Alcoholic | Arts & Entertainment > Hobbies & Creative Arts > Homebrewing
  food/coffee-tea: Food, Beverages & Tobacco > Beverages > Coffee | Food, Beverages & Tobacco > Beverages > Tea
  food/groceries: Food, Beverages & Tobacco > Food Items | Food, Beverages & Tobacco > Beverages
  gambling: Toys & Games > Games > Bingo | Toys & Games > Games > Blackjack | Toys & Games > Games > Poker | Toys & Games > Games > Roulette | Toys & Games > Games > Slot
  games/board-card-games: Toys & Games > Games
  games/puzzles: Toys & Games > Puzzles
  games/toys: Toys & Games > Toys | Toys & Games > Outdoor Play | Baby & Toddler > Baby Toys
  games/video-games: Electronics > Video Game | Software > Video Game
  health: Health & Beauty > Health Care | Business & Industrial > Medical
  health/dental: Business & Industrial > Dentistry | Health & Beauty > Personal Care > Oral Care
  health/fitness: Sporting Goods > Fitness
  health/tobacco: Food, Beverages & Tobacco > Tobacco | Home & Garden > Smoking
  hobbies/boating sports/water-sports: Sporting Goods > Outdoor Recreation > Boating | Vehicles & Parts > Vehicles > Watercraft
  hobbies/collecting: Arts & Entertainment > Hobbies & Creative Arts > Collectibles
  hobbies/crafts: Arts & Entertainment > Hobbies & Creative Arts > Arts & Crafts | Arts & Entertainment > Hobbies & Creative Arts > Model
  hobbies/firearms: Mature > Weapons
  hobbies/fishing-hunting: Sporting Goods > Outdoor Recreation > Fishing | Sporting Goods > Outdoor Recreation > Hunting
  hobbies/outdoors: Sporting Goods > Outdoor Recreation > Camping | Sporting Goods > Outdoor Recreation > Climbing
  home/appliances-kitchenware: Home & Garden > Household Appliance | Home & Garden > Kitchen
  home/furniture-decor: Furniture | Home & Garden > Decor | Home & Garden > Lighting | Home & Garden > Linens | Home & Garden > Bathroom
  home/gardening: Home & Garden > Lawn | Home & Garden > Plants
  home/improvement: Hardware
  shopping/office-supplies: Office Supplies
  society/family-parenting: Baby & Toddler
  society/weddings: Religious & Ceremonial > Wedding
  sports: Sporting Goods > Athletics
  sports/american-football: Sporting Goods > Athletics > American Football
  sports/baseball: Sporting Goods > Athletics > Baseball
  sports/basketball: Sporting Goods > Athletics > Basketball
  sports/combat-sports: Sporting Goods > Athletics > Boxing | Sporting Goods > Athletics > Wrestling | Sporting Goods > Athletics > Fencing
  sports/cricket: Sporting Goods > Athletics > Cricket
  sports/cycling: Sporting Goods > Outdoor Recreation > Cycling
  sports/football: Sporting Goods > Athletics > Soccer
  sports/golf: Sporting Goods > Outdoor Recreation > Golf
  sports/rugby: Sporting Goods > Athletics > Rugby
  sports/tennis: Sporting Goods > Athletics > Tennis
  sports/winter-sports: Sporting Goods > Outdoor Recreation > Winter
  technology/consumer-electronics: Electronics > Audio | Electronics > Video | Electronics > GPS
  technology/hardware: Electronics > Computers | Electronics > Circuit Boards | Electronics > Networking | Electronics > Print
  technology/phones technology/telecoms: Electronics > Communications
  technology/software: Software > Computer Software
  vehicles: Vehicles & Parts > Vehicles
  vehicles/parts-repair: Vehicles & Parts > Vehicle Parts | Services > Automotive
apps-zh:
  arts/photography: 摄影修图 | 相机 | 美颜
  arts: 绘画 | 艺术
  books/literature: 小说
  business/logistics: 快递物流
  education: 高等教育 | 中小学 | 成人教育 | 教辅 | 职考 | 视频教育 | 公务员
  education/language-learning: 英语 | 语言(非英语)
  entertainment: 视频 | 短视频 | 影视娱乐 | 直播 | 搞笑 | 电影票务 | 电台
  entertainment/comics-animation: 漫画
  entertainment/music: 音乐 | K歌
  fashion/beauty: 美妆美业
  finance: 理财 | 记账
  finance/banking: 银行
  finance/insurance: 保险
  finance/investing: 股票
  finance/loans: 借贷
  finance/payments: 支付 | 收款
  food/recipes: 菜谱
  food: 外卖 | 餐饮店 | 社区超市
  gambling/lottery: 彩票
  games/video-games: 休闲益智 | 动作类 | 策略 | 经营养成 | 射击游戏 | 魔幻 | 仙侠 | 飞行空战 | MOBA | 卡牌 | 体育竞技
  games/board-card-games gambling/poker: 棋牌中心
  health: 问诊挂号 | 医疗服务 | 养生保健 | 减肥瘦身
  health/fitness: 运动健身
  home: 装修家居 | 家政
  jobs: 兼职 | 求职
  news: 新闻
  politics/government: 政务
  real-estate: 买房 | 租房
  reference/maps: 地图导航
  shopping: 电商 | 购物咨询 | 团购 | 二手
  society/dating society/social-networks: 约会社交 | 婚恋社交
  society/family-parenting: 母婴
  sports: 体育咨讯
  technology/software: 办公 | 笔记 | 工具
  travel: 综合预定 | 旅游资讯 | 酒店 | 民航
  travel/ground-transport: 公共交通 | 铁路 | 打车 | 租车
  vehicles: 汽车交易 | 汽车咨询 | 日常养车 | 行车辅助
fronts-vi-en:
  entertainment/music: music
  news/general: news
  shopping fashion technology/phones technology/consumer-electronics home: store
  technology games/video-games: app_review
