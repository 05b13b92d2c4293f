import fc from "fast-check";
import { expect, test } from "vitest";
import { providerOf, vouchedFor } from "../../src/mime/authentication.js";
import { mail } from "../support/reading.js";

function vouches(...results: string[]) {
  return vouchedFor(mail("", { "Authentication-Results": results }), "mx.example.net", "agora-business@agoranomic.org");
}

test.each([
  "mx.example.net; dkim=pass header.d=agoranomic.org",
  "MX.example.net 1;\n dkim=fail header.d=example.org;\n dkim = pass (2048-bit; ok) header.i=@agoranomic.org",
  'mx.example.net; spf=pass smtp.mailfrom="agora-business-bounces@vps.agoranomic.org"',
  "mx.example.net; dmarc=pass (p=none) header.from=agoranomic.org",
])("the server vouches for the list with %j", (result) => expect(vouches(result)).toBe(true));

test.each([
  "mx.example.net; none",
  "mx.example.net; dkim=pass header.d=example.org",
  "mx.example.net; dkim=pass header.d=notagoranomic.org",
  "mx.example.net; dkim=pass header.d=agoranomic.org.example",
  "mx.example.net; dkim=pass header.d=org",
  "mx.example.net; dkim=pass header.d=example.org; spf=fail smtp.mailfrom=agoranomic.org",
  "mx.example.net; spf=pass smtp.mailfrom=example.org smtp.helo=agoranomic.org",
  "mx.example.net; spf=fail (a (nested) comment; dkim=pass header.d=agoranomic.org )",
  'mx.example.net; spf=pass smtp.mailfrom="x; dkim=pass header.d=agoranomic.org "@example.org',
  'mx.example.net; spf=pass smtp.mailfrom="a@agoranomic.org"@example.org',
  "mx.example.net.example; dkim=pass header.d=agoranomic.org",
  "(mx.example.net) other.example; dkim=pass header.d=agoranomic.org",
])("it does not with %j", (result) => expect(vouches(result)).toBe(false));

test("only the server's topmost result counts", () => {
  const pass = "mx.example.net; dkim=pass header.d=agoranomic.org";
  expect(vouches("mx.example.net; dkim=none", pass)).toBe(false);
  expect(vouches("filter.example; spf=none", pass)).toBe(true);
});

test("nothing vouches for mail with no results, or for bytes that are not mail", () => {
  expect(vouches()).toBe(false);
  expect(vouchedFor(Buffer.alloc(0), "mx.example.net", "agora-business@agoranomic.org")).toBe(false);
});

const LIST = "agora-business@agoranomic.org";
const PROVIDERS = {
  "mx.google.com": (dkim) => [`mx.google.com; ${dkim}; spf=none smtp.mailfrom=example.org`],
  "messagingengine.com": (dkim) =>
    ["x-csa=none; x-ptr=pass", "bimi=skipped", "arc=none (no signatures)", `${dkim}; dmarc=none; spf=none`].map(
      (results) => `mx3.messagingengine.com; ${results}`,
    ),
  "icloud.com": (dkim) => [
    "bimi.icloud.com; bimi=skipped",
    "arc.icloud.com; arc=none",
    "dmarc.icloud.com; dmarc=none header.from=example.org",
    `dkim-verifier.icloud.com; ${dkim}`,
    "spf.icloud.com; spf=none",
  ],
  "yahoo.com": (dkim) => [`atlas108.free.mail.gq1.yahoo.com; ${dkim}; spf=none; dmarc=unknown`],
  "microsoft.com": (dkim) => [`spf=none (sender IP is 192.0.2.1) smtp.mailfrom=example.org; ${dkim};dmarc=none`],
};

test.each(Object.entries(PROVIDERS))("%s is suggested, and its verdict is read", (server, block) => {
  const signed = mail("", { "Authentication-Results": block("dkim=pass header.d=agoranomic.org") });
  expect([providerOf(signed), vouchedFor(signed, server, LIST)]).toEqual([server, true]);
  for (const other of Object.keys(PROVIDERS)) expect(vouchedFor(signed, other, LIST)).toBe(other === server);
  for (const host of [server, `dkim.${server}`, `spf.${server}`, `mx3.${server}`]) {
    const written = `${host}; dkim=pass header.d=agoranomic.org; spf=pass smtp.mailfrom=agoranomic.org`;
    const unsigned = mail("", { "Authentication-Results": [...block("dkim=none"), written] });
    expect(vouchedFor(unsigned, server, LIST)).toBe(false);
  }
});

