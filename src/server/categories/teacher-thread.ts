import { WebtaxonError } from "../../core/errors.js";
import { Teacher } from "./teacher.js";

export interface TeacherCall {
  method: keyof Teacher;
  argument: unknown;
}

/** An error loses its class and its code on the way between threads. */
export type TeacherOutcome = { value: unknown } | { code: string; problem: string; remedy: string };

const teacher = await Teacher.open();

/** The entry of the thread that holds one set's pages. */
export default async function answer({ method, argument }: TeacherCall): Promise<TeacherOutcome> {
  try {
    return { value: await teacher[method](argument as never) };
  } catch (error) {
    if (!(error instanceof WebtaxonError)) throw error;
    const { code, message, remedy } = error;
    return { code, problem: message.slice(0, -remedy.length).trim(), remedy };
  }
}
