import type { VNode } from "preact";
import type { RankingMethod } from "../../../../shared/api/ranking.ts";
import { METHOD_NAMES } from "../../parts/wording.ts";
import { Switch } from "../controls/switch.tsx";
import { adjust } from "../navigation/history.tsx";
import type { Route } from "../navigation/route.ts";

export const ALL_METHODS = Object.keys(METHOD_NAMES) as RankingMethod[];

const METHOD_NOTES: Record<RankingMethod, string> = {
  merged: "Merged weighs the methods and the literature around a pair in one fitted score.",
  midp: "MIDP walks from the disease's known miRNAs to similar ones. Its scores compare only within a disease.",
  midpe: "MIDPE walks from the disease through similar diseases, so it needs no known miRNA.",
  spm: "SPM looks for the links that the whole network's structure implies. A score can be negative.",
  popularity: "Popularity counts a miRNA's known diseases. It is the baseline to beat.",
};

function change(options: Partial<Route>): void {
  adjust({ ...options, page: 1, open: [] });
}

export function MethodSwitch({ route, methods }: { route: Route; methods: RankingMethod[] }): VNode | null {
  if (methods.length < 2) return null;
  const options = methods.map((method) => [method, METHOD_NAMES[method]] as const);
  return <Switch label="Method" options={options} value={route.method} onChange={(method) => change({ method })} />;
}

export function KnownSwitch({ route }: { route: Route }): VNode {
  return (
    <Switch
      label="Show"
      options={[
        ["exclude", "Predicted"],
        ["only", "Known"],
        ["include", "Both"],
      ]}
      value={route.known}
      onChange={(known) => change({ known })}
    />
  );
}

interface Props {
  route: Route;
  methods: RankingMethod[];
  /** False for candidates, which come back whole, and for seeds alone, where nothing is known. */
  filterable?: boolean;
}

export function Options({ route, methods, filterable = true }: Props): VNode {
  return (
    <div class="options">
      <MethodSwitch route={route} methods={methods} />
      {filterable && <KnownSwitch route={route} />}
      <Switch
        label="Sort by"
        options={[
          ["score", "Score"],
          ["specificity", "Specificity"],
        ]}
        value={route.sort}
        onChange={(sort) => change({ sort })}
      />
      <small>
        {METHOD_NOTES[route.method]}{" "}
        {route.sort === "specificity" &&
          "Specificity reorders the best predictions: above 0, more speaks for a pair than fame."}
      </small>
    </div>
  );
}
