import { expect, test } from "vitest";
import { vouchedFor } from "../../src/reading/authentication.js";
import { mail } from "./support.js";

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
