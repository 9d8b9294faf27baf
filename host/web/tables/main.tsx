import "../base.css";
import "../service/service.css";
import "./tables.css";
import { render } from "preact";
import { App } from "./app.js";

document.title = "Cardroom: live tables";
render(<App />, document.body.appendChild(document.createElement("div")));
