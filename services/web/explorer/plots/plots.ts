export { accuracyPlot } from "./accuracy-plot.ts";
export { whyPlot } from "./why-plot.ts";
