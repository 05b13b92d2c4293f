import { blake2b } from "@noble/hashes/blake2.js";
import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { sha3_256, sha3_512 } from "@noble/hashes/sha3.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "../lib/limits.js";
import { plausibleSpans, type RevealSpan } from "./reveal-spans.js";

export interface RevealSearch {
  /** `plaintext` is exactly what was hashed, with its final newline if it had one. */
  match: { plaintext: string; algorithm: string; form: string; weak: boolean } | null;
  /** False if a limit cut the search short, so that no match proves nothing. */
  exhaustive: boolean;
}

interface Algorithm {
  name: string;
  digits: number;
  hash: (bytes: Uint8Array) => Uint8Array;
  weak?: true;
}

/** R2681 fixes no algorithm, so the fingerprint's length is the only guide. */
const ALGORITHMS: readonly Algorithm[] = [
  { name: "SHA-256", digits: 64, hash: sha256 },
  { name: "SHA3-256", digits: 64, hash: sha3_256 },
  { name: "BLAKE2b-256", digits: 64, hash: (bytes) => blake2b(bytes, { dkLen: 32 }) },
  { name: "SHA-384", digits: 96, hash: sha384 },
  { name: "SHA-512", digits: 128, hash: sha512 },
  { name: "BLAKE2b", digits: 128, hash: blake2b },
  { name: "SHA3-512", digits: 128, hash: sha3_512 },
  { name: "SHA-1", digits: 40, hash: sha1, weak: true },
  { name: "MD5", digits: 32, hash: md5, weak: true },
];

/** The candidates share this much text between them, so that a few huge ones cannot stall the search. */
const CHARACTERS_PER_CANDIDATE = 500;
const LONGEST_SOURCE = 200_000;

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

function withLineEnds({ text, form }: RevealSpan): RevealSpan[] {
  const crlf = text.replaceAll("\n", "\r\n");
  return [
    { text, form: `${form}, with no final newline` },
    { text: `${text}\n`, form: `${form}, with a final newline` },
    { text: `${crlf}\r\n`, form: `${form}, with a final CRLF` },
    ...(crlf === text ? [] : [{ text: crlf, form: `${form}, with CRLF between its lines and no final newline` }]),
  ];
}

/** Whether a text is the plaintext of a fingerprint, with any of the usual line ends. */
export function isPlaintextOf(text: string, fingerprint: string): boolean {
  const algorithms = ALGORITHMS.filter(({ digits }) => digits === fingerprint.length);
  return withLineEnds({ text, form: "" }).some((span) =>
    algorithms.some(({ hash }) => bytesToHex(hash(utf8ToBytes(span.text))) === fingerprint),
  );
}

/** Looks through a call's text for the plaintext of a fingerprint. */
export function findReveal(sources: readonly string[], fingerprint: string): RevealSearch {
  const wanted = fingerprint.replace(/\s/g, "").toLowerCase();
  const algorithms = ALGORITHMS.filter(({ digits }) => digits === wanted.length);
  const tried = new Set<string>();
  let room = LIMITS.revealCandidates * CHARACTERS_PER_CANDIDATE;
  const searched = algorithms.length > 0 ? sources.map((source) => source.slice(0, LONGEST_SOURCE)) : [];
  for (const span of plausibleSpans(searched)) {
    if (!span.text || tried.has(span.text)) continue;
    room -= span.text.length;
    if (tried.size === LIMITS.revealCandidates || room < 0) return { match: null, exhaustive: false };
    tried.add(span.text);
    for (const { text, form } of withLineEnds(span)) {
      const bytes = utf8ToBytes(text);
      const found = algorithms.find(({ hash }) => bytesToHex(hash(bytes)) === wanted);
      if (found)
        return { match: { plaintext: text, algorithm: found.name, form, weak: !!found.weak }, exhaustive: true };
    }
  }
  return { match: null, exhaustive: sources.every(({ length }) => length <= LONGEST_SOURCE) };
}
