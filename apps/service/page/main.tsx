import { type FunctionComponent, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PLANT_NAME } from "../src/plant";
import { AskView } from "./ask/ask-view";
import "./styles/base.css";
import "./styles/answer.css";
import "./styles/playground.css";

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return hash;
}

/** The gates are downloaded only by those who open the playground. */
function LazyPlayground({ wanted }: { wanted: boolean }) {
  const [loaded, setLoaded] = useState<{ Playground: FunctionComponent } | "failed">();
  useEffect(() => {
    if (wanted) import("./playground/playground").then(setLoaded, () => setLoaded("failed"));
  }, [wanted]);
  if (loaded === "failed") return <p role="alert">The playground could not be loaded. Reload the page.</p>;
  return loaded ? <loaded.Playground /> : <p class="muted">Loading the gates…</p>;
}

function App() {
  const inPlayground = useHash() === "#playground";
  return (
    <>
      <header class="masthead">
        <div class="brand">
          <img src="icon.svg" alt="" width="36" height="36" />
          <div>
            <h1>Operator assistant</h1>
            <p>{PLANT_NAME}</p>
          </div>
        </div>
        <nav aria-label="Views">
          <a href="#ask" aria-current={inPlayground ? undefined : "page"}>
            Ask
          </a>
          <a href="#playground" aria-current={inPlayground ? "page" : undefined}>
            Playground
          </a>
          <a href="openapi.json">API</a>
        </nav>
      </header>
      <main>
        <div hidden={inPlayground}>
          <AskView />
        </div>
        <div hidden={!inPlayground}>
          <LazyPlayground wanted={inPlayground} />
        </div>
      </main>
    </>
  );
}

const root = document.getElementById("app");
if (root) render(<App />, root);
