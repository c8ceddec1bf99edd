/**
 * A made-up site whose inner pages all read alike. Only the front page's links tell the teachers from the pupils:
 * by their anchors, and by the list that they stand in.
 */
export function linkedSite(origin: string, seed: number) {
  const inner = Array.from({ length: 8 }, (_, at) => ({
    url: `${origin}/p${at}`,
    html: `<title>Welcome</title><h1>Hello</h1><p>This page tells a little about me and my room ${seed}${at}.</p>`,
    labels: [(at + seed) % 8 < 4 ? "teacher" : "pupil"],
  }));
  const listOf = (label: string, anchor: string) =>
    inner.filter(({ labels }) => labels[0] === label).map(({ url }) => `<li><a href="${url}">${anchor}</a>`);
  const items = [...listOf("teacher", "Professor"), ...listOf("pupil", "Freshman")].join("");
  const html = `<title>School</title><p>The directory of our school lists everyone in house ${seed}.</p><ul>${items}</ul>`;
  // Last, so that a run must look ahead to find it.
  return [...inner, { url: `${origin}/`, html, labels: ["front"] }];
}

export function linkedSites(count: number) {
  return Array.from({ length: count }, (_, seed) => linkedSite(`https://school${seed}.org`, seed)).flat();
}
