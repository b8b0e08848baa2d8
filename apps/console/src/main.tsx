import "./styles/base.css";
import "./styles/parts.css";
import "./styles/shell.css";
import "./styles/trace.css";
import "./styles/pages.css";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { Shell } from "./shell.tsx";
import { SignedIn } from "./sign-in.tsx";

createRoot(document.getElementById("root") as HTMLElement).render(
  <Router base="/console">
    <SignedIn>
      <Shell />
    </SignedIn>
  </Router>,
);
