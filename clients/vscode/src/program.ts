import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The absolute path of the program that the setting names. Windows would look for a bare name in the workspace's folder
 * first, and so would any system for a relative part of the PATH.
 */
export function findProgram(setting: string, searchPath: string): string | undefined {
  const folders = searchPath.split(delimiter).map((folder) => folder.replaceAll('"', ""));
  const places = basename(setting) === setting ? folders.map((folder) => join(folder, setting)) : [setting];
  const ending = process.platform === "win32" && !/\.exe$/i.test(setting) ? ".exe" : "";
  return places.map((place) => place + ending).find((place) => isAbsolute(place) && canRun(place));
}
