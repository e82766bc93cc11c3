import address from "../../generated/engine.wasm?url";

async function compiled(): Promise<WebAssembly.Module> {
  const response = await fetch(address).catch(() => null);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => null) : null;
  if (!bytes) throw new Error("the page could not fetch its engine, so check your connection");
  return WebAssembly.compile(bytes).catch(() => {
    throw new Error("this browser cannot run the page's engine, or has fetched a damaged one");
  });
}

/** Fetched once for all workers, so that no job needs the network. */
export const engineCode = compiled();
