import { Command, Option } from "commander";
import {
  type CandidateRanking,
  RANKING_METHODS,
  type Ranking,
  type ReverseRanking,
} from "../../../shared/api/ranking.ts";
import { InputError } from "../../../shared/errors.ts";
import { MAX_NODES } from "../../../shared/limits.ts";
import { isOneMirna } from "../../../shared/names/mirna-spelling.ts";
import { candidateTable, rankingTable, reverseTable } from "../../../shared/tables/rankings.ts";
import { ask, type Query } from "../api.ts";
import { releaseOption, wholeNumber } from "../arguments.ts";
import { namesIn, readListFile } from "../lists.ts";
import { formatOption, type OutputFormat, output } from "../output.ts";
import { notice } from "../progress.ts";
import { candidateText, cautionsOf, rankingText, reverseText } from "../text/ranking.ts";

interface RankFlags {
  store: string;
  format: OutputFormat;
  mirna?: string;
  seeds?: string;
  candidates?: string;
  method?: string;
  known?: string;
  sort?: string;
  release?: string;
  top?: number;
  offset?: number;
}

async function rankOwnList(disease: string | undefined, flags: RankFlags, query: Query): Promise<void> {
  const seeds = flags.seeds === undefined ? undefined : namesIn(await readListFile(flags.seeds));
  const table = flags.candidates === undefined ? undefined : await readListFile(flags.candidates);
  const candidates = table && table.columns.join("") === "" && table.columns.length <= 1 ? namesIn(table) : table;
  const answer = await ask<Ranking | CandidateRanking>(flags.store, ["rankings"], query, {
    disease,
    seeds,
    candidates,
  });
  cautionsOf(answer).forEach(notice);
  if ("hidden" in answer) return output(answer, flags.format, { table: rankingTable, text: rankingText });
  if ((flags.top ?? flags.offset ?? flags.known) !== undefined) {
    notice("A list of candidates comes back whole, so --top, --offset and --known do not apply.");
  }
  output(answer, flags.format, { table: candidateTable, text: candidateText });
}

async function rank(words: string[], flags: RankFlags): Promise<void> {
  const { store, format, mirna, seeds, candidates, method, known, sort, release, top: limit, offset } = flags;
  const query = { method, known, sort, release, limit, offset };
  const disease = words.length > 0 ? words.join(" ") : undefined;
  if (mirna !== undefined) {
    if (disease !== undefined)
      throw new InputError("give a disease or --mirna, not both. For one pair, use: mirlink explain");
    const answer = await ask<ReverseRanking>(store, ["mirnas", mirna, "diseases"], query);
    cautionsOf(answer).forEach(notice);
    return output(answer, format, { table: reverseTable, text: reverseText });
  }
  if (disease && isOneMirna(disease)) throw new InputError(`${disease} is a miRNA. For its diseases, use --mirna`);
  if (disease === undefined && seeds === undefined) throw new InputError("name a disease, or give --mirna or --seeds");
  if (disease === undefined || (seeds ?? candidates) !== undefined) return rankOwnList(disease, flags, query);
  const answer = await ask<Ranking>(store, ["diseases", disease, "mirnas"], query);
  cautionsOf(answer).forEach(notice);
  output(answer, format, { table: rankingTable, text: rankingText });
}

export function rankCommand(): Command {
  return new Command("rank")
    .description("rank the miRNAs for a disease, or the diseases for a miRNA")
    .argument("[disease...]", "any name or MeSH id")
    .addOption(new Option("--mirna <name>", "rank the diseases for this miRNA").conflicts(["seeds", "candidates"]))
    .addOption(new Option("--method <method>", "the ranker (default: merged)").choices(RANKING_METHODS))
    .option("--top <n>", "how many to show (default: 20)", wholeNumber(1, MAX_NODES))
    .option("--offset <n>", "how many to skip", wholeNumber(0, MAX_NODES))
    .addOption(
      new Option("--known <what>", "what to do with published pairs (default: exclude)").choices([
        "exclude",
        "include",
        "only",
      ]),
    )
    .addOption(
      new Option("--sort <by>", "specificity reorders the best by score (default: score)").choices([
        "score",
        "specificity",
      ]),
    )
    .option("--seeds <file>", "your own hits, to walk from; - reads standard input")
    .option("--candidates <file>", "your own list or table, to put in order; - reads standard input")
    .addOption(releaseOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      '\nExamples:\n  mirlink rank "lung cancer" --top 10\n  mirlink rank "lung cancer" --candidates deseq2.csv --format tsv\n' +
        "  mirlink rank --seeds hits.txt\n  mirlink rank --mirna miR-122",
    )
    .action((words: string[], _, command: Command) => rank(words, command.optsWithGlobals()));
}
