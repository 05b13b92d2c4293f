// Whether quicknet's key signed a round. The browser runs this too.
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { randomnessOf } from "../bingo/quicknet.js";

const PUBLIC_KEY =
  "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
const TAG = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** A round whose signature holds. Both strings are lower-case hex. */
export interface SignedRound {
  round: number;
  randomness: string;
  signature: string;
}

async function isSigned(round: number, signature: string): Promise<boolean> {
  // Only the 48-byte form: the same point written out in full would verify, and give other randomness.
  if (!/^[0-9a-f]{96}$/.test(signature)) return false;
  const bls = (await import("@noble/curves/bls12-381.js")).bls12_381.shortSignatures;
  const message = sha256(hexToBytes(round.toString(16).padStart(16, "0")));
  try {
    return bls.verify(hexToBytes(signature), bls.hash(message, TAG), hexToBytes(PUBLIC_KEY));
  } catch {
    // It is not a point on the curve.
    return false;
  }
}

/** Null unless quicknet's key made the signature. */
export async function signedRound(round: number, signature: string): Promise<SignedRound | null> {
  return (await isSigned(round, signature)) ? { round, signature, randomness: randomnessOf(signature) } : null;
}
