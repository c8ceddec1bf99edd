import { QUALIFIER } from "./scan-protocol.js";

/** What a block is for, as far as tags, roles and class names tell. */
export const BLOCK_ROLES = ["main", "header", "menu", "links", "advertisement", "footer", "consent", "hidden"] as const;

export type BlockRole = (typeof BLOCK_ROLES)[number];

/** The names that tell what an element is for, each with its role's place in `BLOCK_ROLES`. */
type RoleNames = ReadonlyMap<string, number>;

export const TAG_ROLES = byName({ header: "header", menu: "nav select", links: "aside dialog", footer: "footer" });

export const ARIA_ROLES = byName({
  main: "main",
  header: "banner search",
  menu: "navigation menu menubar",
  links: "complementary dialog alertdialog",
  footer: "contentinfo",
});

export const CLASS_ROLES: RoleNames = new Map([
  ...byName({
    header: "header masthead topbar",
    menu: "nav navi navbar navigation menu megamenu submenu mainmenu mainnav subnav topnav dropdown pagination",
    links: "sidebar related share sharing social newsletter modal popup drawer",
    advertisement: "ad ads advert advertisement adsbygoogle sponsored taboola outbrain",
    footer: "footer copyright colophon",
    consent: "cookie cookies cookiebar cookiebot cookieconsent cookienotice consent gdpr onetrust didomi cmplz cky",
  }),
  ..."has with no without non not is tag category and".split(" ").map((word) => [word, QUALIFIER] as const),
]);

function byName(roles: Partial<Record<BlockRole, string>>): RoleNames {
  return new Map(BLOCK_ROLES.flatMap((role, index) => roles[role]?.split(" ").map((name) => [name, index]) ?? []));
}