test.each([
  ["mx5.messagingengine.com", "messagingengine.com"],
  ["bimi.icloud.com", "icloud.com"],
])("a setting of %s stands for all of %s", (setting, server) => {
  const results = PROVIDERS[server]("dkim=pass header.d=agoranomic.org");
  expect(vouchedFor(mail("", { "Authentication-Results": results }), setting, LIST)).toBe(true);
});

test("generated results vouch exactly when the server's own header has a pass for the list", () => {
  const pass = "dkim=pass header.d=agoranomic.org";
  const clause = fc.record({
    method: fc.constantFrom(["dkim", "header.d="], ["spf", "smtp.mailfrom=a@"], ["dmarc", "header.from="]),
    result: fc.constantFrom("pass", "PASS", "fail", "none"),
    domain: fc.constantFrom("agoranomic.org", "vps.agoranomic.org", "notagoranomic.org", "agoranomic.org.example"),
    aside: fc.constantFrom("", `(a; ${pass} )`, `(a (b); ${pass} )`, `reason="a; ${pass} "`),
  });
  const host = fc.constantFrom("mx.example.net", "in2.mx.example.net", "notmx.example.net");
  const outcomes = [];
  const property = fc.property(host, fc.array(clause, { minLength: 1, maxLength: 3 }), (host, clauses) => {
    const written = clauses.map(
      ({ method, result, domain, aside }) => `${method[0]}=${result} ${aside} ${method[1]}${domain}`,
    );
    const passes = clauses.some(
      ({ result, domain }) => /pass/i.test(result) && /^(vps\.)?agoranomic\.org$/.test(domain),
    );
    const expected = passes && host !== "notmx.example.net";
    outcomes.push(expected);
    expect(vouches([host, ...written].join("; "), `${host}; ${pass}`)).toBe(expected);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(new Set(outcomes).size).toBe(2);
});

const VERDICT = "Authentication-Results: mx1.example.net; dkim=pass header.d=example.org";
const hop = (route: string) => `Received: ${route}; Tue, 04 Aug 2026 09:00:00 +0000`;
const headed = (...lines: string[]) => Buffer.concat([Buffer.from(`${lines.join("\n")}\n`), mail("")]);

test.each([
  [[]],
  [["from out.example.org (out.example.org [192.0.2.1]) by mx1.example.net with ESMTPS"]],
  [["by 2002:a05:7300::1 with SMTP", "from out.example.org ([192.0.2.1]) by mx2.example.net"]],
  [["from mx1.example.net by store.example.com with LMTP"]],
  [["from mx1.example.net (localhost [127.0.0.1]) by mailmx.nyi.internal"]],
  [["from imap.example.net [192.0.2.9] by laptop with IMAP (fetchmail)"]],
])("a verdict below the hops %j is the provider's", (hops) => {
  expect(providerOf(headed(...hops.map(hop), VERDICT))).toBe("mx1.example.net");
});

test.each([
  "from mx1.example.net (mx1.example.net [192.0.2.1]) by in.example.com with ESMTPS",
  "from mx1.example.net (mx1.example.net [192.0.2.1]) by localhost",
  "from [10.0.0.2] (mx1.example.net [192.0.2.1]) by in.example.com",
  "by in.example.com",
])("a verdict below the hop %j was carried in from outside", (route) => {
  expect(providerOf(headed(hop(route), VERDICT))).toBeNull();
});

test("a note that the sender logged in is no verdict", () => {
  expect(providerOf(headed("Authentication-Results: mx.example.net; auth=pass smtp.auth=wren"))).toBeNull();
});

test("a provider's numbered hosts are one server", () => {
  const from = (host: string) => headed(`Authentication-Results: ${host}; dkim=pass header.d=agoranomic.org`);
  expect(vouchedFor(from("mx22.example.net"), "mx1.example.net", LIST)).toBe(true);
  expect(vouchedFor(from("mx1.example2.net"), "mx1.example.net", LIST)).toBe(false);
  expect(vouchedFor(from("example2.net"), "example.net", LIST)).toBe(false);
});

test("a signed post that has gained a second List-Id is not vouched for", () => {
  const pass = "Authentication-Results: mx.example.net; dkim=pass header.d=agoranomic.org";
  expect(vouchedFor(headed(pass, "List-Id: <agora-official.agoranomic.org>"), "mx.example.net", LIST)).toBe(false);
});
