import { expect, test } from "vitest";
import { NameResolver } from "../../src/net/name-resolver.js";

const failWith = (code: string) => () => Promise.reject(Object.assign(new Error(code), { code }));
const answer = (ip: string) => async () => [ip];

function resolverWith(resolve4: () => Promise<string[]>, resolve6 = resolve4, system = answer("system")) {
  const nameServer = { resolve4, resolve6, cancel() {} } as never;
  return new NameResolver({ nameServer, system, hostsFile: "127.0.0.1 Pinned.example.com # example.com" });
}

test("public names go to the name server, and local ones to the system", async () => {
  const resolver = resolverWith(answer("four"), answer("six"));
  expect(await resolver.resolve("example.com")).toEqual(["four", "six"]);
  for (const name of ["localhost", "wiki", "printer.local", "nas.home.arpa", "pinned.example.com"]) {
    expect(await resolver.resolve(name)).toEqual(["system"]);
  }
});

test("either family is enough, and a silent AAAA question is not waited for", async () => {
  expect(await resolverWith(failWith("ENODATA"), answer("six")).resolve("example.com")).toEqual(["six"]);
  expect(await resolverWith(answer("four"), () => new Promise(() => {})).resolve("example.com")).toEqual(["four"]);
});

test("the system is asked after a denial or without a name server, but never after a time-out", async () => {
  expect(await resolverWith(failWith("ENOTFOUND")).resolve("example.com")).toEqual(["system"]);
  expect(await resolverWith(failWith("ECONNREFUSED")).resolve("example.com")).toEqual(["system"]);
  await expect(resolverWith(failWith("ETIMEOUT")).resolve("example.com")).rejects.toThrow("ETIMEOUT");
});

test("being offline is not mistaken for a name that does not exist", async () => {
  const resolver = resolverWith(failWith("ECONNREFUSED"), undefined, failWith("ENOTFOUND"));
  await expect(resolver.resolve("example.com")).rejects.toThrow("ECONNREFUSED");
});

test("dead domains do not queue up behind a slow system resolver", async () => {
  const resolver = resolverWith(failWith("ENOTFOUND"), undefined, () => new Promise(() => {}));
  const lookups = Array.from({ length: 100 }, (_, n) => resolver.resolve(`dead${n}.example.com`));
  expect(await Promise.allSettled(lookups.slice(16))).toMatchObject(Array(84).fill({ reason: { code: "ENOTFOUND" } }));
});
