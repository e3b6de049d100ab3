import type { ComponentChildren } from "preact";
import { hasText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import type { Brush } from "../model/brushes";
import { useBrush } from "./Brushes";

interface NumberProps {
  label: string;
  value: unknown;
  least?: number;
  most?: number;
  onChange(value: number): void;
}

/** Whether a number is in range is for the checker to say. */
export function NumberField({ label, value, least = 0, most, onChange }: NumberProps) {
  return (
    <input
      type="number"
      inputMode="numeric"
      aria-label={label}
      min={least}
      max={most}
      value={String(value)}
      onChange={({ currentTarget }) => {
        const typed = Math.round(currentTarget.valueAsNumber);
        if (Math.abs(typed) < 1000) onChange(typed);
        else currentTarget.value = String(value);
      }}
    />
  );
}

interface CountsProps {
  title: string;
  kinds: (string | number)[];
  counts: Record<string, unknown>;
  text(kind: string): string;
  onChange(counts: Record<string, unknown>): void;
}

/** A kind of which there are none is left out. */
export function Counts({ title, kinds, counts, text, onChange }: CountsProps) {
  function change(kind: string, count: number) {
    const entries = Object.entries({ ...counts, [kind]: count });
    onChange(Object.fromEntries(entries.filter(([, each]) => each !== 0)));
  }
  return (
    <fieldset class="counts" aria-label={title}>
      {kinds.map(String).map((kind) => (
        <div key={kind}>
          <small aria-hidden="true">{text(kind)}</small>
          <NumberField
            label={text(kind)}
            value={counts[kind] ?? 0}
            onChange={(count) => change(kind, count)}
          />
        </div>
      ))}
    </fieldset>
  );
}

export function BrushButton({ brush, children }: { brush: Brush; children: ComponentChildren }) {
  return <Button {...useBrush(brush)}>{children}</Button>;
}

/** A word of the file, by the first of these kinds of name that has it. */
export function wordText(word: unknown, ...prefixes: string[]) {
  const key = prefixes.map((prefix) => `${prefix}.${word}`).find(hasText);
  return key ? t(key) : String(word);
}
