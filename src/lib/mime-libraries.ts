// These take longer to load than a short command takes to run, so each is loaded when mail is first read.
import { createRequire } from "node:module";
import once from "lodash/once.js";

const load = createRequire(import.meta.url);

export const mailsplit = once((): typeof import("@zone-eu/mailsplit") => load("@zone-eu/mailsplit"));

export const libmime = once((): typeof import("libmime")["default"] => load("libmime"));

export const charsets = once((): typeof import("libmime/lib/charset") => load("libmime/lib/charset"));
