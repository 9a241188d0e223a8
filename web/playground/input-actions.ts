// Gives a session's program its input. Each answers false if that would be too much.
import type { Project } from "../engine/types";
import { limitPassedBy } from "../project/limits";
import type { Session } from "./session";

const asLines = (text: string) => (text.endsWith("\n") ? text : `${text}\n`);

function withInput(session: Session, input: string, isInputOpen: boolean): Project | undefined {
  const project = { ...session.project.value, input, isInputOpen };
  const limit = limitPassedBy(project);
  if (limit) session.report(limit);
  return limit ? undefined : project;
}

/** For the read that is waiting. An empty text is an empty line, unless it ends the input. */
export function typeInput(session: Session, text: string, isInputOpen: boolean): boolean {
  const lines = text || isInputOpen ? asLines(text) : "";
  const project = withInput(session, session.project.value.input + lines, isInputOpen);
  if (!project) return false;
  session.take(project, "");
  session.player.goOn(project);
  return true;
}

export function replaceInput(session: Session, text: string, isInputOpen: boolean): boolean {
  const old = session.project.value.input;
  // A program that is given half a line would wait for the rest.
  const project = withInput(session, text && isInputOpen ? asLines(text) : text, isInputOpen);
  if (!project) return false;
  session.changeWithUndo(project, `The input is ${text ? "changed" : "cleared"}.`, text.includes(old) ? "" : old);
  return true;
}
