import { Moon, Sun } from "lucide-react";
import { useLayoutEffect } from "react";
import { useStored } from "../stored.ts";
import { Button } from "./layout.tsx";

/** The system's theme applies until the user chooses the other. */
export function ThemeButton() {
  const [chosen, choose] = useStored("theme", "");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (chosen || system) === "dark" ? "light" : "dark";
  const label = other === "dark" ? "Dark theme" : "Light theme";
  return (
    <Button kind="quiet" aria-label={label} onClick={() => choose(other === system ? "" : other)}>
      {other === "dark" ? <Moon /> : <Sun />}
      <span className="wide-only">{label}</span>
    </Button>
  );
}
