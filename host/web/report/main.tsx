import "../base.css";
import { render } from "preact";
import type { Report } from "../../contest/report/report.js";
import { ReportPanels } from "./report-panels.js";

const report = JSON.parse(document.getElementById("report")?.textContent ?? "") as Report;
document.title = report.title;
render(
  <main class="stack page">
    <h1>{report.title}</h1>
    <ReportPanels report={report} />
  </main>,
  document.body.appendChild(document.createElement("div")),
);
