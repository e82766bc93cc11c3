import { render } from "preact";
import { openLink } from "./state/link";
import { openExample, openPasted, warnBeforeLeaving } from "./state/source";
import "./style/page.css";
import "./style/editor.css";
import "./style/findings.css";
import "./style/board.css";
import "./style/dialogs.css";
import { takeKey } from "./view/keys";
import { Page } from "./view/page";

if (!openLink()) openExample();
render(<Page />, document.getElementById("page") ?? document.body);

addEventListener("hashchange", openLink);
addEventListener("beforeunload", warnBeforeLeaving);
addEventListener("keydown", takeKey);
addEventListener("paste", (event) => {
  const isForField = event.target instanceof Element && event.target.closest(".cm-editor, dialog");
  if (!isForField && !event.defaultPrevented) openPasted(event.clipboardData?.getData("text/plain") ?? "");
});
