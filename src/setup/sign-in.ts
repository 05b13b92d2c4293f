// Signs in to Microsoft through the browser: an authorisation code with PKCE, sent back to loopback (RFC 8252).
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import * as oauth from "oauth4webapi";
import { causeOf, Refusal } from "../lib/errors.js";
import { isLoopback } from "../lib/loopback.js";
import { MINUTE } from "../lib/time.js";
import { refuseUnencrypted } from "../transport/mail/oauth.js";
import { STOPPED } from "./dialogue.js";

export const MICROSOFTS_TOKEN_URL = "https://login.microsoftonline.com/common/oauth2/v2.0/token";
const SCOPES = "offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send";
const MINUTES_TO_SIGN_IN = 15;

export interface SignIn {
  address: string;
  tokenUrl: URL;
  clientId: string;
  clientSecret: string | undefined;
  /**
   * Sends the officer to the page. A browser on another machine cannot reach this one's loopback, so it may also
   * resolve with the address at which that browser ended up. The signal comes when that is no longer wanted.
   */
  visit(page: string, isAnswer: (url: string) => boolean, signal: AbortSignal): Promise<string | undefined>;
}

function refusalFor(error: unknown, host: string): Refusal {
  if (!(error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError))
    return new Refusal(
      `${host} gave no token (${causeOf((error as Error).cause instanceof Error ? (error as Error).cause : error)}). Check the network, and try again.`,
    );
  const said = causeOf([error.error, error.error_description].filter(Boolean).join(": "));
  const remedy =
    error.error === "access_denied"
      ? "Sign in as the bot, and accept what the app asks for. In Microsoft 365, an administrator may have to consent."
      : 'Check the client ID, and that the app has the redirect address http://localhost under "Mobile and desktop applications".';
  return new Refusal(`${host} refused the sign-in (${said}). ${remedy}`);
}

/** Returns the refresh token. */
export async function signIn(terms: SignIn, stop: AbortSignal): Promise<string> {
  const { address, tokenUrl, clientId, clientSecret } = terms;
  refuseUnencrypted(tokenUrl);
  const state = oauth.generateRandomState();
  const verifier = oauth.generateRandomCodeVerifier();
  const isAnswer = (url: string): boolean => URL.canParse(url) && new URL(url).searchParams.get("state") === state;

  const listener = createServer((request, response) => {
    const url = `http://localhost${request.url}`;
    const isOurs = isAnswer(url);
    response.writeHead(isOurs ? 200 : 404, { "content-type": "text/plain; charset=utf-8", connection: "close" });
    response.end(isOurs ? "Collar has the answer. Close this tab, and go back to the terminal.\n" : "Not found.\n");
    if (isOurs) listener.emit("answer", url);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  // Microsoft ignores the port of a redirect address only if its host is "localhost".
  const redirect = `http://localhost:${(listener.address() as AddressInfo).port}`;
  const page = new URL("authorize", tokenUrl);
  page.search = new URLSearchParams({
    client_id: clientId,
    response_type: "code",
    redirect_uri: redirect,
    scope: SCOPES,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    login_hint: address,
  }).toString();

  const done = new AbortController();
  const signal = AbortSignal.any([stop, done.signal, AbortSignal.timeout(MINUTES_TO_SIGN_IN * MINUTE)]);
  const heard = once(listener, "answer", { signal }).then(([url]): string => url);
  let answer: string;
  try {
    answer = await Promise.race([heard, terms.visit(page.href, isAnswer, signal).then((pasted) => pasted ?? heard)]);
  } catch (error) {
    if (stop.aborted || !signal.aborted) throw error instanceof Refusal ? error : new Refusal(STOPPED);
    throw new Refusal(`Nobody signed in within ${MINUTES_TO_SIGN_IN} minutes. Run "collar setup" again.`);
  } finally {
    done.abort();
    listener.close();
  }

  const server = { issuer: tokenUrl.origin, token_endpoint: tokenUrl.href };
  const client = { client_id: clientId };
  let tokens: oauth.TokenEndpointResponse;
  try {
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      clientSecret ? oauth.ClientSecretPost(clientSecret) : oauth.None(),
      oauth.validateAuthResponse(server, client, new URL(answer), state),
      redirect,
      verifier,
      { [oauth.allowInsecureRequests]: isLoopback(tokenUrl.hostname), signal: AbortSignal.timeout(30_000) },
    );
    tokens = await oauth.processAuthorizationCodeResponse(server, client, response);
  } catch (error) {
    throw refusalFor(error, tokenUrl.host);
  }
  if (tokens.refresh_token) return tokens.refresh_token;
  throw new Refusal(
    `${tokenUrl.host} gave no lasting token. Sign in again, and let the app keep its access ("offline_access").`,
  );
}
