import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { signIn } from "../../src/setup/sign-in.js";
import { BOT } from "../support/mail.js";
import { listen } from "../support/ports.js";

/** Signs everyone in at once, and gives a token only for the code's own verifier and redirect address. */
async function signInService() {
  const service = { consents: true, asked: null, tokenUrl: null };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    if (url.pathname === "/v2.0/authorize") {
      service.asked = Object.fromEntries(url.searchParams);
      const { state, redirect_uri } = service.asked;
      const answer = new URLSearchParams(
        service.consents ? { state, code: "the-code" } : { state, error: "access_denied" },
      );
      return response.writeHead(302, { location: `${redirect_uri}/?${answer}` }).end();
    }
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const challenge = createHash("sha256").update(form.code_verifier).digest("base64url");
    const isRight =
      form.code === "the-code" &&
      form.client_id === "app" &&
      form.redirect_uri === service.asked.redirect_uri &&
      challenge === service.asked.code_challenge;
    const tokens = { token_type: "Bearer", access_token: "access", refresh_token: "refresh" };
    response.writeHead(isRight ? 200 : 400, { "content-type": "application/json" });
    response.end(JSON.stringify(isRight ? tokens : { error: "unauthorized_client" }));
  });
  onTestFinished(() => void server.close());
  service.tokenUrl = new URL(`http://127.0.0.1:${await listen(server)}/v2.0/token`);
  return service;
}

const endOf = async (page: string) => (await fetch(page, { redirect: "manual" })).headers.get("location");
const browse = async (page: string) => {
  const end = (await endOf(page)).replace("localhost", "127.0.0.1");
  expect((await fetch(end.replace("state=", "state=x"))).status).toBe(404);
  await fetch(end);
};
const signInTo = ({ tokenUrl }, visit, { clientId = "app", signal = new AbortController().signal } = {}) =>
  signIn({ address: BOT, tokenUrl, clientId, visit }, signal);

test("signing in gives a refresh token, through the browser's redirect or its address pasted by hand", async () => {
  const service = await signInService();
  expect(await signInTo(service, browse)).toBe("refresh");
  expect(service.asked).toMatchObject({
    code_challenge_method: "S256",
    login_hint: BOT,
    scope: expect.stringMatching(/offline_access .*IMAP.* .*SMTP/),
  });
  await expect(fetch(service.asked.redirect_uri.replace("localhost", "127.0.0.1"))).rejects.toThrow();
  expect(await signInTo(service, endOf)).toBe("refresh");
});

test("each way in which signing in fails names its remedy", async () => {
  const service = await signInService();
  await expect(signInTo(service, browse, { clientId: "other" })).rejects.toThrow(/unauthorized_client.*client ID/);
  service.consents = false;
  await expect(signInTo(service, browse)).rejects.toThrow(/access_denied.*accept/);
  const stop = new AbortController();
  await expect(signInTo(service, async () => stop.abort(), stop)).rejects.toThrow(/collar setup/);
  await expect(signInTo({ tokenUrl: new URL("http://login.invalid/token") }, browse)).rejects.toThrow(/https/);
});
