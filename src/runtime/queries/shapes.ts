// The parts that the shapes of answers share. They describe the API in OpenAPI.
import * as z from "zod";

export const text = z.string();
export const whole = z.number().meta({ type: "integer" });
export const flag = z.boolean();
export const time = z.string().meta({ format: "date-time" });
export const entryId = z.string().describe("An entry of the history.");
export const sender = z.object({ address: text.nullable().describe("Masked."), name: text.nullable() });
export const precision = z
  .enum(["day", "latest"])
  .optional()
  .describe("Only the day of the time beside it is known, or that time is the latest possible.");

export const mailHead = {
  messageId: text,
  arrival: whole.describe("Tells apart the messages that share a Message-ID."),
  time,
  subject: text,
  list: text,
  forum: z.enum(["public", "discussion"]),
  sender,
};

export const titledShape = (title: string, shape: z.ZodRawShape): z.ZodObject => z.object(shape).meta({ title });
