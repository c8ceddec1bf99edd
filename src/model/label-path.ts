/** A label's ancestors, from the root down, and then itself. */
export function lineageOf(label: string): string[] {
  const steps = label.split("/");
  return steps.map((_, at) => steps.slice(0, at + 1).join("/"));
}

/** The root first. */
export function ancestorsOf(label: string): string[] {
  return lineageOf(label).slice(0, -1);
}

export function rootOf(label: string): string {
  return label.split("/", 1)[0]!;
}

export function lastStepOf(label: string): string {
  return label.slice(label.lastIndexOf("/") + 1);
}
