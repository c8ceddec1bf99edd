import { countingIn } from "./counting.js";
import type { Labels } from "./labels.js";

const { number, counted } = countingIn("fa");

/** Keeps a text in Latin letters from changing the order of the words around it. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

export const PERSIAN: Labels = {
  language: "fa",
  errors: {
    unreachable: "سرور پاسخ نمی‌دهد. اتصال خود را بررسی کنید.",
    "invalid-address": "این نشانیِ یک وبگاه نیست. نشانی‌ای مانند example.org بنویسید.",
    "query-too-long": "عبارت جستجو بیش از حد طولانی است.",
    "unknown-page": "این صفحه در فهرست نیست.",
    "rate-limited": "درخواست‌ها بیش از حد است. بعداً دوباره تلاش کنید.",
    other: "درخواست انجام نشد.",
  },
  number,
  sites: counted({ other: "وبگاه" }),
  pages: counted({ other: "صفحه" }),
  results: counted({ other: "نتیجه" }),
  both: (first, second) => `${first} و ${second}`,

  skip: "رفتن به محتوا",
  menu: "بخش‌ها",
  signIn: "ورود",
  darkTheme: "پوستهٔ تیره",
  lightTheme: "پوستهٔ روشن",
  languageChoice: "زبان",
  loading: "در حال بارگذاری…",
  tryAgain: "تلاش دوباره",
  nothingHere: "اینجا چیزی نیست",
  badLink: "شاید نشانی نادرست یا قدیمی باشد.",
  frontPage: "رفتن به صفحهٔ نخست",
  pager: "صفحه‌های این فهرست",
  previous: "قبلی",
  next: "بعدی",
  pageOf: (page, last) => `صفحهٔ ${number(page)} از ${number(last)}`,

  directory: "فهرست وبگاه‌ها",
  categories: "دسته‌ها",
  allCategories: "همهٔ دسته‌ها",
  noSuchCategory: "چنین دسته‌ای وجود ندارد",
  emptyDirectory: "فهرست خالی است",
  noSites: "هنوز وبگاهی اینجا نیست",
  siteList: "وبگاه‌ها",
  pageList: "صفحه‌ها",
  unsure: "بدون دستهٔ مشخص",

  search: "جستجو",
  searchBox: "جستجو در فهرست",
  searchAll: "جستجو در همهٔ صفحه‌ها",
  searchIn: (category) => `جستجو در ${category}`,
  searchEverywhere: "جستجو در همه‌جا",
  searchFor: (query) => `جستجو: ${isolated(query)}`,
  searching: "در حال جستجو…",
  resultList: "نتایج",
  resultsByCategory: "نتایج بر پایهٔ دسته",
  foundByCategory: "یافته‌شده بر پایهٔ دسته",
  nothingFound: "چیزی پیدا نشد",
  tryOtherWords: "واژه‌های کمتر یا دیگری را امتحان کنید.",
  moreLikeThis: "صفحه‌های مشابه",
  otherSitesOnly: "فقط وبگاه‌های دیگر",
  nothingAlike: "هیچ صفحهٔ دیگری در فهرست چندان به آن شبیه نیست.",

  submitSite: "پیشنهاد وبگاه",
  submitIntro: "پس از بررسی در فهرست نمایش داده می‌شود.",
  address: "نشانی",
  optionalCategory: "دسته (اختیاری)",
  optionalNote: "یادداشت برای بررسی‌کننده (اختیاری)",
  submit: "ارسال برای بررسی",
  received: (address) => `سپاسگزاریم. ${isolated(address)} در انتظار بررسی است.`,
  topics: "دسته‌ها",
  findTopic: "برای یافتن دسته بنویسید",
  noSuchTopic: "دسته‌ای با این نام نیست.",
  remove: (topic) => `حذف ${topic}`,
};
