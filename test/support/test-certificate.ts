import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./find-program.js";

/** A fresh self-signed certificate for these names and 127.0.0.1, or undefined without openssl. */
export function testCertificate(...names: string[]) {
  const openssl = findProgram("openssl");
  if (!openssl) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "webtaxon-"));
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const subjects = ["IP:127.0.0.1", ...names.map((name) => `DNS:${name}`)].join(",");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=tests".split(
    " ",
  );
  try {
    execFileSync(openssl, [...request, "-addext", `subjectAltName=${subjects}`, "-keyout", key, "-out", cert], {
      stdio: "pipe",
    });
    return { key: readFileSync(key, "utf8"), cert: readFileSync(cert, "utf8") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
