import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { jobs } from "../state/jobs";
import { type Notice, dismiss, notices } from "../state/notice";
import { undoStep } from "../state/source";
import { Button } from "./button";
import { ProgramLink } from "./help_dialog";
import { Message } from "./message";

const glanceMs = 5000;
/** A longer message stays until it is closed, or the text changes. */
const mostReadAtAGlance = 80;

function Told({ told }: { told: Notice }): JSX.Element {
  const { message, offers = [], isProblem, offersUndo, offersProgram } = told;
  return (
    <div class={`notice ${isProblem ? "problem" : ""}`}>
      <div class="notice-text">
        <p>
          <Message text={message} goesOn /> {offersProgram && <ProgramLink />}
        </p>
        {offers.length > 0 && (
          <div class="remedies">
            {offers.map(({ title, run }) => (
              <Button key={title} kind="small" onPress={run}>
                {title}
              </Button>
            ))}
          </div>
        )}
      </div>
      {offersUndo && (
        <Button kind="small" isOnce onPress={undoStep}>
          Undo
        </Button>
      )}
      <Button kind="quiet" icon="close" hint="Close this message" onPress={() => dismiss(told)} />
    </div>
  );
}

export function NoticeBar(): JSX.Element {
  useSignalEffect(() => {
    const [told, other] = notices.value;
    if (!told || other || told.isProblem || told.message.length > mostReadAtAGlance) return undefined;
    const timer = setTimeout(() => dismiss(told), glanceMs);
    return () => clearTimeout(timer);
  });
  return (
    <div class="notices" role="status">
      {jobs.value.map(({ label, thread }, i) => (
        <div key={i} class="notice working">
          <p class="notice-text">{label}…</p>
          <Button kind="small" onPress={() => thread.stop()}>
            Cancel
          </Button>
        </div>
      ))}
      {notices.value.map((told) => (
        <Told key={told.message} told={told} />
      ))}
    </div>
  );
}
