const FLAGS = /(?<=^|\s)--((?:url|html|text|title|id)-column|input-format|sheet|encoding)\b/g;

/** The readers of files name the command's flags. Over HTTP, their twins are what the caller can change. */
export function withParameterNames(message: string): string {
  return message.replace(FLAGS, (_, flag: string) => {
    const name = flag.replace(/-(.)/, (_dash, letter: string) => letter.toUpperCase());
    return `the parameter ${name}`;
  });
}
