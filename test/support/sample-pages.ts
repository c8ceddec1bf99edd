const TEXTS = {
  food: [
    "Lemon cake recipe",
    "Beat the butter with the sugar, add the eggs and the flour, and bake the cake in a hot oven for forty minutes. This easy recipe needs few ingredients: a cup of milk, a teaspoon of baking powder and a pinch of salt. Serve the dessert with cream.",
  ],
  sports: [
    "Football: the league match report",
    "The striker scored two goals in the second half and the goalkeeper saved a penalty, so the team won the football match. The coach praised his players and the midfielder, and the club now leads the league before the cup final at the stadium.",
  ],
  finance: [
    "Savings accounts and loans from our bank",
    "Open a savings account with a high interest rate, or apply for a loan or a credit card. Our bank offers online banking, deposits, overdrafts and a mortgage with a fixed rate and low monthly payments. Visit a branch to talk about your money.",
  ],
};

export type Subject = keyof typeof TEXTS;
export const SUBJECTS = Object.keys(TEXTS) as Subject[];

/** A page that is plainly about one root topic. */
export function pageAbout(subject: Subject, { title = TEXTS[subject][0], links = [] as string[] } = {}) {
  const menu = links.map((href) => `<a href="${href}">More</a>`).join(" ");
  return `<!doctype html><html lang="en"><title>${title}</title><nav>${menu}</nav><main><p>${TEXTS[subject][1]}</p></main>`;
}

export function rootOf(result: { topics: { id: string }[] }) {
  return result.topics[0]?.id.split("/")[0];
}

/** A WARC of `count` pages whose subjects take turns. */
export function warcOf(name: string, count: number) {
  const records = Array.from({ length: count }, (_, index) => {
    const page = pageAbout(SUBJECTS[index % SUBJECTS.length]);
    const http = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${page}`;
    const headers = [
      "WARC/1.0",
      "WARC-Type: response",
      `WARC-Record-ID: <urn:test:${name}-${index}>`,
      `WARC-Target-URI: https://${name}.example/${index}`,
      "Content-Type: application/http; msgtype=response",
      `Content-Length: ${Buffer.byteLength(http)}`,
    ];
    return `${headers.join("\r\n")}\r\n\r\n${http}\r\n\r\n`;
  });
  return records.join("");
}
