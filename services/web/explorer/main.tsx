import { render } from "preact";
import { App } from "./app.tsx";
import "./explorer.css";

const root = document.createElement("div");
root.className = "app";
document.body.append(root);
render(<App />, root);
