import { h, render } from "preact";
import type { Row } from "../parts/rows.ts";
import { ATTRIBUTES, type Attributes, TAG } from "./attributes.ts";
import { Widget } from "./view.tsx";
import css from "./widget.css";

/** The API is wherever this script came from. */
const root = new URL(".", import.meta.url).href;

// A content security policy without 'unsafe-inline' blocks a style element, but not a constructed sheet.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

class RankingElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  readonly #shadow = this.attachShadow({ mode: "open" });

  connectedCallback(): void {
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#update();
  }

  disconnectedCallback(): void {
    this.#update();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  /** Waits for the running script, so that setting several attributes makes one request and moving the element none. */
  #update(): void {
    queueMicrotask(() => {
      const attributes: Attributes = {};
      for (const name of ATTRIBUTES) attributes[name] = this.getAttribute(name)?.trim() || undefined;
      const widget = h(Widget, {
        root,
        attributes,
        onPick: (kind, { id }) => this.setAttribute(kind, id),
        onSelect: (row, release) => this.#announce(row, release),
      });
      render(this.isConnected ? widget : null, this.#shadow);
    });
  }

  #announce({ mirna, disease, rank, score, known, evidence }: Row, release: string): void {
    const detail = { mirna, disease: { ...disease }, rank, score, known, evidence, release };
    this.dispatchEvent(new CustomEvent("mirlink-select", { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, RankingElement);
