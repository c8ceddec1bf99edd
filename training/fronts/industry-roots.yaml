# The roots of firms in each NAICS industry, the likelier first. A name is the beginning of a part of an industry's path,
# and the narrowest part that has one decides. An industry that has none is left out.
business: >-
  Agriculture, Forestry | Mining, Quarrying | Utilities | Construction | Manufacturing | Wholesale Trade | Transportation and
  Warehousing | Waste Management | Business Support | Office Administrative | Facilities Support | Other Support Services |
  Investigation and Security | Advertising, Public | Management, Scientific | Management of Companies | Commercial and
  Industrial Machinery
business home: >-
  Building Finishing | Building Equipment Contractors | Residential Building | Services to Buildings | Furniture and Home Furnishing
  Merchant | Office Furniture | Electric Lighting | Cutlery and Handtool | Soap, Cleaning | Hardware, and Plumbing
business fashion: Apparel Knitting | Apparel, Piece Goods | Cut and Sew Apparel Contractors
business science: Navigational, Measuring | Architectural, Engineering | Basic Chemical
business technology: Semiconductor and Other | Household Appliances and Electrical
business vehicles: Transportation Equipment | Motor Vehicle and Motor Vehicle Parts
animals: Veterinary | Pet and Pet Supplies | Pet Care | Dog and Cat Food
arts: Museums | Performing Arts Companies | Photographic Services | Specialized Design | Architectural Services
books: Book Publishers | Book Stores
education: Educational Services
entertainment: Broadcasting | Motion Picture | Musical Instrument Manufacturing | Musical Groups
fashion: >-
  Apparel Manufacturing | Footwear | Other Leather | Clothing and Clothing | Jewelry and Silverware | Toilet Preparation | Hair, Nail |
  Beauty Salons | Barber Shops | Cosmetics
finance: Finance and Insurance | Accounting, Tax
food: Food Manufacturing | Beverage Manufacturing | Food Services and Drinking | Food and Beverage Stores
food business: Grocery and Related | Beer, Wine, and Distilled | Grain and Oilseed Milling | Animal Slaughtering
games: Doll, Toy, and Game
health: Ambulatory Health | Hospitals | Nursing and Residential | Pharmacies | Tobacco Manufacturing
health business: Pharmaceutical and Medicine | Medical Equipment and Supplies | Drugs and Druggists | Electromedical | Medical, Dental
hobbies: Boat Building | Boat Dealers | Hunting and Trapping | Small Arms
home: >-
  Household Appliance Manufacturing | Household and Institutional Furniture | Other Furniture Related | Textile Furnishings | Furniture
  and Home Furnishings Stores | Building Material and Garden
jobs: Employment Services
law: Legal Services | Justice, Public Order
politics: Public Administration
real-estate: Lessors of Real Estate | Offices of Real Estate | Activities Related to Real Estate
science: Research and Development in the Physical | Research and Development in Biotechnology
shopping: General Merchandise Stores | Office Supplies, Stationery | Florists
society: Social Assistance | Social Advocacy | Grantmaking | Civic and Social
sports: Spectator Sports | Sporting and Athletic Goods | Sporting Goods Stores | Golf Courses
technology: >-
  Computer and Peripheral | Communications Equipment | Audio and Video Equipment | Software Publishers | Data Processing |
  Telecommunications | Computer Systems Design | Computer and Computer Peripheral
travel: Traveler Accommodation | Travel Arrangement | Transit and Ground Passenger | Scenic and Sightseeing | Scheduled Passenger Air
vehicles: Motor Vehicle Manufacturing | Motor Vehicle and Parts Dealers | Automotive Repair | Motorcycle, Bicycle
