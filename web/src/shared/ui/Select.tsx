interface Props<T> {
  label: string;
  help?: string;
  values: readonly T[];
  value: T;
  text(value: T): string;
  onChange(value: T): void;
}

export function Select<T>({ label, help, values, value, text, onChange }: Props<T>) {
  return (
    <label class="option">
      <b>{label}</b>
      <select onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] as T)}>
        {values.map((each) => (
          <option key={String(each)} selected={each === value}>
            {text(each)}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </label>
  );
}
