const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M5 12h14M13 6l6 6-6 6",
  end: "M5 6l7 6-7 6M13 6l7 6-7 6",
  dots: "M6 12v.1M12 12v.1M18 12v.1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  bulb: "M9.5 20h5M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  turnBack: "M19 6l-7 6 7 6M11 6l-7 6 7 6",
  mistakeBack: "M11 6l-7 6 7 6M18 5v9M18 19v.1",
  mistakeOn: "M13 6l7 6-7 6M6 5v9M6 19v.1",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  swap: "M5 8h14l-4-4M19 16H5l4 4",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  hide: "M3 12q9-11 18 0q-9 11-18 0M12 12v.1M5 20L19 4",
  ban: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M6.5 6.5l11 11",
  book: "M12 7q-4-3-9-2v13q5-1 9 2q4-3 9-2V5q-5-1-9 2v13",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  away: "M19 14.5A8 8 0 1 1 9.5 5a6.5 6.5 0 0 0 9.5 9.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  shortcut?: string;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, onClick }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
