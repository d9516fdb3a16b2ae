import { Command } from "commander";
import { print } from "../output.ts";
import { notice } from "../progress.ts";

export function deployCommand(): Command {
  return new Command("deploy")
    .description("put the workers and the current release on Cloudflare")
    .option("--activate", "make this release live, and its dataset the cron's, even if another is live")
    .option("--dry-run", "validate every worker and the release offline, and change nothing")
    .addHelpText(
      "after",
      "\nIt needs the Workers Paid plan, and CLOUDFLARE_API_TOKEN with CLOUDFLARE_ACCOUNT_ID or a `wrangler login`." +
        "\nIt is safe to repeat.",
    )
    .action(async (_, command: Command) => {
      const { deploy, rehearse } = await import("../../deploy/deploy.ts");
      const { dryRun, ...options } = command.optsWithGlobals<{ store: string; activate?: boolean; dryRun?: boolean }>();
      print(await (dryRun ? rehearse : deploy)({ ...options, notice }));
    });
}
