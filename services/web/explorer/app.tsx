import type { VNode } from "preact";
import { SiteSearch } from "./controls/site-search.tsx";
import { Link, useRoute } from "./navigation/history.tsx";
import { type Route, subjectOf } from "./navigation/route.ts";
import { EmbedPage } from "./pages/embed-page.tsx";
import { HomePage } from "./pages/home-page.tsx";
import { ListPage } from "./pages/list-page.tsx";
import { LookupPage } from "./pages/lookup-page.tsx";
import { RankingPage } from "./pages/ranking-page.tsx";
import { ReleasePage } from "./pages/release-page.tsx";

const VIEWS = [
  ["list", "Your list"],
  ["release", "Release"],
  ["embed", "Embed"],
] as const;

/** Nothing for the home page. A key starts a page afresh, so that one subject's answer never shows under another. */
function pageFor(route: Route): VNode | undefined {
  const { view, q, release } = route;
  if (view === "list") return <ListPage route={route} />;
  if (view === "release") return <ReleasePage release={release} />;
  if (view === "embed") return <EmbedPage route={route} />;
  if (q) return <LookupPage key={q} q={q} release={release} />;
  const subject = subjectOf(route);
  return subject && <RankingPage key={`${subject.kind} ${subject.name}`} route={route} subject={subject} />;
}

export function App(): VNode {
  const route = useRoute();
  const { release } = route;
  const page = pageFor(route);
  return (
    <>
      <header class="masthead">
        <div class="column">
          <Link class="brand" to={{ release }}>
            <img src="/icon.svg" alt="" width="28" height="28" />
            mirlink
          </Link>
          {page && <SiteSearch release={release} />}
          <nav aria-label="Site">
            {VIEWS.map(([view, text]) => (
              <Link key={view} to={{ view, release }} current={view === route.view}>
                {text}
              </Link>
            ))}
            <a href="/docs">API</a>
          </nav>
        </div>
      </header>
      <main class="column stack">
        {release && (
          <p class="pinned">
            Pinned to release {release}. <Link to={{ ...route, release: undefined }}>Use the current release</Link>
          </p>
        )}
        {page ?? <HomePage release={release} />}
      </main>
      <footer class="column">
        <small>
          For research, not for diagnosis or care. <a href="/licences.txt">Licences</a>
        </small>
      </footer>
    </>
  );
}
