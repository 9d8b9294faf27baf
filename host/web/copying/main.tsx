import "../base.css";
import { render } from "preact";
import type { CopyingReport } from "../../contest/copying/report.js";
import { CopyingPanels } from "./copying-panels.js";

const report = JSON.parse(document.getElementById("report")?.textContent ?? "") as CopyingReport;
document.title = `${report.title}: shared code`;
render(
  <main class="stack page">
    <h1 class="users-text">{document.title}</h1>
    <CopyingPanels report={report} />
  </main>,
  document.body.appendChild(document.createElement("div")),
);
