import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";
import { layoutPlugin } from "./layout.ts";
import "./docs.css";

const dark = matchMedia("(prefers-color-scheme: dark)");

function followColourScheme(): void {
  document.documentElement.classList.toggle("dark-mode", dark.matches);
}

dark.addEventListener("change", followColourScheme);
followColourScheme();

SwaggerUI({
  dom_id: "#reference",
  url: "/openapi.json",
  // The default sends the document's address to swagger.io.
  validatorUrl: null,
  plugins: [layoutPlugin],
  layout: "ReferenceLayout",
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
});
