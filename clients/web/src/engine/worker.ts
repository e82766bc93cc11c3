import { ChangeSet, Text } from "@codemirror/state";
import { expose } from "comlink";
import { Places, textOf } from "./places";
import { type Spelling, bytesOf, spell } from "./spelling";
import type * as engine from "./types";
import { type Bytes, Wasm } from "./wasm";

let takeWasm: (loaded: Wasm) => void;
const wasm = new Promise<Wasm>((resolve) => (takeWasm = resolve));

function whole<Answer>(answer: Answer & engine.Troubled): Answer {
  if (answer.trouble !== undefined) throw new Error(answer.trouble);
  return answer;
}

/** Keeps a copy of the editor's text, so that only its changes need to be sent. */
export class Engine {
  private text = Text.empty;
  private bytes: Bytes | null = null;
  private spelling: Spelling | undefined;
  private opened: { text: Text; file: Bytes } | null = null;

  /** Questions may come before this, and then wait for it. */
  async start(code: WebAssembly.Module): Promise<void> {
    takeWasm(await Wasm.load(code));
  }

  async catalogue(): Promise<engine.Catalogue> {
    return (await wasm).ask({ about: "catalogue" }, new Uint8Array())[0] as engine.Catalogue;
  }

  async unpack(
    file: Bytes,
    name: string,
    member: string,
    mostBytes: number,
  ): Promise<engine.Unpacking & { bytes: Bytes }> {
    const [answer, written] = (await wasm).ask({ about: "unpacked", name, member, mostBytes }, file);
    const plain = { name, members: [], isTooLarge: false };
    const unpacking = { ...plain, ...(answer as Partial<engine.Unpacking>) } as engine.Unpacking;
    if (!unpacking.isArchive) return { ...whole(unpacking), bytes: file };
    return {
      ...(written.size === 0 ? whole(unpacking) : unpacking),
      bytes: new Uint8Array(await written.arrayBuffer()),
    };
  }

  async decode(file: Bytes, reading: engine.Reading): Promise<engine.Decoding & { text: string }> {
    const [answer, written] = (await wasm).ask({ about: "characters", isFile: true, ...reading }, file);
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await written.arrayBuffer());
    const decoding = answer as engine.Decoding;
    return { ...(text === "" ? whole(decoding) : decoding), text };
  }

  /** Null if the encoding lacks one of the text's characters. */
  async encode(text: string, encoding: string): Promise<Blob | null> {
    const [answer, bytes] = (await wasm).ask({ about: "bytes", encoding }, new TextEncoder().encode(text));
    return whole(answer as { fits: boolean }).fits ? bytes : null;
  }

  /** `file` has the bytes that the text was read from, if there are any. */
  open(text: string, file: Bytes | null, spelling?: Spelling): void {
    this.spelling = spelling;
    this.text = textOf(text);
    this.bytes = null;
    this.opened = file && { text: this.text, file };
  }

  change(changes: unknown): void {
    this.text = ChangeSet.fromJSON(changes).apply(this.text);
    this.bytes = null;
  }

  /** Until it is edited, a file is judged by its own bytes, since some findings are about those. */
  async review(reading: engine.Reading): Promise<engine.Review> {
    const file = this.opened?.text.eq(this.text) ? this.opened.file : null;
    const places = new Places(this.text);
    const [answer] = await this.ask({ about: "review", ...reading }, file);
    const review: engine.Review<engine.Location> = {
      format: "pgn",
      findings: [],
      errors: 0,
      warnings: 0,
      fixable: 0,
      starts: [],
      ...(answer as Partial<engine.Review<engine.Location>>),
    };
    return {
      ...review,
      findings: review.findings.map((finding) => places.finding(finding)),
      starts: review.starts.map((start) => places.offset(start)),
    };
  }

  async game(offset: number, reading: engine.Reading): Promise<engine.Game | null> {
    const places = new Places(this.text);
    const [answer] = await this.ask({ about: "game", at: this.bytesBefore(offset), ...reading });
    const { game } = answer as { game?: engine.Game<engine.Location> | null };
    return game ? places.game(game) : null;
  }

  async advice({ rule, start, notes }: engine.Finding, reading: engine.Reading): Promise<engine.Advice> {
    const places = new Places(this.text);
    const [answer] = await this.ask({ about: "remedies", at: this.bytesBefore(start), rule, ...reading });
    const { searched = [], suppression = null } = answer as Partial<engine.SearchedGame>;
    const found = searched.find((each) => each.rule === rule && places.offset(each.start) === start);
    const suggestions = found?.suggestions.map(({ title, edits }) => ({ title, edits: places.edits(edits) }));
    return {
      notes: found?.notes ?? notes,
      suggestions: suggestions ?? [],
      suppression: suppression && places.edits(suppression),
    };
  }

  async rewrite(about: engine.Rewrite, reading: engine.Reading): Promise<engine.Revision> {
    const places = new Places(this.text);
    const [answer] = await this.ask({ about, ...reading });
    return places.revision(whole(answer as engine.Revision<engine.Location>));
  }

  async table(about: engine.Table, reading: engine.Reading): Promise<engine.TableCounts & { content: Blob }> {
    const [answer, content] = await this.ask({ about, ...reading });
    return { ...whole(answer as engine.TableCounts), content };
  }

  private async ask(question: object, file: Bytes | null = null): Promise<[unknown, Blob]> {
    const bytes = file ?? (this.bytes ??= this.encoded(this.text.toString()));
    return (await wasm).ask({ ...question, isFile: file !== null }, bytes);
  }

  /** The mark keeps the engine from taking one that starts the text itself for none of its characters. */
  private encoded(text: string): Bytes {
    // In Shift-JIS half a letter may look like a brace, which the rules can tell only by the file's own bytes.
    return this.spelling ? bytesOf(`\uFEFF${spell(text, this.spelling)}`) : new TextEncoder().encode(`\uFEFF${text}`);
  }

  private bytesBefore(offset: number): number {
    return this.encoded(this.text.sliceString(0, offset)).length;
  }
}

expose(new Engine());
