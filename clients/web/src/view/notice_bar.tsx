import { undo } from "@codemirror/commands";
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { view } from "../editor/editor";
import { cancelJob, job } from "../state/jobs";
import { type Notice, notice } from "../state/notice";
import { counted } from "../words";
import { Button } from "./button";
import { ProgramLink } from "./help_dialog";
import { Message } from "./message";

const mostDetails = 100;
const glanceMs = 5000;
/** A longer message stays until it is closed, or the text changes. */
const mostReadAtAGlance = 80;

function Told({ told }: { told: Notice }): JSX.Element {
  const { message, details = [], isProblem, offersUndo, offersProgram } = told;
  return (
    <div class={`notice ${isProblem ? "problem" : ""}`}>
      <div class="notice-text">
        <p>
          <Message text={message} /> {offersProgram && <ProgramLink />}
        </p>
        {details.length > 0 && (
          <ul tabIndex={0}>
            {details.slice(0, mostDetails).map((detail, i) => (
              <li key={i}>
                <Message text={detail} />
              </li>
            ))}
            {details.length > mostDetails && <li>And {counted(details.length - mostDetails, "more remark")}.</li>}
          </ul>
        )}
      </div>
      {offersUndo && (
        <Button kind="small" onPress={() => undo(view)}>
          Undo
        </Button>
      )}
      <Button kind="quiet" icon="close" hint="Close this message" onPress={() => (notice.value = null)} />
    </div>
  );
}

export function NoticeBar(): JSX.Element {
  useSignalEffect(() => {
    const told = notice.value;
    if (!told || told.isProblem || told.details?.length || told.message.length > mostReadAtAGlance) return undefined;
    const timer = setTimeout(() => (notice.value = null), glanceMs);
    return () => clearTimeout(timer);
  });
  return (
    <div class="notices" role="status">
      {job.value && (
        <div class="notice working">
          <p class="notice-text">{job.value.label}…</p>
          <Button kind="small" onPress={cancelJob}>
            Cancel
          </Button>
        </div>
      )}
      {notice.value && <Told told={notice.value} />}
    </div>
  );
}
