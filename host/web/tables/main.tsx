import "../base.css";
import "../service/service.css";
import "./tables.css";
import { render } from "preact";
import { App } from "./app.js";
import { ignoreRepeats } from "./repeats.js";

document.title = "Cardroom: live tables";
ignoreRepeats();
render(<App />, document.body.appendChild(document.createElement("div")));
