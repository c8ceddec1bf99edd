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
