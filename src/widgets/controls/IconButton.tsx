import type { JSX } from 'preact';

interface Props {
  /** One of the icons in icons.css. */
  icon: string;
  label: string;
  enabled: boolean;
  onPress: () => void;
}

/** Marked aria-disabled rather than disabled, so that the keyboard's focus is never dropped. */
export function IconButton({ icon, label, enabled, onPress }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
      aria-label={label}
      title={label}
      aria-disabled={!enabled}
      onClick={() => enabled && onPress()}
    />
  );
}
