import type { VNode } from "preact";
import type { SimilarDiseases, SimilarMirnas } from "../../../../shared/api/neighbours.ts";
import { query, type Subject } from "../../api/queries.ts";
import { useAnswer } from "../../api/use-answer.ts";
import { Answered } from "../../parts/states.tsx";
import { Card } from "../controls/card.tsx";
import { Link } from "../navigation/history.tsx";
import { ROOT } from "../navigation/root.ts";

const SHOWN = 6;

interface Props {
  subject: Subject;
  release: string;
  /** The release that the address pins, if any. */
  pinned?: string;
}

export function Neighbours({ subject: { kind, name }, release, pinned }: Props): VNode {
  const answer = useAnswer(
    query<SimilarDiseases | SimilarMirnas>(ROOT, [`${kind}s`, name, "similar"], { limit: SHOWN, release }),
  );
  return (
    <Card title={kind === "disease" ? "Similar diseases" : "Similar miRNAs"}>
      <Answered answer={answer} lines={4}>
        {({ results }) =>
          results.length === 0 ? (
            <p>This release has none.</p>
          ) : (
            <ul>
              {results.map(({ id, name, similarity }) => (
                <li key={id} class="reason">
                  <Link to={{ [kind]: id, release: pinned }}>{name}</Link>
                  <span>{similarity.toFixed(2)}</span>
                </li>
              ))}
            </ul>
          )
        }
      </Answered>
    </Card>
  );
}
