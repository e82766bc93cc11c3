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
  /** The second click of a double one would meet what has taken its place. */
  isOnce?: boolean;
  children?: ComponentChildren;
}

export function Button({
  onPress,
  icon,
  hint,
  kind = "",
  isOff = false,
  isOnce = false,
  children,
}: Props): JSX.Element {
  const press = ({ detail: clicks }: MouseEvent): void => {
    if (!isOff && !(isOnce && clicks > 1)) onPress();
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
