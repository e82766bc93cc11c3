const key = "pgnlint theme";
const { dataset } = document.documentElement;

/** A browser may forbid all storage, and the theme then holds for this visit. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    return;
  }
}

export function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(key);
    if (theme) dataset.theme = theme;
  });
}

export function switchTheme(): void {
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = (dataset.theme = isDark ? "light" : "dark");
  withStorage((storage) => storage.setItem(key, theme));
}
