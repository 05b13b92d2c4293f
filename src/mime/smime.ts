import { ContentInfo, SignedData } from "pkijs";

/** What an opaque S/MIME signature wraps. Null if it is encrypted or damaged. The signature is not checked. */
export function signedContent(bytes: Buffer): Buffer | null {
  try {
    const { contentType, content } = ContentInfo.fromBER(new Uint8Array(bytes));
    if (contentType !== ContentInfo.SIGNED_DATA) return null;
    const signed = new SignedData({ schema: content }).encapContentInfo.eContent;
    return signed ? Buffer.from(signed.getValue()) : null;
  } catch {
    return null;
  }
}
