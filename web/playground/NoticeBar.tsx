import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Prose } from "../ui/Prose";
import type { Session } from "./session";

const REMARK_MS = 6000;

export function NoticeBar({ session }: { session: Session }) {
  const notice = session.notice.value;
  // A mere remark goes by itself. Whatever must be read or used stays until it is dismissed.
  useEffect(() => {
    if (!notice || notice.isError || notice.stays || notice.address || notice.action) return;
    const timer = setTimeout(() => session.notify(null), REMARK_MS);
    return () => clearTimeout(timer);
  }, [session, notice]);

  return (
    <div aria-live="polite">
      {notice && (
        <div class="notice" data-tone={notice.isError ? "bad" : "plain"} role={notice.isError ? "alert" : undefined}>
          <p>
            <Prose text={notice.text} />
          </p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <Button look="quiet" icon="close" label="Dismiss" onClick={() => session.notify(null)} />
          {notice.address && <CopyField key={notice} label="Link" text={notice.address()} rows={2} takesFocus />}
        </div>
      )}
    </div>
  );
}
