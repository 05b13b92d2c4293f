import isPlainObject from "lodash/isPlainObject.js";

const withFieldsSorted = (_name: string, value: unknown): unknown =>
  isPlainObject(value) ? Object.fromEntries(Object.entries(value as object).sort()) : value;

/** JSON that is the same for equal values. Postgres stores an object's fields in an order of its own. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, withFieldsSorted);
