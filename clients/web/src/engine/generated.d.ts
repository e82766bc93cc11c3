declare module "*/generated/engine.mjs" {
  export interface Module {
    HEAPU8: Uint8Array<ArrayBuffer>;
    _pgnlint_room_for_text(bytes: number): number;
    addFunction(callback: (address: number, bytes: number) => void, signature: "vii"): number;
    ccall(name: "pgnlint_answer", gives: "string", takes: ["string", "number"], values: [string, number]): string;
  }
  export default function load(settings: {
    instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Module>;
}
