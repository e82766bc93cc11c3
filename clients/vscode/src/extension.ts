import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findProgram } from "./program";

// The server knows which of the other files pgnlint.toml includes, and keeps quiet about the rest. Other schemes, such
// as git's, name no file, so neither its settings nor its baseline could be found.
const documentSelector = [
  ...["pgn", "fen", "epd"].flatMap((language) => ["file", "untitled"].map((scheme) => ({ scheme, language }))),
  { scheme: "file", pattern: "**/*.{md,markdown,csv,tsv,tex,txt,html}" },
];

let client: LanguageClient | undefined;
let lastStart = Promise.resolve();

async function hasServer(program: string): Promise<boolean> {
  try {
    const help = await promisify(execFile)(program, ["server", "--help"], { timeout: 30_000 });
    return help.stdout.includes("--stdio");
  } catch {
    return false;
  }
}

async function tellHowToGet(program: string, context: vscode.ExtensionContext): Promise<void> {
  const [install, choose] = ["How to get it", "Set its path"];
  const message = `Games are not checked: the program "${program}" is missing, or too old to serve an editor.`;
  const answer = await vscode.window.showWarningMessage(message, install, choose);
  if (answer === install) await vscode.commands.executeCommand("extension.open", context.extension.id);
  if (answer === choose) await vscode.commands.executeCommand("workbench.action.openSettings", "pgnlint.path");
}

async function start(context: vscode.ExtensionContext): Promise<void> {
  await deactivate();
  const setting = vscode.workspace.getConfiguration("pgnlint").get("path", "pgnlint");
  const program = findProgram(setting, process.env.PATH ?? "");
  if (program === undefined || !(await hasServer(program))) {
    void tellHowToGet(setting, context);
    return;
  }
  client = new LanguageClient("pgnlint", { command: program, args: ["server"] }, { documentSelector });
  await client.start();
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  // One after the other, so that a setting that is typed quickly leaves no second server behind.
  const restart = (): Promise<void> => (lastStart = lastStart.catch(() => undefined).then(() => start(context)));
  context.subscriptions.push(
    vscode.commands.registerCommand("pgnlint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("pgnlint.path") && restart()),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  if (running?.isRunning()) await running.stop();
}
