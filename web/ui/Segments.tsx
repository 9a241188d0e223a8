import { Button } from "./Button";

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

/** A choice among a few. Unlike a `<select>`, it leaves the arrow keys to the player. */
export function Segments<Value>({ label, value, options, onChange }: Props<Value>) {
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <Button key={text} aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}
