import "../base.css";
import { render } from "preact";
import type { Report } from "../../report/report.js";
import { ReportPage } from "./report-page.js";

const report = JSON.parse(document.getElementById("report")?.textContent ?? "") as Report;
document.title = report.title;
render(<ReportPage report={report} />, document.body.appendChild(document.createElement("div")));
