// Which file the editor shows.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { leadFile } from "../engine/project";
import type { Project } from "../engine/types";

export class OpenFiles {
  private readonly chosen = signal<string | undefined>(undefined);
  readonly shown = computed(() => {
    const project = this.project.value;
    return project.files.find(({ name }) => name === this.chosen.value) ?? leadFile(project);
  });
  /** What the name that the student is typing is for. */
  readonly naming = signal<"add" | "rename" | null>(null);
  /** The editor has the focus, so the next key is meant for the file on show. */
  isTyping = false;
  private readonly ids = new Map<string, number>();
  private lastId = 0;

  constructor(private readonly project: ReadonlySignal<Project>) {}

  show(name: string | undefined): void {
    this.chosen.value = name;
  }

  /** Goes where the run has gone. */
  follow(name: string | undefined): void {
    if (name && !this.isTyping) this.show(name);
  }

  /** It outlasts a change of the file's name, as its undo history must. */
  idOf(name: string): number {
    const id = this.ids.get(name) ?? ++this.lastId;
    this.ids.set(name, id);
    return id;
  }

  /** Call it before the project becomes `next`. A file that has a new name is known by its text. */
  carryOver(next: Project): void {
    const { files } = this.project.value;
    const lackedBy = (others: Project["files"]) => (file: { name: string }) =>
      !others.some(({ name }) => name === file.name);
    const gone = files.filter(lackedBy(next.files));
    let shown = this.shown.value.name;
    for (const { name, text } of next.files.filter(lackedBy(files))) {
      const index = gone.findIndex((file) => file.text === text);
      if (index < 0) continue;
      const [old] = gone.splice(index, 1);
      this.ids.set(name, this.idOf(old.name));
      this.ids.delete(old.name);
      if (shown === old.name) shown = name;
    }
    this.show(shown);
  }
}
