import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon";

interface Props {
  onPress: () => unknown;
  icon?: IconName;
  /** For a button without words, also its name. */
  hint?: string;
  kind?: string;
  /** It keeps the keyboard's focus, which a disabled one would lose. */
  isOff?: boolean;
  children?: ComponentChildren;
}

export function Button({ onPress, icon, hint, kind = "", isOff = false, children }: Props): JSX.Element {
  const press = (): void => {
    if (!isOff) onPress();
  };
  return (
    <button
      type="button"
      class={`button ${kind}`}
      title={hint}
      aria-label={children ? undefined : hint}
      aria-disabled={isOff}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
