/** The little of Swagger UI's plug-in interface that the layout needs. */
interface System {
  React: { createElement(type: unknown, props?: object | null, ...children: unknown[]): unknown };
}

interface LayoutProps {
  getComponent(name: string, container?: boolean): unknown;
  specSelectors: { loadingStatus(): string | null };
}

/** Swagger UI's own layout nests a second `main`, skips a heading level and offers a choice of one server. */
export function layoutPlugin({ React: { createElement: h } }: System): object {
  function ReferenceLayout({ getComponent, specSelectors }: LayoutProps): unknown {
    const part = (name: string): unknown => h(getComponent(name, true));
    // The standard layout knows how to show the wait for the document, and its failure.
    if (specSelectors.loadingStatus() !== "success") return part("BaseLayout");
    return h(
      "div",
      { className: "swagger-ui" },
      h(getComponent("SvgAssets")),
      part("errors"),
      part("InfoContainer"),
      h("div", { className: "routes" }, h("h2", null, "Routes"), part("AuthorizeBtnContainer")),
      part("operations"),
      part("Models"),
    );
  }
  return { components: { ReferenceLayout } };
}
