import { h, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDisplayName } from "../../api/use-display-name.ts";
import { Message } from "../../parts/states.tsx";
import { type Attributes, TAG } from "../../widget/attributes.ts";
import { Card } from "../controls/card.tsx";
import { Copyable } from "../controls/copyable.tsx";
import { SearchBox } from "../controls/search-box.tsx";
import { Switch } from "../controls/switch.tsx";
import { adjust } from "../navigation/history.tsx";
import { PageTitle } from "../navigation/page-title.tsx";
import { ROOT } from "../navigation/root.ts";
import { type Route, subjectOf } from "../navigation/route.ts";
import { ALL_METHODS, KnownSwitch, MethodSwitch } from "../ranking/options.tsx";
import { useRelease } from "../release/use-release.ts";

const SCRIPT = `${ROOT}widget.js`;
const EXAMPLE = { kind: "disease", name: "lung cancer" } as const;

function attributesFor(route: Route): Attributes {
  const { kind, name } = subjectOf(route) ?? EXAMPLE;
  return {
    [kind]: name,
    method: kind === "disease" && route.method !== "merged" ? route.method : undefined,
    known: route.known === "exclude" ? undefined : route.known,
    limit: route.limit,
    theme: route.theme,
    release: route.release,
    "link-template": route.link,
  };
}

/** Made from a real element, so that the browser does the escaping. */
function snippetFor(attributes: Attributes): string {
  const element = document.createElement(TAG);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  return `<script type="module" src="${SCRIPT}"></script>\n${element.outerHTML}`;
}

function Preview({ attributes }: { attributes: Attributes }): VNode {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    import(SCRIPT).catch(() => setFailed(true));
  }, []);
  return (
    <section aria-label="Preview">
      {failed && <Message title="No preview">The widget could not be loaded. Reload the page to see it.</Message>}
      {h(TAG, attributes)}
    </section>
  );
}

function Settings({ route }: { route: Route }): VNode {
  const subject = subjectOf(route) ?? EXAMPLE;
  const name = useDisplayName(ROOT, subject, route.release);
  const [typed, setTyped] = useState<string>();
  const releaseId = useRelease(route.release).value?.id;
  return (
    <Card title="Settings">
      <div class="field">
        <span>Disease or miRNA</span>
        <SearchBox
          label="Disease or miRNA"
          placeholder="Type, then pick a name"
          release={route.release}
          text={typed ?? name ?? ""}
          onText={setTyped}
          onPick={({ kind, id }) => {
            setTyped(undefined);
            adjust({ disease: undefined, mirna: undefined, [kind]: id });
          }}
        />
        {typed !== undefined && <small>Pick a name from the suggestions to use it.</small>}
      </div>
      <div class="switches">
        <MethodSwitch route={route} methods={subject.kind === "disease" ? ALL_METHODS : []} />
        <KnownSwitch route={route} />
        <Switch
          label="Rows"
          options={[
            ["5", "5"],
            [undefined, "10"],
            ["20", "20"],
          ]}
          value={route.limit}
          onChange={(limit) => adjust({ limit })}
        />
        <Switch
          label="Theme"
          options={[
            [undefined, "Reader's"],
            ["light", "Light"],
            ["dark", "Dark"],
          ]}
          value={route.theme}
          onChange={(theme) => adjust({ theme })}
        />
      </div>
      <label class="field">
        <span>Link names to your own pages</span>
        <input
          type="text"
          inputMode="url"
          spellcheck={false}
          placeholder="https://example.org/mirna/{mirna}"
          value={route.link ?? ""}
          onInput={({ currentTarget }) => adjust({ link: currentTarget.value }, { replace: true })}
        />
        <small>{"{mirna}, {disease} and {diseaseId} are filled in. Only http and https addresses become links."}</small>
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={route.release !== undefined}
          disabled={!route.release && !releaseId}
          onChange={({ currentTarget }) => adjust({ release: currentTarget.checked ? releaseId : undefined })}
        />
        Pin this release, so that the list never changes
      </label>
    </Card>
  );
}

export function EmbedPage({ route }: { route: Route }): VNode {
  const attributes = attributesFor(route);
  return (
    <>
      <PageTitle title="Embed a ranking">
        <p>Two lines put a live ranking on any page. It sets no cookies and calls no server but this one.</p>
      </PageTitle>
      <div class="halves">
        <div class="stack">
          <Card title="Snippet">
            <Copyable label="the snippet" text={snippetFor(attributes)} />
          </Card>
          <Settings route={route} />
        </div>
        <Preview attributes={attributes} />
      </div>
    </>
  );
}
