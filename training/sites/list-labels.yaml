# For each list, what its categories mean: a topic, a !risk or both, and the most that an entry's score can be.
# A category's score is lower where it disagrees with labels/sites.tsv. That file has only popular sites, so the most
# allows for the dead and resold ones. A category that is not here is left out: UT1's `download` is mostly malware.
# `if-named` keeps an entry only where its name agrees: `jobsearch` is full of phishing, and a shop takes the topic of
# its wares.
ut1:
  ai: technology/artificial-intelligence 0.9
  arjel: gambling !gambling 0.95
  astrology: religion/spirituality-astrology 0.8
  audio-video: entertainment 0.7
  bank: finance/banking 0.9
  bitcoin: finance/cryptocurrency 0.85
  celebrity: entertainment/celebrities 0.7
  cooking: food/recipes 0.85
  dating: society/dating 0.75
  # It also holds clinics and campaigns, so it is too weak for a filter's default.
  drogue: health/recreational-drugs !drugs 0.45
  educational_games: games 0.7
  filehosting: technology/internet-hosting 0.7
  financial: finance 0.8
  gambling: gambling !gambling 0.9
  games: games 0.7
  hacking: technology/security 0.6
  jobsearch: jobs 0.85 if-named
  lingerie: fashion/clothing 0.8
  manga: entertainment/comics-animation 0.75
  mobile-phone: technology 0.7
  press: news/general 0.85
  radio: entertainment/radio-podcasts 0.75
  shopping: shopping 0.7 if-named
  social_networks: society/social-networks 0.6
  sports: sports 0.85
  translation: reference/dictionaries 0.85
  warez: "!piracy 0.7"
  webhosting: technology/internet-hosting 0.9
  webmail: technology/internet-hosting 0.7
universities:
  university: education/universities 0.95
sinfonietta:
  adult: adult !adult 0.9
  gambling: gambling !gambling 0.9
newscatcher:
  business: business 0.7
  economics: business/economy 0.7
  entertainment: entertainment 0.8
  finance: finance 0.8
  food: food 0.8
  music: entertainment/music 0.85
  news: news/general 0.85
  politics: politics 0.7
  science: science 0.8
  sport: sports 0.9
  tech: technology 0.8
  travel: travel 0.85
  world: news/general 0.85
2fa-directory:
  backup: technology 0.9
  banking: finance/banking 0.95
  betting: gambling !gambling 0.95
  cloud: technology/internet-hosting 0.9
  communication: technology/software 0.8
  cryptocurrencies: finance/cryptocurrency 0.95
  developer: technology 0.9
  domains: technology/internet-hosting 0.9
  education: education 0.8
  email: technology/internet-hosting 0.8
  entertainment: entertainment 0.8
  finance: finance 0.85
  food: food 0.9
  gaming: games/video-games 0.9
  government: politics/government 0.8
  health: health 0.8
  hosting: technology/internet-hosting 0.9
  identity: technology/security 0.9
  investing: finance/investing 0.9
  iot: technology 0.8
  marketing: business/marketing 0.8
  payments: finance/payments 0.9
  remote: technology/software 0.9
  security: technology/security 0.9
  task: technology/software 0.9
  tickets: entertainment/events-tickets 0.8
  transport: travel 0.8
  universities: education/universities 0.95
  vpn: technology/security !proxy 0.9
