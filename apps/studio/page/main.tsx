import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { guardClicks, keepFocus } from "./guards.js";
import { queries } from "./server.js";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/learn.css";
import "./styles/play.css";
import "./styles/edit.css";

guardClicks();
keepFocus();
createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
);
