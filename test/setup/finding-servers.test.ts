import { expect, test } from "vitest";
import { findServers, readServer } from "../../src/setup/finding-servers.js";
import { providerWith } from "../../src/setup/providers.js";

/** Answers from a table, and notes each question. Nothing leaves the test. */
function lookupsWith(answers = {}) {
  const asked: string[] = [];
  const look = async (name: string) => {
    asked.push(name);
    return answers[name] ?? Promise.reject(new Error("ENOTFOUND"));
  };
  return { asked, exchangers: look, services: look, document: look };
}

const ADDRESS = "bot@garden.internal";
const server = (tag, type, host, port, socket) =>
  `<${tag} type="${type}"><hostname>${host}</hostname><port>${port}</port><socketType>${socket}</socketType><username>%EMAILLOCALPART%</username></${tag}>`;

test("a well-known provider, or a name that can have no servers, is not looked up", async () => {
  const lookups = lookupsWith();
  expect(await findServers("bot@gmail.com", lookups)).toMatchObject({ imap: "imaps://imap.gmail.com" });
  expect(providerWith(await findServers("bot@hotmail.com", lookups)).aboutPassword).toBeNull();
  expect([await findServers("bot@example.org", lookups), lookups.asked]).toEqual([undefined, []]);
});

test("another domain's servers come from its mail exchanger, its autoconfig or its service records", async () => {
  const exchangers = (exchange) => lookupsWith({ "garden.internal": [{ exchange }] });
  expect(await findServers(ADDRESS, exchangers("garden.mail.protection.outlook.com"))).toMatchObject({
    name: "Microsoft 365",
  });
  const unknown = exchangers("mx.notgoogle.com");
  expect(await findServers(ADDRESS, unknown)).toBeUndefined();
  expect(unknown.asked.filter((question) => question.includes("bot@"))).toEqual([]);

  const xml = [
    server("incomingServer", "pop3", "pop.garden.internal", 995, "SSL"),
    server("incomingServer", "imap", "plain.garden.internal", 143, "plain"),
    server("incomingServer", "imap", "mail.%EMAILDOMAIN%", 993, "SSL"),
    server("outgoingServer", "smtp", "mail.garden.internal", 587, "STARTTLS"),
  ];
  const autoconfig = {
    "https://autoconfig.garden.internal/mail/config-v1.1.xml": `<clientConfig>${xml.join("\n")}</clientConfig>`,
  };
  const servers = { imap: "imaps://mail.garden.internal:993", smtp: "smtp://mail.garden.internal:587" };
  expect(await findServers(ADDRESS, lookupsWith(autoconfig))).toEqual({ ...servers, user: "bot" });

  const record = (name, port, priority) => ({ name, port, priority });
  const services = {
    "_imaps._tcp.garden.internal": [record("spare.garden.internal", 993, 20), record("mail.garden.internal", 993, 10)],
    "_submissions._tcp.garden.internal": [record("", 0, 0)],
    "_submission._tcp.garden.internal": [record("mail.garden.internal", 587, 0)],
  };
  expect(await findServers(ADDRESS, lookupsWith(services))).toEqual(servers);
});

test.each([
  ["Mail.Example.org", "smtps://mail.example.org"],
  ["mail.example.org:465", "smtps://mail.example.org:465"],
  ["mail.example.org 587", "smtp://mail.example.org:587"],
  ["smtp://mail.example.org/", "smtp://mail.example.org"],
  ["https://mail.example.org", null],
  ["bot@example.org", null],
  ["mail.example.org:99999", null],
])("a server typed as %s is %s", (typed, url) => {
  expect(readServer(typed, "smtp")).toBe(url);
});
