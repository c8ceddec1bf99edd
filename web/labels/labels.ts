/** All the words that the public directory has of its own, in one language. */
export interface Labels {
  language: string;
  /** By an error's code, with `other` for the rest. Without them, the server's own message is shown. */
  errors?: Readonly<Record<string, string>> & { other: string };
  number: (value: number) => string;
  sites: (count: number) => string;
  pages: (count: number) => string;
  results: (count: number) => string;
  both: (first: string, second: string) => string;

  skip: string;
  menu: string;
  signIn: string;
  darkTheme: string;
  lightTheme: string;
  languageChoice: string;
  loading: string;
  tryAgain: string;
  nothingHere: string;
  badLink: string;
  frontPage: string;
  pager: string;
  previous: string;
  next: string;
  pageOf: (page: number, last: number) => string;

  directory: string;
  categories: string;
  allCategories: string;
  noSuchCategory: string;
  emptyDirectory: string;
  noSites: string;
  siteList: string;
  pageList: string;
  unsure: string;

  search: string;
  searchBox: string;
  searchAll: string;
  searchIn: (category: string) => string;
  searchEverywhere: string;
  searchFor: (query: string) => string;
  searching: string;
  resultList: string;
  resultsByCategory: string;
  foundByCategory: string;
  nothingFound: string;
  tryOtherWords: string;
  moreLikeThis: string;
  otherSitesOnly: string;
  nothingAlike: string;

  submitSite: string;
  submitIntro: string;
  address: string;
  optionalCategory: string;
  optionalNote: string;
  submit: string;
  received: (address: string) => string;
  topics: string;
  findTopic: string;
  noSuchTopic: string;
  remove: (topic: string) => string;
}
