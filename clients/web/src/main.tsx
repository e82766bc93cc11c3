import { render } from "preact";
import { restoreAndKeep, warnBeforeLeaving } from "./state/keeping";
import { openLink } from "./state/link";
import { openExample, openPasted } from "./state/opening";
import { restoreTheme } from "./state/theme";
import "./style/page.css";
import "./style/editor.css";
import "./style/findings.css";
import "./style/board.css";
import "./style/dialogs.css";
import { takeKey } from "./view/keys";
import { Page } from "./view/page";

restoreTheme();
restoreAndKeep(() => openLink() || openExample());
openLink();
render(<Page />, document.getElementById("page") ?? document.body);

addEventListener("hashchange", openLink);
addEventListener("beforeunload", warnBeforeLeaving);
addEventListener("keydown", takeKey);
addEventListener("paste", (event) => {
  const isForField = event.target instanceof Element && event.target.closest(".cm-editor, dialog");
  if (!isForField && !event.defaultPrevented) openPasted(event.clipboardData?.getData("text/plain") ?? "");
});

// Only a page from https or localhost may have one. Any other still works offline until it is reloaded.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
