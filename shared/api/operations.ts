import * as z from "zod";

const checkSchema = z.object({ ok: z.boolean(), problem: z.string().optional() });

export const healthSchema = z
  .object({
    status: z.enum(["ok", "degraded", "down"]).describe("When degraded, `merged` answers without midp or spm."),
    release: z.string().optional(),
    checks: z.object({ release: checkSchema, similarity: checkSchema, midp: checkSchema, spm: checkSchema }),
  })
  .meta({ id: "Health" });

export const buildSchema = z
  .object({
    id: z.string(),
    status: z.enum(["running", "published", "failed"]),
    trigger: z.enum(["cron", "admin"]),
    release: z.string().optional().describe("Absent when the sources could not be read."),
    startedAt: z.iso.datetime(),
    finishedAt: z.iso.datetime().optional(),
    reason: z.string().optional().describe("Why it failed."),
  })
  .meta({ id: "Build" });

export const buildRequestSchema = z.strictObject({
  allowFall: z.enum(["true", "false"]).optional().describe("Publish even if data or accuracy fell sharply."),
});

export const buildOutcomeSchema = z
  .object({
    started: z.boolean(),
    detail: z.string(),
    id: z.string().optional().describe("The build that was started, is running or has failed."),
    release: z.string().optional(),
  })
  .meta({ id: "BuildOutcome" });

export const activationSchema = z
  .object({ current: z.string(), previous: z.string().optional() })
  .meta({ id: "Activation" });

export type Health = z.infer<typeof healthSchema>;
export type Build = z.infer<typeof buildSchema>;
export type BuildOutcome = z.infer<typeof buildOutcomeSchema>;
export type Activation = z.infer<typeof activationSchema>;
