import load, { type Module } from "../../generated/engine.mjs";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The two functions of native/module.cpp. */
export class Wasm {
  private held: Bytes | null = null;
  private pieces: Bytes[] = [];
  private readonly write: number;

  private constructor(private readonly module: Module) {
    const collect = (address: number, bytes: number): void => {
      this.pieces.push(module.HEAPU8.slice(address, address + bytes));
    };
    this.write = module.addFunction(collect, "vii");
  }

  static async load(code: WebAssembly.Module): Promise<Wasm> {
    try {
      return new Wasm(
        await load({ instantiateWasm: (imports, take) => take(new WebAssembly.Instance(code, imports)) }),
      );
    } catch (cause) {
      throw new Error("the page's engine could not be started", { cause });
    }
  }

  /** Returns the answer, and what the engine has written beside it. */
  ask(question: object, text: Bytes): [unknown, Blob] {
    try {
      return this.call(question, text);
    } catch (cause) {
      throw new Error("the page's engine has stopped, perhaps for lack of memory", { cause });
    }
  }

  private call(question: object, text: Bytes): [unknown, Blob] {
    if (text !== this.held) {
      const address = this.module._pgnlint_room_for_text(text.length); // It may replace HEAPU8.
      this.module.HEAPU8.set(text, address);
      this.held = text;
    }
    const answer = this.module.ccall(
      "pgnlint_answer",
      "string",
      ["string", "number"],
      [JSON.stringify(question), this.write],
    );
    return [JSON.parse(answer), new Blob(this.pieces.splice(0))];
  }
}
