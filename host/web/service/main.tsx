import "../base.css";
import "./service.css";
import { render } from "preact";
import { send } from "./api.js";
import { App } from "./app.js";

const tokenInAddress = (): string | undefined => /^#token=(.+)/.exec(location.hash)?.[1];

async function start(): Promise<void> {
  const token = tokenInAddress();
  let linkProblem: string | undefined;
  if (token !== undefined) {
    // Out of the address bar, where it could be seen or copied by mistake.
    history.replaceState(null, "", location.pathname);
    await send("POST", "session", { token }).catch(
      (error: unknown) => (linkProblem = (error as Error).message),
    );
  }
  render(<App linkProblem={linkProblem} />, document.body.appendChild(document.createElement("div")));
}

// Another link in the same tab changes only the part after "#".
addEventListener("hashchange", () => tokenInAddress() !== undefined && location.reload());
void start();
