/** The text of the style sheet in the widget's bundle. The pages import theirs for the side effect alone. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The package's index would bring in a preset and Node code that the page does not use. */
declare module "swagger-ui-dist/swagger-ui-bundle.js" {
  export { SwaggerUIBundle as default } from "swagger-ui-dist";
}
