// biome-ignore format: a root and its children are read together
const CHILDREN = {
  adult: ["pornography", "escorts", "sex-products"],
  animals: ["dogs", "cats", "horses", "other-pets", "veterinary", "wildlife"],
  arts: ["visual-art", "photography", "design", "architecture", "performing-arts", "museums"],
  books: ["literature", "writing", "publishing-bookshops"],
  business: [
    "management", "marketing", "startups", "business-services", "manufacturing", "construction", "agriculture",
    "energy", "logistics", "economy",
  ],
  education: ["schools", "universities", "postgraduate", "courses", "language-learning", "teaching-resources"],
  entertainment: [
    "film", "television", "music", "celebrities", "comics-animation", "humour", "radio-podcasts", "events-tickets",
  ],
  fashion: ["clothing", "shoes", "jewellery-watches", "bags-accessories", "beauty", "hair"],
  finance: [
    "banking", "loans", "insurance", "investing", "cryptocurrency", "personal-finance", "tax-accounting", "payments",
  ],
  food: ["recipes", "restaurants", "groceries", "alcohol", "coffee-tea"],
  gambling: ["casino", "betting", "poker", "lottery"],
  games: ["video-games", "board-card-games", "role-playing", "puzzles", "toys"],
  health: [
    "conditions", "providers", "medicines", "dental", "mental-health", "nutrition", "fitness", "public-health",
    "alternative-medicine", "recreational-drugs", "tobacco",
  ],
  hobbies: ["crafts", "collecting", "outdoors", "fishing-hunting", "boating", "firearms"],
  home: ["furniture-decor", "improvement", "gardening", "appliances-kitchenware", "home-services"],
  humanities: ["history", "philosophy", "languages", "social-sciences", "genealogy"],
  jobs: ["job-listings", "careers", "human-resources"],
  law: ["legal-services", "legislation-courts", "crime", "intellectual-property"],
  news: ["general", "weather", "disasters", "media-industry"],
  politics: ["government", "elections-parties", "international", "military", "policy"],
  "real-estate": ["sales", "rentals", "commercial", "agents"],
  reference: ["encyclopedias", "dictionaries", "libraries", "maps", "directories-search"],
  religion: ["christianity", "islam", "judaism", "hinduism", "buddhism", "spirituality-astrology"],
  science: ["mathematics", "physics", "chemistry", "biology", "space", "earth-sciences", "environment", "engineering"],
  shopping: ["marketplaces", "classifieds", "deals-coupons", "gifts-flowers", "office-supplies"],
  society: [
    "family-parenting", "relationships", "dating", "weddings", "charities", "social-issues", "self-improvement",
    "social-networks",
  ],
  sports: [
    "football", "american-football", "basketball", "baseball", "cricket", "tennis", "golf", "hockey", "rugby",
    "handball-volleyball", "motorsport", "cycling", "athletics", "combat-sports", "water-sports", "winter-sports",
  ],
  technology: [
    "programming", "software", "hardware", "phones", "consumer-electronics", "internet-hosting", "security",
    "artificial-intelligence", "data", "telecoms",
  ],
  travel: ["destinations", "accommodation", "flights", "ground-transport", "tours-cruises"],
  vehicles: ["cars", "motorcycles", "trucks", "parts-repair", "aviation"],
} as const;

type RootId = keyof typeof CHILDREN;

/** A topic of the bundled model: a root such as `sports`, or a child such as `sports/tennis`. */
export type TopicId = { [Root in RootId]: Root | `${Root}/${(typeof CHILDREN)[Root][number]}` }[RootId];

/** Every topic of the bundled model, each root before its children. */
export const TOPIC_IDS = Object.entries(CHILDREN).flatMap(([root, children]) => [
  root,
  ...children.map((child) => `${root}/${child}`),
]) as readonly TopicId[];

/** What a page is for, whatever its subject. Later releases may add kinds. */
export type KindId = (typeof KIND_IDS)[number];

export const KIND_IDS = [
  "home",
  "article",
  "recipe",
  "product",
  "listing",
  "service",
  "forum",
  "documentation",
  "about",
  "contact",
  "login",
  "signup",
  "legal",
  "pricing",
] as const;

/** What a page offers or promotes, whatever it is about. Later releases may add risks. */
export type RiskId = (typeof RISK_IDS)[number];

export const RISK_IDS = ["adult", "gambling", "drugs", "weapons", "piracy", "proxy"] as const;
