// A player may give the Collar's mail as a saved file, in which the plaintext is encoded. The browser runs this too.
import PostalMime from "postal-mime";

/** The words of a raw mail, or of any mail attached to it. Any other text is left as it is. */
export async function textOfSavedMail(given: string): Promise<string> {
  if (!/^Content-Transfer-Encoding:/im.test(given)) return given;
  const raw = given.replace(/\r\n?/g, "\n").replace(/^\s*(?:From .*\n)?/, "");
  const { text, html } = await PostalMime.parse(raw);
  return text?.trim() ? text : (html ?? given);
}
