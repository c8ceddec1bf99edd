const CHORE =
  /(?:^|[^a-z])(?:log-?(?:in|out|off)|sign-?(?:in|up|out)|regist(?:er|ro|race)|account|cart|basket|checkout|[ck]onta[ck]t[eio]?|privacy|privacidad|cookies?|terms|termeni|gdpr|aviso-legal|imprint|impressum|datenschutz|agb|sitemap|feed|rss|(?:un)?subscribe|wp-admin|cdn-cgi)(?:[^a-z]|$)/;

/** Whether a lower-case path names a page that reads alike on every site, or that does something when it is opened. */
export function isChore(path: string): boolean {
  return CHORE.test(path);
}
